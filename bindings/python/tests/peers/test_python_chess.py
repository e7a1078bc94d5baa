"""Random games beside python-chess."""

import io
import random

import chess
import chess.pgn
import pytest

import damoku

ENDINGS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient-material",
    chess.Termination.SEVENTYFIVE_MOVES: "seventy-five-moves",
    chess.Termination.FIVEFOLD_REPETITION: "fivefold-repetition",
}


def choose(board, chance, shuffles):
    """Chance alone seldom castles or repeats."""
    moves = list(board.legal_moves)
    rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    if shuffles and len(board.move_stack) > 30:
        rare = [move for move in moves if move.to_square == board.move_stack[-2].from_square]
    return chance.choice(rare if rare and chance.random() < 0.9 else moves)


def play_beside(name, seed):
    chance = random.Random(seed)
    game = damoku.Game(name, seed=seed)
    board = chess.Board(game.position, chess960=name == "chess960")
    while (outcome := board.outcome()) is None:
        assert not game.over and game.in_check == board.is_check()
        assert game.position == board.fen()
        assert sorted(game.legal_moves()) == sorted(move.uci() for move in board.legal_moves)
        assert bool(game.claimable) == (board.is_repetition() or board.is_fifty_moves())
        for move in chance.sample(list(board.legal_moves), min(3, game.count_moves())):
            assert game.notation(move.uci()) == board.san(move)
        move = choose(board, chance, shuffles=seed % 8 == 0)
        game.play(board.san(move))
        board.push(move)
    assert game.ending == ENDINGS[outcome.termination]
    assert game.winner == {chess.WHITE: "white", chess.BLACK: "black", None: None}[outcome.winner]
    assert chess.pgn.read_game(io.StringIO(game.text())).end().board() == board
    assert next(damoku.parse(str(chess.pgn.Game.from_board(board)))) == game
    return game.ending


@pytest.mark.parametrize("name", ["chess", "chess960"])
def test_moves_san_fen_and_outcomes_agree(name):
    assert {play_beside(name, seed) for seed in range(60)} == set(ENDINGS.values())
