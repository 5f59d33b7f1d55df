"""The computer's total: the number that moves when only the other draws do."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import Literal

from grader import Draw, Round
from reference.gray_jack.python import model
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.hands import HIGHEST_CARD, SETUPS, Sample
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.table import Table

TOTALS = [model.dealer_total(card) for card in model.CARDS]
_LARGEST_TOTAL = 45
_DRAWS_TRACED = 10
_WORD = re.compile(r"\w{2,}")

# standard: 15 plus a card; one: another range from one draw; several: more than one card;
# constant: the same number each time; unseen: chance changes the result, but no total is shown.
Kind = Literal["standard", "one", "several", "constant", "absent", "unseen"]


def read_totals(hands: Sequence[Round], user: int) -> list[int | None]:
    """The dealer's total in hands that are the same for the user."""
    found = [hand.whole.labelled_counts for hand in hands]
    if len(found) < 3:
        return [None] * len(found)
    common = reduce(and_, map(Counter, found))
    moving = [[n for i, n in enumerate(own) if own[:i].count(n) >= common[n]] for own in found]
    seen = Counter(number for numbers in moving for number in set(numbers))

    def is_noise(label: tuple[str, ...], value: int) -> bool:
        """A tally, a purse, or a number that some messages repeat."""
        times = [count for (other, _), count in seen.items() if other == label]
        if value > _LARGEST_TOTAL or (sum(times) > 5 and (value > 25 or value < 2)):
            return len(times) <= 3
        return len(times) == 1 and times[0] > 1 and value in (user, model.GRAY_JACK, 0, 1)

    totals: list[int | None] = []
    for numbers in moving:
        kept = [(label, value) for label, value in numbers if not is_noise(label, value)]
        top, largest = max(kept, key=lambda pair: pair[1], default=((), 0))
        last = [value for label, value in kept if label == top]
        totals.append((last[-1] if last[-1] > HIGHEST_CARD else largest) if kept else None)
    return totals if len(set(totals) - {None}) > 1 else [None] * len(found)


class Dealer:
    def __init__(self, table: Table, player: Player) -> None:
        self._hands, self._rounds = table.hands, player.rounds
        if self._rounds.tried and not (player.can_stand or self._rounds.effect_of("hit")):
            stuck = self._rounds.tried[0]
            message = f"No answer gets past this question. {stuck.accident or ''}".strip()
            stuck.fail(message, fault="A game cannot be finished.")
        # The user's total in the hands that show the dealer. Without standing, it has to be 21.
        self.user = table.hands.low_total if player.can_stand else model.GRAY_JACK
        self.place: int | None = None  # the one draw that makes the total, when no hit is taken
        self.spare: list[int] = []  # draws that make neither total
        self.kind: Kind
        self.samples: list[Sample] = []
        self.table: dict[int, int] = {}  # the total in each setup, where the user's is no matter
        self.played = [hand for setup in range(SETUPS) if (hand := self._reach(setup))]
        self.example = self.played[0] if self.played else self._rounds.round(self._rounds.steady(2))
        self.is_swept = len(self.played) == SETUPS  # so that a total that was not seen cannot occur
        if isinstance(table.hands, ChosenHands):
            self._learn_by_choosing(table.hands)
        else:
            self._learn_by_watching()

    def name_words(self) -> set[str]:
        """The words that lead up to the computer's total, and never stand by the user's."""

        def beside(total: int, hand: Round) -> set[str]:
            own = (c for c in hand.whole.clauses if total in hand.whole.excerpt(c.text).counts)
            return {word for clause in own for word in _WORD.findall(clause.key.partition("#")[0])}

        others = [seen for seen in self.samples if seen.value != self.user]
        usual = Counter(word for seen in others for word in beside(seen.value, seen.hand))
        named = {word for word, count in usual.items() if count > len(self.samples) / 2}
        return named.difference(*(beside(self.user, hand) for hand in self.played[:1]))

    def against(self, user: int) -> list[tuple[Round, int | None]]:
        """Varied hands in which the user ended on `user`, each with the dealer's total if sure."""
        setups = range(40 if self._hands.from_deck else 18 if self.kind == "several" else SETUPS)
        by_hit = not model.may_hit(user)
        hands = [h for setup in setups if (h := self._hands.reach(user, setup, by_hit=by_hit))]
        totals = read_totals(hands, user)
        if len({len(hand.ending.counts) for hand in hands}) > 2 or self._hands.from_deck:
            # A dealer who goes on drawing may leave the last total unsaid.
            totals = [total if total and total > 16 else None for total in totals]
        return list(zip(hands, totals, strict=True))

    def is_belied(self, setup: int, hand: Round) -> bool:
        """Whether a hand shows another total where the computer's should stand."""
        total, usual = self.table[setup], self.played[min(setup, len(self.played) - 1)].ending
        labels = {label for label, value in usual.labelled_counts if value == total != self.user}
        in_its_place = any(label in labels for label, _ in hand.ending.labelled_counts)
        return in_its_place and hand.stopped is not None and total not in hand.whole.counts

    def _reach(self, setup: int) -> Round | None:
        """A value that is always drawn again makes no hand, so an ordinary one stands in."""
        hands, luck = self._hands, self._rounds.steady(setup)
        if (hand := hands.reach(self.user, setup)) or not isinstance(hands, ChosenHands):
            return hand
        is_redrawn = len(self._rounds.round(luck).ending.draws) >= luck.length
        return hands.reach(self.user, hands.total.level) if is_redrawn else None

    def _learn_by_watching(self) -> None:
        for user in (17, 18, 19, 20):
            hands = [h for setup in range(40) if (h := self._hands.reach(user, setup))]
            self.samples += _samples(hands, read_totals(hands, user))
        values = {seen.value for seen in self.samples}
        sizes = {len(seen.reply.counts) for seen in self.samples}
        self.kind = "several" if len(sizes) > 2 or len(values) > 12 else "one"
        self.is_swept = False
        if max(values, default=0) <= HIGHEST_CARD:
            self.kind, self.samples = "unseen", []

    def _learn_by_choosing(self, hands: ChosenHands) -> None:
        totals = read_totals(self.played, self.user)
        self.samples = _samples(self.played, totals)
        movers = self._trace(hands) if self.is_swept else []
        if len(movers) > 1 and (own := self._own_draw(hands, movers)) is not None:
            movers, totals = [own], list(TOTALS)
        self.place = movers[0] if len(movers) == 1 else None
        if len(movers) > 1:
            self.kind = "several"
            if all(seen.value <= 16 for seen in self.samples):  # it may stop once it is ahead
                self.samples = [Sample(t, h) for h, t in self.against(18) if t and t > HIGHEST_CARD]
        elif order := self._shown_order(totals) or self._hidden_order():
            self.kind, self.table = "standard", dict(enumerate(order))
            self.samples = _samples(self.played, order)
        elif self.samples:
            self.kind = "one"
            self._sweep_finely(hands)
        elif len({hand.ending.masked for hand in self.played}) != 1:
            self.kind = "unseen"
        else:
            self._find_constant()

    def _trace(self, hands: ChosenHands) -> list[int]:
        """The draws that change the dealer's total, in the setup where the dealer draws most."""
        # A card that is drawn again until it fits uses up the whole tape, and is still one card.
        sizes = [len(hand.ending.draws) for hand in self.played]
        setup = max((1, 2, 0), key=lambda n: sizes[n] * (sizes[n] < hands.total.luck.length))
        own = (*hands.total.opening, *hands.total.added[: self.played[setup].goes])
        places = [place for place in range(sizes[setup]) if place not in own][:_DRAWS_TRACED]
        if len(places) == 1:
            return places
        lucks = {place: self._rounds.steady(setup, {place: 7}) for place in places}
        changed = {p: h for p, luck in lucks.items() if (h := hands.reach_with(self.user, luck))}
        totals = read_totals([*self.played, *changed.values()], self.user)
        moved = [
            place
            for (place, hand), total in zip(changed.items(), totals[SETUPS:], strict=True)
            if total != totals[setup] or len(hand.ending.draws) != sizes[setup]
        ]
        if len(set(sizes)) == 1:
            self.spare = [place for place in places if place not in moved]
        return moved

    def _own_draw(self, hands: ChosenHands, movers: list[int]) -> int | None:
        """The one draw behind a shown 16 to 25, where others make a prize or the like."""
        if len({len(hand.ending.draws) for hand in self.played}) > 1 or not all(self._says(TOTALS)):
            return None
        changed = {p: hands.reach_with(self.user, self._rounds.steady(2, {p: 7})) for p in movers}
        own = [p for p, hand in changed.items() if not hand or TOTALS[2] not in hand.whole.counts]
        return own[0] if len(own) == 1 else None

    def _says(self, order: list[int]) -> list[bool]:
        return [total in hand.whole.counts for total, hand in zip(order, self.played, strict=True)]

    def _shown_order(self, totals: Sequence[int | None]) -> list[int] | None:
        """16 to 25, or the reverse, if the output bears that out. Some may go unsaid."""
        for order in (TOTALS, TOTALS[::-1]) if self.is_swept else ():
            said = self._says(order)
            if sum(said) >= 5 and all(s or t is None for s, t in zip(said, totals, strict=True)):
                return order
        return None

    def _hidden_order(self) -> list[int] | None:
        """With no total shown, the messages must change just where 15 plus a card would."""
        top = max(self.samples, key=lambda seen: seen.value, default=None)
        if top and top.value > max(model.CARDS):
            # The computer's total stays as it is when the user's changes, as a margin does not.
            twin = self._hands.reach(self.user + 1, self.played.index(top.hand))
            if twin is None or top.value in twin.whole.counts:
                return None

        def said(user: int, dealer: int) -> str | None:
            hand = self._hands.reach(user, TOTALS.index(dealer))
            return hand.ending.masked if hand else None

        same = [((18, 16), (18, 17)), ((18, 19), (18, 20)), ((20, 17), (20, 19))]
        different = [((18, 17), (18, 19)), ((20, 19), (20, 21)), ((18, 21), (18, 22))]
        fits = all(said(*a) == said(*b) for a, b in same)
        return TOTALS if fits and all(said(*a) != said(*b) for a, b in different) else None

    def _sweep_finely(self, hands: ChosenHands) -> None:
        if (place := self.place) is None:
            return
        levels, found = self._rounds.levels, {}

        def total_for(draw: Draw) -> int | None:
            luck = hands.setup(levels.index(draw) if draw in levels else 2).choosing({place: draw})
            hand = hands.reach_with(self.user, luck)
            total = read_totals([*self.played, hand], self.user)[-1] if hand else None
            found[draw] = _samples([hand], [total]) if hand else []
            return total

        swept = hands.total.sweep(self.played[2].ending.draws[place], total_for)
        self.samples = [seen for draw in swept for seen in found[draw]]

    def _find_constant(self) -> None:
        """A number after standing that depends on nothing."""
        hands = [hand for more in (0, 3, 5) if (hand := self._hands.reach(self.user + more))]
        shared = reduce(and_, (Counter(hand.ending.counts) for hand in hands or self.played))
        ending = self.played[0].ending
        shared -= Counter(ending.excerpt(ending.question.wording).counts)
        shared -= Counter([self.user] * (len(hands) < 2))
        totals = [n for n in shared if 3 < n <= _LARGEST_TOTAL and n != model.GRAY_JACK]
        self.kind = "constant" if totals else "absent"
        if totals:
            self.table = {2: max(totals)}
            self.samples = [Sample(max(totals), hand) for hand in self.played]


def _samples(hands: Sequence[Round], totals: Sequence[int | None]) -> list[Sample]:
    return [Sample(t, hand) for hand, t in zip(hands, totals, strict=False) if t is not None]
