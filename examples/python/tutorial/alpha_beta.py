"""Lesson 8: the same answer for less work."""

import damoku
from evaluation import evaluate
from minimax import BEYOND_MATE, KNIGHT_AGAINST_ROOK, final_score


def alpha_beta(game: damoku.Game, depth: int, alpha: int, beta: int) -> tuple[int, int]:
    """As minimax, but a score is exact only if it lies between `alpha` and `beta`."""
    if depth == 0 or game.over:
        return final_score(game, depth), 1
    nodes = 1
    for move in game.legal_moves():
        game.play(move)
        their_score, visited = alpha_beta(game, depth - 1, -beta, -alpha)
        game.undo()
        alpha = max(alpha, -their_score)
        nodes += visited
        if alpha >= beta:
            break
    return alpha, nodes


if __name__ == "__main__":
    game = damoku.Game("chess", KNIGHT_AGAINST_ROOK)
    score, nodes = alpha_beta(game, 4, -BEYOND_MATE, BEYOND_MATE)
    print(f"ours: score {score:+}, {nodes} nodes")

    for prunes in [False, True]:
        found = game.minimax(4, evaluate, alpha_beta=prunes)
        print(f"alpha_beta={prunes}: {found.best}, score {found.score:+}, {found.nodes} nodes")
