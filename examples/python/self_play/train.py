"""Teaches a network English draughts by self-play, and shows its score against Damoku's levels."""

import argparse
import time
from pathlib import Path

import damoku
import numpy as np
from network import GAME, Array, Network, Weights

GAMES = 256  # played at once
PLIES = 16  # that each of them moves on in a round
LESSON = 512  # positions for one change of the weights
RATE = 0.002  # the size of such a change at the start; it falls to 0
DISCOUNT = 0.99  # a win counts for less the further off it is
TRACE = 0.8  # how far to trust what happened next, and not the value of the next position
CURIOSITY = 0.05  # the reward for keeping several moves likely
LEVELS = range(1, 8)
REPORTS = [0, 0.01, 0.03, 0.1, 0.25, 0.5, 0.75, 1]  # as parts of the training


def play(network: Network, batch: damoku.Batch, rng: np.random.Generator) -> list[Array]:
    """Plays both sides for a round. For each ply: what it saw, might do, did, and got from it."""
    plies, outcomes = [], []
    thought = network.think(batch.observations, batch.masks)
    for _ in range(PLIES):
        totals = thought.policy.cumsum(axis=1)
        chance = rng.random((GAMES, 1)) * totals[:, -1:]
        actions = thought.actions[(totals > chance).argmax(axis=1)]
        plies.append((batch.observations, batch.masks, actions))
        rewards, done = batch.step(actions)
        thought = network.think(batch.observations, batch.masks)
        outcomes.append((rewards, done, thought.values))

    # From the last ply back. The next position is the opponent's, hence the minus.
    returns = [thought.values]
    for rewards, done, next_values in reversed(outcomes):
        later = TRACE * returns[-1] + (1 - TRACE) * next_values
        returns.append(np.where(done, rewards, -DISCOUNT * later))
    return [np.concatenate(column) for column in (*zip(*plies), returns[:0:-1])]


def improvement(
    network: Network, observations: Array, masks: Array, actions: Array, returns: Array
) -> Weights:
    """Which way to change the weights: towards the moves that did better than expected."""
    thought = network.think(observations, masks)
    surprise = returns - thought.values
    played = thought.actions == actions[:, np.newaxis]
    d_logits = surprise[:, np.newaxis] * (played - thought.policy)

    rarity = -np.log(thought.policy + 1e-12)
    entropy = (thought.policy * rarity).sum(axis=1, keepdims=True)
    d_logits += CURIOSITY * thought.policy * (rarity - entropy)
    return network.gradients(thought, d_logits, surprise)


class Adam:
    """Moves each weight by its recent gradient, divided by that gradient's usual size."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.means = {name: np.zeros_like(array) for name, array in weights.items()}
        self.squares = {name: np.ones_like(array) for name, array in weights.items()}

    def step(self, gradients: Weights, rate: float) -> None:
        for name, gradient in gradients.items():
            mean, square = self.means[name], self.squares[name]
            # The tiny terms keep both from sinking to subnormal numbers, which are slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.01 * (gradient**2 - square) + 1e-10
            self.weights[name] += rate * mean / np.sqrt(square)


def score(network: Network, level: int, games: int) -> float:
    """Its percentage against a level, with each colour in turn. A draw counts half."""
    start, points = damoku.Game(GAME), 0.0
    for number in range(games):
        if number % 2 == 0:
            own, end = "white", damoku.play_out(start, network.choose, level, seed=number)
        else:
            own, end = "black", damoku.play_out(start, level, network.choose, seed=number)
        points += 0.5 if end.winner is None else end.winner == own
    return 100 * points / games


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--rounds", type=positive, default=3000, help="how long to train")
    parser.add_argument("--width", type=positive, default=128, help="units in a hidden layer")
    parser.add_argument("--games", type=positive, default=50, help="for each score")
    parser.add_argument("--seed", type=positive, default=1, help="for the weights and self-play")
    parser.add_argument("--output", type=Path, default="weights.npz", help="where to save")
    options = parser.parse_args()

    rng = np.random.default_rng(options.seed)
    network = Network.random(options.width, rng)
    adam = Adam(network.weights)
    batch = damoku.Batch(GAME, GAMES, threads=1)
    reports = {round(part * options.rounds) for part in REPORTS}

    print("positions  CPU s", *(f"level {level}" for level in LEVELS), sep="  ")
    for rounds in range(options.rounds + 1):
        if rounds > 0:
            experience = play(network, batch, rng)
            rate = RATE * (1 - (rounds - 1) / options.rounds)
            for rows in rng.permutation(GAMES * PLIES).reshape(-1, LESSON):
                adam.step(improvement(network, *(array[rows] for array in experience)), rate)
        if rounds in reports:
            network.save(options.output)
            scores = [f"{score(network, level, options.games):8.0f}%" for level in LEVELS]
            spent = f"{rounds * GAMES * PLIES:9} {time.process_time():6.0f}"
            print(spent, *scores, sep="", flush=True)


if __name__ == "__main__":
    main()
