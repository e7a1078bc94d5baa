#!/usr/bin/env python3
"""Plays any game at random: damoku match chess "bot:python3 random_bot.py" level:1"""

import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    print(random.choice(turn["legal"]), flush=True)
