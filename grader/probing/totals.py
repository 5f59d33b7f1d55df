"""A total of random values, which grows each time that the user goes on."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count, pairwise, product

from grader.play.chance import Draw
from grader.probing.luck import Luck, sweep
from grader.probing.reply import Reply
from grader.probing.round import Round
from grader.probing.rounds import Rounds
from grader.probing.tracing import Sighting, Trace
from grader.reading.measures import counterparts, counts_in

_FEWEST_ROUNDS = 8
Reader = Callable[[Sequence[Reply]], list[int] | None]


class RunningTotal(Trace):
    """Which draws are its parts, and where the parts and the total stand in the text."""

    def __init__(self, rounds: Rounds, *, largest_part: int, largest_total: int) -> None:
        """Larger numbers are taken for something else, if there is a choice."""
        super().__init__(rounds)
        self._largest_part, self._largest_total = largest_part, largest_total
        self.totals: list[Sighting | None] = [None] * len(self.base.steps)
        self.opening: list[int] = []  # the draws that make the total before any move
        self.added: list[int | None] = []  # each move's draw, or None if it has none of its own
        if not self.is_shuffled:
            self._find_parts()

    def total_in(self, played: Round, step: int) -> int | None:
        seen = self.totals[step]
        return seen.in_round(played) if seen else None

    def part(self, step: int, place: int | None) -> Sighting | None:
        """Where the value drawn at `place` is shown by itself."""
        own = [s for s in self.sightings[step] if s.movers == {place} and s != self.totals[step]]
        return min(own, key=lambda s: (s.value > self._largest_part, s.index), default=None)

    def part_in(self, played: Round, step: int, place: int | None) -> int | None:
        seen = self.part(step, place)
        return seen.in_round(played) if seen else None

    def opening_in(self, played: Round) -> int | None:
        """The total before any move, added up if it is not shown."""
        if self.totals[0]:
            return self.total_in(played, 0)
        parts = [self.part_in(played, 0, place) for place in self.opening]
        return sum(filter(None, parts)) if parts and None not in parts else None

    def gain_in(self, played: Round, step: int) -> int | None:
        """What the first or the second move added."""
        if not self.totals[step]:
            return self.part_in(played, step, self.added[step - 1])
        before = self.total_in(played, 1) if step > 1 else self.opening_in(played)
        after = self.total_in(played, step)
        return None if before is None or after is None else after - before

    def is_shown(self, step: int) -> bool:
        return self.totals[min(step, len(self.totals) - 1)] is not None

    def shows(self, played: Round, step: int, total: int) -> bool:
        """Whether `total` is said at this step, other than in fixed text such as the rules."""
        like = min(step, len(self.totals) - 1)
        fixed = [s.value for s in self.sightings[like] if not s.shifts and s != self.totals[like]]
        in_its_place = step == like and self.total_in(played, like) == total
        return in_its_place or played.steps[step].counts.count(total) > fixed.count(total)

    def last_totals(self, played: Round) -> list[int]:
        """Each total that the last move brought, if no other number is ever worded like them."""
        seen, stopped = self.totals[-1], self.base.stopped
        if not (seen and played.goes) or (stopped and seen.echoes_in(stopped)):
            return []
        is_alone = stopped and seen.echoes_in(seen.reply) == [seen.value]
        return seen.echoes_in(played.steps[-1]) if is_alone or self.runs_on else []

    @property
    def runs_on(self) -> bool:
        """Whether one move adds part after part, which in the base round are all equal."""
        said = seen.echoes_in(seen.reply) if (seen := self.totals[-1]) and seen.step else []
        steps = {after - before for before, after in pairwise(said)}
        return len(said) > 2 and len(steps) == 1 and min(steps) > 0

    def decoy(self, step: int) -> int | None:
        """A draw that is shown like a part at this step, but counts for nothing."""
        counted = {*self.opening, *self.added, *self.movers(-1)}
        lone = (s for s in self.sightings[step] if len(s.shifts) == 1)
        places = (min(s.shifts) for s in lone if s.value <= self._largest_part)
        return next((p for p in places if p not in counted), None) if self.base.stopped else None

    def values(self, place: int | None, step: int) -> dict[Draw, tuple[int, Round] | None]:
        """The opening total, or a move's gain, for draws from all over one part's range.

        Each comes with the round that shows it, or is None if it could not be read.
        """
        if place is None:
            gain = self.gain_in(self.base, step)
            return {} if gain is None else {self._rounds.levels[0]: (gain, self.base)}
        found: dict[Draw, tuple[int, Round] | None] = {}

        def value_of(draw: Draw) -> int | None:
            found[draw] = seen = self._value(place, step, draw)
            return seen[0] if seen else None

        return {draw: found[draw] for draw in sweep(self.base.ending.draws[place], value_of)}

    def are_dependent(self, limit: int) -> bool:
        """Values taken from a shrinking pile change each other, which no sweep of one shows."""
        usual = self.opening_in(self.base)
        if len(self.opening) != 2 or not self.totals[0] or usual is None:
            return False
        sweeps = [[(d, s[0]) for d, s in self.values(p, 0).items() if s] for p in self.opening]
        for picks in ((1, -2), (-3, 3), (4, 4)) if min(map(len, sweeps)) >= 5 else ():
            draws, values = zip(*(s[n] for s, n in zip(sweeps, picks, strict=True)), strict=True)
            luck = self.luck.choosing(dict(zip(self.opening, draws, strict=True)))
            expected, total = sum(values) - usual, self.opening_in(self._rounds.round(luck))
            if total not in (None, expected) and expected < limit:
                return True
        return False

    def steer(
        self, luck: Luck, draws: Mapping[int, Draw], totals: Sequence[int], limit: int
    ) -> Round | None:
        """A round with these draws for the parts, if its text bears out the total at each step."""
        goes, usual = len(totals) - 1, len(self.base.steps[0].draws)
        played = self._rounds.round(luck.choosing(draws), goes)
        is_in_step = len(played.steps[0].draws) == usual or not played.goes
        if is_in_step and self.bears_out(played, totals, limit):
            return played
        # An opponent who plays first takes more draws or fewer, which moves the user's along.
        extra = len(self._rounds.play(luck=luck).draws) - usual
        for fixed in ((), self.opening):
            moved = {p if p in fixed else p + extra: draw for p, draw in draws.items()}
            if all(0 <= place < luck.length for place in moved):
                played = self._rounds.round(luck.choosing(moved), goes)
                is_shown = not any(self.totals) or self.shows(played, played.goes, totals[-1])
                if is_shown and self.bears_out(played, totals, limit):
                    return played
        return None

    def bears_out(self, played: Round, totals: Sequence[int], limit: int) -> bool:
        """A total that ends the round, by a move or by reaching `limit`, need not be shown."""
        if len(played.steps) != len(totals):
            return False
        ends_unsaid = not played.offered and (played.goes or totals[-1] >= limit)
        said = totals[:-1] if ends_unsaid else totals
        return all(self.shows(played, n, total) for n, total in enumerate(said) if self.is_shown(n))

    @staticmethod
    def sweep(outcomes: int, value_of: Callable[[Draw], int | None]) -> dict[Draw, int | None]:
        """The value for draws from all over a range of so many outcomes, or 0 if unknown."""
        return sweep(outcomes, value_of)

    def watch(self, seeds: Sequence[int]) -> Reader | None:
        """For values that cannot be chosen: what reads the total at each step, if it is shown.

        It is the largest number in the opening that a move raises by one part.
        """
        every = (self._rounds.round(Luck(seed=seed), 1) for seed in seeds)
        played = [one for one in every if one.goes == 1 and one.offered]
        best: tuple[int, list[tuple[str, int]]] = (0, [])
        for example in played[:3] if len(played) >= _FEWEST_ROUNDS else ():
            texts = [reply.text for reply in example.steps]
            before, after = (
                list(zip(*(counterparts(text, p.steps[n].text) for p in played), strict=True))
                for n, text in enumerate(texts)
            )
            for (i, starts), (j, ends) in product(enumerate(before), enumerate(after)):
                pairs = [(a, b) for a, b in zip(starts, ends, strict=True) if a and b]
                small = (b - a for a, b in pairs if b <= self._largest_total)
                parts = [part for part in small if 1 <= part <= self._largest_part]
                is_varied = len(set(parts)) > 3 and len(set(starts)) > 3
                size = sum(a + b for a, b in pairs)
                if is_varied and len(parts) >= 0.75 * len(played) and size > best[0]:
                    best = (size, [(texts[0], i), (texts[1], j)])
        return (lambda steps: self._watched(best[1], steps)) if best[1] else None

    def _value(self, place: int, step: int, draw: Draw) -> tuple[int, Round] | None:
        """A total that has words of its own hides the value, so another part is then changed."""
        others = [{p: self.level + 1} for p in self.opening if p != place][:1]
        for change in ({}, *others):
            luck = self._rounds.steady(self.level, change)
            played = self._rounds.round(luck.choosing({place: draw}), step)
            value = self.gain_in(played, step) if step else self.opening_in(played)
            if value is None or not played.steps[step].fair:
                continue
            if step or not change:
                return value, played
            usual, raised = map(self.opening_in, (self.base, self._rounds.round(luck)))
            return None if usual is None or raised is None else (value + usual - raised, played)
        return None

    def _watched(self, places: list[tuple[str, int]], steps: Sequence[Reply]) -> list[int] | None:
        first = counterparts(places[0][0], steps[0].text)[places[0][1]]
        totals = [first, *(_earliest_counterpart(*places[1], reply) for reply in steps[1:])]
        known = [total for total in totals if total is not None]
        jump = max((after - before for before, after in pairwise(known)), default=0)
        return known if len(known) == len(totals) and jump <= self._largest_part else None

    def _find_parts(self) -> None:
        early = self.movers(0)
        known = set(early)
        for step in range(1, len(self.base.steps)):
            total = self.totals[step] = self._total_after_a_move(step, known)
            fresh = [s.movers - known for s in ([total] if total else self.sightings[step])]
            self.added.append(next((min(places) for places in fresh if places), None))
            known |= self.movers(step)
        if len(self.totals) > 1 and (after := self.totals[1]):
            unseen = after.movers - early
            if len(unseen) > 1 and min(unseen) < len(self.base.steps[0].draws):
                self.base.ending.unsure(
                    "The user's first random values are not all shown before the first choice, so "
                    "they could not be read. Please play the program and mark this by hand."
                )
            self.opening = sorted(after.movers & early)
            joint = self._joint() if self.opening else []
            self.totals[0] = self._likeliest([s for s in joint if s.value <= after.value] or joint)
        if not self.opening and early:
            self.opening = self._shown_parts(early)
            self.totals[0] = self._likeliest(self._joint())
        if not self.opening and not self.totals[0]:
            self.totals[0] = self._constant_opening()
        if self._moves_against_its_parts():
            self.totals = [None] * len(self.totals)

    def _joint(self) -> list[Sighting]:
        return [seen for seen in self.sightings[0] if seen.movers == set(self.opening)]

    def _moves_against_its_parts(self) -> bool:
        """Then it is no total, but something like the room that is left."""
        total = self.totals[0]
        parts = {place: part for place in self.opening if (part := self.part(0, place))}
        return bool(total and parts) and all(
            total and total.shifts.get(place, 0) * part.shifts[place] < 0
            for place, part in parts.items()
        )

    def _total_after_a_move(self, step: int, known: set[int]) -> Sighting | None:
        """The number that depends on this move and on earlier parts, or else grows with moves."""
        sightings = self.sightings[step]
        joint = [seen for seen in sightings if seen.movers & known and seen.movers - known]
        if rising := [seen for seen in joint if self._grows(seen) is not False]:
            return self._likeliest(rising)
        moved = any(seen.shifts for seen in sightings)
        growing = [seen for seen in sightings if self._grows(seen) and (seen.shifts or not moved)]
        if (self.movers(step) - known) & self.movers(*range(step + 1, len(self.sightings))):
            return self._likeliest(joint or ([] if known else growing))
        return self._likeliest(growing)

    def _grows(self, seen: Sighting) -> bool | None:
        """Whether the number is larger after the second move than after the first."""
        other = seen.in_reply(self.base.steps[3 - seen.step]) if self.base.goes > 1 else None
        if other is None:
            return None
        return other > seen.value if seen.step == 1 else other < seen.value

    def _likeliest(self, sightings: Sequence[Sighting]) -> Sighting | None:
        return max(
            sightings,
            key=lambda s: (s.value <= self._largest_total, len(s.shifts), s.value, s.index),
            default=None,
        )

    def _constant_opening(self) -> Sighting | None:
        """The first total of a program that always opens with the same values."""
        after = self.totals[1] if len(self.totals) > 1 else None
        if after is None:
            return None
        small = [seen for seen in self.sightings[0][-6:] if seen.value < after.value]
        if self.added[0] is not None and (part := self.part(1, self.added[0])):
            return next((seen for seen in small if seen.value == after.value - part.value), None)
        same = after.in_reply(self.base.steps[0])
        return next((s for s in reversed(small) if s.value == same), self._likeliest(small))

    def _shown_parts(self, early: set[int]) -> list[int]:
        """The user's draws among those shown before any move, when no running total tells."""
        has_a_choice = self.base.offered or self.base.goes
        if len(early) <= 2 and has_a_choice:
            return sorted(early)
        if self.base.goes > 1:
            rounds = self._rounds
            usual = rounds.round(self.luck, 20).goes
            raised = {place: rounds.steady(self.level, {place: 8}) for place in sorted(early)}
            if own := [p for p, luck in raised.items() if rounds.round(luck, 20).goes < usual]:
                return own
        moved = [seen.movers for seen in self.sightings[0] if seen.shifts]
        if pair := next((movers for movers in moved if len(movers) == 2), None):
            return sorted(pair)
        if not has_a_choice:
            self.base.ending.unsure(
                "The program offers no choice, and its numbers could not be told apart. Please "
                "play it and mark this by hand."
            )
        return sorted(moved[0] | next((other for other in moved if other != moved[0]), set()))


def _earliest_counterpart(example: str, index: int, reply: Reply) -> int | None:
    """Reads no more lines than it must, since the other side's total may follow in like words."""
    wanted, found = [line for line in example.split("\n") if line.strip()], reply.lines
    size = next(n for n in count(1) if len(counts_in("\n".join(wanted[:n]))) > index)
    readings = (
        counterparts("\n".join(wanted[:size]), "\n".join(found[:length]))[index]
        for length in range(min(size, len(found)), len(found) + 1)
    )
    whole = counterparts(example, reply.text)[index] if len(found) == len(wanted) else None
    return whole or next(filter(None, readings), None)
