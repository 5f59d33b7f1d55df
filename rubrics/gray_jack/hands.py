"""What is known of the user's cards, and hands that end on a wanted total."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from rubrics.gray_jack.player import Round

SETUPS = 10
SHARE_OF_FACE_CARDS = 0.22  # of tens: between one in 10 and four in 13


class Sample(NamedTuple):
    """A value that a card or a hand took, and the game that shows it."""

    value: int
    hand: Round
    step: int = 0


@dataclass(frozen=True)
class Flaw:
    """Something wrong that turned up while the cards were being learned."""

    message: str
    fault: str
    hands: tuple[Round, ...]
    step: int


class Hands(ABC):
    """A setup is one way for everything but the user's cards to fall, the dealer's included."""

    from_deck: bool
    draws_afresh = False  # whether each card takes new chance, and not the next of a deck
    low_total: int  # a small total on which the user can stand without a hit
    deal_flaw: Flaw | None = None
    hit_flaw: Flaw | None = None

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
    def stale_hand(self) -> Flaw | None:
        """Evidence that a later game's hand depends on an earlier game's."""
