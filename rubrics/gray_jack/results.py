"""The games on which a program's results are judged, and what each may be called."""

from collections.abc import Iterator
from itertools import dropwhile
from statistics import median_low
from typing import NamedTuple

from grader import Reply, Results, Round
from reference.gray_jack.python import model
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.dealer import Dealer
from rubrics.gray_jack.hands import Hands
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table

# The most ordinary situation comes first.
_FAULTS = {
    "compared": "The higher hand does not win.",
    "dealer bust": "The computer does not lose when it busts.",
    "user bust": "A user who has bust is not told that they lost.",
    "tie": "A tie gets the wrong result.",
}
_WINNERS = {"win": "user", "loss": "computer", "tie": "tie"}
_BUSTS = (22, 25)


class Case(NamedTuple):
    hand: Round
    user: int
    dealer: int | None  # None when the user has bust and the dealer's total is not known

    @property
    def situation(self) -> str:
        if self.dealer is None or model.is_bust(self.user):
            return "user bust"
        if model.is_bust(self.dealer):
            return "dealer bust"
        return "tie" if self.user == self.dealer else "compared"

    @property
    def facts(self) -> str:
        if self.hand.whole.counts.count(self.dealer) > (self.dealer == self.user):
            return f"You had {self.user} and the computer had {self.dealer}"
        if self.dealer is None or model.is_bust(self.user):
            return f"You had {self.user}"
        return f"You had {self.user} and the computer's random number stands for {self.dealer}"

    def allowed(self, settings: Settings) -> set[str]:
        user, dealer = self.user, self.dealer
        if dealer is None or (model.is_bust(user) and model.is_bust(dealer)):
            is_free = settings.both_bust == "any" or dealer is None
            return {"computer", "tie"} if is_free else {_WINNERS[settings.both_bust]}
        if user != dealer:
            return {_WINNERS[model.outcome(user, dealer).value]}
        allowed = set(_WINNERS.values()) if settings.tie == "any" else {_WINNERS[settings.tie]}
        wins_at_once = user == model.GRAY_JACK and settings.gray_jack_wins_at_once
        return allowed | {"user"} if wins_at_once else allowed


class Endings:
    def __init__(self, table: Table, dealer: Dealer, settings: Settings) -> None:
        hands = self._hands = table.hands
        self._dealer = dealer
        # A hand that breaks off hides the dealer's total, and so would not be among the cases.
        # The lowest cards are left out: so many ones in a row may overfill the dealer's hand.
        played = [] if dealer.table else dealer.played[2:]
        broken = [hand for hand in played if hand.accident]
        self._broken = broken if len(broken) < len(played) else []
        for hand in self._broken:
            if hand.ending.game.hung:  # too slow to meet in game after game
                hand.require_an_end()
        found = _from_table(hands, dealer) if dealer.table else _by_reading(hands, dealer)
        known = [c for c in found if c.hand.finished and (c.dealer is not None or c.user in _BUSTS)]
        known.sort(key=lambda case: list(_FAULTS).index(case.situation))
        self._cases = cases = {self._ending(case.hand): case for case in known}
        if cases:
            ordinary = hands.reach(17, by_hit=True)
            self._results = Results(
                {reply: case.allowed(settings) for reply, case in cases.items()},
                facts={reply: case.facts for reply, case in cases.items()},
                plain=[r for r, c in cases.items() if c.situation == "compared" and c.user != 21],
                topic="gray_jack result",
                controls=ordinary.steps[1:] if ordinary and ordinary.offered else (),
                aliases=dealer.name_words(),
            )

    def judge(self, situation: str) -> None:
        for hand in self._broken if situation == "compared" else ():
            hand.require_an_end()
        situations = {case.situation for case in self._cases.values()}
        is_needed = situation == "compared" or situations <= {"user bust"}
        if is_needed and situation not in situations:
            self._without_a_dealer()
        replies = [reply for reply, case in self._cases.items() if case.situation == situation]
        self._results.expect(_FAULTS[situation], only=replies)

    def _ending(self, hand: Round) -> Reply:
        """A hand that ends at the deal has the rules in front of its result."""
        usual = [line for h in self._dealer.played[:1] if h.offered for line in h.steps[0].lines]
        if hand.stopped or hand.goes:
            return hand.ending
        return hand.ending.excerpt("\n".join(dropwhile(usual.__contains__, hand.ending.lines)))

    def _without_a_dealer(self) -> None:
        played = self._dealer.played or [self._dealer.example]
        first = played[0].ending
        if all(hand.accident for hand in played):
            first.require_no_accident()
        high = [hand for setup in (0, 5, 9) if (hand := self._hands.reach(20, setup))]
        endings = [hand.ending for hand in (*played, *high)]
        verdicts = [first.dialogue.referee.read(c.text) for reply in endings for c in reply.clauses]
        is_mute = len({reply.masked for reply in endings}) == 1 and len(high) > 1
        if (self._dealer.kind == "absent" or is_mute) and not any(v and v.plain for v in verdicts):
            message = "Your program did not say who won this game."
            first.fail(message, fault="A game gets no result.")
        question = "The computer's total could not be read from the output."
        first.unsure(f"{question} Is the right winner told?", played[-1].ending)


def _from_table(hands: Hands, dealer: Dealer) -> Iterator[Case]:
    """Each user's total against the dealer's nearest totals, the extremes, 21 and 22."""
    totals = dealer.table.values()
    middle = median_low(totals)
    users = [middle, middle - 1, 17, 21, hands.low_total, *_BUSTS]
    users += [middle + 1, 20] if len(totals) == 1 else []
    for user in dict.fromkeys(users):
        wanted = {user - 1, user, user + 1, 21, 22}
        if user in (middle, hands.low_total, *_BUSTS) or len(totals) == 1:
            wanted |= {min(totals), max(totals)}
        by_hit = user in (17, 21, *_BUSTS)
        for setup, total in dealer.table.items():
            hand = hands.reach(user, setup, by_hit=by_hit) if total in wanted else None
            if hand and not dealer.is_belied(setup, hand):
                yield Case(hand, user, total)
    # Spare draws set against the dealer's show up a total that is drawn a second time.
    if isinstance(hands, ChosenHands) and dealer.spare and dealer.kind == "standard":
        for setup in (1, 4):
            luck = hands.rounds.steady(setup, dict.fromkeys(dealer.spare, 5 - setup))
            if (hand := hands.reach_with(18, luck)) and not hand.goes:
                yield Case(hand, 18, dealer.table[setup])


def _by_reading(hands: Hands, dealer: Dealer) -> Iterator[Case]:
    users = []
    if dealer.samples:
        middle = median_low(seen.value for seen in dealer.samples)
        is_chosen = dealer.kind == "one" and not hands.from_deck
        users = [middle, 18, 21, hands.low_total] if is_chosen else [18, 19, 20, 21, 17, middle]
    for user in dict.fromkeys(user for user in users if not model.is_bust(user)):
        yield from (Case(hand, user, total) for hand, total in dealer.against(user))
    for user in _BUSTS:
        busts = (hands.reach(user, setup, by_hit=True) for setup in (1, 3, 5, 9))
        yield from (Case(hand, user, None) for hand in busts if hand)
