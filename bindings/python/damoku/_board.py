"""The members of Board that need no speed."""

import contextlib

from ._core import Board
from ._errors import BadFile
from ._streams import open_path, path_of, write_texts
from ._types import File, method_of

# Far more than any position's text.
_MOST_BYTES = 1 << 16


@method_of(Board)
def save(self: Board, file: File) -> None:
    """Writes its position, a line of text, to a path or a stream."""
    write_texts(file, [self.position + "\n"])


@method_of(Board)
def load(self: Board, file: File) -> None:
    """Takes the position that a path or a stream holds as a line of text."""
    path = path_of(file)
    with open_path(path, "rb") if path is not None else contextlib.nullcontext(file) as stream:
        content: bytes | str = stream.read(_MOST_BYTES)  # type: ignore[union-attr]
    try:
        text = content if isinstance(content, str) else content.decode()
    except UnicodeDecodeError:
        raise BadFile("the file is not text in UTF-8", None, path) from None
    if "\0" in text:
        raise BadFile("the file is not text in UTF-8", None, path)
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    if len(lines) != 1:
        raise BadFile("the file must hold one position, on one line: see damoku.read()", None, path)
    self.position = lines[0]


@method_of(Board)
def keys(self: Board) -> list[str]:
    """The names of its cells, so that dict(board) works."""
    return list(self)


@method_of(Board)
def __repr__(self: Board) -> str:
    options = "".join(f", {name}={value!r}" for name, value in self.options.items())
    return f"Board({self.name!r}, {self.position!r}{options})"
