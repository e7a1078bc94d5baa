"""Bots: functions from a game to a move."""

import json
import operator
import os
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, TypeAlias, overload

from ._catalogue import levels
from ._core import Game, Move
from ._engine import Engine
from ._errors import BadArgument, Refused
from ._game import need_game, play_refereed
from ._types import options_of

Bot: TypeAlias = Callable[[Game], Move | str]


@dataclass(frozen=True)
class Clock:
    """A bot's time. Without clocks, `left_ms` is for this move and the others are None."""

    left_ms: int
    increment_ms: int | None
    opponent_left_ms: int | None


def _game_of(turn: dict[str, Any]) -> Game:
    game = Game(turn["game"], turn["start"], **options_of(turn["options"]))
    for move in turn["moves"]:
        game.play(move)
    return game


def _checked(move: object) -> Move | str:
    if not isinstance(move, Move | str):
        raise TypeError(f"a bot must return a move, not {move!r:.80}")
    return move


@overload
def run_bot(bot: Bot, *, clock: Literal[False] = False) -> None: ...
@overload
def run_bot(bot: Callable[[Game, Clock], Move | str], *, clock: Literal[True]) -> None: ...
def run_bot(bot: Callable[..., Move | str], *, clock: bool = False) -> None:
    """Makes this program a player: `damoku match chess "bot:python3 mine.py" level:3`.

    For each turn `bot` gets a new Game with the moves so far, and with `clock` also a Clock. What
    it prints goes to standard error, so that it is not taken for a move. Before this call, print
    with file=sys.stderr.
    """
    if sys.stdin.isatty():
        example = f'damoku match chess "bot:python3 {sys.argv[0]}" level:1'
        raise Refused(f"this is a bot, which needs a referee: {example}")
    with open(os.dup(1), "w", encoding="utf-8") as referee:
        # By descriptor, which also catches child processes and what print() has yet to flush.
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr
        for line in sys.stdin:
            turn = json.loads(line)
            times = Clock(turn["time_left_ms"], turn["increment_ms"], turn["opponent_time_left_ms"])
            move = bot(_game_of(turn), times) if clock else bot(_game_of(turn))
            print(_checked(move), file=referee, flush=True)


class _LevelBot:
    """Unlike a closure, it can be copied and pickled with the environment that holds it."""

    def __init__(self, level: int, seed: int) -> None:
        self._engine = Engine()
        self._level = level
        self._seeds = random.Random(seed)

    def __call__(self, game: Game) -> str:
        return self._engine.search(game, level=self._level, seed=self._seeds.getrandbits(64)).best


def bot_for(player: Bot | int, seed: int) -> Bot:
    if callable(player):
        return player
    if not isinstance(player, SupportsIndex):
        raise TypeError(f"a player is a function or the number of a level, not {player!r:.80}")
    if player not in levels():
        raise BadArgument(f"the level must be from 1 to {len(levels())}")
    return _LevelBot(player, seed)


def let_play(bot: Bot, game: Game) -> None:
    """The bot gets a copy, in which it may try what it likes."""
    play_refereed(game, _checked(bot(game.copy())))


def _end_main_line_here(game: Game) -> None:
    node = game.node
    for child in node.children:
        child.remove()
    while (parent := node.parent) is not None:
        if parent.next != node:
            node.promote()
        node = parent


def play_out(game: Game, white: Bot | int, black: Bot | int, *, seed: int | None = None) -> Game:
    """Lets two bots, or levels of the engine, play a copy of `game` to its end, and returns that.

    The copy has the moves that led to the present position as its main line, and none that followed.
    A draw is claimed as soon as a move allows it. `seed` fixes how the levels vary their play.
    """
    seeds = random.Random(None if seed is None else operator.index(seed))
    bots = [bot_for(player, seeds.getrandbits(64)) for player in (white, black)]
    game = need_game(game).copy()
    _end_main_line_here(game)
    while not game.over:
        let_play(bots[game.seat], game)
    return game
