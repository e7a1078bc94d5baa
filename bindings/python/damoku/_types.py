"""Names for types, and what several modules need for their arguments."""

import numbers
import os
from collections.abc import Callable, Mapping
from typing import IO, Any, Literal, TypeAlias, TypeVar

from ._errors import BadArgument

Colour: TypeAlias = Literal["white", "black"]
Notation: TypeAlias = Literal["canonical", "standard", "long", "words"]
Format: TypeAlias = Literal["pgn", "pdn", "sgf", "psq", "moves"]
Cell: TypeAlias = str | tuple[int, int]
Option: TypeAlias = int | str | None
Path: TypeAlias = str | os.PathLike[str]
File: TypeAlias = Path | IO[bytes] | IO[str]

Function = TypeVar("Function", bound=Callable[..., object])


def method_of(*types: type, name: str | None = None) -> Callable[[Function], Function]:
    """Adds a function to types that are written in C. _core.pyi declares it.

    A subclass would do, but Python calls a C method fastest on exactly its own type.
    """

    def add(function: Function) -> Function:
        for each in types:
            setattr(each, name or function.__name__, function)
        return function

    return add


def property_of(*types: type) -> Callable[[Function], Function]:
    """The same for a property."""

    def add(function: Function) -> Function:
        for each in types:
            setattr(each, function.__name__, property(function))
        return function

    return add


def options_text(options: Mapping[str, Option]) -> str:
    return " ".join(f"{name}={value}" for name, value in options.items() if value is not None)


def options_of(text: str) -> dict[str, Any]:
    pairs = (pair.split("=") for pair in text.split())
    return {name: int(value) if value.isdigit() else value for name, value in pairs}


def limit(name: str, value: float | None, most: int = 2**31 - 1) -> int:
    """An optional count as libdamoku takes it: 0 for none, and one too large as the largest."""
    if value is None:
        return 0
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r:.80}")
    if not value >= 1:
        raise BadArgument(f"{name} must be at least 1, not {value}")
    return int(min(value, most))
