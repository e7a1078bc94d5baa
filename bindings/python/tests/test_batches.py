import numpy as np
import pytest
from conftest import NAMES_FOR_TWO, played

import damoku


@pytest.mark.parametrize("name", NAMES_FOR_TWO)
def test_a_batch_shows_what_its_games_show(name):
    batch = damoku.Batch(name, 3, seed=1)
    game = batch.game(-1)
    while not game.over:
        assert np.array_equal(batch.observations[2], game.observation)
        assert np.array_equal(batch.masks[2], game.mask) and batch.seats[2] == game.seat
        actions, mover = batch.random_actions(), game.turn
        game.play(game.move_of(actions[2]))
        if game.claimable:
            game.claim_draw()
        rewards, done = batch.step(actions)
        assert done[2] == game.over
        assert rewards[2] == (0 if game.winner is None else 1 if game.winner == mover else -1)
    assert batch.game(2).ply == 0


def test_the_numbers_are_those_of_the_manual():
    chess = played("chess", "e4")
    assert chess.action_of("e7e5") == damoku.Game("chess").action_of("e2e4") == 52 * 64 + 36
    assert chess.observation[6, 3, 4] == 1 and chess.observation[12].all()
    promoting = damoku.Game("chess", "3r4/4P3/8/8/8/k7/8/K7 w - - 50 80")
    assert promoting.action_of("exd8=R") == 4096 + (2 * 8 + 4) * 3
    assert promoting.observation[14].sum() == 32
    assert damoku.Game("international").action_of("32-28") == 31 * 50 + 27
    assert damoku.Game("renju").action_of("pass") == 225
    assert played("gomoku", "a15 b15 c15", opening="swap2").action_of("stay") == 227


def test_threads_change_nothing():
    one, many = (damoku.Batch("chess960", 700, seed=5, threads=threads) for threads in (1, 3))
    for _ in range(150):
        results = [batch.step(batch.random_actions()) for batch in (one, many)]
        assert np.array_equal(*results)
    assert np.array_equal(one.observations, many.observations)


def test_arrays_and_views_that_are_kept_do_not_change():
    batch, kept = damoku.Batch("english", 8, seed=1), []
    for step in range(30):
        view = [batch.observations, batch.masks[3], memoryview(batch.observations[1:])][step % 3]
        if step % 4 == 0:
            kept.append((view, np.array(view)))
        batch.step(batch.random_actions())
    assert all(np.array_equal(view, copy) for view, copy in kept)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([1, 4], damoku.IllegalMove, "game 1 "),
        ([1, 9], damoku.IllegalMove, "from 0 to 8"),
        ([-1, 1], damoku.IllegalMove, "game 0 "),
        ([1, 2**32 + 1], damoku.IllegalMove, "game 1 "),
        ([1], damoku.BadArgument, "2 actions"),
        ([1.0, 2.0], TypeError, "integers"),
    ],
)
def test_wrong_actions_play_nothing(actions, error, words):
    batch = damoku.Batch("tictactoe", 2)
    batch.step(np.array([4, 0, 4], np.uint8)[::2])
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert [batch.game(index).ply for index in range(2)] == [1, 1]


def test_what_cannot_be_a_batch_is_refused():
    with pytest.raises(damoku.Unsupported):
        damoku.Batch("minesweeper", 1)
    with pytest.raises(damoku.GameOver):
        damoku.Batch("chess", 1, "k7/1Q6/1K6/8/8/8/8/8 b - - 0 1")
    for count in 0, 2**24 + 1, 10**30:
        with pytest.raises(damoku.BadArgument):
            damoku.Batch("chess", count)
