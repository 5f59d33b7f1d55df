"""The rules of Gray Jack, with no input, output or chance."""

from enum import Enum

CARDS = range(1, 11)
STARTING_CARDS = 2
GRAY_JACK = 21
DEALER_BASE = 15


class Outcome(Enum):
    """How a game ends, from the user's side."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


def is_bust(total: int) -> bool:
    """Take a hand's total and return whether it has gone over."""
    return total > GRAY_JACK


def may_hit(total: int) -> bool:
    """Take the user's total and return whether another card is on offer."""
    return total < GRAY_JACK


def dealer_total(card: int) -> int:
    """Take the dealer's one card and return the dealer's total."""
    return DEALER_BASE + card


def outcome(user: int, dealer: int) -> Outcome:
    """Take both totals and return the result. A busted user loses, whatever the dealer has."""
    if is_bust(user):
        return Outcome.LOSS
    if is_bust(dealer) or user > dealer:
        return Outcome.WIN
    return Outcome.TIE if user == dealer else Outcome.LOSS
