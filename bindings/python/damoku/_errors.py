"""The exceptions. Whatever raises one has changed nothing."""


class Error(Exception):
    """The base of all that damoku refuses."""


class BadArgument(Error, ValueError):
    """An unknown name, or a value out of range."""


class BadPosition(Error, ValueError):
    """A position that cannot be read, or cannot be played."""


class IllegalMove(Error, ValueError):
    """A move that cannot be played. The message names the rule."""


class BadNotation(IllegalMove):
    """Not a way to write a move in this game."""


class AmbiguousMove(IllegalMove):
    """A text that fits several legal moves."""


class IncompleteMove(IllegalMove):
    """A move that lacks its last choice, such as the piece to promote to."""


class ForbiddenMove(IllegalMove):
    """A forbidden point in renju, or a mirrored offer."""


class GameOver(IllegalMove):
    """The game has ended, so there is nothing to play or to search."""


class Refused(Error):
    """Not possible now: there is nothing to undo, or no draw to claim."""


class Unsupported(Error):
    """Not part of this game or format."""


class TooLarge(Error, ValueError):
    """Past a stated limit."""


class _InFile:
    def __init__(self, message: str, line: int | None = None, file: str | None = None) -> None:
        self.args = (message, line, file)
        self.message = message
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.message}" if place else self.message


class BadFile(_InFile, Error, ValueError):
    """A game that cannot be read. It has a `message`, and where known a `line` and a `file`."""


class FileWarning(_InFile, UserWarning):
    """Something that was left out or overruled in reading or writing. It has the same three."""


# By dmk_status.
_KINDS: dict[int, type[Exception]] = {
    1: MemoryError,
    2: BadArgument,
    3: BadPosition,
    4: BadNotation,
    5: IllegalMove,
    6: AmbiguousMove,
    7: IncompleteMove,
    8: ForbiddenMove,
    9: GameOver,
    10: Refused,
    11: Unsupported,
    12: BadFile,
    13: TooLarge,
    14: OSError,
}

# libdamoku's advice names the options of the command.
_PYTHON_WORDS = {"--game": "game=", "--notation": "letters=", '"damoku games"': "damoku.games()"}


def make_error(status: int, message: str, line: int) -> Exception:
    """What _core raises."""
    for word, own in _PYTHON_WORDS.items():
        message = message.replace(word, own)
    kind = _KINDS.get(status, Error)
    return BadFile(message, line) if line > 0 and kind is not MemoryError else kind(message)
