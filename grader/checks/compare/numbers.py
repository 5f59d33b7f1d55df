"""Compares the numbers that the reference works out, whatever words surround them."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from grader.checks.compare.figures import (
    STYLES,
    Figure,
    Slot,
    figures_in,
    is_decoration,
    sightings,
    situations,
)
from grader.checks.compare.judge import Difference, Judge, quoted
from grader.checks.compare.lining_up import Attempt
from grader.checks.compare.recording import Case, Recording

Order = Literal["any", "same"]

_FAULT = "A number is wrong or missing."
_FLOAT_NOISE = 1e-6  # relative: a C float holds about seven digits


@dataclass(frozen=True)
class Pairing:
    missing: list[Figure]  # of the reference's
    spare: list[Figure]  # of the student's
    in_order: bool


class NumberJudge(Judge):
    def __init__(
        self,
        recording: Recording,
        tolerance: float | None,
        lines: re.Pattern[str] | None,
        order: Order | None,
    ) -> None:
        self._tolerance, self._lines, self._order = tolerance, lines, order
        pool = (*recording.cases, *recording.probes)
        seen = sightings((case, [reply.text for reply in case.replies]) for case in pool)
        self._decoration = {slot for slot in seen if is_decoration(seen[slot])}
        self._varies = {slot for slot in seen if situations(seen[slot]) > 1}
        self._twins = _twins(pool)
        # The student's slots: those that hold results, those that do not, and its decoration.
        self._results: set[Slot] = set()
        self._extras: set[Slot] = set()
        self._padding: set[Slot] = set()

    def expects(self, case: Case, index: int) -> bool:
        return bool(self._wanted(case, index))

    def study(self, attempts: Sequence[Attempt]) -> None:
        shown: set[Slot] = set()
        self._extras = set()
        for attempt in attempts:
            for index, reply in enumerate(attempt.replies):
                wanted, figures = self._wanted(attempt.case, index), figures_in(reply)
                if wanted and not any(f.value for f in self._pair(wanted, figures).missing):
                    for figure in figures:
                        is_wanted = any(self._same(w, figure) for w in wanted)
                        (shown if is_wanted else self._extras).add(figure.slot)
        self._results = shown - self._extras
        self._extras = {slot for slot in self._extras if not self._is_zero_line(slot, attempts)}
        seen = sightings((attempt.case, attempt.replies) for attempt in attempts)
        self._padding = {slot for slot in self._extras if is_decoration(seen[slot])}

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not (wanted := self._wanted(attempt.case, index)):
            return None
        reply = attempt.replies[index]
        readings = [figures_in(reply, style) for style in STYLES]
        figures = min(readings, key=lambda reading: len(self._pair(wanted, reading).missing))
        pairing = self._pair(wanted, [f for f in figures if f.slot not in self._padding])
        if not pairing.missing:
            return None if pairing.in_order else self._misordered(wanted, figures)
        missing = [figure for figure in pairing.missing if figure.value] or pairing.missing
        should = f"show {missing[0].shown}, as in {quoted(missing[0].line)}"
        unclear = Difference(f"it should {should}. Does {quoted(reply)} say that?")
        wrong = Difference(f"your program should {should}. It showed {quoted(reply)}.", _FAULT)
        if not reply.strip():
            return wrong
        if not self._pair(wanted, figures).missing:
            return unclear  # it is there, but only where the program repeats an input, say
        spare = [figure for figure in pairing.spare if figure.slot not in self._extras]
        if not missing[0].value and self._order != "same":
            # "0 dimes" may be left out, so long as no other number stands in its place.
            labels = {stem for zero in missing for stem in _own_label(zero, wanted)}
            if any(f.slot in self._results or f.label & labels for f in spare):
                return wrong
            says_none = len(missing) < len(wanted) or re.search(r"(?i)\bno(ne|thing)?\b", reply)
            return None if says_none and not spare else unclear
        return unclear if self._may_be_right(attempt, index, missing, spare) else wrong

    def _wanted(self, case: Case, index: int) -> list[Figure]:
        reply = case.replies[index]
        figures = figures_in(reply.text)
        if self._lines:
            return [figure for figure in figures if self._lines.search(figure.line)]
        if index == 0 and case.inputs and not reply.draws:
            return []
        repeated = figures_in(case.replies[index - 1].text) if index and reply.waiting else ()
        unchanged = {(figure.slot, figure.value) for figure in repeated}
        wanted: list[Figure] = []
        for figure in figures:
            if not (
                figure.slot in self._decoration
                or (figure.slot, figure.value) in unchanged
                or any((earlier.slot, figure.slot) in self._twins for earlier in wanted)
            ):
                wanted.append(figure)
        return wanted

    def _is_zero_line(self, slot: Slot, attempts: Sequence[Attempt]) -> bool:
        """Whether it holds a result, and only looked like an extra where it was wrong about 0."""
        for attempt in attempts:
            for index, reply in enumerate(attempt.replies):
                wanted, figures = self._wanted(attempt.case, index), figures_in(reply)
                if wanted and not self._pair(wanted, figures).missing:
                    own = (figure for figure in figures if figure.slot == slot)
                    if any(not any(self._same(w, f) for w in wanted) for f in own):
                        return False
        return any(
            figure.slot == slot and figure.label & _own_label(zero, wanted)
            for attempt in attempts
            for index, reply in enumerate(attempt.replies)
            for wanted in [self._wanted(attempt.case, index)]
            for zero in wanted
            if not zero.value
            for figure in figures_in(reply)
        )

    def _same(self, wanted: Figure, shown: Figure, last_places: float = 0.5) -> bool:
        if wanted.value == shown.value:
            return True
        gap = abs(wanted.value - shown.value)
        if self._tolerance is not None:
            return gap <= self._tolerance * (1 + 1e-9) + abs(wanted.value) * 1e-14
        noise = abs(wanted.value) * _FLOAT_NOISE if wanted.decimals or shown.decimals else 0
        places = min(wanted.decimals, shown.decimals)
        # 3.3 is 3.33 rounded, but 3 is a lost fraction.
        return bool(gap <= noise + (last_places * 10.0**-places if places > 0 else 0))

    def _pair(self, wanted: Sequence[Figure], figures: Sequence[Figure]) -> Pairing:
        spare, missing = list(figures), list(wanted)
        # Equal numbers are told apart by their labels, so that the right one is reported.
        for by_label in (True, False):
            for figure in list(missing):
                same = (f for f in spare if self._same(figure, f))
                if shown := next((f for f in same if f.label & figure.label or not by_label), None):
                    spare.remove(shown)
                    missing.remove(figure)
        found = [figure for figure in wanted if figure not in missing]
        rest = iter(figures)
        in_order = all(any(self._same(figure, f) for f in rest) for figure in found)
        return Pairing(missing, spare, in_order)

    def _misordered(self, wanted: list[Figure], figures: Sequence[Figure]) -> Difference | None:
        if self._order == "any":
            return None
        numbers = ", ".join(figure.shown for figure in wanted)
        if self._order == "same":
            message = f"your program should show {numbers}, in that order."
            return Difference(message, "The numbers are in the wrong order.")
        if all(
            any(self._same(figure, f) and f.label & _own_label(figure, wanted) for f in figures)
            for figure in wanted
        ):
            return None
        return Difference(f"it shows {numbers} in another order. Is each one labelled rightly?")

    def _may_be_right(
        self, attempt: Attempt, index: int, missing: list[Figure], spare: list[Figure]
    ) -> bool:
        if not self._lines and not any(figure.slot in self._varies for figure in missing):
            return True  # nothing showed that the reference works it out
        if all(any(self._same(figure, shown, 1) for shown in spare) for figure in missing):
            return True  # the last digit may differ by the order of a sum
        if spare:
            return False
        if all(f.value == 1 for f in missing) and re.search(r"(?i)\ban?\b", attempt.replies[index]):
            return True
        turns = range(len(attempt.case.replies))
        everything = [figure for turn in turns for figure in self._wanted(attempt.case, turn)]
        shown = [f for f in figures_in("\n".join(attempt.replies)) if f.slot not in self._padding]
        return not self._pair(everything, shown).missing  # at another turn


def _own_label(figure: Figure, among: Sequence[Figure]) -> frozenset[str]:
    return figure.label.difference(*(other.label for other in among if other is not figure))


def _twins(cases: Sequence[Case]) -> set[tuple[Slot, Slot]]:
    """The pairs of slots that say one thing twice."""
    pairs: dict[tuple[Slot, Slot], set[tuple[float, float]]] = defaultdict(set)
    for case in cases:
        for reply in case.replies:
            for first, second in itertools.combinations(figures_in(reply.text)[:20], 2):
                pairs[first.slot, second.slot].add((first.value, second.value))
    return {
        slots
        for slots, values in pairs.items()
        if len(values) > 1 and all(first == second for first, second in values)
    }
