"""Calls everything with anything. An exception is fine, but the interpreter must survive."""

import contextlib
import gc
import io
import random
import threading
import warnings

import numpy as np
import pytest
from conftest import STARTS, random_game

import damoku
from damoku import _core

# These take as long as their numbers say, so they get only small ones.
SLOW = {"minimax", "search", "hint", "threat", "run", "Engine", "Batch"}
SMALL = [None, True, -1, 0, 1, 2, 0.5, "", "x", "standard", b"x", (), [], object(), int, len]
LARGE = [40, 255, 1 << 20, 2**31, -(2**31), 2**63, 2**200, float("nan"), float("inf")]
TEXTS = [
    "e4",
    "a1",
    "white",
    "black",
    "K",
    "x",
    "w",
    "de",
    "\0",
    "\ud800",
    "é" * 5000,
    "%s%n",
    "pgn",
]


class Meddler:
    """An argument that changes the game while it is being converted."""

    def __init__(self, game):
        self.game = game

    def __index__(self):
        for node in self.game.root.children:
            node.remove()
        return 1

    def __iter__(self):
        return iter([self, self])

    def __call__(self, *arguments):
        return self.__index__()


def misuse(seed):
    chance = random.Random(seed)
    name, options = STARTS[seed % len(STARTS)]
    game = random_game(name, seed, 6, **options)
    board = game.board.copy()
    reader = _core.Reader(None, "", None, None, b"", None)
    own = [game, game.copy(), board, game.board, game.node, game.root, game.tags, reader]
    own += [*game.played_moves()[:2], _core, _core.Engine(1, 1), _core.Reviewer()]
    own += [_core.Batch(2, 1, ("english", None)), damoku.Batch("tictactoe", 2)]
    small = [*SMALL, *own, Meddler(game), np.zeros(2, np.int64), np.zeros(2, np.int8)]
    values = [*small, *LARGE, *TEXTS, *game.legal_moves()[:3], *list(board)[:9], (0, 1), (99, -1)]
    values += [name, game.position, game.text().encode(), io.StringIO(), bytearray(896)]
    worked = 0
    for _ in range(3000):
        target = chance.choice(own)
        target = type(target) if chance.random() < 0.1 and target is not _core else target
        member = chance.choice([each for each in dir(target) if is_fair(each)])
        pool = small if member in SLOW or target in (_core.Engine, _core.Batch) else values
        arguments = chance.choices(pool, k=chance.choice([0, 1, 1, 1, 2, 2, 3, 4, 9]))
        is_plain = not isinstance(target, type | type(_core) | damoku.Batch | damoku.Tags)
        with contextlib.suppress(Exception):
            if callable(found := getattr(target, member)):
                repr(found(*arguments))
            elif is_plain:
                setattr(target, member, *arguments) if arguments else delattr(target, member)
            worked += 1
    return worked


def is_fair(member):
    """Python's own ways to take an object apart are not ours to guard."""
    unfair = "class dict setattr delattr init_subclass subclasshook loader spec weakref init"
    return member.strip("_") not in unfair.split()


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_nothing_crashes(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert misuse(seed) > 300


@pytest.mark.parametrize("kind", [each for each in vars(_core).values() if isinstance(each, type)])
def test_no_object_can_be_half_made(kind):
    with pytest.raises(TypeError):
        type("Child", (kind,), {})
    if kind is not _core.Reviewer:
        with pytest.raises(TypeError):
            object.__new__(kind)


def test_a_game_cannot_be_turned_into_a_board():
    game, board = damoku.Game("chess"), damoku.Board("chess")
    for one, other in (game, board), (board, game):
        with pytest.raises(TypeError):
            one.__class__ = type(other)


def test_parts_outlive_their_game():
    game = random_game("canadian", 1, 9)
    node, board, move, tags = game.node, game.board, game.legal_moves()[0], game.tags
    expected = node.notation(), game.position, game.notation(move, "canonical")
    del game
    gc.collect()
    assert (node.notation(), board.position, str(move)) == expected and not tags


def test_endless_nesting_is_an_exception():
    game = damoku.Game("chess")

    def evaluate(board):
        return game.minimax(1, evaluate).score

    with pytest.raises(RecursionError):
        evaluate(None)


def test_threads_may_share_everything():
    game, engine, batch = damoku.Game("chess"), damoku.Engine(), damoku.Batch("chess", 512)
    searched = []

    def work(seed):
        chance = random.Random(seed)
        for _ in range(100):
            with contextlib.suppress(damoku.Error, RuntimeError, IndexError):
                game.play(chance.choice(game.legal_moves()))
                searched.append(engine.search(game, nodes=200))
                batch.step(batch.random_actions())
                game.undo()

    threads = [threading.Thread(target=work, args=[seed]) for seed in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert searched and next(damoku.parse(game.text())) == game


def test_a_huge_number_is_refused_like_any_other():
    game = damoku.Game("chess")
    for call in game.move_of, game.minimax, lambda number: game.board[number, 0]:
        with pytest.raises(damoku.Error):
            call(2**70)
