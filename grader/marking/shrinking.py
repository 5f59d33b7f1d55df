"""Finds a short game that shows the same fault as a long one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Move = TypeVar("Move")


def shrink(
    moves: Sequence[Move], fails_after: Callable[[list[Move]], int | None], *, budget: int = 40
) -> list[Move]:
    """The shortest failing list of moves found in at most `budget` calls of `fails_after`.

    `fails_after` plays some moves and returns how many it took to show the fault, or None.
    """
    best = list(moves)
    tried: list[list[Move]] = []
    size = max(len(best) // 2, 1)
    while size and len(tried) < budget:
        start = 0
        while start < len(best) and len(tried) < budget:
            shorter = best[:start] + best[start + size :]
            needed = None
            if shorter and shorter not in tried:
                tried.append(shorter)
                needed = fails_after(shorter)
            if needed is None:
                start += size
            else:
                best = shorter[:needed]
        size = min(size // 2, len(best))
    return best
