"""Pictures of boards and games."""

from collections.abc import Iterable

from . import _core
from ._core import Board, Game, Move
from ._types import limit, method_of

_NOTEBOOK_WIDTH = 400


def _listed(items: str | Move | Iterable[str | Move] | None) -> str | None:
    if items is None:
        return None
    return str(items) if isinstance(items, str | Move) else ";".join(map(str, items))


@method_of(Game, Board)
def svg(
    self: Game | Board,
    *,
    arrows: str | Move | Iterable[str | Move] | None = None,
    marks: str | Iterable[str] | None = None,
    caption: str | None = None,
    width: int | None = None,
    flipped: bool = False,
    bare: bool = False,
    numbered: bool = False,
    last_move: bool = True,
) -> "Picture":
    """A diagram as SVG. A game's also shows the last move, check, forbidden points and the result.

    arrows, marks: such as ["e2e4", "red:g1f3"], and rings such as ["e4", "blue:d5"].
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
