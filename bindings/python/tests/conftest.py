import os
import random
from pathlib import Path

import pytest

import damoku

ROOT = Path(__file__).resolve().parents[3]

NAMES = [game.name for game in damoku.games()]
NAMES_FOR_TWO = [game.name for game in damoku.games() if game.seats == 2]

# Starts that the usual ones do not cover.
STARTS = [(name, {}) for name in NAMES] + [
    ("gomoku", {"size": 7, "opening": "swap2"}),
    ("renju", {"size": 9, "opening": "soosorv8"}),
    ("caro", {"size": 22, "five": "exact"}),
    ("chess960", {"start": 17}),
    ("minesweeper", {"width": 6, "height": 5, "mines": 4}),
]


def played(name, moves, position=None, **options):
    game = damoku.Game(name, position, **options)
    for move in moves.split():
        game.play(move)
    return game


def random_game(name, seed, plies, **options):
    chance = random.Random(seed)
    game = damoku.Game(name, seed=seed, **options)
    while game.ply < plies and not game.over:
        game.play(chance.choice(game.legal_moves()))
    return game


def tree_of(node):
    notes = node.move, node.introduction, node.comment, node.glyphs, node.clock
    return notes, [tree_of(child) for child in node.children]


@pytest.fixture
def program():
    return os.path.abspath(os.environ.get("DAMOKU", ROOT / "build/damoku"))
