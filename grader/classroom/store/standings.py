"""Where each student stands once people's marks are laid over the automatic ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, median

from grader.classroom.late.lateness import Lateness, lateness_of
from grader.classroom.store.comments import Annotation, SavedComments, annotations
from grader.classroom.store.decisions import Decision, Decisions, decided_about
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.outcomes import CriterionSummary, Summary
from grader.classroom.store.records import Entry, Heading, Roster, SavedComment, Scheme, Student
from grader.classroom.store.values import LINE, MARK, Mark, Waiver, waiver_of
from grader.marking.result import Points, Status, Wording, tidy_points


@dataclass(frozen=True)
class Line:
    """One student's mark for one criterion."""

    criterion: Heading
    automatic: CriterionSummary | None  # None until the hand-in has been marked as things stand
    decision: Decision[Mark]
    doubt: str  # why the person's mark needs another look
    is_stray: bool = False  # its criterion has left the rubric, so it counts for nothing
    awaits_comment: bool = False  # the doubt is about a saved comment, and is settled there
    lost: tuple[SavedComment, ...] = ()  # the mark's comments that have left the rubric

    @property
    def mark(self) -> Mark | None:
        return self.decision.value

    @property
    def faults(self) -> tuple[str, ...]:
        return self.automatic.faults if self.automatic and self.status != "passed" else ()

    @property
    def shown(self) -> str:
        """The mark that a marker has before them."""
        if self.pending:
            return "pending"
        return f"{self.points} of {self.criterion.points}" + (
            "" if self.mark else ", by the grader"
        )

    @property
    def shared_as(self) -> tuple[object, ...]:
        """Equal for partners whose marks are one."""
        own = self.decision.steps[0].subject if self.mark and self.mark.alone else None
        return self.criterion.id, self.mark, self.doubt, own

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
    def wordings(self) -> tuple[Wording, ...]:
        """The questions to the whole class on which this mark waits."""
        return self.automatic.wordings if self.automatic and self.pending else ()

    @property
    def question(self) -> str:
        """What a person has to decide about this student in particular, if anything."""
        if self.mark or self.doubt:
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
    strays: tuple[Line, ...] = ()
    disputed_answers: tuple[str, ...] = ()  # the keys of those that this student's marks rest on
    late: Lateness = field(default_factory=Lateness)
    waiver: Decision[Waiver] = field(default_factory=Decision)
    annotations: tuple[Annotation, ...] = ()

    @property
    def all_lines(self) -> tuple[Line, ...]:
        return (*self.lines, *self.strays)

    def line(self, criterion: str) -> Line | None:
        return next((line for line in self.all_lines if line.criterion.id == criterion), None)

    @property
    def open_lines(self) -> list[Line]:
        return [line for line in self.lines if line.pending]

    @property
    def awaits_a_way_in(self) -> bool:
        return any(wording.is_played for line in self.lines for wording in line.wordings)

    @property
    def has_no_program(self) -> bool:
        return bool(self.summary and self.summary.problem and not self.summary.has_error)

    @property
    def doubts(self) -> list[str]:
        """Why people's decisions need another look."""
        marks = [f"{line.criterion.id}: {line.doubt}" for line in self.all_lines if line.doubt]
        answers = [f"Markers disagree about '{key}'." for key in self.disputed_answers]
        return [*marks, *self.other_doubts, *answers]

    @property
    def other_doubts(self) -> list[str]:
        """Those that are settled on the student's page, and belong to no criterion."""
        on_lines = (annotation.doubt for annotation in self.annotations)
        return list(filter(None, (self.waiver_doubt, self.late_doubt, *on_lines)))

    @cached_property
    def raw_score(self) -> Points:
        return tidy_points(sum(line.points for line in self.lines))

    @cached_property
    def score(self) -> Points:
        return tidy_points(max(0, self.raw_score - self.penalty))

    @property
    def is_waived(self) -> bool:
        return bool(self.waiver.value and self.waiver.value.digest == self.entry.digest)

    @property
    def waiver_doubt(self) -> str:
        if not (self.late_cost or self.late.doubt):
            return ""
        if self.waiver.dispute:
            return f"Markers disagree about the late penalty. {self.waiver.dispute}"
        if self.waiver.value and not self.is_waived:
            return "The hand-in has changed since a person waived its late penalty."
        return ""

    @property
    def lateness(self) -> str:
        return self.late.phrase

    @property
    def late_cost(self) -> Points:
        """What the policy takes, waived or not."""
        return self.late.cost

    @property
    def penalty(self) -> Points:
        return 0 if self.is_waived else self.late_cost

    @property
    def late_doubt(self) -> str:
        """Work that a marker has given nothing needs no other ruling."""
        is_void = not (self.raw_score or self.pending) and any(line.mark for line in self.lines)
        return "" if self.is_waived or is_void else self.late.doubt

    @property
    def late_note(self) -> str:
        """For the student."""
        told = ""
        if self.penalty:
            told = (
                f"Handed in {self.lateness}. Your work earned {self.raw_score}, and the late "
                f"penalty is {self.penalty}, for {self.late.reckoning}."
            )
        elif self.late_cost:
            told = f"Handed in {self.lateness}. The late penalty of {self.late_cost} was waived."
        return f"{told} {self.late.remark}".strip()

    @cached_property
    def pending(self) -> Points:
        return tidy_points(sum(line.pending for line in self.lines))

    @property
    def is_settled(self) -> bool:
        return not self.pending and not self.doubts

    @property
    def partners(self) -> list[Student]:
        return [student for student in self.entry.students if student.id != self.student.id]

    @property
    def flags(self) -> list[str]:
        flags = self.doubts
        if self.summary is None:
            return ["Not marked yet. Run `grader batch` again.", *flags]
        if self.summary.has_error:
            flags.append("The grader failed on this hand-in.")
        return [*flags, self.summary.problem] if self.summary.problem else flags


@dataclass(frozen=True)
class Class:
    roster: Roster
    decisions: Decisions
    standings: dict[str, Standing]  # by student, in the order of their names
    saved: SavedComments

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


def load_class(
    folder: ClassFolder, roster: Roster | None = None, decisions: Decisions | None = None
) -> Class:
    roster = roster or folder.roster()
    decisions, summaries = decisions or folder.decisions(), folder.summaries(roster)
    scheme, answers, standings = roster.scheme, decisions.choices, []
    disputed = decisions.disputed_answers
    current = {criterion.id for criterion in scheme.criteria}
    saved = SavedComments(scheme, decisions)
    given, annotated = decisions.personal_subjects(MARK), decisions.personal_subjects(LINE)
    for entry in roster.entries:
        gone = sorted(set(decided_about(entry, given)) - current)
        noted = decided_about(entry, annotated)
        for student in entry.students:
            summary = summaries.get(student.id)
            met = (*summary.answers, *summary.unanswered) if summary else ()
            if summary and not summary.is_current(scheme, entry, answers):
                summary = None
            lines = []
            for criterion in scheme.criteria:
                decision = decisions.mark_for(entry, student.id, criterion.id)
                automatic = summary.criteria.get(criterion.id) if summary else None
                lines.append(_line(criterion, automatic, decision, entry, scheme, saved))
            strays = (_stray(name, decisions.mark_for(entry, student.id, name)) for name in gone)
            standings.append(
                Standing(
                    student,
                    entry,
                    summary,
                    tuple(lines),
                    strays=tuple(filter(None, strays)),
                    disputed_answers=tuple(key for key in met if key in disputed),
                    late=lateness_of(entry, roster),
                    waiver=decisions.shared(Waiver, entry, waiver_of(student.id)),
                    annotations=tuple(annotations(decisions, saved, entry, student.id, noted)),
                )
            )
    standings.sort(key=lambda standing: standing.student.label.casefold())
    return Class(
        roster, decisions, {standing.student.id: standing for standing in standings}, saved
    )


def _line(
    criterion: Heading,
    automatic: CriterionSummary | None,
    given: Decision[Mark],
    entry: Entry,
    scheme: Scheme,
    saved: SavedComments,
) -> Line:
    decision, lost = saved.costed(criterion.id, given), saved.lost_from(criterion.id, given.value)
    own = _doubt(decision, entry, criterion, scheme)
    if lost and not own:
        own = f"A person gave it {lost[0]}, which has left the rubric."
    doubt = own or saved.doubt_about(criterion.id, given.value)
    return Line(
        criterion, automatic, decision, doubt, awaits_comment=doubt != own, lost=tuple(lost)
    )


def _doubt(decision: Decision[Mark], entry: Entry, criterion: Heading, scheme: Scheme) -> str:
    mark = decision.value
    if decision.dispute or not mark:
        return decision.dispute
    if not mark.digest:
        return f"A person gave it {mark.points} on an old sheet, perhaps for an earlier hand-in."
    if mark.digest != entry.digest:
        return f"The hand-in has changed since a person gave it {mark.points}."
    if mark.out_of != criterion.points:
        return f"The rubric has changed since a person gave it {mark.points} of {mark.out_of}."
    if mark.title != criterion.title and any(c.title == mark.title for c in scheme.criteria):
        return f"A person gave {mark.points} for '{mark.title}', which is now another criterion."
    return ""


def _stray(criterion: str, decision: Decision[Mark]) -> Line | None:
    given = (Mark.model_validate(step.value) for step in decision.steps if step.value)
    if (mark := next(given, None)) is None:
        return None
    heading = Heading(id=criterion, title=mark.title or criterion, points=mark.out_of, manual=True)
    doubt = f"A person gave {mark.points} of {mark.out_of}, and this is no longer in the rubric."
    return Line(heading, None, decision, f"{doubt} {decision.dispute}".strip(), is_stray=True)
