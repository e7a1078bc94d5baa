"""Lesson 6: a guess at who is winning, in hundredths of a pawn."""

import damoku

WORTH = {"p": 100, "n": 300, "b": 300, "r": 500, "q": 900, "k": 0}


def bonus_for_place(piece: str, row: int, column: int) -> int:
    """Pawns are better the further they have come, and other pieces near the middle."""
    match piece:
        case "P":
            return 8 * (6 - row)
        case "p":
            return 8 * (row - 1)
        case "K" | "k":
            return 0
        case _:
            from_middle = abs(2 * row - 7) + abs(2 * column - 7)
            return 2 * (14 - from_middle)


def evaluate(board: damoku.Board) -> int:
    """Above 0 is good for White."""
    score = 0
    for cell, piece in enumerate(board.cells):
        if piece != ".":
            worth = WORTH[piece.lower()] + bonus_for_place(piece, cell // 8, cell % 8)
            score += worth if piece.isupper() else -worth
    return score


if __name__ == "__main__":
    game = damoku.Game("chess")
    for move in ["e4", "d5", "exd5", "Qxd5"]:
        game.play(move)
        print(f"{move:5} {evaluate(game.board):+}")
