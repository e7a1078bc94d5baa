"""A Gymnasium environment: any two-player game against a level of the engine.

After `import damoku.gymnasium`, `gymnasium.make("damoku/Game-v0", game="english", level=3)`.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._bots import Bot, bot_for, let_play
from ._core import Game
from ._environment import RENDER_MODES, RefereedGame
from ._errors import BadArgument
from ._types import Colour, Option

__all__ = ["Env"]


class Env(gymnasium.Env[NDArray[np.int8], np.int64]):
    """The agent plays `side`, or by default either at random, against `level`, or a bot in its place.

    Observations and actions are those of a Batch. `info["action_mask"]` and action_masks() say
    which are legal; any other loses the game. The reward is 1, 0 or -1 at the end.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as in Env)

    def __init__(
        self,
        game: str = "chess",
        level: int | Bot = 1,
        side: Colour | None = None,
        position: str | None = None,
        render_mode: str | None = None,
        **options: Option,
    ) -> None:
        if side not in ("white", "black", None):
            raise BadArgument(f"a side is 'white', 'black' or None, not {side!r}")
        bot_for(level, 0)  # refuses a bad one now, and not at reset()
        self._refereed = RefereedGame(game, position, options, render_mode)
        self._level = level
        self._side = side
        self._seat = 0
        self._opponent: Bot | None = None
        self.render_mode = render_mode
        self.observation_space = self._refereed.observation_space()
        self.action_space = self._refereed.action_space()

    @property
    def game(self) -> Game:
        """A copy of the game that is being played."""
        return self._refereed.game.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._refereed.game.mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if options:
            raise BadArgument("reset() has no options: give them to gymnasium.make()")
        super().reset(seed=seed)
        chance, style, seat = map(int, self.np_random.integers([2**62, 2**62, 2]))
        self._refereed.start(chance)
        self._seat = seat if self._side is None else int(self._side == "black")
        self._opponent = bot_for(self._level, style)
        self._let_opponent_play()
        if self._refereed.game.over:
            raise BadArgument("the opponent ends the game at once: let the agent move first")
        return self._refereed.game.observation, self._info()

    def step(
        self, action: int | np.int64
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if self._opponent is None:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        refereed = self._refereed
        refereed.act(action)
        self._let_opponent_play()
        return (
            refereed.game.observation,
            refereed.reward(self._seat),
            refereed.game.over,
            False,
            self._info(),
        )

    def _let_opponent_play(self) -> None:
        refereed = self._refereed
        while self._opponent and not refereed.game.over and refereed.game.seat != self._seat:
            let_play(self._opponent, refereed.game)
        if self.render_mode == "human":
            refereed.render()

    def _info(self) -> dict[str, Any]:
        game = self._refereed.game
        return {"action_mask": game.mask.view(np.int8), "ending": game.ending or ""}

    def render(self) -> Any:
        return self._refereed.render()


gymnasium.register("damoku/Game-v0", "damoku.gymnasium:Env")
