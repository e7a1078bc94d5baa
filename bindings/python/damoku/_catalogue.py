"""What there is to choose from."""

from dataclasses import dataclass

from . import _core
from ._types import Colour, Format, Option


@dataclass(frozen=True)
class PieceInfo:
    """A kind of piece. `code` is such as "knight" or "man", and `value` is in pawns or men."""

    letter: str
    colour: Colour | None
    code: str
    label: str
    value: int


@dataclass(frozen=True)
class OptionInfo:
    """A keyword that a game takes. A `preset` of None leaves it to chance or to other options."""

    name: str
    label: str
    values: range | tuple[str, ...]
    preset: Option


@dataclass(frozen=True)
class GameInfo:
    """A game. `name` is what Game takes, `rules` are paragraphs, and `format` is what it writes."""

    name: str
    family: str
    title: str
    summary: str
    seats: int
    first: Colour
    format: Format
    rules: tuple[str, ...]
    pieces: tuple[PieceInfo, ...]
    options: tuple[OptionInfo, ...]

    def __repr__(self) -> str:
        return f"<GameInfo {self.name}: {self.summary}>"


def _option(
    name: str, label: str, least: int, most: int, preset: int, codes: list[str]
) -> OptionInfo:
    values = tuple(codes) or range(least, most + 1)
    return OptionInfo(
        name, label, values, values[preset - least] if least <= preset <= most else None
    )


def games(language: str | None = None) -> list[GameInfo]:
    """Every game, with its rules, pieces and options."""
    return [
        GameInfo(
            *facts,
            tuple(rules),
            tuple(PieceInfo(*piece) for piece in pieces),
            tuple(_option(*option) for option in options),
        )
        for facts, rules, pieces, options in _core.games(language)
    ]


def levels(language: str | None = None) -> dict[int, str]:
    """The name of each of the engine's levels."""
    return dict(enumerate(_core.levels(language), 1))


def languages() -> dict[str, str]:
    """The name of each language, by its code."""
    return dict(_core.languages())
