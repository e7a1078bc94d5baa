"""Pictures of boards and games."""

from collections.abc import Iterable
from typing import TypeAlias

from . import _core
from ._core import Board, Game, Move
from ._types import limit, method_of

Arrow: TypeAlias = str | Move | tuple[str, str]

_NOTEBOOK_WIDTH = 400


def _text(item: Arrow) -> str:
    return "-".join(item) if isinstance(item, tuple) else str(item)


def _listed(items: str | Move | Iterable[Arrow] | None) -> str | None:
    if items is None:
        return None
    return str(items) if isinstance(items, str | Move) else ";".join(map(_text, items))


@method_of(Game, Board)
def svg(
    self: Game | Board,
    *,
    arrows: str | Move | Iterable[Arrow] | None = None,
    marks: str | Iterable[str] | None = None,
    caption: str | None = None,
    width: int | None = None,
    flipped: bool = False,
    bare: bool = False,
    numbered: bool = False,
    last_move: bool = True,
) -> "Picture":
    """A diagram as SVG. A game's also shows the last move, check, forbidden points and the result.

    arrows, marks: such as ["e2e4", ("d2", "d4"), "red:g1f3"], and rings such as ["e4", "blue:d5"].
    flipped: Black at the bottom.
    bare: no coordinates, and no line on whose move it is.
    numbered: a game's stones show their order.
    """
    looks = (flipped, bare, numbered, last_move, limit("the width", width))
    return Picture(_core.svg(self, *looks, caption, _listed(arrows), _listed(marks)))


class Picture(str):
    """SVG, which a notebook draws."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


@method_of(Game, Board)
def _repr_svg_(self: Game | Board) -> str:
    return str(svg(self, width=_NOTEBOOK_WIDTH))
