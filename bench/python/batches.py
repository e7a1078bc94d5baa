"""batches.py CORES: steps random games, with observations and masks, on that many cores.

Only the steps are timed, by the wall clock, and not the choosing of actions. OpenSpiel has no
threads, so it runs on one core and its figure is multiplied by CORES.
"""

import os
import random
import sys
import time
from typing import Any

import numpy as np
from timing import Round, compare

import damoku

SIZES = (1024, 16384)

# Our name; OpenSpiel's; pgx's.
SHARED: list[tuple[str, str, str | None]] = [
    ("tictactoe", "tic_tac_toe", "tic_tac_toe"),
    ("chess", "chess", "chess"),
    ("chess960", "chess(chess960=true)", None),
    ("english", "checkers", None),
    ("gomoku", "gomoku", None),
]

STEPS_A_ROUND = 200_000
PLIES_TO_MIX = 150


def damoku_round(name: str, count: int, cores: int) -> Round:
    batch = damoku.Batch(name, count, seed=1, threads=cores)
    for _ in range(PLIES_TO_MIX):
        batch.step(batch.random_actions())
    plies = 5 * STEPS_A_ROUND // count

    def run() -> tuple[int, float]:
        seconds = 0.0
        for _ in range(plies):
            actions = batch.random_actions()
            start = time.perf_counter()
            batch.step(actions)
            seconds += time.perf_counter() - start
        return plies * count, seconds

    return run


def open_spiel_round(name: str, cores: int) -> Round:
    """A small batch suits it best, as it has no call for many games."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    count = 128
    game = pyspiel.load_game(name)
    observer = make_observation(game)
    observations = np.zeros((count, observer.tensor.size), np.float32)
    masks = np.zeros((count, game.num_distinct_actions()), np.bool_)
    rewards = np.zeros(count, np.float32)

    def new_state() -> Any:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(random.choice(state.legal_actions()))
        return state

    states = [new_state() for _ in range(count)]

    def run() -> tuple[int, float]:
        seconds = 0.0
        for _ in range(PLIES_TO_MIX):
            actions = [random.choice(state.legal_actions()) for state in states]
            start = time.perf_counter()
            masks[:] = False
            for i, (state, action) in enumerate(zip(states, actions, strict=True)):
                state.apply_action(action)
                if state.is_terminal():
                    rewards[i] = state.player_return(0)
                    state = states[i] = new_state()
                observer.set_from(state, state.current_player())
                observations[i] = observer.tensor
                masks[i].put(state.legal_actions(), True)
            seconds += time.perf_counter() - start
        return cores * count * PLIES_TO_MIX, seconds

    return run


def pgx_round(name: str, count: int) -> Round:
    import jax
    import pgx
    from pgx.experimental import auto_reset

    environment = pgx.make(name)
    step = jax.jit(jax.vmap(auto_reset(environment.step, environment.init)))
    keys = jax.random.split(jax.random.PRNGKey(1), count)
    state = jax.jit(jax.vmap(environment.init))(keys)
    chance = np.random.default_rng(1)

    def run() -> tuple[int, float]:
        nonlocal state
        steps, seconds = 0, 0.0
        while steps < 5 * STEPS_A_ROUND and seconds < 1:
            masks = np.asarray(state.legal_action_mask)
            chosen = (masks * (1 + chance.random(masks.shape, np.float32))).argmax(1)
            actions = jax.numpy.asarray(chosen).block_until_ready()
            start = time.perf_counter()
            state = jax.block_until_ready(step(state, actions, keys))
            seconds += time.perf_counter() - start
            steps += count
        return steps, seconds

    return run


def main(cores: int) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])
    for name, in_open_spiel, in_pgx in SHARED:
        for count in SIZES:
            contenders = {
                "damoku": damoku_round(name, count, cores),
                "OpenSpiel": open_spiel_round(in_open_spiel, cores),
            }
            if in_pgx is not None:
                contenders["pgx"] = pgx_round(in_pgx, count)
            compare(f"{count} games of {name}, steps", contenders)


if __name__ == "__main__":
    main(int(sys.argv[1]))
