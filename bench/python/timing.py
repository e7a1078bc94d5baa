"""Interleaved rounds, of which each contender's best counts."""

from collections.abc import Callable

ROUNDS = 7

# It does the work once, and returns how much that was and how many seconds it took.
Round = Callable[[], tuple[int, float]]


def compare(title: str, contenders: dict[str, Round]) -> None:
    """Prints millions a second for each, and how many times as fast the first is."""
    best = dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, work in contenders.items():
            amount, seconds = work()
            best[name] = max(best[name], amount / seconds)
    print(title)
    ours = next(iter(best.values()))
    for name, rate in best.items():
        print(f"  {name:<16}{rate / 1e6:10.3f}{ours / rate:10.1f}x", flush=True)
