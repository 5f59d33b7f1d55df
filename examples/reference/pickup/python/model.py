"""The rules of 21 pickup: take one to three sticks, and whoever takes the last wins."""

START = 21
MOST = 3


def moves(pile: int) -> range:
    return range(1, min(MOST, pile) + 1)


def winning_move(pile: int) -> int | None:
    """The move that leaves a multiple of four, if there is one."""
    return pile % (MOST + 1) or None
