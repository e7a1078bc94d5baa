from collections.abc import Iterator, MutableMapping

from . import _core
from ._core import Game


class Tags(MutableMapping[str, str]):
    """A game's tags, such as "White" and "Date", whose names may have any case.

    No tag changes the game, so a "Result", "FEN" or "Variant" that disagrees with it is refused.
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = _core.get_tag(self._game, name) if isinstance(name, str) else None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(name, str) or not isinstance(value, str):
            raise TypeError(f"a tag's name and value must be str, not {name!r} and {value!r}")
        _core.set_tag(self._game, name, value, True)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _core.set_tag(self._game, name, None, False)

    def __iter__(self) -> Iterator[str]:
        return iter(_core.tag_names(self._game))

    def __len__(self) -> int:
        return len(_core.tag_names(self._game))

    def copy(self) -> dict[str, str]:
        return dict(self)

    def __repr__(self) -> str:
        return repr(dict(self))
