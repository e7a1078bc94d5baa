"""Lesson 3: list the legal moves, play one, take it back."""

import damoku


def count_futures(game: damoku.Game, depth: int) -> int:
    """How many different ways there are to play the next `depth` moves."""
    if depth == 0:
        return 1
    count = 0
    for move in game.legal_moves():
        game.play(move)
        count += count_futures(game, depth - 1)
        game.undo()
    return count


game = damoku.Game("chess")
for depth in range(1, 4):
    print(f"depth {depth}: {count_futures(game, depth)}")

try:
    game.play("Bc4")
except damoku.IllegalMove as error:
    print(f"Bc4 is refused: {error}")
