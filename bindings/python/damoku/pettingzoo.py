"""A PettingZoo environment for any two-player game: `damoku.pettingzoo.env("renju")`."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._core import Game
from ._environment import RENDER_MODES, RefereedGame
from ._types import Option

__all__ = ["Env", "env"]

Observation = dict[str, NDArray[np.int8]]


def _observation_space(refereed: RefereedGame) -> spaces.Space[Any]:
    masks = spaces.Box(0, 1, refereed.game.mask.shape, np.int8)
    return spaces.Dict({"observation": refereed.observation_space(), "action_mask": masks})


class Env(AECEnv[str, Observation, int | None]):
    """Two agents, of which "player_0" moves first.

    Observations and actions are those of a Batch, so both see the board from the side of the one
    to act. An action outside the mask loses the game. The rewards are 1, 0 or -1 at the end.
    """

    metadata = {"name": "damoku_v0", "render_modes": RENDER_MODES}  # noqa: RUF012 (as in AECEnv)

    def __init__(
        self,
        game: str = "chess",
        position: str | None = None,
        render_mode: str | None = None,
        **options: Option,
    ) -> None:
        self._refereed = refereed = RefereedGame(game, position, options, render_mode)
        self._chance = random.Random()
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._seats = {"player_0": refereed.game.seat, "player_1": 1 - refereed.game.seat}
        self.action_spaces = {agent: refereed.action_space() for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(refereed) for agent in self._seats}

    @property
    def game(self) -> Game:
        """A copy of the game that is being played."""
        return self._refereed.game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(int(seed))
        self._refereed.start(self._chance.getrandbits(62))
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        game = self._refereed.game
        mask = game.mask & (game.seat == self._seats[agent])
        return {"observation": game.observation, "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        if self._refereed.game.over:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("an action is needed while the game goes on")
        self._refereed.act(action)
        self._follow_game()
        self._accumulate_rewards()

    def _follow_game(self) -> None:
        refereed = self._refereed
        self.rewards = {agent: refereed.reward(seat) for agent, seat in self._seats.items()}
        self.terminations = dict.fromkeys(self.agents, refereed.game.over)
        self.agent_selection = self.possible_agents[refereed.game.seat != self._seats["player_0"]]
        if self.render_mode == "human":
            refereed.render()

    def render(self) -> str | None:
        return self._refereed.render()

    def close(self) -> None:
        """There is nothing to release."""


def env(game: str = "chess", **settings: Any) -> AECEnv[str, Observation, int | None]:
    """An Env with PettingZoo's usual check on the order of calls."""
    return OrderEnforcingWrapper(Env(game, **settings))
