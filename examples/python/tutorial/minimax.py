"""Lesson 7: looking ahead."""

import damoku
from evaluation import evaluate

MATE = 30000
BEYOND_MATE = 31000
KNIGHT_AGAINST_ROOK = "r3k3/pp6/8/3N4/8/8/PP6/4K3 w"


def final_score(game: damoku.Game, depth: int) -> int:
    """For the side to move. A mate counts for more the more depth is left, as it comes sooner."""
    if game.over:
        return 0 if game.winner is None else -MATE - depth
    score = evaluate(game.board)
    return score if game.turn == "white" else -score


def minimax(game: damoku.Game, depth: int) -> tuple[int, int]:
    """The score for the side to move, and how many positions it took to find."""
    if depth == 0 or game.over:
        return final_score(game, depth), 1
    best, nodes = -BEYOND_MATE, 1
    for move in game.legal_moves():
        game.play(move)
        their_score, visited = minimax(game, depth - 1)
        game.undo()
        best = max(best, -their_score)
        nodes += visited
    return best, nodes


if __name__ == "__main__":
    game = damoku.Game("chess", KNIGHT_AGAINST_ROOK)
    for depth in range(1, 5):
        score, nodes = minimax(game, depth)
        print(f"depth {depth}: score {score:+}, {nodes} nodes")
