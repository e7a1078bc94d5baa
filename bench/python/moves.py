"""moves.py FILE.pgn FILE.pdn: walks trees from positions of those games, and reads the PGN.

Each peer goes its fastest way, with no checks of legality where it can leave them out.
"""

import functools
import itertools
import sys
import time
from collections.abc import Callable
from typing import Any

import bulletchess
import bulletchess.pgn
import chess
import chess.pgn
import cozy_chess
import draughts
import rust_chess
from timing import Round, compare

import damoku

POSITIONS = 40

Walk = Callable[[Any, int], int]


def walk_damoku(game: damoku.Game, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in game.legal_moves():
        game.play(move)
        leaves += walk_damoku(game, depth - 1)
        game.undo()
    return leaves


def walk_pushing(board: Any, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += walk_pushing(board, depth - 1)
        board.pop()
    return leaves


def walk_bullet(board: Any, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in board.legal_moves():
        board.apply(move)
        leaves += walk_bullet(board, depth - 1)
        board.undo()
    return leaves


def walk_rust(board: Any, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in board.generate_legal_moves():
        leaves += walk_rust(board.make_move_new(move, False), depth - 1)
    return leaves


def walk_cozy(board: Any, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in board.generate_moves():
        child = board.__copy__()
        child.play_unchecked(move)
        leaves += walk_cozy(child, depth - 1)
    return leaves


def timed(work: Callable[[], int]) -> Round:
    def run() -> tuple[int, float]:
        start = time.process_time()
        return work(), time.process_time() - start

    return run


def compare_walks(
    title: str, positions: list[str], depth: int, ways: dict[str, tuple[Callable[[str], Any], Walk]]
) -> None:
    def work(name: str) -> Callable[[], int]:
        start, walk = ways[name]
        return lambda: sum(walk(start(position), depth) for position in positions)

    leaves = {name: work(name)() for name in ways}
    if len(set(leaves.values())) > 1:
        print(f"The counts differ, as where twin captures are not merged: {leaves}")
    compare(title, {name: timed(work(name)) for name in ways})


def positions_of(path: str) -> tuple[str, list[str]]:
    """From each of the first games, a position somewhere in its first two thirds."""
    games = list(itertools.islice((game for game in damoku.read(path) if game.ply > 20), POSITIONS))
    for index, game in enumerate(games):
        game.go_to(list(game.main_line())[index * game.ply * 2 // (3 * len(games))])
    return games[0].name, [game.position for game in games]


def read_damoku(path: str) -> int:
    return sum(game.ply for game in damoku.read(path))


def read_chess(path: str) -> int:
    with open(path, errors="replace") as stream:
        games = iter(lambda: chess.pgn.read_game(stream), None)
        return sum(1 for game in games for _ in game.mainline_moves())


def read_bullet(path: str) -> int:
    file = bulletchess.pgn.PGNFile.open(path)
    moves = sum(len(game.moves) for game in iter(file.next_game, None))
    file.close()
    return moves


def main(pgn: str, pdn: str) -> None:
    no_history = rust_chess.RepetitionDetectionMode.NONE
    compare_walks(
        "Walking chess, leaves",
        positions_of(pgn)[1],
        3,
        {
            "damoku": (lambda fen: damoku.Game("chess", fen), walk_damoku),
            "python-chess": (chess.Board, walk_pushing),
            "bulletchess": (bulletchess.Board.from_fen, walk_bullet),
            "rust-chess": (lambda fen: rust_chess.Board(fen, no_history), walk_rust),
            "cozy-chess-py": (cozy_chess.Board.from_fen, walk_cozy),
        },
    )

    name, positions = positions_of(pdn)
    kind = {"international": "Standard", "english": "American"}.get(name, name.capitalize())
    board = getattr(draughts, f"{kind}Board")
    compare_walks(
        f"Walking {name}, leaves",
        positions,
        5,
        {
            "damoku": (lambda fen: damoku.Game(name, fen), walk_damoku),
            "py-draughts": (board.from_fen, walk_pushing),
        },
    )

    readers = {"damoku": read_damoku, "python-chess": read_chess, "bulletchess": read_bullet}
    try:
        read_bullet(pgn)
    except ValueError as error:
        print(f"bulletchess cannot read this file: {error}")
        del readers["bulletchess"]
    rounds = {name: timed(functools.partial(read, pgn)) for name, read in readers.items()}
    compare("Reading PGN, moves", rounds)


if __name__ == "__main__":
    main(*sys.argv[1:])
