"""Lesson 9: a chess bot, for `damoku match`."""

import damoku
from evaluation import evaluate

DEPTH = 3


def choose(game: damoku.Game) -> str:
    return game.minimax(DEPTH, evaluate).best


if __name__ == "__main__":
    damoku.run_bot(choose)
