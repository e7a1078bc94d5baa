"""The members of Game that need no speed."""

import functools
from collections.abc import Iterator

from ._catalogue import GameInfo, games
from ._core import Board, Game, Move, Node
from ._tags import Tags
from ._types import Option, method_of, options_of, property_of


def need_game(value: object) -> Game:
    if not isinstance(value, Game):
        raise TypeError(f"a Game is needed, not {value!r:.80}")
    return value


def play_refereed(game: Game, move: Move | str) -> None:
    """Plays the move, and claims the draw that it allows."""
    game.play(move)
    if game.claimable:
        game.claim_draw()


@functools.cache
def _catalogue(language: str) -> dict[str, GameInfo]:
    return {each.name: each for each in games(language)}


@property_of(Game, Board)
def info(self: Game | Board) -> GameInfo:
    """What there is to know about its game: the title, the rules, the pieces."""
    return _catalogue(self.language)[self.name]


@property_of(Game, Board)
def options(self: Game | Board) -> dict[str, Option]:
    """The options that it was made with, or that its file shows, but for the usual ones."""
    return options_of(self._options)


@property_of(Game)
def tags(self: Game) -> Tags:
    """Its tags, as a dict that can be changed."""
    return Tags(self)


@method_of(Game)
def main_line(self: Game) -> Iterator[Node]:
    """The Nodes of the main line, from the first move on. It does not move the game."""
    node = self.root.next
    while node is not None:
        yield node
        node = node.next


@method_of(Game)
def __iter__(self: Game) -> Iterator[Move]:
    return iter(self.played_moves())


def _identity(game: Game) -> object:
    ended = game.copy()
    main = []
    for node in ended.main_line():
        ended.go_to(node)
        main.append((node.move, ended.key))  # a set-up shows only in the key
    return game.name, game.first_position, game.played_moves(), main, ended.over, ended.winner


@method_of(Game)
def __eq__(self: Game, other: object) -> bool:
    if not isinstance(other, Game):
        return NotImplemented
    return self.key == other.key and _identity(self) == _identity(other)


@method_of(Game)
def __repr__(self: Game) -> str:
    state = self.ending_text or f"{self.turn} to move"
    return f"<Game of {self.name} at ply {self.ply}, {state}: {self.position}>"
