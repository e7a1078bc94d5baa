"""A small network that plays English draughts. train.py teaches it, and this file is its bot:

damoku match english "bot:python3 network.py weights.npz" level:5
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeAlias

import damoku
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Weights: TypeAlias = dict[str, Array]

GAME = "english"
DARK_CELLS = np.indices((8, 8)).sum(axis=0) % 2 == 1
INPUTS = 4 * 32  # own men, own kings, the opponent's men and kings, on each dark cell
ACTIONS = 32 * 32  # from a square, to a square


@dataclass
class Thought:
    """What the network makes of some positions. Each array but `actions` has a row for each."""

    inputs: Array
    first: Array
    second: Array
    values: Array  # from -1 to 1: how the game will end for the side to move
    actions: Array  # those that are legal in any of the positions
    policy: Array  # how likely it is to play each of those


@dataclass
class Network:
    """Two hidden layers, from which come a value for the position and a policy for the move."""

    weights: Weights

    @classmethod
    def random(cls, width: int, rng: np.random.Generator) -> Self:
        weights = {
            "first": rng.normal(0, 0.15, (INPUTS, width)),
            "first_bias": np.zeros(width),
            "second": rng.normal(0, width**-0.5, (width, width)),
            "second_bias": np.zeros(width),
            "value": rng.normal(0, 0.01, width),
            "policy": rng.normal(0, 0.01, (ACTIONS, width)),
        }
        return cls({name: array.astype(np.float32) for name, array in weights.items()})

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as file:
            return cls(dict(file))

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = self.weights
        with path.open("wb") as file:
            np.savez(file, **arrays)

    def think(self, observations: Array, masks: Array) -> Thought:
        w = self.weights
        inputs = observations[:, :4, DARK_CELLS].reshape(-1, INPUTS).astype(np.float32)
        first = np.maximum(inputs @ w["first"] + w["first_bias"], 0)
        second = np.maximum(first @ w["second"] + w["second_bias"], 0)
        values = np.tanh(second @ w["value"])

        # Most actions are legal in none of the positions, and leaving them out saves most work.
        actions = np.flatnonzero(masks.any(axis=0))
        logits = np.where(masks[:, actions], second @ w["policy"][actions].T, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        policy = odds / odds.sum(axis=1, keepdims=True)
        return Thought(inputs, first, second, values, actions, policy)

    def gradients(self, thought: Thought, d_logits: Array, d_values: Array) -> Weights:
        """Backpropagation: from a gradient for each output, before softmax and tanh, one for each
        weight."""
        w = self.weights
        d_policy = np.zeros_like(w["policy"])
        d_policy[thought.actions] = d_logits.T @ thought.second
        d_second = d_logits @ w["policy"][thought.actions] + np.outer(d_values, w["value"])
        d_second *= thought.second > 0
        d_first = d_second @ w["second"].T * (thought.first > 0)
        return {
            "first": thought.inputs.T @ d_first,
            "first_bias": d_first.sum(axis=0),
            "second": thought.first.T @ d_second,
            "second_bias": d_second.sum(axis=0),
            "value": d_values @ thought.second,
            "policy": d_policy,
        }

    def choose(self, game: damoku.Game) -> damoku.Move:
        """The move that it likes best. There is no search: it tries no move, not even its own."""
        if game.name != GAME:
            raise ValueError(f"this network plays {GAME}, not {game.name}")
        thought = self.think(game.observation[np.newaxis], game.mask[np.newaxis])
        return game.move_of(thought.actions[thought.policy.argmax()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A trained network, as a bot for damoku match.")
    parser.add_argument("weights", type=Path, help="the file that train.py wrote")
    damoku.run_bot(Network.load(parser.parse_args().weights).choose)
