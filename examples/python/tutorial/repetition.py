"""Lesson 5: knowing a position when it comes again."""

from collections import Counter

import damoku

game = damoku.Game("chess")
seen = Counter([game.key])
for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
    game.play(move)
    seen[game.key] += 1
    print(f"{move}: seen {seen[game.key]}, claim {game.claimable}")
