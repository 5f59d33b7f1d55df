"""What people have decided, as it follows from the history, and the ways to add to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from grader.classroom.sheets.table import parse_number
from grader.classroom.store.history import History, Sight, Step, Subject, new_id, sees_all
from grader.classroom.store.records import Entry, Heading
from grader.classroom.store.storage import digest_of
from grader.errors import GraderError
from grader.marking.result import WAY_IN, Points, Record, tidy_points


class Mark(Record):
    points: Points
    comment: str = ""
    alone: bool = False  # not shared with partners
    # What the person had before them:
    digest: str  # of the hand-in; empty if an old sheet did not say
    out_of: Points
    title: str = ""  # of the criterion

    def __str__(self) -> str:
        return f"{self.points} of {self.out_of}" + (f" (“{self.comment}”)" if self.comment else "")


class Answer(Record):
    choice: str
    # The question is kept, so that the answer can be changed once no result asks it any more.
    topic: str
    text: str
    choices: tuple[str, ...]

    def __str__(self) -> str:
        if self.topic != WAY_IN:
            return f"“{self.choice}”"
        from grader.probing.demonstration import NO_WAY_IN, Demonstration

        return (
            NO_WAY_IN if self.choice == NO_WAY_IN else str(Demonstration.from_answer(self.choice))
        )


MARK, ANSWER = "mark", "answer"
V = TypeVar("V", Mark, Answer)


@dataclass(frozen=True)
class Kind:
    value: type[Record]
    parts: int  # of its subject, after the kind
    is_personal: bool  # the first of them is a student


KINDS = {MARK: Kind(Mark, 2, is_personal=True), ANSWER: Kind(Answer, 1, is_personal=False)}


def value_of(step: Step | None) -> Record | None:
    if step is None or step.value is None:
        return None
    return KINDS[step.subject[0]].value.model_validate(step.value)


def student_of(step: Step) -> str | None:
    return step.subject[1] if KINDS[step.subject[0]].is_personal else None


@dataclass(frozen=True)
class Decision(Generic[V]):
    """Where one subject stands."""

    value: V | None = None
    steps: tuple[Step, ...] = ()  # one for each value that stands; the first is in force

    @property
    def dispute(self) -> str:
        if len(self.steps) < 2:
            return ""
        sides = "; ".join(
            f"{value_of(step) or 'taken back'} by {author(step)}" for step in self.steps
        )
        return f"Saved without sight of each other: {sides}."


def author(step: Step) -> str:
    return (step.by or "an unnamed marker") + (f" in {step.via}" if step.via else "")


@dataclass(frozen=True)
class Act:
    """One thing that a marker does, and how much of the history they had seen."""

    by: str
    sight: Sight = sees_all
    via: str = ""
    saw: str = ""
    id: str = field(default_factory=new_id)


class Decisions:
    def __init__(self, history: History | None = None) -> None:
        self.history = history or History()

    def _decision(self, kind: type[V], subject: Subject) -> Decision[V]:
        steps = tuple(self.history.standing(subject))
        if len(steps) > 1:
            meanings = list(map(_meaning, steps))
            steps = tuple(s for i, s in enumerate(steps) if meanings[i] not in meanings[:i])
        value = steps[0].value if steps else None
        return Decision(None if value is None else kind.model_validate(value), steps)

    def answer_to(self, key: str) -> Decision[Answer]:
        return self._decision(Answer, (ANSWER, key))

    @property
    def answers(self) -> dict[str, Answer]:
        """By Wording.key."""
        found = ((key, self.answer_to(key).value) for _, key in self.history.subjects(ANSWER))
        return {key: answer for key, answer in found if answer}

    @property
    def choices(self) -> dict[str, str]:
        return {key: answer.choice for key, answer in self.answers.items()}

    @property
    def disputed_answers(self) -> set[str]:
        return {key for _, key in self.history.subjects(ANSWER) if self.answer_to(key).dispute}

    @property
    def marks(self) -> dict[str, dict[str, Mark]]:
        """By student, then by criterion."""
        marks: dict[str, dict[str, Mark]] = {}
        for subject in self.history.subjects(MARK):
            if mark := self._decision(Mark, subject).value:
                marks.setdefault(subject[1], {})[subject[2]] = mark
        return marks

    def mark_for(self, entry: Entry, student: str, criterion: str) -> Decision[Mark]:
        """A student with no mark of their own shares a partner's, as when they join later."""
        own = self._decision(Mark, (MARK, student, criterion))
        if own.value or own.dispute or len(entry.students) == 1:
            return own
        theirs = (self._decision(Mark, (MARK, s.id, criterion)) for s in entry.students)
        shared = {d.steps[0].id: d for d in theirs if d.value and not d.value.alone}
        return shared.get(self.history.latest(d.steps[0] for d in shared.values()), own)

    def marking_steps(self, entry: Entry, student: str, criterion: str) -> list[Step]:
        """All that has been done to this mark, oldest first."""
        own = self.history.about((MARK, student, criterion))
        return [*own, *(s for s in self.mark_for(entry, student, criterion).steps if s not in own)]

    def record(self, act: Act, subject: Subject, value: Record | None, undoes: str = "") -> None:
        """Replaces what the marker saw. What they did not see stands beside the new step."""
        standing = self.history.standing(subject)
        seen = self.history.standing(subject, act.sight)
        known = [_meaning(step) for step in seen] or [None]
        step = Step(
            action=act.id,
            by=act.by,
            via=act.via,
            subject=subject,
            value=value.model_dump(mode="json") if value else None,
            saw=act.saw,
            # A step that came later, but put back what they saw, is no news to them.
            replaces=tuple(s.id for s in standing if act.sight(s) or _meaning(s) in known),
            undoes=undoes,
        )
        self.history.add(step)

    def give(
        self,
        act: Act,
        entry: Entry,
        student: str,
        criterion: str,
        mark: Mark | None,
        *,
        alone: bool = False,
    ) -> None:
        """Also to each partner, unless it is for `student` alone or theirs is. None takes back."""
        self.make_own(entry, criterion)
        now = {s.id: self.mark_for(entry, s.id, criterion) for s in entry.students}
        value = mark.model_copy(update={"alone": alone}) if mark else None
        for who, decision in now.items():
            if who == student or not (alone or (decision.value and decision.value.alone)):
                self.record(act, (MARK, who, criterion), value)

    def make_own(self, entry: Entry, criterion: str) -> None:
        """Copies a shared mark to each partner under whose id it is not yet recorded."""
        for student in entry.students:
            subject = (MARK, student.id, criterion)
            earlier = tuple(step.id for step in self.history.standing(subject))
            for step in self.mark_for(entry, student.id, criterion).steps:
                if step.subject != subject:
                    changes = {"id": new_id(), "subject": subject, "replaces": earlier}
                    self.history.add(step.model_copy(update=changes))

    def undo(self, act: Act, action: str, within: Sight = sees_all) -> list[Step]:
        """Puts back what each step of `action` changed. Gives those steps."""
        steps = [s for s in self.history.steps if s.action == action and within(s)]
        for step, earlier in [(step, self.history.before(step)) for step in steps]:
            self.record(act, step.subject, value_of(earlier), undoes=step.id)
        return steps

    def carry_over(self, heirs: Mapping[str, Sequence[str]]) -> None:
        """Copies each student's steps to their new ids. Doing so again adds nothing."""
        for step in list(self.history.steps):
            student = student_of(step)
            for heir in heirs.get(student, ()) if student else ():
                if heir != student:
                    changes = {
                        "id": _carried([step.id], heir)[0],
                        "subject": (step.subject[0], heir, *step.subject[2:]),
                        "replaces": _carried(step.replaces, heir),
                    }
                    self.history.add(step.model_copy(update=changes))


def _carried(step_ids: Iterable[str], heir: str) -> tuple[str, ...]:
    return tuple(digest_of(f"{step_id} {heir}")[:12] for step_id in step_ids)


def _meaning(step: Step) -> object:
    """Equal for two steps between which there is nothing to choose."""
    value = value_of(step)
    if isinstance(value, Mark):
        return value.points, value.out_of, value.digest, tuple(value.comment.split())
    return value.choice if isinstance(value, Answer) else value


def typed_points(text: str, criterion: Heading) -> Points:
    """`2.5`, `2,5` or `2.5/3`."""
    earned, slash, out_of = text.partition("/")
    points = parse_number(earned)
    if points is None or (slash and parse_number(out_of) != criterion.points):
        raise GraderError(f"'{text}' is not a number of points out of {criterion.points}.")
    if not 0 <= points <= criterion.points:
        raise GraderError(f"{criterion.id} takes from 0 to {criterion.points} points, not {text}.")
    return tidy_points(points)
