"""Works out which cells of a returned sheet a person changed, and what they had before them.

How much can be known depends on where a row came from: `Issued`, `Typed`, `OldList`, `OldGrades`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.people.names import printable
from grader.classroom.sheets.columns import PENDING
from grader.classroom.sheets.table import parse_number
from grader.classroom.sheets.versions import Version, handin_version
from grader.classroom.store.decisions import Act, typed_points
from grader.classroom.store.history import History, Sight, Step
from grader.classroom.store.records import Heading
from grader.classroom.store.standings import Line, Standing
from grader.classroom.store.values import MARK, Mark
from grader.errors import GraderError
from grader.marking.result import Points

WITHDRAW = "auto"
_AS_A_ROW = "Clear the cell; or, to give that mark, use a sheet with `student,criterion,points`."


@dataclass(frozen=True)
class Cell:
    standing: Standing
    line: Line
    typed: str
    comment: str | None  # None if the sheet has no such column

    @property
    def key(self) -> tuple[str, str]:
        return self.standing.student.id, self.line.criterion.id

    @property
    def is_blank(self) -> bool:
        return self.typed.casefold() in ("", PENDING)

    @property
    def is_withdrawal(self) -> bool:
        return self.typed.casefold() == WITHDRAW

    @property
    def number(self) -> float | None:
        return parse_number(self.typed.partition("/")[0])

    def points(self, out_of: Points) -> Points:
        criterion = self.line.criterion
        if self.line.is_stray:
            raise GraderError(
                f"{criterion.id} is no longer in the rubric. Give the points under a criterion "
                f"that is, and write `{WITHDRAW}` here."
            )
        return typed_points(self.typed, Heading(id=criterion.id, title="", points=out_of))

    def repeats(self, mark: Mark | None) -> bool:
        if mark is None:
            return self.is_withdrawal
        is_same_comment = not self.comment or same_text(self.comment, mark.comment)
        return is_same_comment and (self.is_blank or self.number == mark.points)


@dataclass(frozen=True)
class Change:
    cell: Cell
    mark: Mark | None  # None gives the criterion back to the grader
    act: Act


@dataclass
class Sheet:
    """What holds for all of one file."""

    name: str
    saved: datetime
    marker: str
    history: History
    is_long: bool
    passed_over: list[str] = field(default_factory=list)

    def steps(self, cell: Cell) -> list[Step]:
        return [*self.history.about((MARK, *cell.key)), *cell.line.decision.steps]

    def gave(self, step: Step) -> bool:
        return (step.by, step.via) == (self.marker, self.name)

    def predates(self, step: Step) -> bool:
        return step.time is not None and step.time > self.saved

    def pass_over(self, cell: Cell, why: str) -> None:
        self.passed_over.append(f"{', '.join(cell.key)}: {cell.typed or 'the comment'} {why}")

    def change(self, cell: Cell, mark: Mark | None, sight: Sight, saw: str = "") -> Change | None:
        """None if that is how things already stand."""
        line, old = cell.line, cell.line.mark
        is_same = old == mark or (old and mark and _basis(old) == _basis(mark))
        is_retitled = old and mark and old.title != mark.title
        is_flagged = line.decision.dispute or is_retitled or line.lost
        settles = is_flagged and all(map(sight, line.decision.steps))
        if is_same and not settles:
            return None
        if mark and old and not mark.applied:  # a sheet has no cell for them, so they stay
            mark = mark.explained_by([c for c in old.applied if c not in line.lost], old.start)
        return Change(cell, mark, Act(self.marker, sight, self.name, saw))


def _basis(mark: Mark) -> object:
    return mark.points, mark.out_of, mark.digest, mark.comment.split()


def mark_in(step: Step) -> Mark | None:
    return None if step.value is None else Mark.model_validate(step.value)


def same_text(read: str, written: str) -> bool:
    """A sheet flattens lines, and a spreadsheet saves `?` for a letter that it cannot encode."""
    one, other = (" ".join(printable(text).split()) for text in (read, written))
    if re.search("[?\ufffd]", one):
        return re.sub(r"[^ ->@-~]+", "?", one) == re.sub(r"[^ ->@-~]+", "?", other)
    return one == other


def _sees_nothing(step: Step) -> bool:
    return False


def _mark_from(cell: Cell, digest: str, out_of: Points | None = None) -> Mark | None:
    """Where it is not known what the row held. A blank keeps the points, or the comment."""
    line, old = cell.line, cell.line.mark
    if cell.is_withdrawal:
        return None
    if cell.is_blank:
        if old is None:
            raise GraderError("there is a comment but no points.")
        return old.model_copy(update={"comment": cell.comment})
    out_of = line.criterion.points if out_of is None else out_of
    comment = cell.comment or ""
    if old and (not comment or same_text(comment, old.comment)):
        comment = old.comment
    return Mark(
        points=cell.points(out_of),
        comment=comment,
        digest=digest,
        out_of=out_of,
        title=line.criterion.title,
    )


@dataclass
class Issued:
    """The row names its version, so all that its marker saw is known."""

    sheet: Sheet
    version: Version
    amends: bool = False  # this very file has been read before, and then corrected

    def change(self, cell: Cell) -> Change | None:
        sheet, shown = self.sheet, self.version.marks[cell.line.criterion.id]
        was = shown.prefilled if sheet.is_long else shown.points
        if cell.typed.casefold() == PENDING and was is not None:
            raise GraderError(f"write `{WITHDRAW}` to take a mark back, not `{PENDING}`.")
        has_new_points = not cell.is_blank and (was is None or cell.number != was)
        has_new_comment = cell.comment is not None and not same_text(cell.comment, shown.comment)
        if not sheet.is_long:  # there, a comment is for the cells that were changed
            has_new_comment = has_new_points and bool(cell.comment)
        if not (has_new_points or has_new_comment):
            return None
        if not has_new_points and was is None:
            if not cell.comment:
                return None
            raise GraderError("there is a comment but no points.")
        mark = None
        if not cell.is_withdrawal:
            mark = Mark(
                points=cell.points(shown.out_of) if has_new_points or was is None else was,
                comment=(cell.comment or "") if has_new_comment else shown.comment,
                digest=self.version.digest,
                out_of=shown.out_of,
                title=shown.title,
            )
        had_seen = sheet.history.as_far_as(self.version.seen)
        if mark and not has_new_points:
            mark = self._with_saved_comments(cell, mark, had_seen)
        since = [step for step in sheet.steps(cell) if step.via and not had_seen(step)]
        latest = {step.via: step for step in since if step.by == sheet.marker}
        read_before = [latest[sheet.name]] if self.amends and sheet.name in latest else since
        for step in read_before:
            earlier = mark_in(step)
            if earlier == mark or (earlier and mark and _basis(earlier) == _basis(mark)):
                if not cell.repeats(cell.line.mark):
                    sheet.pass_over(cell, "was taken from a sheet before, and has not been edited.")
                return None
        saw = PENDING if shown.points is None else f"{shown.points} of {shown.out_of}"
        return sheet.change(
            cell, mark, lambda step: had_seen(step) or (self.amends and sheet.gave(step)), saw
        )

    def _with_saved_comments(self, cell: Cell, mark: Mark, had_seen: Sight) -> Mark:
        """Points that nobody typed go on following the deductions that they came from."""
        own = self.sheet.history.standing((MARK, *cell.key), had_seen)
        steps = own or list(filter(had_seen, cell.line.decision.steps))
        if not (seen := mark_in(steps[0]) if steps else None) or not seen.applied:
            return mark
        return mark.model_copy(update={"start": seen.start}).costed_by(seen.applied)


@dataclass
class Typed:
    """A row that a person made. They are taken to know their own marks, and nobody else's."""

    sheet: Sheet
    earlier: Sequence[Version] = ()  # from which a wide row may have been pasted
    out_of: Points | None = None

    def change(self, cell: Cell) -> Change | None:
        sheet, line = self.sheet, cell.line
        if cell.is_blank and not (sheet.is_long and cell.comment):
            return None
        mark = _mark_from(cell, cell.standing.entry.digest, self.out_of)
        is_current = cell.repeats(line.mark) if line.mark else cell.number == line.points
        if not sheet.is_long and is_current and not line.pending:
            if line.doubt:
                sheet.pass_over(cell, "stays flagged. Confirm it in a sheet from --to-csv.")
            return None
        if cell.repeats(line.mark) and not line.doubt:
            return None
        typed = [step for step in sheet.steps(cell) if step.via and not step.saw]
        own = [step for step in typed if sheet.gave(step)]
        if own and cell.repeats(mark_in(max(own, key=lambda step: step.time or sheet.saved))):
            sheet.pass_over(cell, "was taken from this sheet before, and has not been edited.")
            return None
        if not sheet.is_long and not cell.repeats(line.mark) and self._was_automatic(cell):
            raise GraderError(
                f"{cell.typed} for {line.criterion.id} is what the grader once gave, so it may "
                f"come from an old grades.csv. {_AS_A_ROW}"
            )
        # A mark that has since been replaced may be a copy of an old sheet, or a change of mind.
        is_old = not cell.repeats(line.mark) and any(cell.repeats(mark_in(s)) for s in typed)
        if is_old and not any(map(sheet.gave, line.decision.steps)):
            return sheet.change(cell, mark, _sees_nothing)
        return sheet.change(cell, mark, self._knows)

    def _knows(self, step: Step) -> bool:
        return step.by in ("", self.sheet.marker) and not self.sheet.predates(step)

    def _was_automatic(self, cell: Cell) -> bool:
        shown = (version.marks.get(cell.line.criterion.id) for version in self.earlier)
        automatic = {s.points for s in shown if s and not s.is_given and s.points is not None}
        return cell.number in automatic


@dataclass
class OldList:
    """A row of a --to-csv sheet whose version names only the hand-in, or is no longer on record.

    It came with the mark filled in, if there was one; otherwise it has a question.
    """

    sheet: Sheet
    version: str
    question: str | None  # None if the sheet has no such column
    out_of: Points | None

    def change(self, cell: Cell) -> Change | None:
        if cell.is_blank and not cell.comment:
            return None
        digest, named = cell.standing.entry.digest, self.version.partition("-")[0]
        digest = digest if named == handin_version(digest) else named[1:]
        out_of = cell.line.criterion.points if self.out_of is None else self.out_of

        def was_doubted(step: Step) -> bool:
            mark = mark_in(step)
            is_outdated = mark and (mark.digest[:8], mark.out_of) != (digest[:8], out_of)
            return bool(self.question and is_outdated and digest == cell.standing.entry.digest)

        for step in self.sheet.steps(cell):
            if cell.repeats(mark_in(step)) and (cell.is_blank or not was_doubted(step)):
                return None
        if self.question == "" and not self.sheet.steps(cell):
            digest = ""  # it may have come filled in, with a mark that format 1 then forgot
        mark = _mark_from(cell, digest, self.out_of)
        return self.sheet.change(cell, mark, was_doubted)


class OldGrades:
    """A row of a grades.csv that names no version. Its totals tell which cells were typed in."""

    def __init__(
        self, sheet: Sheet, cells: Sequence[Cell], score: float | None, pending: float | None
    ) -> None:
        self._sheet = sheet
        standing = cells[0].standing
        self._is_fresh = score == standing.score and pending in (None, standing.pending)
        numbers = [cell for cell in cells if cell.number is not None]
        differing = [c for c in numbers if c.line.pending or c.number != c.line.points]
        self._is_outdated = any(
            not c.line.criterion.manual and not c.line.pending for c in differing
        )
        by_hand = [c for c in differing if c.line.criterion.manual or c.line.pending]
        was_open = [c for c in numbers if c.line.criterion.manual or c.line.pending]
        self._untouched: list[Cell] = []
        for typed in ([], by_hand, was_open) if pending else ([],):
            rest = [cell for cell in numbers if cell not in typed]
            still_open = [cell for cell in cells if cell.typed.casefold() == PENDING]
            most = sum(cell.line.criterion.points for cell in (*typed, *still_open))
            is_sum = score is not None and abs(sum(c.number or 0 for c in rest) - score) < 1e-3
            if is_sum and most >= (pending or 0) - 1e-3:
                self._untouched = rest
                break
        if not differing and not self._is_fresh and len(numbers) == len(standing.lines):
            is_read_again = any(line.mark for line in standing.lines)
            if not is_read_again and score is not None:
                raise GraderError("`score` is worked out from the criteria. Change one of those.")

    def change(self, cell: Cell) -> Change | None:
        sheet, line = self._sheet, cell.line
        if cell.is_blank or (cell.number == line.points and not line.pending):
            return None
        mark, steps = _mark_from(cell, cell.standing.entry.digest), sheet.steps(cell)
        if any(cell.repeats(mark_in(step)) for step in steps):
            sheet.pass_over(cell, "is an earlier mark.")
            return None
        is_typed = cell.is_withdrawal or (line.criterion.manual and not steps)
        if not is_typed and cell in self._untouched and not self._is_fresh:
            sheet.pass_over(cell, "is taken for an old mark, since the row's score counts it.")
            return None
        if self._is_fresh and (is_typed or cell not in self._untouched):
            return sheet.change(cell, mark, lambda step: step.by in ("", sheet.marker))
        if not (is_typed or self._untouched):
            raise GraderError(
                f"{line.criterion.id} is {line.shown} now, and this row is too old to tell "
                f"whether a person typed {cell.typed}. {_AS_A_ROW}"
            )
        if mark and (self._is_outdated or self._is_fresh):
            mark = mark.model_copy(update={"digest": ""})
        return sheet.change(cell, mark, _sees_nothing)
