"""Lesson 1: a board has rows and columns of cells, and each may hold a letter."""

import damoku

board = damoku.Board("chess")
for row in range(board.rows):
    print("".join(board[row, column] or "." for column in range(board.columns)))

row, column = board.place_of("e1")
number = row * board.columns + column
print(f"e1 is in row {row} and column {column}, and holds {board['e1']}")
print(f"it is cell {number}, and holds {board.cells[number]}")
