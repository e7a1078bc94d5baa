"""Games as NumPy arrays. NumPy is slow to import, so that waits until it is needed."""

from __future__ import annotations

import math
import operator
import weakref
from typing import TYPE_CHECKING, Any, NoReturn

from . import _core
from ._core import Game
from ._errors import BadArgument
from ._types import Option, limit, property_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


@property_of(Game)
def observation(self: Game) -> NDArray[np.int8]:
    """The present position as a Batch shows it: planes, rows and columns of 0 and 1."""
    import numpy as np

    shape, planes, _ = self._observe()
    return np.frombuffer(planes, np.int8).reshape(shape)


@property_of(Game)
def mask(self: Game) -> NDArray[np.bool_]:
    """For each action, whether it is legal."""
    import numpy as np

    return np.frombuffer(self._observe()[2], np.bool_)


class _ArrayPool:
    """New arrays of one shape, in the memory of an earlier one that nobody uses any more.

    The system takes longer to hand out a large block than a step takes to fill it.
    """

    def __init__(self, shape: tuple[int, ...], dtype: type[np.generic]) -> None:
        self._shape, self._dtype = shape, dtype
        self._lent: list[tuple[weakref.ref[NDArray[Any]], bytearray]] = []

    def array(self) -> NDArray[Any]:
        import numpy as np

        # Every view keeps its array alive, as that is the last in the chain before the bytearray.
        is_free = len(self._lent) == 2 and self._lent[0][0]() is None
        memory = self._lent[0][1] if is_free else bytearray(math.prod(self._shape))
        array: NDArray[Any] = np.ndarray(self._shape, self._dtype, memory)
        self._lent = [*self._lent[-1:], (weakref.ref(array), memory)]
        return array


class Batch:
    """`count` games of one kind that move together, on threads.

    observations: int8, by game, plane, row and column, from the side of the seat to act.
    masks: bool, by game and action: whether it is legal.
    seats: int8, by game: who acts next. Seat 0 starts as White.

    Each step makes new arrays, so earlier ones can be kept. A draw is claimed as soon as a move allows it,
    and a game that ends starts again at once. `seed` fixes the starts of Chess960 and what
    random_actions() chooses. `threads`, one for each core by default, change only the speed.
    """

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int8]

    def __init__(
        self,
        name: str,
        count: int,
        position: str | None = None,
        *,
        seed: int | None = None,
        threads: int | None = None,
        **options: Option,
    ) -> None:
        import numpy as np

        self._count = operator.index(count)
        self._core = _core.Batch(
            limit("the number of games", count),
            limit("the threads", threads),
            (name, position),
            seed=seed,
            **options,
        )
        self.observation_shape, self.action_count = self._core.shape()
        self._observations = _ArrayPool((self._count, *self.observation_shape), np.int8)
        self._masks = _ArrayPool((self._count, self.action_count), np.bool_)
        self.reset()

    def __len__(self) -> int:
        return self._count

    def _new_arrays(self) -> tuple[NDArray[np.int8], NDArray[np.bool_], NDArray[np.int8]]:
        import numpy as np

        return self._observations.array(), self._masks.array(), np.empty(self._count, np.int8)

    def reset(self) -> None:
        """Starts every game again."""
        arrays = self._new_arrays()
        self._core.reset(*arrays)
        self.observations, self.masks, self.seats = arrays

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in every game. If one is illegal, none is played.

        It returns `rewards`, which are 1, 0 or -1 for the seat that has just acted, and `done`,
        which is true where a game ended and a new one has begun.
        """
        import numpy as np

        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        if given.shape != (self._count,):
            raise BadArgument(f"{self._count} actions are needed, not an array of {given.shape}")
        arrays = self._new_arrays()
        rewards, done = np.empty(self._count, np.float32), np.empty(self._count, np.bool_)
        self._core.step(np.ascontiguousarray(given, np.int64), *arrays, rewards, done)
        self.observations, self.masks, self.seats = arrays
        return rewards, done

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for every game, each as likely as any other."""
        import numpy as np

        actions = np.empty(self._count, np.int64)
        self._core.sample(actions)
        return actions

    def game(self, index: int) -> Game:
        """A copy of one game, with its moves so far."""
        return self._core.game(range(self._count)[index])

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be copied or pickled: make one in each process")
