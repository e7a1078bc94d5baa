"""Copies and pickles. A pickle holds only texts, so that later releases can read it."""

from collections.abc import Iterator
from typing import Any

from . import _core
from ._core import Board, Game, Node
from ._reading import parse_unwarned
from ._types import Option, method_of


@method_of(Game, Board)
def __copy__(self: Game | Board) -> Game | Board:
    return self.frozen() if isinstance(self, Board) and self.is_frozen else self.copy()


@method_of(Game, Board)
def __deepcopy__(self: Game | Board, memo: object) -> Game | Board:
    return __copy__(self)


def load_board(
    name: str, position: str, language: str, options: dict[str, Option], is_frozen: bool
) -> Board:
    board = Board(name, position, language=language, **options)
    return board.frozen() if is_frozen else board


@method_of(Board, name="__reduce__")
def _reduce_board(self: Board) -> tuple[Any, ...]:
    return load_board, (self.name, self.position, self.language, self.options, self.is_frozen)


def _walk(game: Game) -> Iterator[Node]:
    """Every node, in an order that depends on the tree alone. The game follows, which is quick."""
    waiting = [game.root]
    while waiting:
        node = waiting.pop()
        game.go_to(node)
        yield node
        waiting += reversed(node.children)


def load_game(
    name: str,
    text: str,
    language: str,
    options: dict[str, Option],
    tags: dict[str, str],
    comments: dict[int, tuple[str, str]],
    present: int | None,
) -> Game:
    game = parse_unwarned(text, game=name, options=options, language=language)
    game.tags.clear()
    for tag, value in tags.items():
        _core.set_tag(game, tag, value, False)
    here = game.node
    for index, node in enumerate(_walk(game) if comments or present is not None else []):
        if index in comments:
            node.comment = comments[index][1]
            if index > 0:
                node.introduction = comments[index][0]
        if index == present:
            here = node
    game.go_to(here)
    return game


@method_of(Game, name="__reduce__")
def _reduce_game(self: Game) -> tuple[Any, ...]:
    """The tree goes as a move list. That format normalises tags and comments, so they go apart."""
    game = self.copy()
    here = game.node
    game.tags.clear()
    text, _ = _core.write(game, "moves")
    comments, present = {}, None
    is_plain = here == game.last_node and "{" not in text  # most games, which need no walk
    for index, node in enumerate([] if is_plain else _walk(game)):
        if node.introduction or node.comment:
            comments[index] = (node.introduction, node.comment)
            del node.comment
            if index > 0:
                del node.introduction
        if node == here:
            present = index
    if comments:
        text, _ = _core.write(game, "moves")
    facts = (self.language, self.options, dict(self.tags), comments, present)
    return load_game, (self.name, text, *facts)
