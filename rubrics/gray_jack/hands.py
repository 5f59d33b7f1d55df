"""What is known of the user's cards, and hands that end on a wanted total."""

from abc import ABC, abstractmethod
from collections.abc import Container
from typing import NamedTuple

from grader import Failed, Reply, Round

SETUPS = 10
HIGHEST_CARD = 13  # that a program might deal
SHARE_OF_FACE_CARDS = 0.22  # of tens: between one in 10 and four in 13
STALE = "The hand is not dealt afresh for each game."


class Sample(NamedTuple):
    """A value that a card or a hand took, and the game that shows it."""

    value: int
    hand: Round
    step: int | None = None  # None for the hand's ending

    @property
    def reply(self) -> Reply:
        return self.hand.ending if self.step is None else self.hand.steps[self.step]


def flaw(reply: Reply, message: str, fault: str = "") -> Failed:
    """A failure that turns up while the cards are being learned, for a check to raise."""
    return Failed(message, reply.game, turn=-1, fault=fault or message)


class Hands(ABC):
    """A setup is one way for everything but the user's cards to fall, the dealer's included."""

    from_deck: bool
    draws_afresh = False  # whether each card takes new chance, and not the next of a deck
    low_total: int  # a small total on which the user can stand without a hit
    partly_seen: Container[int | None]  # the steps whose cards may have values that were not seen
    deal_flaw: Failed | None = None
    hit_flaw: Failed | None = None
    unasked_card: Failed | None = None

    @abstractmethod
    def starting_cards(self) -> list[list[Sample]]:
        """The values of each card that is dealt at the start."""

    @abstractmethod
    def hit_cards(self) -> list[list[Sample]]:
        """The values of the first hit, then of later ones."""

    @abstractmethod
    def reach(self, total: int, setup: int = 2, *, by_hit: bool = False) -> Round | None:
        """A finished hand in which the user ended on `total`. None if there is no such hand."""

    @abstractmethod
    def cut_short(self) -> list[Sample]:
        """Hands that ended by themselves, with the user's total at that point."""

    @abstractmethod
    def stale_hand(self) -> Failed | None:
        """Evidence that a later game's hand depends on an earlier game's."""
