"""What the adapters for Gymnasium and PettingZoo share."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from ._core import Game
from ._errors import BadArgument, GameOver, IllegalMove
from ._game import play_refereed
from ._types import Option

RENDER_MODES = ["ansi", "human"]


class RefereedGame:
    """A game that is played in actions, under a referee, and can be started again."""

    def __init__(
        self, name: str, position: str | None, options: dict[str, Option], render_mode: str | None
    ) -> None:
        if render_mode not in (*RENDER_MODES, None):
            raise BadArgument(f"the render mode must be one of {RENDER_MODES}, or None")
        self._name, self._position, self._options = name, position, options
        self._render_mode = render_mode
        self.start(0)
        if not self.game.mask.any():
            raise GameOver(f"the game is over: {self.game.ending}")

    def start(self, seed: int) -> None:
        settings: dict[str, Any] = {"seed": seed, **self._options}
        self.game = Game(self._name, self._position, **settings)

    def observation_space(self) -> "spaces.Space[Any]":
        return spaces.Box(0, 1, self.game.observation.shape, np.int8)

    def action_space(self) -> "spaces.Space[Any]":
        return spaces.Discrete(len(self.game.mask))

    def act(self, action: SupportsIndex) -> None:
        """An illegal action forfeits, since agents that ignore the mask must learn not to."""
        try:
            play_refereed(self.game, self.game.move_of(action))
        except GameOver:
            raise
        except IllegalMove:
            self.game.declare("forfeit", self.game.seat_colour(1 - self.game.seat))

    def reward(self, seat: int) -> float:
        if self.game.winner is None:
            return 0.0
        return 1.0 if self.game.winner == self.game.seat_colour(seat) else -1.0

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self._render_mode == "ansi" else None
