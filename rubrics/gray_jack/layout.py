"""Which random draw feeds which of the user's cards, found by changing one draw at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from grader import Unsure
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.luck import LEVELS, Luck, steady
from rubrics.gray_jack.player import Player, Round

_MOST_DRAWS = 30
_BASE_LEVELS = (2, 1, 3, 0)
_LARGEST_TOTAL = 40


class Shuffled(Exception):
    """The cards do not follow single draws, as when they come from a deck."""


@dataclass(frozen=True)
class Mention:
    """One number in the base hand's output, and the draws that move it."""

    step: int
    index: int
    value: int
    movers: frozenset[int]


class Layout:
    """Places on the tape, and where totals and cards stand in the text, for two hits."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.level, self.base = self._base_hand()
        self.luck = steady(self.level)
        self._refuse_decks()
        self._texts = [*self.base.steps, self.base.after_standing or ""]
        self._mentions = self._trace()
        self.totals: list[Mention | None] = [None] * len(self.base.steps)
        self.start: list[int] = []
        self.hits: list[int | None] = []  # None for a hit that has no draw of its own
        self._find_cards()

    def read(self, hand: Round, mention: Mention | None) -> int | None:
        """The number that stands in `mention`'s place in another hand."""
        if mention is None or mention.step >= len(hand.steps):
            return None
        return text.counterparts(self._texts[mention.step], hand.steps[mention.step])[mention.index]

    def shows(self, hand: Round, step: int, total: int) -> bool:
        """Whether `total` is said at this step, other than in fixed text such as the rules."""
        like = min(step, len(self.totals) - 1)
        fixed = [m.value for m in self._mentions[like] if not m.movers and m != self.totals[like]]
        said = text.numbers(hand.steps[step]).count(total)
        in_its_place = step == like and self.read(hand, self.totals[like]) == total
        return in_its_place or said > fixed.count(total)

    def card(self, step: int, place: int | None) -> Mention | None:
        """Where the card drawn at `place` is shown by itself."""
        own = [m for m in self._mentions[step] if m.movers == {place} and m != self.totals[step]]
        return min(own, key=lambda m: (m.value > 13, m.index), default=None)

    def decoy(self, step: int) -> int | None:
        """A draw that is shown as a card at this step, but counts for neither hand."""
        counted = {*self.start, *self.hits}
        ending = self._movers(len(self._texts) - 1)
        for mention in self._mentions[step]:
            if len(mention.movers) == 1 and mention.value <= 11:
                (place,) = mention.movers
                if place not in counted | ending and self.base.after_standing is not None:
                    return place
        return None

    def changed(self, place: int) -> Round:
        """The base hand with one draw a little higher."""
        return self._player.play(self.luck.choosing({place: LEVELS[self.level + 2]}), 2)

    def _base_hand(self) -> tuple[int, Round]:
        """A hand of equal small cards that leaves room for two hits."""
        tried = []
        for level in _BASE_LEVELS:
            hand = self._player.play(steady(level), 2)
            if hand.hits == 2 and hand.offered:
                return level, hand
            tried.append((level, hand))
        return max(tried, key=lambda found: (found[1].hits, found[1].offered))

    def _refuse_decks(self) -> None:
        draws = self.base.draws
        steps = [b - a if a and b else 0 for a, b in pairwise(draws)]
        shrinking = any(a == b and abs(a) == 1 for a, b in pairwise(steps))
        if len(draws) > _MOST_DRAWS or shrinking:
            raise Shuffled
        # Cards can also come from chance that no draw reports, such as the clock.
        if len(draws) < 3:
            others = (self._player.play(Luck(self.luck.fill, seed=seed), 2) for seed in (98, 99))
            if any(_small(other.steps[0]) != _small(self.base.steps[0]) for other in others):
                raise Shuffled

    def _trace(self) -> list[list[Mention]]:
        values = [text.numbers(said) for said in self._texts]
        movers: list[list[set[int]]] = [[set() for _ in found] for found in values]
        for place in range(len(self.base.draws)):
            hand = self.changed(place)
            texts = [*hand.steps, hand.after_standing or ""] if hand.hits == self.base.hits else []
            for step, said in enumerate(texts or hand.steps[: self.base.hits + 1]):
                for index, other in enumerate(text.counterparts(self._texts[step], said)):
                    if other is not None and other != values[step][index]:
                        movers[step][index].add(place)
        return [
            [
                Mention(step, index, value, frozenset(movers[step][index]))
                for index, value in enumerate(found)
            ]
            for step, found in enumerate(values)
        ]

    def _movers(self, step: int) -> set[int]:
        return {place for mention in self._mentions[step] for place in mention.movers}

    def _find_cards(self) -> None:
        early = self._movers(0)
        known = set(early)
        for step in range(1, len(self.base.steps)):
            total = self.totals[step] = self._total_after_hit(step, known)
            fresh = [m.movers - known for m in ([total] if total else self._mentions[step])]
            self.hits.append(next((min(places) for places in fresh if places), None))
            known |= self._movers(step)
        if len(self.totals) > 1 and (after := self.totals[1]):
            if (
                len(after.movers - early) > 1
                and min(after.movers - early) < self.base.draws_at_deal
            ):
                raise Unsure(
                    "The user's starting cards are not all shown before the first hit is offered, "
                    "so they could not be read. Please play the program and mark this by hand.",
                    self.base.game,
                )
            self.start = sorted(after.movers & early)
            self.totals[0] = self._starting_total(after)
        if not self.start and early:
            self.start = self._shown_cards(early)
            joint = [m for m in self._mentions[0] if m.movers == set(self.start)]
            self.totals[0] = self._largest(joint)
        if not self.start and not self.totals[0]:
            self.totals[0] = self._constant_start()
        if self._counts_down():
            self.totals = [None] * len(self.totals)

    def _counts_down(self) -> bool:
        """Whether what was taken for the total is how far the shown cards are from 21."""
        cards = [card.value for place in self.start if (card := self.card(0, place))]
        total = self.totals[0]
        return total is not None and len(cards) > 1 and total.value + sum(cards) == model.GRAY_JACK

    def _total_after_hit(self, step: int, known: set[int]) -> Mention | None:
        """The number that depends on this hit and on earlier cards, or else grows with hits."""
        mentions = self._mentions[step]
        joint = [m for m in mentions if m.movers & known and m.movers - known]
        if rising := [m for m in joint if self._grows(m) is not False]:
            return self._largest(rising)
        if (self._movers(step) - known) & self._later_movers(step):
            return self._largest(joint) or (None if known else self._growing(mentions))
        return self._growing(mentions)

    def _later_movers(self, step: int) -> set[int]:
        return {p for later in range(step + 1, len(self._texts)) for p in self._movers(later)}

    def _growing(self, mentions: Sequence[Mention]) -> Mention | None:
        moved = any(mention.movers for mention in mentions)
        return self._largest([m for m in mentions if self._grows(m) and (m.movers or not moved)])

    def _grows(self, mention: Mention) -> bool | None:
        """Whether the number is larger after the second hit than after the first."""
        if len(self.base.steps) < 3:
            return None
        other_step = 3 - mention.step
        other = text.counterparts(self._texts[mention.step], self._texts[other_step])[mention.index]
        if other is None:
            return None
        return other > mention.value if mention.step == 1 else other < mention.value

    @staticmethod
    def _largest(mentions: Sequence[Mention]) -> Mention | None:
        return max(
            mentions,
            key=lambda m: (m.value <= _LARGEST_TOTAL, len(m.movers), m.value, m.index),
            default=None,
        )

    def _starting_total(self, after: Mention) -> Mention | None:
        if not self.start:
            return None
        joint = [m for m in self._mentions[0] if m.movers == set(self.start)]
        return self._largest([m for m in joint if m.value <= after.value] or joint)

    def _constant_start(self) -> Mention | None:
        """The starting total of a program whose first cards are always the same."""
        after = self.totals[1] if len(self.totals) > 1 else None
        small = [m for m in self._mentions[0][-6:] if after and m.value < after.value]
        if after and (place := self.hits[0]) is not None and (card := self.card(1, place)):
            return next((m for m in small if m.value == after.value - card.value), None)
        same = after and text.counterparts(self._texts[1], self._texts[0])[after.index]
        return next((m for m in reversed(small) if m.value == same), self._largest(small))

    def _shown_cards(self, early: set[int]) -> list[int]:
        """The user's draws among those shown before any hit, when no running total tells."""
        if len(early) <= 2 and self.base.offered | bool(self.base.hits):
            return sorted(early)
        if self.base.hits == 2:
            usual = self._player.play(self.luck, 20)
            longest = {
                place: self._player.play(self.luck.choosing({place: LEVELS[8]}), 20).hits
                for place in early
            }
            if own := [place for place, hits in longest.items() if hits < usual.hits]:
                return sorted(own)
        moved = [m.movers for m in self._mentions[0] if m.movers]
        if pair := next((movers for movers in moved if len(movers) == 2), None):
            return sorted(pair)
        if self.base.hits or self.base.offered:
            return sorted(moved[0] | next((m for m in moved if m != moved[0]), frozenset()))
        raise Unsure(
            "The program offers no hits, and its numbers could not be told apart. "
            "Please play it and mark this by hand.",
            self.base.game,
        )


def _small(said: str) -> list[int]:
    return [number for number in text.numbers(said) if number <= _LARGEST_TOTAL]
