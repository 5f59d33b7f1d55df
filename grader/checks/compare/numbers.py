"""Compares the numbers that the reference works out, whatever words surround them."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case, Recording
from grader.checks.compare.claims import Answer, Claims, own_label
from grader.checks.compare.judge import Difference, Judge, quoted
from grader.checks.compare.slots import is_decoration, previews, sightings, situations, twins
from grader.checks.compare.tolerance import Share
from grader.reading.clauses import lines_in
from grader.reading.figures import STYLES, Figure, Slot, figures_in

Order = Literal["any", "same"]

_FAULT = "A number is wrong or missing."
_FLOAT_NOISE = 1e-6  # relative: a C float holds about seven digits
_POINTS, _COMMAS = STYLES[0], STYLES[2]
_HAS_COMMA = re.compile(r"[0-9],[0-9]")
_SURE_POINT = re.compile(r"[0-9]\.(?![0-9]{3}(?![0-9]))[0-9]")  # 1.234 may be over a thousand
_GROUP_MARK = re.compile(r"(?<=[0-9])['’_\xa0\u202f](?=[0-9]{3}(?![0-9]))")
_GROUP_SPACE = re.compile(r"(?<=[0-9]) (?=(?:[0-9]{3} )*[0-9]{3}\.)")
_SURE_COMMA = re.compile(r"[0-9],0[0-9](?![0-9])")


@dataclass(frozen=True)
class Pairing:
    missing: list[Figure]  # of the reference's
    spare: list[Figure]  # of the student's
    in_order: bool


class NumberJudge(Judge):
    explains = "later"

    def __init__(
        self,
        recording: Recording,
        tolerance: float | None,
        lines: re.Pattern[str] | None,
        order: Order | None,
    ) -> None:
        self._tolerance, self._lines, self._order = tolerance, lines, order
        self.settings = tolerance, type(tolerance), order
        pool = (*recording.cases, *recording.probes)
        seen = sightings((case, [reply.text for reply in case.replies]) for case in pool)
        self._decoration = {slot for slot in seen if is_decoration(seen[slot])}
        self._varies = {slot for slot in seen if situations(seen[slot]) > 1}
        self._twins = twins(pool)
        self._previews = previews(pool)
        # The student's slots: those that hold results, those that do not, and its decoration.
        self._results: set[Slot] = set()
        self._extras: set[Slot] = set()
        self._padding: set[Slot] = set()
        self._counterparts: dict[Slot, Slot] = {}
        self._writes_commas = False  # 1,5 for 1.5
        self._claims = Claims((), self._same)

    @property
    def subject(self) -> object:
        return type(self), self._lines

    def expects(self, case: Case, index: int) -> bool:
        return bool(self._wanted(case, index))

    def study(self, attempts: Sequence[Attempt]) -> None:
        turns = [(a, i) for a in attempts for i in range(len(a.replies)) if self.expects(a.case, i)]
        with_commas = [(a, i) for a, i in turns if _HAS_COMMA.search(a.replies[i])]
        fitting = sum(self._fits_commas(attempt, index) for attempt, index in with_commas)
        self._writes_commas = 2 * fitting >= len(with_commas) > 0
        shown: set[Slot] = set()
        self._extras = set()
        for attempt, index in turns:
            wanted, figures = self._wanted(attempt.case, index), self._shown(attempt, index)
            missing = self._pair(wanted, figures).missing
            if len(missing) < len(wanted) and not any(figure.value for figure in missing):
                for figure in figures:
                    is_wanted = any(self._same(w, figure) for w in wanted)
                    (shown if is_wanted else self._extras).add(figure.slot)
        self._results = shown - self._extras
        self._extras = {slot for slot in self._extras if not self._is_zero_line(slot, attempts)}
        seen = sightings((attempt.case, attempt.replies) for attempt in attempts)
        self._padding = {slot for slot in self._extras if is_decoration(seen[slot])}
        self._counterparts = self._find_counterparts(turns)
        answers = (self._answer(attempt, index) for attempt, index in turns)
        whole = [a for a in answers if not self._pair(a.wanted, a.shown).missing]
        self._claims = Claims(whole, self._same)

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        return self._compare_results(attempt, index) or self._changed_for_nothing(attempt, index)

    def _changed_for_nothing(self, attempt: Attempt, index: int) -> Difference | None:
        """A number that has not changed need not be shown again, but it may not change."""
        theirs = figures_in(attempt.case.replies[index].text)
        for kept in () if self._lines else self._unchanged(attempt.case, index):
            if kept.slot not in self._counterparts or kept.slot in self._decoration:
                continue
            pairing = self._pair(theirs, self._shown(attempt, index))
            slot = self._counterparts[kept.slot]
            moved = [figure for figure in pairing.spare if figure.slot == slot]
            if moved and kept in pairing.missing:
                should = f"still show {kept.shown}, as in {quoted(kept.line)}"
                message = f"your program should {should}. It showed {quoted(moved[0].line)}."
                return Difference(message, _FAULT, gap=round(moved[0].value - kept.value, 9))
        return None

    def _find_counterparts(self, turns: Sequence[tuple[Attempt, int]]) -> dict[Slot, Slot]:
        """For a slot of the reference's, the program's that follows it through several values."""
        values: dict[Slot, dict[Slot, list[float]]] = defaultdict(lambda: defaultdict(list))
        for attempt, index in turns:
            wanted, shown = self._wanted(attempt.case, index), self._shown(attempt, index)
            for theirs, own in itertools.product(wanted[:20], shown[:20]):
                if self._same(theirs, own) and own.slot not in self._padding:
                    values[theirs.slot][own.slot].append(theirs.value)
        best = {slot: max(own.items(), key=lambda one: len(one[1])) for slot, own in values.items()}
        return {slot: own for slot, (own, seen) in best.items() if len(set(seen)) > 1}

    def _unchanged(self, case: Case, index: int) -> list[Figure]:
        reply = case.replies[index]
        before = figures_in(case.replies[index - 1].text) if index and reply.waiting else ()
        known = {(f.slot, f.value) for f in before if (f.slot, reply.action) not in self._previews}
        return [figure for figure in figures_in(reply.text) if (figure.slot, figure.value) in known]

    def _compare_results(self, attempt: Attempt, index: int) -> Difference | None:
        if not (wanted := self._wanted(attempt.case, index)):
            return None
        reply = "\n".join(x for x in lines_in(attempt.replies[index]) if x not in attempt.menu)
        figures = self._shown(attempt, index)
        pairing = self._pair(wanted, [f for f in figures if f.slot not in self._padding])
        if not pairing.missing:
            objection = self._claims.objection(self._answer(attempt, index))
            if pairing.in_order or (objection and objection.fault):
                return objection
            return self._misordered(wanted, figures) or objection
        missing = [figure for figure in pairing.missing if figure.value] or pairing.missing
        should = f"show {missing[0].shown}, as in {quoted(missing[0].line)}"
        unclear = Difference(f"it should {should}. Does {quoted(reply)} say that?")
        wrong = Difference(f"your program should {should}. It showed {quoted(reply)}.", _FAULT)
        own = self._counterparts.get(missing[0].slot)
        spare = [f for f in pairing.spare if f.slot not in self._extras or f.slot == own]
        if instead := [f for f in spare if f.slot in self._results] or spare or pairing.spare:
            gap = instead[-1].value - missing[0].value
            is_rounded = instead[-1].decimals < missing[0].decimals and abs(gap) < 1
            wrong = replace(wrong, gap=round(gap, 9), is_rounded=is_rounded)
        if not reply.strip() or self._has_a_blank(reply):
            return wrong
        if not self._pair(wanted, figures).missing:
            # It is there, but only where the program repeats an input, say.
            typed = self._answer(attempt, index).typed
            is_other_input = any(figure.value in typed for figure in pairing.spare)
            return wrong if is_other_input and missing[0].value in typed else unclear
        if not missing[0].value and self._order != "same":
            # "0 dimes" may be left out, so long as no other number stands in its place.
            labels = {stem for zero in missing for stem in own_label(zero, wanted)}
            if any(f.slot in (*self._results, own) or f.label & labels for f in spare):
                return wrong
            says_none = len(missing) < len(wanted) or re.search(r"(?i)\bno(ne|thing)?\b", reply)
            return None if says_none and not spare else unclear
        return unclear if self._may_be_right(attempt, index, missing, spare) else wrong

    def _shown(self, attempt: Attempt, index: int) -> list[Figure]:
        """The numbers in a reply, read in the way that does the program most justice."""
        wanted = self._wanted(attempt.case, index)
        styles = [_COMMAS] if self._writes_commas else STYLES
        readings = (_reading(attempt, index, style) for style in styles)
        return min(readings, key=lambda reading: len(self._pair(wanted, reading).missing))

    def _fits_commas(self, attempt: Attempt, index: int) -> bool:
        pairing = self._pair(
            self._wanted(attempt.case, index), read := _reading(attempt, index, _COMMAS)
        )
        return not pairing.missing and any("," in f.shown for f in read if f not in pairing.spare)

    def _answer(self, attempt: Attempt, index: int) -> Answer:
        case, opening = attempt.case, lines_in(attempt.replies[0]) if index else []
        wanted = self._wanted(case, index)
        shown = [
            figure
            for figure in self._shown(attempt, index)
            if figure.line not in opening or any(self._same(w, figure) for w in wanted)
        ]
        return Answer(
            wanted,
            figures_in(case.replies[index].text),
            shown,
            [figure for figure in shown if figure.slot in self._padding],
            [figure.value for line in case.given(index) for figure in figures_in(line)],
        )

    def _has_a_blank(self, reply: str) -> bool:
        """Whether it has one of the program's lines for a result, without the number."""
        blanks = {"".join(template.replace("#", "").split()) for template, _ in self._results}
        return any("".join(line.casefold().split()) in blanks for line in lines_in(reply))

    def _wanted(self, case: Case, index: int) -> list[Figure]:
        reply = case.replies[index]
        later = {coming.action for coming in case.replies[index + 1 :]}
        optional = {slot for slot, action in self._previews if action in later and not reply.action}
        figures = [figure for figure in figures_in(reply.text) if figure.slot not in optional]
        if self._lines:
            return [figure for figure in figures if self._lines.search(figure.line)]
        if index == 0 and case.inputs and not reply.draws:
            return []
        unchanged = self._unchanged(case, index)
        wanted: list[Figure] = []
        for figure in figures:
            if not (
                figure.slot in self._decoration
                or figure in unchanged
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
            figure.slot == slot and figure.label & own_label(zero, wanted)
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
            scale = abs(wanted.value) if isinstance(self._tolerance, Share) else 1
            return gap <= self._tolerance * scale * (1 + 1e-9) + abs(wanted.value) * 1e-14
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
            any(self._same(figure, f) and f.label & own_label(figure, wanted) for f in figures)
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
        if any(f":{f.shown}" in f.line and f.value == -missing[0].value for f in spare):
            return True  # ":-" may be only a flourish
        if spare:
            return False
        if all(f.value == 1 for f in missing) and re.search(r"(?i)\ban?\b", attempt.replies[index]):
            return True
        turns = range(len(attempt.case.replies))
        everything = [figure for turn in turns for figure in self._wanted(attempt.case, turn)]
        shown = [f for f in figures_in("\n".join(attempt.replies)) if f.slot not in self._padding]
        return not self._pair(everything, shown).missing  # at another turn


def _reading(attempt: Attempt, index: int, style: re.Pattern[str]) -> list[Figure]:
    """No reading takes a number apart at its decimal point, to find 0 in 100.00."""

    def read(line: str) -> tuple[Figure, ...]:
        line = _GROUP_MARK.sub("", line)
        if not _SURE_POINT.search(line):
            return figures_in(line, _COMMAS if _SURE_COMMA.search(line) else style)
        if style is _COMMAS:
            return figures_in(_GROUP_SPACE.sub("", line), _POINTS)
        return figures_in(line, style)

    lines = (line for line in lines_in(attempt.replies[index]) if line not in attempt.menu)
    # Each is a copy, since equal lines share their figures and a figure is paired only once.
    return [replace(figure) for line in lines for figure in read(line)]
