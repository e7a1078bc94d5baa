"""Judging every move of a game."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._core import Game
from ._game import need_game
from ._types import Colour, limit

_SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(frozen=True)
class Verdict:
    """On the move of a `ply`, from 1. `move`, `best` and `line` are canonical.

    `white_chances` are after the move, from 0 to 100. A fault has a `reason`, of a `kind` such as
    "fork", and a `line` that follows it and shows its cost.
    """

    ply: int
    colour: Colour
    move: str
    notation: str
    label: Literal["best", "good", "forced", "inaccuracy", "mistake", "blunder"]
    best: str
    white_chances: float
    kind: str | None
    reason: str | None
    line: list[str]


@dataclass(frozen=True)
class Review:
    """What review() found. str() gives it as a page.

    `accuracy` is from 0 to 100, or None for a side that never moved. `turning_point` is the ply at
    which the game was lost. `game` is a copy with a glyph, a comment and a better line at each fault.
    """

    accuracy: dict[Colour, float | None]
    turning_point: int | None
    moves: list[Verdict] = field(repr=False)
    text: str = field(repr=False)
    game: Game = field(repr=False)

    def __str__(self) -> str:
        return self.text


def _plies(game: Game) -> list[tuple[int, Colour, str, str]]:
    plies = []
    game.go_to(game.root)
    for node in game.main_line():
        plies.append((game.ply + 1, game.turn, str(node.move), node.notation()))
        game.go_to(node)
    return plies


def review(
    game: Game,
    *,
    nodes: int | None = None,
    threads: int | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judges every move of the main line. Other threads run meanwhile, and Ctrl-C stops it.

    nodes: for each position; each game has a usual number.
    threads: one for each core by default. They change only how long it takes.
    on_progress: gets how much is done, and of how much.
    """
    from concurrent.futures import Future  # it is slow to import

    game = need_game(game).copy()
    effort = limit("the nodes", nodes, 2**62)
    cores = limit("the threads", threads) or min(os.cpu_count() or 1, 16)
    reviewer = _core.Reviewer()
    work: Future[_core._Findings] = Future()

    def run() -> None:
        try:
            work.set_result(reviewer.run(game, effort, cores))
        except Exception as error:  # noqa: BLE001 (the caller's thread raises it)
            work.set_exception(error)

    # An executor would refuse the work once the main thread has ended.
    thread = threading.Thread(target=run)
    try:
        thread.start()
        told, is_done = (0, 0), False
        while not is_done:
            thread.join(_SECONDS_BETWEEN_LOOKS)
            is_done = work.done()
            if on_progress is not None and told != (told := reviewer.progress()):
                on_progress(*told)
    finally:
        reviewer.cancel()
    white, black, turning_point, verdicts, text, annotated = work.result()
    return Review(
        {"white": white if white >= 0 else None, "black": black if black >= 0 else None},
        turning_point or None,
        [Verdict(*(ply + verdict)) for ply, verdict in zip(_plies(game), verdicts, strict=True)],
        text,
        annotated,
    )
