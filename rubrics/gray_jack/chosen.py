"""Hands for a program whose every card follows one random draw, and so can be chosen."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from grader import Draw, Failed, Luck, Round, Rounds, RunningTotal
from reference.gray_jack.python import model
from rubrics.gray_jack.hands import HIGHEST_CARD, SETUPS, STALE, Hands, Sample, flaw

Sweep = dict[Draw, Sample]
Deal = tuple[dict[int, Draw], tuple[int, ...]]  # the draws to choose, and the total at each step
_MOST_STARTING_DRAWS = 3
_FREE_GAMES = 12


class Shuffled(Exception):
    """The cards do not follow single draws, as when they come from a deck."""


class ChosenHands(Hands):
    from_deck = False

    def __init__(self, rounds: Rounds, total: RunningTotal) -> None:
        self.rounds, self.total = rounds, total
        if total.is_shuffled or len(total.opening) > _MOST_STARTING_DRAWS:
            raise Shuffled
        if (low := total.opening_in(total.base)) is None:
            total.base.ending.unsure(
                "The user's cards and total could not be found in the program's output. "
                "Please play it and mark this by hand."
            )
        self.low_total = low
        self.partly_seen: set[int | None] = set()
        self._start = [self._sweep(place, 0) for place in total.opening]
        self._hits = [self._sweep(place, step) for step, place in enumerate(total.added, 1)]
        if total.are_dependent(model.GRAY_JACK) or self._misses_free_games():
            raise Shuffled
        shown = [total.part(0, place) for place in total.opening]
        if (decoy := total.decoy(0)) is not None and not any(shown):
            message = "The cards that are shown at the start are not the ones in the total."
            self.deal_flaw = flaw(total.changed(decoy).steps[0], message)
        self.hit_flaw = self._find_hit_flaw() if total.added else None

    def starting_cards(self) -> list[list[Sample]]:
        """Only totals are sure to be shown, so the lowest total is shared out evenly."""
        sweeps = [list(found.values()) for found in self._start]
        if not sweeps:
            return [[Sample(self.low_total, self.total.base, 0)]]
        lows = [min(seen.value for seen in found) for found in sweeps]
        lowest = sum(lows) - self.low_total * (len(sweeps) - 1)
        shares = [(lowest + card) // len(sweeps) for card in range(len(sweeps))]
        return [
            [seen._replace(value=seen.value - low + share) for seen in found]
            for found, low, share in zip(sweeps, lows, shares, strict=True)
        ]

    def hit_cards(self) -> list[list[Sample]]:
        return [list(found.values()) for found in self._hits[: 1 if self.hit_flaw else None]]

    def reach(self, total: int, setup: int = 2, *, by_hit: bool = False) -> Round | None:
        return self.reach_with(total, self.setup(setup), by_hit=by_hit)

    def reach_with(self, total: int, luck: Luck, *, by_hit: bool = False) -> Round | None:
        deal = self._deals.get((total, by_hit)) or self._deals.get((total, not by_hit))
        hand = self.total.steer(luck, *deal, limit=model.GRAY_JACK) if deal else None
        said = self.total.last_totals(hand) if hand else []
        if hand is None or said[-1:] in ([], [total]):
            return hand
        if total in said and not model.may_hit(total) and 0 < said[-1] - total <= HIGHEST_CARD:
            message = f"Your total was {total}, but another card made it {said[-1]}, unasked."
            self.unasked_card = flaw(hand.steps[-1], message, "A card is drawn unasked.")
        return None

    def setup(self, number: int) -> Luck:
        """The first ten are every draw alike, from lowest to highest. The rest are mixtures."""
        if number < SETUPS:
            return self.rounds.steady(number)
        chance = self.rounds.submission.random(f"setup {number}")
        return Luck(tuple(chance.choices(self.rounds.levels[1:], k=12)))

    def cut_short(self) -> list[Sample]:
        total, found = self.total, []
        for draws, totals in filter(None, map(self._deals.get, product((19, 20), (False, True)))):
            hand = self.rounds.round(total.luck.choosing(draws), len(totals) - 1)
            if not hand.offered and total.bears_out(hand, totals[: hand.goes + 1], model.GRAY_JACK):
                found.append(Sample(totals[hand.goes], hand))
        if not self.hit_flaw and self._hits:
            found += [*self._long_hand(), *self._skipped_turns()]
        return found

    def stale_hand(self) -> Failed | None:
        total, level = self.total, self.total.level
        for hits, higher in ((0, 2), (1, 4)):
            places = [p for p in (*total.opening, *total.added[:hits]) if p is not None]
            luck = self.rounds.steady(level, dict.fromkeys(places, level + higher), length=90)
            first, *later = self.rounds.session(luck, hits, 0)
            is_spent = all(place < len(first.ending.draws) for place in places)
            if later and is_spent and not self._starts_low(later[0]):
                message = (
                    f"The second game's random numbers should have given you {self.low_total}, "
                    "but your hand still depends on the first game."
                )
                return flaw(later[0].steps[0], message, STALE)
        return None

    def _starts_low(self, hand: Round) -> bool:
        if hand.accident and not hand.offered:
            return True  # a crash in a later game belongs to the replay
        shown = hand.steps[0].counts
        if self.total.is_shown(0):
            return self.low_total in shown
        cards = [self.total.part(0, place) for place in self.total.opening]
        return all(shown.count(card.value) >= len(cards) for card in cards if card)

    def _long_hand(self) -> Iterator[Sample]:
        """Small cards, one after another, to meet any limit on the number of hits."""
        hand = self.rounds.round(self.rounds.steady(1), 12)
        start, card = self.total.opening_in(hand), self.total.gain_in(hand, 1)
        if start is not None and card is not None and not hand.offered:
            total = start + card * hand.goes
            if not self.total.is_shown(hand.goes) or self.total.shows(hand, hand.goes, total):
                yield Sample(total, hand)

    def _skipped_turns(self) -> Iterator[Sample]:
        """Any total that got no offer while the cards were being learned."""
        for place, found in zip(self.total.opening, self._start, strict=True):
            for draw, seen in found.items() if self.total.is_shown(0) else ():
                hand = self.rounds.round(self.total.luck.choosing({place: draw}))
                if not hand.offered:
                    yield Sample(seen.value, hand)
        for _, hand, _ in self._hits[0].values():
            if not hand.offered and (total := self.total.total_in(hand, 1)):
                yield Sample(total, hand)

    def _sweep(self, place: int | None, step: int) -> Sweep:
        """The starting total, or what a hit adds, for each outcome of the card's draw."""
        found = self.total.values(place, step)
        if None in found.values():
            self.partly_seen.add(step)
        return {draw: Sample(*seen, step) for draw, seen in found.items() if seen}

    def _misses_free_games(self) -> bool:
        """Cards that seem to have too few values may each take more draws than were found."""
        values = [{seen.value for seen in found.values()} for found in self._start]
        if not all(values) or all(len(card) >= len(model.CARDS) for card in values):
            return False
        possible = {sum(picks) - self.low_total * (len(values) - 1) for picks in product(*values)}
        hands = (self.rounds.round(Luck(seed=seed)) for seed in range(_FREE_GAMES))
        return any(h.offered and self.total.opening_in(h) not in {None, *possible} for h in hands)

    def _find_hit_flaw(self) -> Failed | None:
        total, rounds = self.total, self.rounds
        first, fault = total.added[0], "A hit is not added to the total."
        if total.runs_on:
            return flaw(total.base.steps[-1], "One answer takes several cards, without asking.")
        if (decoy := total.decoy(1)) is not None and not total.part(1, first):
            message = "The card that is shown after a hit is not the one that is added."
            return flaw(total.changed(decoy).steps[:2][-1], message)
        if first is None:
            message = "The first hit is not a new random card."
            return flaw(total.base.steps[1], message) if self._hits[0] else None
        gains = self._hits[0].values()
        for seen in gains if {seen.value for seen in gains} != set(model.CARDS) else ():
            card = total.part_in(seen.hand, 1, first)
            if card and 2 <= card <= 10 and seen.value != card:
                message = f"The hit was a {card}, but the total changed by {seen.value}."
                return flaw(seen.reply, message, fault)
        if total.is_shown(0) and not total.is_shown(1):
            many, none = (rounds.round(rounds.steady(8), hits) for hits in (4, 0))
            if many.offered and many.goes == 4 and many.ending.masked == none.ending.masked:
                message = "After four high cards in a row, the game ends just as it does with none."
                return flaw(many.ending, message, fault)
        if len(total.added) < 2:
            return None
        if total.added[1] is None and self._hits[1]:
            message = "The second hit is not a new random card: it depends on an earlier one."
            return flaw(total.changed(first).steps[-1], message, "Hits are not drawn anew.")
        if (later := total.totals[2]) and first not in later.movers:
            message = "After a second hit, the first one is no longer part of the total."
            return flaw(total.changed(first).steps[-1], message, fault)
        return None

    @cached_property
    def _deals(self) -> dict[tuple[int, ...], Deal]:
        """For each total, with and without hits, the plainest cards that make it."""
        found: dict[tuple[int, ...], Deal] = {}
        level: list[Deal] = [
            (
                {place: draw for place, (_, draw) in zip(self.total.opening, picks, strict=True)},
                (sum(value for value, _ in picks) - self.low_total * (len(picks) - 1),),
            )
            for picks in product(*map(_by_value, self._start))
        ]
        for place, cards in [*self._usable_hits(), (None, {})]:
            best: dict[int, Deal] = {}
            for deal in level:
                best.setdefault(deal[1][-1], deal)
                found.setdefault((deal[1][-1], len(deal[1]) > 1), deal)
            level = [
                (draws if place is None else {**draws, place: draw}, (*totals, totals[-1] + value))
                for value, draw in _by_value(cards)
                for draws, totals in best.values()
                if model.may_hit(totals[-1])
            ]
        return found

    def _usable_hits(self) -> list[tuple[int | None, Sweep]]:
        total = self.total
        if not total.added or (self.hit_flaw and not total.is_shown(1)):
            return []
        if total.added[0] is None and not total.opening:
            return [(None, self._hits[0])] * model.GRAY_JACK
        return list(zip(total.added, self._hits, strict=True))[: 1 if self.hit_flaw else None]


def _by_value(cards: Sweep) -> list[tuple[int, Draw]]:
    """One draw for each value. The lowest draw comes last, since it may be an ace."""
    draws: dict[int, Draw] = {}
    for draw in sorted(cards, key=lambda draw: draw.fraction < 0.08):
        draws.setdefault(cards[draw].value, draw)
    return list(draws.items())
