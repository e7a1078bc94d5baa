import pickle

import gymnasium
import numpy as np
import pytest
from conftest import NAMES_FOR_TWO
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import damoku.gymnasium
import damoku.pettingzoo

STARTS = [(name, {}) for name in NAMES_FOR_TWO] + [("renju", {"opening": "soosorv8"})]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), STARTS)
def test_gymnasium_accepts_every_game(name, options):
    check_env(gymnasium.make("damoku/Game-v0", game=name, level=2, **options).unwrapped)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # it excuses only its own by name
@pytest.mark.parametrize(("name", "options"), STARTS)
def test_pettingzoo_accepts_every_game(name, options):
    api_test(damoku.pettingzoo.env(name, **options), num_cycles=100)
    seed_test(lambda: damoku.pettingzoo.env(name, **options), num_cycles=20)


def score(level, side):
    env = damoku.gymnasium.Env("english", level, side)
    engine, total = damoku.Engine(), 0
    for seed in range(3):
        env.reset(seed=seed)
        while not (game := env.game).over:
            assert game.turn == side
            total += env.step(game.action_of(engine.search(game, level=5, seed=seed).best))[1]
    return total


@pytest.mark.parametrize("side", ["white", "black"])
def test_the_opponent_has_the_level_that_was_asked_for(side):
    assert (score(1, side), score(9, side)) == (3, -3)


def test_an_illegal_action_loses():
    env = damoku.gymnasium.Env("chess")
    _, info = env.reset(seed=1)
    assert env.step(np.argmin(info["action_mask"]))[1:3] == (-1, True)
    both = damoku.pettingzoo.env("tictactoe")
    both.reset()
    both.step(4)
    both.step(4)
    assert both.rewards == {"player_0": 1, "player_1": -1}


def test_a_pickled_environment_goes_on_alike():
    env = damoku.gymnasium.Env("gomoku", level=2, size=9)
    _, info = env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        each.step(np.argmax(info["action_mask"]))
    assert twin.game == env.game and env.game.ply >= 2


def test_a_bot_can_be_the_opponent():
    env = damoku.gymnasium.Env("chess", level=lambda game: "a3", side="black")
    env.reset()
    assert [str(move) for move in env.game] == ["a2a3"]
