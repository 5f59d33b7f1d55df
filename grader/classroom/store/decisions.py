"""What people have decided, as it follows from the history, and the ways to add to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from grader.classroom.sheets.table import parse_number
from grader.classroom.store.history import History, Sight, Step, Subject, new_id, sees_all
from grader.classroom.store.records import Entry, Heading
from grader.classroom.store.storage import digest_of
from grader.classroom.store.values import ANSWER, KINDS, MARK, Answer, Decided, Mark
from grader.errors import GraderError
from grader.marking.result import Points, tidy_points

V = TypeVar("V", bound=Decided)


def value_of(step: Step | None) -> Decided | None:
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

    def decision(self, kind: type[V], subject: Subject) -> Decision[V]:
        steps = tuple(self.history.standing(subject))
        if len(steps) > 1:
            meanings = list(map(_meaning, steps))
            steps = tuple(s for i, s in enumerate(steps) if meanings[i] not in meanings[:i])
        value = steps[0].value if steps else None
        return Decision(None if value is None else kind.model_validate(value), steps)

    def answer_to(self, key: str) -> Decision[Answer]:
        return self.decision(Answer, (ANSWER, key))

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
            if mark := self.decision(Mark, subject).value:
                marks.setdefault(subject[1], {})[subject[2]] = mark
        return marks

    def personal_subjects(self, kind: str) -> dict[str, list[str]]:
        """By student, what has been decided about them: the last part of each subject."""
        found: dict[str, list[str]] = {}
        for _, student, about in self.history.subjects(kind):
            found.setdefault(student, []).append(about)
        return found

    def shared(self, kind: type[V], entry: Entry, subject: Subject) -> Decision[V]:
        """A student with no decision of their own shares a partner's, as when they join later."""
        own = self.decision(kind, subject)
        if own.value or own.dispute or len(entry.students) == 1:
            return own
        theirs = (self.decision(kind, _for(s.id, subject)) for s in entry.students)
        shared = {d.steps[0].id: d for d in theirs if d.value and d.value.is_shared}
        return shared.get(self.history.latest(d.steps[0] for d in shared.values()), own)

    def mark_for(self, entry: Entry, student: str, criterion: str) -> Decision[Mark]:
        """As it was given. Its saved comments may have changed since: see `SavedComments`."""
        return self.shared(Mark, entry, (MARK, student, criterion))

    def marking_steps(self, entry: Entry, student: str, criterion: str) -> list[Step]:
        """All that has been done to this mark, oldest first."""
        own = self.history.about((MARK, student, criterion))
        return [*own, *(s for s in self.mark_for(entry, student, criterion).steps if s not in own)]

    def record(self, act: Act, subject: Subject, value: Decided | None, undoes: str = "") -> None:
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
        """None takes the mark back."""
        value = mark.model_copy(update={"alone": alone}) if mark else None
        self.share(act, entry, (MARK, student, criterion), value, alone=alone)

    def share(
        self,
        act: Act,
        entry: Entry,
        subject: Subject,
        value: Decided | None,
        *,
        alone: bool = False,
    ) -> None:
        """Records it for each partner too, unless it is for the one student alone or theirs is."""
        self.make_own(entry, subject)
        subjects = (_for(student.id, subject) for student in entry.students)
        now = {each: self.shared(KINDS[each[0]].value, entry, each).value for each in subjects}
        for each, theirs in now.items():
            if each == subject or not (alone or (theirs and not theirs.is_shared)):
                self.record(act, each, value)

    def make_own(self, entry: Entry, subject: Subject) -> None:
        """Copies a shared decision to each partner under whose id it is not yet recorded."""
        for own in (_for(student.id, subject) for student in entry.students):
            earlier = tuple(step.id for step in self.history.standing(own))
            for step in self.shared(KINDS[own[0]].value, entry, own).steps:
                if step.subject != own:
                    changes = {"id": new_id(), "subject": own, "replaces": earlier}
                    self.history.add(step.model_copy(update=changes))

    def make_all_own(self, teams: Sequence[Entry]) -> None:
        for kind in (name for name, kind in KINDS.items() if kind.is_personal):
            decided = self.personal_subjects(kind)
            for entry in teams:
                for about in decided_about(entry, decided):
                    self.make_own(entry, (kind, entry.students[0].id, about))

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
                    self.copy(step, _for(heir, step.subject))

    def copy(self, step: Step, subject: Subject) -> None:
        """To a subject that differs in its first part. Copy a subject's steps all, and in order."""
        changes = {
            "id": _carried([step.id], subject[1])[0],
            "subject": subject,
            "replaces": _carried(step.replaces, subject[1]),
        }
        self.history.add(step.model_copy(update=changes))


def _carried(step_ids: Iterable[str], heir: str) -> tuple[str, ...]:
    return tuple(digest_of(f"{step_id} {heir}")[:12] for step_id in step_ids)


def _for(student: str, subject: Subject) -> Subject:
    return (subject[0], student, *subject[2:])


def decided_about(entry: Entry, by_student: Mapping[str, Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(x for s in entry.students for x in by_student.get(s.id, ())))


def _meaning(step: Step) -> object:
    value = value_of(step)
    return value.meaning if value else None


def typed_points(text: str, criterion: Heading) -> Points:
    """`2.5`, `2,5` or `2.5/3`."""
    earned, slash, out_of = text.partition("/")
    points = parse_number(earned)
    if points is None or (slash and parse_number(out_of) != criterion.points):
        raise GraderError(f"'{text}' is not a number of points out of {criterion.points}.")
    if not 0 <= points <= criterion.points:
        raise GraderError(f"{criterion.id} takes from 0 to {criterion.points} points, not {text}.")
    return tidy_points(points)
