"""Reading games."""

import io
import os
import threading
import warnings
from collections.abc import Callable
from typing import IO, Self, TypedDict, Unpack, cast

from . import _core
from ._core import Game
from ._errors import BadFile, Error, FileWarning
from ._streams import inner_name, open_path, path_of
from ._types import File, Option, options_text

_PIECE_BYTES = 1 << 17


class Reading(TypedDict, total=False):
    game: str | None
    options: dict[str, Option] | None
    encoding: str | None
    letters: str | None
    language: str | None
    on_error: Callable[[BadFile], object] | None


class Reader:
    """The games of a file, one at a time. read() and parse() make one.

    After a BadFile it goes on with the next game. A file that it opened is closed at the end, by
    close() or by `with`. Threads that share one take turns.
    """

    def __init__(self, file: File, **reading: Unpack[Reading]) -> None:
        self._opened: IO[bytes] | None = None
        for unknown in reading.keys() - Reading.__annotations__.keys():
            raise TypeError(f"reading has no option {unknown!r}")
        path = path_of(file)
        if path is not None:
            self._opened = open_path(path, "rb")
        elif not hasattr(file, "read"):
            raise TypeError(f"a path or a stream is needed, not {type(file).__name__}: see parse()")
        stream = self._opened or cast(IO[bytes] | IO[str], file)
        # read() would lose what it had unpacked if the file then ended too early.
        self._read: Callable[[int], bytes | str] = getattr(stream, "read1", stream.read)
        name = path or getattr(file, "name", None)
        self._name = name if isinstance(name, str) else None
        self._on_error = reading.get("on_error")
        self._count = 0
        self._is_cut = False
        self._is_empty = True
        self._turn = threading.RLock()

        is_text = isinstance(stream.read(0), str)
        self._core: _core.Reader | None = _core.Reader(
            reading.get("game"),
            options_text(reading.get("options") or {}),
            "utf-8" if is_text else reading.get("encoding"),
            reading.get("letters"),
            os.fsencode(inner_name(self._name or "")),
            reading.get("language"),
        )

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Game:
        with self._turn:
            return self._next()

    def _next(self) -> Game:
        while (core := self._core) is not None:
            try:
                found = core.next()
            except Error as error:
                self._count += 1
                self._refuse(error)
                continue
            if isinstance(found, Game):
                self._count += 1
                if (warning := core.warning()) is not None:
                    self._warn(found, *warning)
                return found
            if found:
                self._feed(core)
            else:
                self.close()
                if self._is_cut:
                    self._refuse(BadFile("the packed file is cut short, as its last game may be"))
        raise StopIteration

    def _feed(self, core: _core.Reader) -> None:
        try:
            piece = self._read(_PIECE_BYTES)
        except EOFError:
            self._is_cut, piece = True, b""
        if not piece and self._is_empty and not self._is_cut:
            self.close()  # as write() leaves it for no games
        self._is_empty = False
        core.feed(piece.encode(errors="surrogateescape") if isinstance(piece, str) else piece)

    def _refuse(self, error: Error) -> None:
        message, line = (error.message, error.line) if isinstance(error, BadFile) else (error, None)
        fault = BadFile(str(message), line, self._name)
        if self._on_error is None:
            raise fault from None
        self._on_error(fault)

    def _warn(self, game: Game, message: str, line: int) -> None:
        players = " - ".join(filter(None, [game.tags.get("White"), game.tags.get("Black")]))
        which = f"game {self._count} ({players})" if players else f"game {self._count}"
        warnings.warn(FileWarning(f"{which}: {message}", line or None, self._name), stacklevel=4)

    def close(self) -> None:
        """Stops reading. A stream that was given stays open."""
        self._core = None
        if self._opened is not None:
            self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()


def read(file: File, **reading: Unpack[Reading]) -> Reader:
    """The games of a path or a stream: PGN, PDN, SGF, PSQ, RenLib, EPD or lists of moves.

    Every move is checked, and each game stands at the end of its main line. Memory does not grow
    with the file. A path may end in .gz, .bz2 or .xz, and from Python 3.14 in .zst.

    game, options: what to take the games for, whatever the file says.
    encoding: such as "windows-1251", for a file that is not in UTF-8.
    letters: the language of the chess pieces' letters, such as "de".
    language: that of the games' errors and hints.
    on_error: gets each BadFile, and reading goes on. Without it, the BadFile is raised.
    """
    return Reader(file, **reading)


def parse(text: str | bytes, **reading: Unpack[Reading]) -> Reader:
    """The same as read(), for the text of a file."""
    return Reader(io.StringIO(text) if isinstance(text, str) else io.BytesIO(text), **reading)


class _SilentReader(Reader):
    def _warn(self, game: Game, message: str, line: int) -> None:
        pass


def parse_unwarned(text: str, **reading: Unpack[Reading]) -> Game:
    """For a game that we wrote, whose oddities were reported when it was first read."""
    return next(_SilentReader(io.StringIO(text), **reading))
