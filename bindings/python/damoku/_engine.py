"""Finding good moves."""

import operator
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass

from . import _core
from ._core import Board, Game
from ._types import Notation, limit, method_of

_LARGEST = 2**62


@dataclass(frozen=True)
class MinimaxResult:
    """The best move in canonical notation, and its `score` for the side to move.

    `mate` counts the moves to a forced win, is negative for a loss, and is otherwise None.
    """

    best: str
    score: int
    mate: int | None
    depth: int
    nodes: int


@dataclass(frozen=True)
class Line:
    """One of the best moves, with its `score` and `mate`, and the `moves` that start with it."""

    move: str
    score: int
    mate: int | None
    moves: list[str]


@dataclass(frozen=True)
class SearchResult(MinimaxResult):
    """The same, with the `moves` that the engine expects, and all its `lines`, the best first."""

    moves: list[str]
    lines: list[Line]


@dataclass(frozen=True)
class Hint:
    """What to play. `idea`, `piece` and `text` give more and more away, and `cells` go with `piece`."""

    best: str
    idea: str
    piece: str
    text: str
    kind: str | None
    cells: list[str]


@dataclass(frozen=True)
class Threat:
    """What the opponent would do if it were their turn. `text` answers also if `move` is None."""

    move: str | None
    text: str
    kind: str | None


@method_of(Game)
def minimax(
    self: Game,
    depth: int,
    evaluate: Callable[[Board], int] | None = None,
    *,
    alpha_beta: bool = True,
) -> MinimaxResult:
    """The textbook search, `depth` plies deep.

    `evaluate` scores a Board from White's view, as a whole number that counts up to 20,000 either
    way. Without it, Board.evaluate() does. `alpha_beta` skips what cannot change the result.
    """
    best, score, mate, depth, nodes = _core.minimax(self, depth, evaluate, alpha_beta)
    return MinimaxResult(best, score, mate or None, depth, nodes)


def _result(found: list[tuple[str, int, int, int, int, list[str]]]) -> SearchResult:
    lines = [Line(move, score, mate or None, moves) for move, score, mate, _, _, moves in found]
    best, score, mate, depth, nodes, moves = found[0]
    return SearchResult(best, score, mate or None, depth, nodes, moves, lines)


class Engine:
    """The real engine, for any game. It keeps what it learns from one search to the next.

    Other threads run while it thinks, and Ctrl-C stops it. Threads that share one take turns.
    """

    def __init__(self, *, threads: int = 1, hash_megabytes: int = 16) -> None:
        self._settings = {"threads": threads, "hash_megabytes": hash_megabytes}
        self._core = _core.Engine(threads, hash_megabytes)
        self._turn = threading.RLock()

    def search(
        self,
        game: Game,
        *,
        level: int | None = None,
        depth: int | None = None,
        nodes: float | None = None,
        milliseconds: float | None = None,
        lines: int = 1,
        notation: Notation = "canonical",
        seed: int | None = None,
        on_progress: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """Finds the best moves in the game's present position.

        level: from 1 to 12, which is full strength and the default.
        depth, nodes, milliseconds: it ends at the first that it reaches. With none, the level
            sets the nodes.
        lines, notation: how many of the best moves to score, and how to write their `moves`.
        seed: levels 1 to 11 vary their play, unless they get the same seed.
        on_progress: gets the result so far after each depth.
        """
        limits = (
            limit("the level", level),
            limit("the depth", depth),
            limit("the nodes", nodes, _LARGEST),
            limit("the milliseconds", milliseconds, 2**40),
            secrets.randbits(64) if seed is None else operator.index(seed),
            limit("the lines", lines),
        )
        tell = None if on_progress is None else lambda found: on_progress(_result(found))
        with self._turn:
            return _result(self._core.search(game, *limits, notation, tell))

    def hint(self, game: Game, *, nodes: int | None = None) -> Hint:
        """What to play, and why."""
        with self._turn:
            return Hint(*self._core.hint(game, limit("the nodes", nodes, _LARGEST)))

    def threat(self, game: Game, *, nodes: int | None = None) -> Threat:
        """What the opponent threatens."""
        with self._turn:
            return Threat(*self._core.threat(game, limit("the nodes", nodes, _LARGEST)))

    def stop(self) -> None:
        """Ends the running search with its best move so far, from on_progress or another thread."""
        self._core.stop()

    def forget(self) -> None:
        """Forgets earlier searches.

        After it, a search on one thread with a seed and no time limit is the same on every machine.
        """
        with self._turn:
            self._core.forget()

    def __getstate__(self) -> dict[str, int]:
        """A copy is a new engine with the same settings."""
        return self._settings

    def __setstate__(self, settings: dict[str, int]) -> None:
        Engine.__init__(self, **settings)
