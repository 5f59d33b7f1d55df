"""Where each student stands once people's marks are laid over the automatic ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from grader.classroom.store.decisions import Decisions, Mark
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.outcomes import CriterionSummary, Summary
from grader.classroom.store.records import Entry, Heading, Roster, Student
from grader.marking.result import CheckResult, Points, Result, Status, tidy_points


@dataclass(frozen=True)
class Line:
    """One student's mark for one criterion."""

    criterion: Heading
    automatic: CriterionSummary | None  # None until the hand-in has been marked as things stand
    mark: Mark | None
    doubt: str  # why the person's mark needs another look

    @property
    def points(self) -> Points:
        if self.mark:
            return min(self.mark.points, self.criterion.points)
        return self.automatic.points if self.automatic else 0

    @property
    def pending(self) -> Points:
        if self.mark:
            return 0
        return self.automatic.pending if self.automatic else self.criterion.points

    @property
    def status(self) -> Status:
        if self.mark:
            return "passed" if self.points == self.criterion.points else "failed"
        if self.automatic:
            return self.automatic.status
        return "manual" if self.criterion.manual else "error"

    @property
    def question(self) -> str:
        """What a person has to decide about this student in particular, if anything."""
        if self.mark:
            return self.doubt
        if self.criterion.manual:
            return "A person marks this."
        return self.automatic.question if self.automatic and self.automatic.pending else ""


@dataclass(frozen=True)
class Standing:
    student: Student
    entry: Entry
    summary: Summary | None
    lines: tuple[Line, ...]

    @cached_property
    def score(self) -> Points:
        return tidy_points(sum(line.points for line in self.lines))

    @cached_property
    def pending(self) -> Points:
        return tidy_points(sum(line.pending for line in self.lines))

    @property
    def is_settled(self) -> bool:
        return not self.pending and not any(line.doubt for line in self.lines)

    @property
    def partners(self) -> list[Student]:
        return [student for student in self.entry.students if student.id != self.student.id]

    @property
    def flags(self) -> list[str]:
        flags = [f"{line.criterion.id}: {line.doubt}" for line in self.lines if line.doubt]
        if self.summary is None:
            return ["Not marked yet. Run `grader batch` again.", *flags]
        if self.summary.has_error:
            flags.append("The grader failed on this hand-in.")
        return [*flags, self.summary.problem] if self.summary.problem else flags

    def applied_to(self, result: Result) -> Result:
        """The result with people's marks in it, and without the checks that they overrule."""
        lines = {line.criterion.id: line for line in self.lines}
        criteria = []
        for criterion in result.criteria:
            line = lines[criterion.id]
            if line.mark:
                message = f"Marked by a person. {line.mark.comment}".strip()
                own = CheckResult(
                    name="person", description="", status=line.status, message=message
                )
                is_raised = line.points > criterion.points + criterion.pending
                kept = ("passed",) if is_raised else ("passed", "failed")
                changes = {
                    "status": line.status,
                    "points": line.points,
                    "pending": 0,
                    "message": message,
                    "checks": (own, *(check for check in criterion.checks if check.status in kept)),
                }
                criterion = criterion.model_copy(update=changes)
            criteria.append(criterion)
        totals = {"criteria": tuple(criteria), "score": self.score, "pending": self.pending}
        return result.model_copy(update=totals)


@dataclass(frozen=True)
class Class:
    roster: Roster
    decisions: Decisions
    standings: dict[str, Standing]  # by student, in the order of their names

    def __iter__(self) -> Iterator[Standing]:
        return iter(self.standings.values())

    def __len__(self) -> int:
        return len(self.standings)

    @property
    def averages(self) -> str:
        """A student with every point pending has no mark yet, and does not count as zero."""
        total = self.roster.scheme.total
        scores = [standing.score for standing in self if standing.pending < total]
        if not scores:
            return "All points are pending."
        so_far = " so far" if any(standing.pending for standing in self) else ""
        return (
            f"Out of {total}{so_far}: mean {fmean(scores):.1f}, median {median(scores):g}, "
            f"lowest {min(scores)}, highest {max(scores)}."
        )


def load_class(folder: ClassFolder, roster: Roster | None = None) -> Class:
    roster = roster or folder.roster()
    decisions, summaries = folder.decisions(), folder.summaries(roster)
    answers, standings = decisions.choices, []
    for entry in roster.entries:
        for student in entry.students:
            summary = summaries.get(student.id)
            if summary and not summary.is_current(roster.scheme, entry, answers):
                summary = None
            lines = tuple(
                _line(
                    entry, criterion, summary, decisions.mark_for(entry, student.id, criterion.id)
                )
                for criterion in roster.scheme.criteria
            )
            standings.append(Standing(student, entry, summary, lines))
    standings.sort(key=lambda standing: standing.student.label.casefold())
    return Class(roster, decisions, {standing.student.id: standing for standing in standings})


def _line(entry: Entry, criterion: Heading, summary: Summary | None, mark: Mark | None) -> Line:
    doubt = ""
    if mark and mark.digest != entry.digest:
        doubt = f"The hand-in has changed since a person gave it {mark.points}."
    elif mark and mark.out_of != criterion.points:
        doubt = f"The rubric has changed since a person gave it {mark.points} of {mark.out_of}."
    return Line(criterion, summary.criteria.get(criterion.id) if summary else None, mark, doubt)
