"""Hands for a program whose cards cannot be chosen: play many, and pick from those."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from grader import Failed, Luck, Reply, Round, Rounds, RunningTotal
from reference.gray_jack.python import model
from rubrics.gray_jack.hands import HIGHEST_CARD, SHARE_OF_FACE_CARDS, STALE, Hands, Sample, flaw

_GAMES, _GAMES_TO_LEARN_FROM = 220, 40
_MOST_HITS = 11
_STANDING_TOTALS = (17, 18, 19, 20, 21, 17, 19, 21)


class SampledHands(Hands):
    from_deck = True
    low_total = 17
    partly_seen = range(_MOST_HITS + 1)

    def __init__(self, rounds: Rounds, total: RunningTotal) -> None:
        self._rounds = rounds
        self._seeds = rounds.submission.random("deck").sample(range(10**6), _GAMES)
        if (read := total.watch(self._seeds[:_GAMES_TO_LEARN_FROM])) is None:
            rounds.round(Luck(seed=self._seeds[0]), 1).ending.unsure(
                "The cards seem to come from a deck, and the user's total could not be found in "
                "the output. Please play the program and mark this by hand."
            )
        self._read = read
        played = map(self._play, self._seeds, cycle(_STANDING_TOTALS))
        self._hands = [(hand, totals) for hand in played if (totals := read(hand.steps))]
        self._by_total: dict[int, list[Round]] = defaultdict(list)
        for hand, totals in self._hands:
            if hand.offered or not model.may_hit(totals[-1]):
                self._by_total[totals[-1]].append(hand)
        hit = rounds.effect_of("hit")
        reshuffles = hit is not None and len(hit.turns[0].draws) >= len(model.CARDS) - 1
        self.draws_afresh = reshuffles or self._has_no_deck()
        if max(totals[0] for _, totals in self._hands) <= HIGHEST_CARD:
            self.deal_flaw = flaw(
                self._hands[0][0].steps[0], "Only one card is dealt at the start."
            )

    def starting_cards(self) -> list[list[Sample]]:
        return [[Sample(totals[0], hand, 0) for hand, totals in self._hands]]

    def hit_cards(self) -> list[list[Sample]]:
        """A total that falls is an ace being counted again, which tells nothing of the card."""
        gains = (
            Sample(totals[step] - totals[step - 1], hand, step)
            for hand, totals in self._hands
            for step in range(1, len(totals))
        )
        return [[seen for seen in gains if seen.value > 0]]

    def reach(self, total: int, setup: int = 2, *, by_hit: bool = False) -> Round | None:
        hands = self._by_total[total]
        return hands[setup] if setup < len(hands) else None

    def cut_short(self) -> list[Sample]:
        """A dealer's own 21 may end a hand, so only a total that never gets an offer counts."""
        ended = [Sample(t[-1], hand) for hand, t in self._hands if hand.goes and not hand.offered]
        early = [seen for seen in ended if model.may_hit(seen.value)]
        return early if len(early) > len(self._hands) / 20 else []

    def stale_hand(self) -> Failed | None:
        hands = self._rounds.session(Luck(seed=self._seeds[0]), *[0] * 6)
        totals = [total for hand in hands for total in self._read(hand.steps) or ()]
        if len(totals) < 6 or (len(set(totals)) > 1 and max(totals) <= 2 * HIGHEST_CARD):
            return None
        return flaw(hands[-1].steps[0], f"Six games in a row started on {totals}. {STALE}", STALE)

    def _has_no_deck(self) -> bool:
        """Every hit is drawn from the same range, and tens are no commoner than other cards."""
        ranges = {
            frozenset(reply.turns[-1].draws)
            for hand, _ in self._hands
            for reply in hand.steps[1 : hand.goes + hand.offered]
        }
        cards = [seen.value for seen in self.hit_cards()[0]]
        is_even = cards.count(max(model.CARDS)) <= SHARE_OF_FACE_CARDS * len(cards)
        return len(ranges) == 1 and all(ranges) and is_even and set(cards) == set(model.CARDS)

    def _play(self, seed: int, stand_on: int) -> Round:
        def wants_a_card(steps: Sequence[Reply]) -> bool:
            totals = self._read(steps)
            return totals is not None and totals[-1] < stand_on and len(steps) <= _MOST_HITS

        return self._rounds.round(Luck(seed=seed), wants_a_card)
