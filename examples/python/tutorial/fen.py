"""Lesson 2: a position as one line of text."""

import damoku

board = damoku.Board("chess", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
board["c1"] = "R"
print(board.position)

del board["e8"]
try:
    damoku.Game(board)
except damoku.BadPosition as error:
    print(f"No game: {error}")
