"""Paths and streams. A path's ending says whether its file is packed."""

import importlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterable
from typing import IO, cast

from ._errors import Unsupported
from ._types import File, Path

_PACKERS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma", ".zst": "compression.zstd"}
# These may lead to a file that a shell has opened, which must not be replaced.
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")


def path_of(file: File) -> str | None:
    return os.fsdecode(file) if isinstance(file, str | os.PathLike) else None


def inner_name(path: str) -> str:
    """The name that the file would have if it were not packed."""
    stem, ending = os.path.splitext(path)
    return stem if ending.lower() in _PACKERS else path


def open_path(path: Path, mode: str) -> IO[bytes]:
    ending = os.path.splitext(path)[1].lower()
    try:
        packer = importlib.import_module(_PACKERS.get(ending, "io"))
    except ImportError:
        raise Unsupported(f"this Python cannot open {ending} files: give a stream") from None
    return cast(IO[bytes], packer.open(path, mode))


def _replace(path: str, texts: Iterable[str]) -> None:
    """What the file held stays until all is written, so it may be what is being read."""
    target = os.path.realpath(path)
    exists = os.path.exists(target)
    if exists:
        os.close(os.open(target, os.O_WRONLY))  # renaming would not ask whether it is read-only
    try:
        folder = tempfile.TemporaryDirectory(prefix=".damoku-", dir=os.path.dirname(target))
    except OSError as error:
        error.filename = path
        raise
    with folder:
        draft = os.path.join(folder.name, os.path.basename(path))  # gzip stores the name
        with open_path(draft, "wb") as stream:
            stream.writelines(text.encode() for text in texts)
        if exists:
            shutil.copymode(target, draft)
        os.replace(draft, target)


def write_texts(file: File, texts: Iterable[str]) -> None:
    path = path_of(file)
    if path is None:
        if not hasattr(file, "write"):
            raise TypeError(f"a path or a stream is needed, not {type(file).__name__}")
        is_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
        for text in texts:
            cast(IO[bytes], file).write(cast(bytes, text if is_text else text.encode()))
    elif path.startswith(_DESCRIPTORS) or (os.path.exists(path) and not os.path.isfile(path)):
        with open(path, "ab") as device:
            write_texts(device, texts)
    else:
        _replace(path, texts)
