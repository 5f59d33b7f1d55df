"""Which random draws move which of a round's numbers, found by changing one draw at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from grader.play.chance import Draw
from grader.probing.luck import Luck
from grader.probing.reply import Reply
from grader.probing.round import Round
from grader.probing.rounds import Rounds
from grader.reading.clauses import mask
from grader.reading.measures import counterparts, counts_in

GOES = 2
_BASE_LEVELS = (2, 1, 3, 0)
_NUDGES = (Draw(2, 100), Draw(2, 1000), Draw(2, 10000))  # for a draw with a very wide range
_MOST_DRAWS = 30
_SMALL_NUMBER = 40


@dataclass(frozen=True, eq=False)
class Sighting:
    """One number in the base round, and how far each draw that moves it does so."""

    reply: Reply
    step: int
    index: int
    value: int
    shifts: Mapping[int, int]

    @property
    def movers(self) -> set[int]:
        return set(self.shifts)

    def in_reply(self, reply: Reply) -> int | None:
        """The number that stands in its place there."""
        return counterparts(self.reply.text, reply.text)[self.index]

    def in_round(self, played: Round) -> int | None:
        if self.step > played.goes:
            return None
        reply = played.steps[self.step]
        value = self.in_reply(reply)
        if value is None or played.offered or self.step < played.goes:
            return value
        # A round's result has numbers of its own, which may end their lines as this one does.
        lead = self.reply.labelled_counts[self.index][0][-3:-2]
        alike = (found for label, found in reply.labelled_counts if label[-3:-2] == lead)
        return value if value in alike else None

    def echoes_in(self, reply: Reply) -> list[int]:
        """Its value in each line that is worded like its own."""
        place = self.index
        for line in self.reply.lines:
            if place < (size := len(counts_in(line))):
                alike = (counts_in(other) for other in reply.lines if mask(other) == mask(line))
                return [numbers[place - size] for numbers in alike if len(numbers) >= size - place]
            place -= size
        return []


class Trace:
    """The base round has equal small values, and goes on twice if it can."""

    def __init__(self, rounds: Rounds) -> None:
        self._rounds = rounds
        self.level, self.base = self._base_round()
        self.luck = rounds.steady(self.level)

    @cached_property
    def is_shuffled(self) -> bool:
        """Whether the values do not follow single draws, as when they come from a deck."""
        draws = self.base.ending.draws
        steps = [b - a if a and b else 0 for a, b in pairwise(draws)]
        if len(draws) > _MOST_DRAWS or any(a == b and abs(a) == 1 for a, b in pairwise(steps)):
            return True
        # They can also come from chance that no draw reports, such as the clock.
        others = (self._rounds.round(Luck(self.luck.fill, seed=seed), GOES) for seed in (98, 99))
        return len(draws) < 3 and any(_small(other) != _small(self.base) for other in others)

    @cached_property
    def sightings(self) -> list[list[Sighting]]:
        """Those of each step, and lastly those of the reply to stopping."""
        replies = _replies(self.base)
        shifts: list[list[dict[int, int]]] = [[{} for _ in reply.counts] for reply in replies]
        for place in range(len(self.base.ending.draws)):
            other = self.changed(place)
            same_way = other.goes == self.base.goes
            theirs = _replies(other) if same_way else other.steps[: self.base.goes + 1]
            for reply, their, found in zip(replies, theirs, shifts, strict=False):
                for index, value in enumerate(counterparts(reply.text, their.text)):
                    if value is not None and value != reply.counts[index]:
                        found[index][place] = value - reply.counts[index]
        return [
            [Sighting(reply, step, n, value, found[n]) for n, value in enumerate(reply.counts)]
            for step, (reply, found) in enumerate(zip(replies, shifts, strict=True))
        ]

    def movers(self, *steps: int) -> set[int]:
        return {place for step in steps for seen in self.sightings[step] for place in seen.shifts}

    def changed(self, place: int) -> Round:
        """The base round with one draw a little higher."""
        usual = self._rounds.levels[self.level + 2]
        tried = []
        for draw in (usual, *(_NUDGES if self.level == 0 and self.base.offered else ())):
            tried.append(self._rounds.round(self.luck.choosing({place: draw}), GOES))
            if tried[-1].goes == self.base.goes:
                return tried[-1]
        return tried[0]

    def _base_round(self) -> tuple[int, Round]:
        tried = []
        for level in _BASE_LEVELS:
            played = self._rounds.round(self._rounds.steady(level), GOES)
            if played.goes == GOES and played.offered:
                return level, played
            tried.append((level, played))
        return max(tried, key=lambda found: (found[1].goes, found[1].offered))


def _replies(played: Round) -> list[Reply]:
    return [*played.steps, played.stopped or played.ending.excerpt("")]


def _small(played: Round) -> list[int]:
    return [number for number in played.steps[0].counts if number <= _SMALL_NUMBER]
