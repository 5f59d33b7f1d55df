"""Compares a drawing or a table line for line, whatever is printed round it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case, Recording
from grader.checks.compare.drawings import Drawing, drawings_in, has_words, rows_in
from grader.checks.compare.judge import Difference, Judge, quoted
from grader.checks.compare.literal import Ignorable, evened, in_quotes

_FAULT = "A line is wrong or missing."
_EXTRA = "It prints a line too many."


@dataclass(frozen=True)
class Fit:
    """How a reply's rows hold a drawing."""

    rows: Sequence[str]
    used: frozenset[int] = frozenset()
    wrong: str = ""  # why they do not

    @property
    def spare(self) -> dict[str, bool]:
        """Each other row, and whether it touches the drawing."""
        others = [(row, at) for at, row in enumerate(self.rows) if row and at not in self.used]
        touching = {row for row, at in others if not self.used.isdisjoint((at - 1, at + 1))}
        return {row: row in touching for row, _ in others}


class LinesJudge(Judge):
    def __init__(
        self,
        recording: Recording,
        only: re.Pattern[str] | None,
        any_order: bool,
        ignore: Collection[Ignorable],
    ) -> None:
        self._only, self._any_order, self._ignore = only, any_order, ignore
        self.settings = only, any_order, tuple(ignore)
        self._cases = recording.cases
        self._drawings = drawings_in(self._cases, only)
        self._studied = set(self._cases)
        rows = {row for drawing in self._drawings.values() for row in drawing}
        self._rows = set(map(self._even, rows))
        self._ink = {c for row in rows if not has_words(row) for c in row} | {" "}
        self._shapes = {_shape(row) for row in rows if has_words(row)}
        self._habits: set[str] | None = None  # what it prints beside every drawing, if known

    def expects(self, case: Case, index: int) -> bool:
        return bool(self._drawing(case, index))

    def draws_like(self, other: "LinesJudge") -> bool:
        return self._ink == other._ink != {" "}

    def study(self, attempts: Sequence[Attempt]) -> None:
        spare = {
            drawing: set(fit.spare)
            for attempt in attempts
            for index in range(len(attempt.replies))
            if (drawing := self._drawing(attempt.case, index))
            if not (fit := self._fit(drawing, attempt.replies[index])).wrong
        }
        self._habits = None
        if len(spare) > 1:
            self._habits = set.intersection(*spare.values())
            self._habits -= {row for row in self._habits if self._even(row) in self._rows}

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        case = attempt.case
        if not (drawing := self._drawing(case, index)):
            return None
        difference = self._between(attempt, drawing, attempt.replies[index], index)
        if difference and (case.closed or case.is_unprompted):  # it may print sooner or later
            turns = range(len(case.replies))
            whole = tuple(row for turn in turns for row in self._drawing(case, turn))
            shown = "".join(_ended(turn.text) for turn in attempt.game.turns)
            return difference if self._between(attempt, whole, shown, index) else None
        return difference

    def _drawing(self, case: Case, index: int) -> Drawing:
        if case not in self._studied:  # a smaller game, which the reference has only now played
            self._studied.add(case)
            self._drawings = drawings_in([*self._cases, case], self._only) | self._drawings
        return self._drawings.get((case, index), ())

    def _between(
        self, attempt: Attempt, drawing: Drawing, text: str, index: int
    ) -> Difference | None:
        fit = self._fit(drawing, text)
        if fit.wrong:
            return Difference(fit.wrong, _FAULT)
        opening = rows_in(attempt.replies[0]) if index else []
        waits = attempt.waiting or index < len(attempt.replies) - 1
        for row, touches in fit.spare.items():
            is_ink = set(row) <= self._ink
            is_prompt = waits and row == fit.rows[-1]
            is_habit = row in opening or row in (self._habits or ())
            if not (is_ink or _shape(row) in self._shapes) or (is_prompt and not is_ink):
                continue
            if self._only and not self._only.search(row):
                continue
            message = f"your program showed the line {in_quotes(row)}, which should not be there."
            if (is_ink and touches) or (self._habits is not None and not is_habit):
                return Difference(message, _EXTRA)
            if not is_habit and (is_ink or touches):
                return Difference(f"it also shows {in_quotes(row)}. Is that allowed?")
        return None

    def _fit(self, drawing: Drawing, text: str) -> Fit:
        rows = rows_in(text)
        if self._any_order or self._only:
            return self._fit_rows([row for row in drawing if row], rows)
        if "spacing" in self._ignore:
            return self._fit_parts([tuple(filter(None, drawing))], list(filter(None, rows)))
        parts = [tuple(part) for filled, part in groupby(drawing, bool) if filled]
        whole = self._fit_parts([drawing], rows)
        if whole.wrong and all(map(has_words, filter(None, drawing))):  # a verse may be added
            return self._fit_parts(parts, rows, gap=1)
        return whole

    def _fit_parts(self, parts: Sequence[Drawing], rows: list[str], gap: int = 0) -> Fit:
        """Each part has to be there in one piece, after the one before and `gap` more rows."""
        shown, used, start = list(map(self._even, rows)), set[int](), 0
        for part in parts:
            wanted = list(map(self._even, part))
            places = range(start, len(rows))
            at = next((at for at in places if shown[at : at + len(part)] == wanted), None)
            if at is None and used and shown[start - gap : start - gap + len(part)] == wanted:
                return Fit(rows, wrong=f"a blank line should come before {in_quotes(part[0])}.")
            if at is None:
                return Fit(
                    rows, wrong=self._told(part, rows[start:], len(used) + gap * parts.index(part))
                )
            used.update(range(at, at + len(part)))
            start = at + len(part) + gap
        return Fit(rows, frozenset(used))

    def _fit_rows(self, drawing: Sequence[str], rows: list[str]) -> Fit:
        used: set[int] = set()
        for row in drawing:
            start = 0 if self._any_order else max(used, default=0)
            same = (at for at in range(start, len(rows)) if self._even(rows[at]) == self._even(row))
            if (at := next((at for at in same if at not in used), None)) is None:
                shown, place = quoted("\n".join(rows)), "" if start == 0 else " next"
                return Fit(
                    rows,
                    wrong=f"your program should show {in_quotes(row)}{place}, as a whole line. "
                    f"It showed {shown}.",
                )
            used.add(at)
        return Fit(rows, frozenset(used))

    def _told(self, part: Drawing, rows: list[str], before: int) -> str:
        """The first wrong line, where the rows look most like the drawing."""

        def likeness(start: int) -> tuple[int, int]:
            pairs = list(zip(part, rows[start:], strict=False))
            alike = sum(bool(b) and has_words(a) == has_words(b) for a, b in pairs)
            return sum(a.split() == b.split() for a, b in pairs) + alike, -start

        starts = [at for at, row in enumerate(rows[:500]) if row]
        shown = rows[max(starts, key=likeness) :] if starts else []
        for at, row in enumerate(part):
            should = f"line {before + at + 1} of the result should be {in_quotes(row)}"
            if not any(shown[at:]):
                return f"{should}, but your program showed no such line."
            if self._even(row) != self._even(shown[at]):
                told = f"{should}, but your program showed {in_quotes(shown[at])}."
                if row.split() != shown[at].split():
                    return told
                for line in (row, shown[at]):  # a page or a wrapped line would hide them
                    told = told.replace(in_quotes(line), in_quotes(line.replace(" ", "·")))
                return f"{told} Only the spaces differ: each is shown here as a dot."
        raise AssertionError("The drawing fits.")

    def _even(self, row: str) -> str:
        return evened(row, self._ignore)


def _shape(row: str) -> str:
    return re.sub(
        r"a( a)+", "a", " ".join(re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", row)).split())
    )


def _ended(text: str) -> str:
    """Enter ends the line of a prompt."""
    return text if not text or text.endswith("\n") else f"{text}\n"
