"""The games on which a program's results are judged, and what each may be called."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median_low
from typing import Literal

from reference.gray_jack.python import model
from reference.gray_jack.python.model import Outcome
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.dealer import Dealer
from rubrics.gray_jack.hands import Hands
from rubrics.gray_jack.luck import LEVELS
from rubrics.gray_jack.player import Round
from rubrics.gray_jack.settings import Settings

Situation = Literal["compared", "user bust", "dealer bust", "tie"]
_BUSTS = (22, 25)


@dataclass(frozen=True, eq=False)
class Case:
    hand: Round
    user: int
    dealer: int | None  # None when the user has bust and the dealer's total is not known
    allowed: frozenset[Outcome]

    @property
    def situation(self) -> Situation:
        if self.dealer is None or model.is_bust(self.user):
            return "user bust"
        if model.is_bust(self.dealer):
            return "dealer bust"
        return "tie" if self.user == self.dealer else "compared"

    @property
    def is_plain(self) -> bool:
        """Whether it has no bust, tie or 21 that could call for a message of its own."""
        return self.situation == "compared" and self.user != model.GRAY_JACK

    def __str__(self) -> str:
        dealer = "" if self.dealer is None else f" and the computer had {self.dealer}"
        return f"You had {self.user}{dealer}"


def allowed_results(user: int, dealer: int | None, settings: Settings) -> frozenset[Outcome]:
    if model.is_bust(user) and (dealer is None or model.is_bust(dealer)):
        free = settings.both_bust == "any" or dealer is None
        return frozenset({Outcome.LOSS, Outcome.TIE} if free else {Outcome(settings.both_bust)})
    assert dealer is not None
    if user != dealer:
        return frozenset({model.outcome(user, dealer)})
    allowed = set(Outcome) if settings.tie == "any" else {Outcome(settings.tie)}
    if user == model.GRAY_JACK and settings.gray_jack_wins_at_once:
        allowed.add(Outcome.WIN)
    return frozenset(allowed)


def deal_cases(hands: Hands, dealer: Dealer, settings: Settings) -> list[Case]:
    games = _from_table(hands, dealer) if dealer.table else _by_reading(hands, dealer)
    return [
        Case(hand, user, total, allowed_results(user, total, settings))
        for hand, user, total in games
        if hand.finished and (total is not None or model.is_bust(user))
    ]


def _from_table(hands: Hands, dealer: Dealer) -> Iterator[tuple[Round, int, int | None]]:
    """Each user's total against the dealer's nearest totals, the extremes, 21 and 22."""
    totals = dealer.table.values()
    middle = median_low(totals)
    users = [middle, middle - 1, 17, 21, hands.low_total, *_BUSTS]
    if len(totals) == 1:
        users += [middle + 1, 20]
    for user in dict.fromkeys(users):
        wanted = {user - 1, user, user + 1, 21, 22}
        if user in (middle, hands.low_total, *_BUSTS) or len(totals) == 1:
            wanted |= {min(totals), max(totals)}
        for setup, total in dealer.table.items():
            if total in wanted and (
                hand := hands.reach(user, setup, by_hit=user in (17, 21, *_BUSTS))
            ):
                yield hand, user, total
    # Spare draws set against the dealer's show up a total that is drawn a second time.
    if isinstance(hands, ChosenHands) and dealer.spare and dealer.kind == "standard":
        for setup in (1, 4):
            luck = hands.setup(setup).choosing(dict.fromkeys(dealer.spare, LEVELS[5 - setup]))
            if (hand := hands.reach_with(18, luck)) and not hand.hits:
                yield hand, 18, dealer.table[setup]


def _by_reading(hands: Hands, dealer: Dealer) -> Iterator[tuple[Round, int, int | None]]:
    users = [18, 19, 20, 21] if dealer.samples else []
    if dealer.kind == "one" and not hands.from_deck:
        users = [median_low(seen.value for seen in dealer.samples), 18, 21, hands.low_total]
    elif dealer.samples:
        users += [17, min(median_low(seen.value for seen in dealer.samples), 20)]
    for user in dict.fromkeys(users):
        for hand, total in dealer.against(user):
            if not model.is_bust(user):
                yield hand, user, total
    for user in _BUSTS:
        for setup in (1, 3, 5, 9):
            if bust := hands.reach(user, setup, by_hit=True):
                yield bust, user, None
