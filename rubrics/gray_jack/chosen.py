"""Hands for a program whose every card follows one random draw, and so can be chosen."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from grader import Draw, Submission, Unsure
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.hands import SETUPS, Flaw, Hands, Sample
from rubrics.gray_jack.layout import Layout, Shuffled
from rubrics.gray_jack.luck import LEVELS, Luck, every_outcome, steady
from rubrics.gray_jack.player import Player, Round

Sweep = list[tuple[Draw, Sample]]
Deal = tuple[dict[int, Draw], tuple[int, ...]]  # the draws to choose, and the total at each step
_MOST_STARTING_DRAWS = 3
_FREE_GAMES = 12


def sweep(outcomes: int, sample: Callable[[Draw], Sample | None]) -> Sweep:
    """Try one draw across its range, more finely unless ten steps give ten values in a row."""
    found = [(draw, seen) for draw in LEVELS if (seen := sample(draw))]
    values = [seen.value for _, seen in found]
    width = max(values, default=0) - min(values, default=0) + 1
    if len(set(values)) == len(LEVELS) or width > len(LEVELS):
        return found
    return [(draw, seen) for draw in every_outcome(outcomes) if (seen := sample(draw))]


class ChosenHands(Hands):
    from_deck = False

    def __init__(self, submission: Submission, player: Player) -> None:
        self._submission, self._player = submission, player
        self.layout = layout = Layout(player)
        if len(layout.start) > _MOST_STARTING_DRAWS:
            raise Shuffled
        low = self._starting_total(layout.base)
        if low is None:
            raise Unsure(
                "The user's cards and total could not be found in the program's output. "
                "Please play it and mark this by hand.",
                layout.base.game,
            )
        self.low_total = low
        self._start = [self._sweep(place, 0, self._starting_total) for place in layout.start]
        self._hits = [self._sweep_hit(step) for step in range(1, len(layout.hits) + 1)]
        self._confirm_independence()
        self._confirm_by_free_games()
        self.deal_flaw = self._find_deal_flaw()
        self.hit_flaw = self._find_hit_flaw()

    def starting_cards(self) -> list[list[Sample]]:
        """Only totals are sure to be shown, so the lowest total is shared out evenly."""
        sweeps = [[seen for _, seen in found] for found in self._start]
        if not sweeps:
            return [[Sample(self.low_total, self.layout.base)]]
        lows = [min(seen.value for seen in found) for found in sweeps]
        lowest = sum(lows) - self.low_total * (len(sweeps) - 1)
        shares = [(lowest + card) // len(sweeps) for card in range(len(sweeps))]
        return [
            [seen._replace(value=seen.value - low + share) for seen in found]
            for found, low, share in zip(sweeps, lows, shares, strict=True)
        ]

    def hit_cards(self) -> list[list[Sample]]:
        usable = self._hits[:1] if self.hit_flaw else self._hits
        return [[seen for _, seen in found] for found in usable]

    def reach(self, total: int, setup: int = 2, *, by_hit: bool = False) -> Round | None:
        return self.reach_with(total, self.setup(setup), by_hit=by_hit)

    def reach_with(self, total: int, luck: Luck, *, by_hit: bool = False) -> Round | None:
        deal = self._deals.get((total, by_hit)) or self._deals.get((total, not by_hit))
        if deal is None:
            return None
        draws, totals = deal
        hand = self._player.play(luck.choosing(draws), len(totals) - 1)
        in_step = hand.draws_at_deal == self.layout.base.draws_at_deal or not hand.hits
        if in_step and self._went_as_planned(hand, totals):
            return hand
        # A dealer who plays first takes more draws or fewer, which moves the user's along.
        extra = self._player.play(luck, 0).draws_at_deal - self.layout.base.draws_at_deal
        for fixed in ((), self.layout.start):
            moved = {p if p in fixed else p + extra: draw for p, draw in draws.items()}
            if all(0 <= place < luck.length for place in moved):
                hand = self._player.play(luck.choosing(moved), len(totals) - 1)
                shown = not any(self.layout.totals) or self._ends_on(hand, totals[-1])
                if shown and self._went_as_planned(hand, totals):
                    return hand
        return None

    def setup(self, number: int) -> Luck:
        """The first ten are every draw alike, from lowest to highest. The rest are mixtures."""
        if number < SETUPS:
            return steady(number)
        chance = self._submission.random(f"setup {number}")
        return Luck(tuple(chance.choices(LEVELS[1:], k=12)))

    def cut_short(self) -> list[Sample]:
        wanted = [
            self._deals.get((total, by_hit)) for total in (19, 20) for by_hit in (False, True)
        ]
        found = []
        for draws, totals in filter(None, wanted):
            hand = self._player.play(self.layout.luck.choosing(draws), len(totals) - 1)
            if not hand.offered and self._went_as_planned(hand, totals[: hand.hits + 1]):
                found.append(Sample(totals[hand.hits], hand, hand.hits))
        return found + list(self._long_hand())

    def stale_hand(self) -> Flaw | None:
        layout = self.layout
        for hits, higher in ((0, 2), (1, 4)):
            places = [p for p in (*layout.start, *layout.hits[:hits]) if p is not None]
            first_cards = dict.fromkeys(places, LEVELS[layout.level + higher])
            _, *later = self._player.session(
                steady(layout.level, 90).choosing(first_cards), hits, 0
            )
            if later and not self._starts_low(later[0]):
                return Flaw(
                    f"The second game's random numbers should have given you {self.low_total}, "
                    "but your hand still depends on the first game.",
                    "The hand is not dealt afresh for each game.",
                    (later[0],),
                    0,
                )
        return None

    def _starts_low(self, hand: Round) -> bool:
        if hand.accident and not hand.offered:
            return True  # a crash in a later game belongs to the replay
        shown = text.numbers(hand.steps[0])
        if self.layout.totals[0]:
            return self.low_total in shown
        cards = [self.layout.card(0, place) for place in self.layout.start]
        return all(shown.count(c.value) >= len(cards) for c in cards if c)

    def _long_hand(self) -> Iterator[Sample]:
        """Small cards, one after another, to meet any limit on the number of hits."""
        if self.hit_flaw or not self._hits:
            return
        hand = self._player.play(steady(1), 12)
        total = self._starting_total(hand)
        card = next((seen.value for draw, seen in self._hits[0] if draw == LEVELS[1]), None)
        if card is None and hand.hits:
            card = self._hit_value(hand, 1)
        if total is not None and card is not None and not hand.offered:
            total += card * hand.hits
            if not self.layout.totals[-1] or self._ends_on(hand, total):
                yield Sample(total, hand, hand.hits)

    def _starting_total(self, hand: Round) -> int | None:
        layout = self.layout
        if layout.totals[0]:
            return layout.read(hand, layout.totals[0])
        cards = [layout.read(hand, layout.card(0, place)) for place in layout.start]
        return sum(filter(None, cards)) if cards and None not in cards else None

    def _hit_value(self, hand: Round, step: int) -> int | None:
        layout = self.layout
        if not layout.totals[step]:
            return layout.read(hand, layout.card(step, layout.hits[step - 1]))
        before = layout.read(hand, layout.totals[1]) if step > 1 else self._starting_total(hand)
        after = layout.read(hand, layout.totals[step])
        return None if before is None or after is None else after - before

    def _sweep(self, place: int, step: int, read: Callable[[Round], int | None]) -> Sweep:
        def sample(draw: Draw) -> Sample | None:
            hand = self._player.play(self.layout.luck.choosing({place: draw}), step)
            value = read(hand)
            return None if value is None else Sample(value, hand, step)

        return sweep(self.layout.base.draws[place], sample)

    def _sweep_hit(self, step: int) -> Sweep:
        if (place := self.layout.hits[step - 1]) is not None:
            return self._sweep(place, step, lambda hand: self._hit_value(hand, step))
        value = self._hit_value(self.layout.base, step)
        return [] if value is None else [(LEVELS[0], Sample(value, self.layout.base, step))]

    def _confirm_independence(self) -> None:
        """Cards drawn from a shrinking pile change each other, which no sweep of one shows."""
        if len(self._start) != 2 or not self.layout.totals[0]:
            return
        for picks in ((1, -2), (-3, 3), (4, 4)):
            if any(len(found) < 5 for found in self._start):
                return
            chosen = [found[pick] for found, pick in zip(self._start, picks, strict=True)]
            draws = dict(zip(self.layout.start, (draw for draw, _ in chosen), strict=True))
            expected = sum(seen.value for _, seen in chosen) - self.low_total
            total = self._starting_total(self._player.play(self.layout.luck.choosing(draws), 0))
            if total not in (None, expected) and expected < model.GRAY_JACK:
                raise Shuffled

    def _confirm_by_free_games(self) -> None:
        """Cards that seem to have too few values may each take more draws than were found."""
        values = [{seen.value for _, seen in found} for found in self._start]
        if not all(values) or all(len(card) >= len(model.CARDS) for card in values):
            return
        possible = {sum(picks) - self.low_total * (len(values) - 1) for picks in product(*values)}
        for seed in range(_FREE_GAMES):
            hand = self._player.play(Luck(seed=seed), 0)
            total = self._starting_total(hand)
            if hand.offered and total is not None and total not in possible:
                raise Shuffled

    def _find_deal_flaw(self) -> Flaw | None:
        layout = self.layout
        shown = [layout.card(0, place) for place in layout.start]
        if (decoy := layout.decoy(0)) is not None and not any(shown):
            message = "The cards that are shown at the start are not the ones in the total."
            return Flaw(message, message, (layout.changed(decoy),), 0)
        return None

    def _find_hit_flaw(self) -> Flaw | None:
        layout = self.layout
        if not layout.hits:
            return None
        first, fault = layout.hits[0], "A hit is not added to the total."
        if (decoy := layout.decoy(1)) is not None and not layout.card(1, first):
            message = "The card that is shown after a hit is not the one that is added."
            return Flaw(message, message, (layout.changed(decoy),), 1)
        if first is None:
            message = "The first hit is not a new random card."
            return Flaw(message, message, (layout.base,), 1) if self._hits[0] else None
        for _, seen in self._hits[0]:
            card = layout.read(seen.hand, layout.card(1, first))
            if card and 2 <= card <= 10 and seen.value != card and not self._hits_look_right:
                message = f"The hit was a {card}, but the total changed by {seen.value}."
                return Flaw(message, fault, (seen.hand,), 1)
        if not layout.totals[1] and layout.totals[0]:
            hand = self._player.play(steady(8), 4)
            if hand.offered and hand.hits == 4:
                message = "Four high cards in a row did not bust the hand: hits are not added up."
                return Flaw(message, fault, (hand,), 4)
        if len(layout.hits) > 1 and layout.hits[1] is None and self._hits[1]:
            message = "The second hit is not a new random card: it depends on an earlier one."
            return Flaw(message, "Hits are not drawn anew.", (layout.changed(first),), 2)
        if len(layout.hits) > 1 and (total := layout.totals[2]) and first not in total.movers:
            message = "After a second hit, the first one is no longer part of the total."
            return Flaw(message, fault, (layout.changed(first),), 2)
        return None

    @property
    def _hits_look_right(self) -> bool:
        return {seen.value for _, seen in self._hits[0]} == set(model.CARDS)

    @cached_property
    def _deals(self) -> dict[tuple[int, bool], Deal]:
        """For each total, with and without hits, the plainest cards that make it."""
        found: dict[tuple[int, bool], Deal] = {}
        options = [_by_value(cards) for cards in self._start]
        level: list[Deal] = [
            (
                {place: draw for place, (_, draw) in zip(self.layout.start, picks, strict=True)},
                (sum(value for value, _ in picks) - self.low_total * (len(picks) - 1),),
            )
            for picks in product(*options)
        ]
        for place, cards in [*self._usable_hits(), (None, [])]:
            best: dict[int, Deal] = {}
            for deal in level:
                best.setdefault(deal[1][-1], deal)
                found.setdefault((deal[1][-1], len(deal[1]) > 1), deal)
            level = [
                (draws if place is None else {**draws, place: draw}, (*totals, totals[-1] + value))
                for value, draw in cards
                for draws, totals in best.values()
                if model.may_hit(totals[-1])
            ]
        return found

    def _usable_hits(self) -> list[tuple[int | None, list[tuple[int, Draw]]]]:
        layout = self.layout
        if not layout.hits or (self.hit_flaw and not layout.totals[1]):
            return []
        if layout.hits[0] is None and not layout.start:
            return [(None, _by_value(self._hits[0]))] * model.GRAY_JACK
        usable = [
            (place, _by_value(cards)) for place, cards in zip(layout.hits, self._hits, strict=True)
        ]
        return usable[:1] if self.hit_flaw else usable

    def _ends_on(self, hand: Round, total: int) -> bool:
        return self.layout.shows(hand, len(hand.steps) - 1, total)

    def _went_as_planned(self, hand: Round, totals: tuple[int, ...]) -> bool:
        """Whether the output bears out the totals. A last one of 21 or more need not be shown."""
        if len(hand.steps) != len(totals):
            return False
        for step, total in enumerate(totals):
            shown = self.layout.totals[min(step, len(self.layout.totals) - 1)]
            excused = step == hand.hits and not hand.offered and (step or total >= model.GRAY_JACK)
            if shown and not excused and not self.layout.shows(hand, step, total):
                return False
        return True


def _by_value(cards: Sweep) -> list[tuple[int, Draw]]:
    """One draw for each value. The lowest draw comes last, since it may be an ace."""
    draws: dict[int, Draw] = {}
    for draw, seen in sorted(cards, key=lambda pair: pair[0].fraction < 0.08):
        draws.setdefault(seen.value, draw)
    return list(draws.items())
