"""The computer's total: the number that moves when only the other draws do."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import Literal

from grader import Draw, Failed
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.chosen import ChosenHands, sweep
from rubrics.gray_jack.hands import SETUPS, Sample
from rubrics.gray_jack.luck import LEVELS, TAPE_LENGTH, Luck
from rubrics.gray_jack.player import Player, Round
from rubrics.gray_jack.table import Table

TOTALS = [model.dealer_total(card) for card in model.CARDS]
_LARGEST_CARD = 13
_LARGEST_TOTAL = 45
_DRAWS_TRACED = 10

# standard: 15 plus a card; one: another range from one draw; several: more than one card;
# constant: the same number each time; unseen: chance changes the result, but no total is shown.
Kind = Literal["standard", "one", "several", "constant", "absent", "unseen"]


def read_totals(hands: Sequence[Round], user: int) -> list[int | None]:
    """The dealer's total in hands that are the same for the user."""
    found = [text.labelled_numbers(hand.text) for hand in hands]
    if len(found) < 3:
        return [None] * len(found)
    common = reduce(and_, map(Counter, found))
    moving = [_without(numbers, common) for numbers in found]
    values = defaultdict(list)
    for numbers in moving:
        for label, value in dict.fromkeys(numbers):
            values[label].append(value)

    def is_noise(label: tuple[str, ...], value: int) -> bool:
        """A tally, a purse, or a number that some messages repeat."""
        seen, kinds = values[label], len(set(values[label]))
        if value > _LARGEST_TOTAL or (len(seen) > 5 and (value > 25 or value < 2)):
            return kinds <= 3
        return kinds == 1 and len(seen) > 1 and value in (user, model.GRAY_JACK, 0, 1)

    totals: list[int | None] = []
    for numbers in moving:
        kept = [(label, value) for label, value in numbers if not is_noise(label, value)]
        top, largest = max(kept, key=lambda pair: pair[1], default=((), 0))
        last = [value for label, value in kept if label == top]
        totals.append((last[-1] if last[-1] > _LARGEST_CARD else largest) if kept else None)
    return totals if len(set(totals) - {None}) > 1 else [None] * len(found)


def _without(
    numbers: list[tuple[tuple[str, ...], int]], common: Counter[tuple[tuple[str, ...], int]]
) -> list[tuple[tuple[str, ...], int]]:
    left, kept = common.copy(), []
    for number in numbers:
        left[number] -= 1
        if left[number] < 0:
            kept.append(number)
    return kept


class Dealer:
    def __init__(self, table: Table, player: Player) -> None:
        self._hands = hands = table.hands
        _require_a_way_on(player)
        # The user's total in the hands that show the dealer. Without standing, it has to be 21.
        self.user = hands.low_total if player.can_stand else model.GRAY_JACK
        self.place: int | None = None  # the one draw that makes the total, when no hit is taken
        self.spare: list[int] = []  # draws that make neither total
        self.kind: Kind
        self.samples: list[Sample] = []
        self.table: dict[int, int] = {}  # the total in each setup, where the user's is no matter
        self.played = [hand for setup in range(SETUPS) if (hand := self._reach(player, setup))]
        if isinstance(hands, ChosenHands):
            self._learn_by_choosing(hands)
        else:
            self._learn_by_watching()

    @property
    def is_swept(self) -> bool:
        """Whether a total that is not among the samples cannot occur."""
        return len(self.played) == SETUPS

    def name_words(self) -> set[str]:
        """The words that lead up to the computer's total, and never stand by the user's."""
        leads = [
            set(text.words(text.mask(line.partition(str(seen.value))[0])))
            for seen in self.samples
            for line in text.lines(seen.hand.ending)
            if seen.value in text.numbers(line) and seen.value != self.user
        ]
        shown = (line for hand in self.played[:1] for line in text.lines(hand.text))
        users = " ".join(line for line in shown if self.user in text.numbers(line))
        usual = Counter(word for lead in leads for word in lead)
        named = {word for word, count in usual.items() if count > len(self.samples) / 2}
        return named - set(text.words(text.mask(users)))

    def against(self, user: int) -> list[tuple[Round, int | None]]:
        """Varied hands in which the user ended on `user`, each with the dealer's total if sure."""
        setups = range(40 if self._hands.from_deck else 18 if self.kind == "several" else SETUPS)
        by_hit = not model.may_hit(user)
        hands = [h for setup in setups if (h := self._hands.reach(user, setup, by_hit=by_hit))]
        totals = read_totals(hands, user)
        if len({len(text.numbers(hand.ending)) for hand in hands}) > 2 or self._hands.from_deck:
            # A dealer who goes on drawing may leave the last total unsaid.
            totals = [total if total and total > 16 else None for total in totals]
        return list(zip(hands, totals, strict=True))

    def _reach(self, player: Player, setup: int) -> Round | None:
        """A value that is always drawn again makes no hand, so an ordinary one stands in."""
        hand = self._hands.reach(self.user, setup)
        if hand or not isinstance(self._hands, ChosenHands):
            return hand
        is_redrawn = len(player.play(self._hands.setup(setup)).draws) >= TAPE_LENGTH
        return self._hands.reach(self.user, self._hands.layout.level) if is_redrawn else None

    def _learn_by_watching(self) -> None:
        for user in (17, 18, 19, 20):
            hands = [h for setup in range(40) if (h := self._hands.reach(user, setup))]
            pairs = zip(hands, read_totals(hands, user), strict=True)
            self.samples += [Sample(total, hand) for hand, total in pairs if total is not None]
        values = {seen.value for seen in self.samples}
        sizes = {len(text.numbers(seen.hand.ending)) for seen in self.samples}
        self.kind = "several" if len(sizes) > 2 or len(values) > 12 else "one"
        if max(values, default=0) <= _LARGEST_CARD:
            self.kind, self.samples = "unseen", []

    def _learn_by_choosing(self, hands: ChosenHands) -> None:
        played = self.played
        totals = read_totals(played, self.user)
        self.samples = [Sample(t, h) for h, t in zip(played, totals, strict=True) if t is not None]
        movers = self._trace(hands)
        if len(movers) > 1 and (own := self._own_draw(hands, movers)) is not None:
            movers, totals = [own], list(TOTALS)
        self.place = movers[0] if len(movers) == 1 else None
        highest = max((seen.value for seen in self.samples), default=0)
        if len(movers) > 1:
            self.kind = "several"
            if highest <= 16:  # it may stop as soon as it is ahead
                pairs = self.against(18)
                self.samples = [Sample(t, h) for h, t in pairs if t and t > _LARGEST_CARD]
        elif order := self._shown_order(totals) or self._hidden_order(highest, totals):
            self.kind, self.table = "standard", dict(enumerate(order))
            self.samples = [Sample(t, h) for h, t in zip(played, order, strict=False)]
        elif self.samples:
            self.kind = "one"
            self._sweep_finely(hands)
        elif len({text.mask(hand.ending) for hand in played}) > 1 or not played:
            self.kind = "unseen"
        else:
            self._find_constant(hands)

    def _trace(self, hands: ChosenHands) -> list[int]:
        """The draws that change the dealer's total, in the setup where the dealer draws most."""
        if len(self.played) < SETUPS:
            return []
        # A card that is drawn again until it fits uses up the whole tape, and is still one card.
        sizes = {n: len(self.played[n].draws) for n in (1, 2, 0)}
        setup = max(sizes, key=lambda n: sizes[n] if sizes[n] < TAPE_LENGTH else 0)
        base = self.played[setup]
        own = (*hands.layout.start, *hands.layout.hits[: base.hits])
        places = [p for p in range(len(base.draws)) if p not in own][:_DRAWS_TRACED]
        if len(places) == 1:
            return places
        changed = {
            place: hand
            for place in places
            if (hand := hands.reach_with(self.user, _with(hands, setup, place, LEVELS[7])))
        }
        totals = read_totals([*self.played, *changed.values()], self.user)
        moved = [
            place
            for (place, hand), total in zip(changed.items(), totals[SETUPS:], strict=True)
            if total != totals[setup] or len(hand.draws) != len(base.draws)
        ]
        if len({len(hand.draws) for hand in self.played}) == 1:
            self.spare = [place for place in places if place not in moved]
        return moved

    def _own_draw(self, hands: ChosenHands, movers: list[int]) -> int | None:
        """The one draw behind a shown 16 to 25, where others make a prize or the like."""
        if len({len(hand.draws) for hand in self.played}) > 1:
            return None
        pairs = zip(TOTALS, self.played, strict=True)
        if not all(total in text.numbers(hand.text) for total, hand in pairs):
            return None
        changed = {p: hands.reach_with(self.user, _with(hands, 2, p, LEVELS[7])) for p in movers}
        own = [p for p, h in changed.items() if not h or TOTALS[2] not in text.numbers(h.text)]
        return own[0] if len(own) == 1 else None

    def _shown_order(self, totals: Sequence[int | None]) -> list[int] | None:
        """16 to 25, or the reverse, if the output bears that out. Some may go unsaid."""
        if len(self.played) < SETUPS:
            return None
        for order in (TOTALS, TOTALS[::-1]):
            said = [
                total in text.numbers(h.text) for total, h in zip(order, self.played, strict=True)
            ]
            quiet = all(seen or total is None for seen, total in zip(said, totals, strict=True))
            if quiet and sum(said) >= 5:
                return order
        return None

    def _hidden_order(self, highest_shown: int, totals: Sequence[int | None]) -> list[int] | None:
        """With no total shown, the messages must change just where 15 plus a card would."""
        if highest_shown > max(model.CARDS) and not self._is_a_margin(totals):
            return None

        def said(user: int, dealer: int) -> str | None:
            hand = self._hands.reach(user, TOTALS.index(dealer))
            return text.mask(hand.ending) if hand else None

        same = [((18, 16), (18, 17)), ((18, 19), (18, 20)), ((20, 17), (20, 19))]
        different = [((18, 17), (18, 19)), ((20, 19), (20, 21)), ((18, 21), (18, 22))]
        fits = all(said(*a) == said(*b) for a, b in same)
        return TOTALS if fits and all(said(*a) != said(*b) for a, b in different) else None

    def _is_a_margin(self, totals: Sequence[int | None]) -> bool:
        """As in "You lose by 12"."""
        return list(totals) == [total - self.user for total in TOTALS]

    def _sweep_finely(self, hands: ChosenHands) -> None:
        if (place := self.place) is None:
            return

        def sample(draw: Draw) -> Sample | None:
            luck = (
                hands.setup(LEVELS.index(draw)) if draw in LEVELS else _with(hands, 2, place, draw)
            )
            hand = hands.reach_with(self.user, luck)
            total = read_totals([*self.played, hand], self.user)[-1] if hand else None
            return Sample(total, hand) if hand and total is not None else None

        self.samples = [seen for _, seen in sweep(self.played[2].draws[place], sample)]

    def _find_constant(self, hands: ChosenHands) -> None:
        """A number after standing that depends on nothing."""
        others = (hands.reach(self.user + more, 2) for more in (0, 3, 5))
        endings = [hand for hand in others if hand]
        shared = reduce(and_, (Counter(text.numbers(hand.ending)) for hand in endings))
        closing = self.played[0].closing
        shared -= Counter(text.numbers(closing.text if closing else ""))
        if len(endings) == 1:
            shared -= Counter([self.user])
        totals = [n for n in shared if 3 < n <= _LARGEST_TOTAL and n != model.GRAY_JACK]
        self.kind = "constant" if totals else "absent"
        if totals:
            self.table = {2: max(totals)}
            self.samples = [Sample(max(totals), hand) for hand in self.played]


def _require_a_way_on(player: Player) -> None:
    """A hit question that takes none of its own replies hides the rest of the game."""
    choice = player.choice
    if choice and not (choice.hit or choice.stand) and choice.spot.fair:
        game = choice.tried[0].game
        message = f"No answer gets past this question. {game.accident or ''}".strip()
        raise Failed(message, game, fault="A game cannot be finished.")


def _with(hands: ChosenHands, setup: int, place: int, draw: Draw) -> Luck:
    return hands.setup(setup).choosing({place: draw})
