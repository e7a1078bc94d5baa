"""Writing games."""

import os
import warnings
from collections.abc import Iterable, Iterator

from . import _core
from ._core import Game
from ._errors import BadArgument, FileWarning, Unsupported
from ._game import need_game
from ._streams import inner_name, path_of, write_texts
from ._types import File, Format, method_of


def _texts(games: Iterable[Game], format: Format | None, losses: dict[str, None]) -> Iterator[str]:
    first: Format | None = None
    for game in map(need_game, games):
        if first == "psq":
            raise Unsupported("a PSQ file holds one game")
        first = first or format or game.info.format
        text, lost = _core.write(game, first)
        losses.update(dict.fromkeys(lost.splitlines()))
        yield text


def _warn(losses: Iterable[str], path: str | None) -> None:
    for loss in losses:
        warnings.warn(FileWarning(loss, None, path), stacklevel=3)


def write(file: File, games: Game | Iterable[Game], format: Format | None = None) -> None:
    """Writes games, with their tags, comments and variations, to a path or a stream.

    Without a `format`, a path's ending chooses it, and a stream gets the first game's own. What a
    format cannot hold gives a FileWarning. If writing fails, an existing file stays as it was.
    """
    path = path_of(file)
    if path is not None and format is None:
        format = _core.format_of_file(os.fsencode(inner_name(path)))
        if format is None:
            raise BadArgument(
                f"the ending of {path!r} names no format, such as .pgn: give a format"
            )
    losses: dict[str, None] = {}
    write_texts(file, _texts([games] if isinstance(games, Game) else games, format, losses))
    _warn(losses, path)


@method_of(Game)
def text(self: Game, format: Format | None = None) -> str:
    """The game as a file holds it: PGN in chess, PDN in draughts, SGF in gomoku, or `format`."""
    written, lost = _core.write(self, format)
    _warn(lost.splitlines(), None)
    return written


@method_of(Game)
def save(self: Game, file: File, format: Format | None = None) -> None:
    """Writes the game to a path or a stream, as damoku.write() does."""
    write(file, self, format)
