"""Applies the late policy to a download as it joins the class."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from grader.classroom.downloads import LMS_TITLES, Attempt
from grader.classroom.late.lateness import Deadlines
from grader.classroom.late.options import LateOptions
from grader.classroom.late.sheets import only_one, read_extensions, read_times
from grader.classroom.people.names import listed
from grader.classroom.people.partners import finder_of, teammates
from grader.classroom.store.records import Extension, LatePolicy, Roster, Student, Team
from grader.errors import GraderError


class Timekeeper:
    def __init__(
        self,
        due: datetime | None,
        options: LateOptions,
        earlier: Roster | None,
        attempts: Sequence[Attempt],
        teams: Sequence[Team],
    ) -> None:
        """`attempts` are all those of the download."""
        self.warnings: list[str] = []
        self._options = options
        self._mates = teammates(teams, attempts)
        held = (
            [student for entry in earlier.entries for student in entry.students] if earlier else []
        )
        sent = [student for attempt in attempts for student in attempt.students]
        partners = [member for team in teams for member in team.members]
        self._students = [*partners, *held, *sent]
        policy = options.laid_over(earlier.late_policy if earlier else LatePolicy())
        self.deadlines = Deadlines(due or (earlier.due if earlier else None), policy)
        self._require_sound()
        self._extensions: dict[str, Extension] = {}
        if policy.extensions or options.extensions:
            policy = policy.model_copy(update={"extensions": self._resolve(policy.extensions)})
            self.deadlines = Deadlines(self.deadlines.due, policy)

    def _require_sound(self) -> None:
        deadlines = self.deadlines
        due, cutoff = deadlines.due, deadlines.policy.cutoff
        if not due and (deadlines.policy.penalty or deadlines.policy.grace_seconds):
            raise GraderError("A late penalty or a grace period needs a due time. Add --due TIME.")
        if not (due or cutoff) and self._options.extensions:
            raise GraderError("Extensions need a due time. Add --due TIME.")
        if due and cutoff and deadlines.on_clock(cutoff) < deadlines.on_clock(due):
            raise GraderError(
                f"The cut-off, {cutoff:%Y-%m-%d %H:%M}, is before the due time, "
                f"{due:%Y-%m-%d %H:%M}. Give a later --cutoff, or --cutoff none."
            )

    def _resolve(self, kept: Sequence[Extension]) -> tuple[Extension, ...]:
        """A sheet replaces what it said before, and what other sheets said of its students."""
        path, find = self._options.extensions, finder_of(self._students)
        given = read_extensions(path, self._students) if path else []
        others = [e for e in kept if not path or e.file != str(path.resolve())]
        unknown, useless = [], []
        for extension in (*others, *given):
            where = f"{extension.file}:{extension.line}"
            student = only_one(find(extension.student), extension.student, where)
            who = student.id if student else f"/{extension.student.id}"
            first = self._extensions.get(who, extension)
            is_same = (first.due, first.cutoff) == (extension.due, extension.cutoff)
            if first.file == extension.file and not is_same:
                name = (student or extension.student).label
                raise GraderError(f"{where}: line {first.line} gives {name} another time.")
            self._extensions[who] = extension
            if student is None:
                unknown.append(extension.student.label)
            elif self._changes_nothing(extension):
                useless.append(student.label)
        if unknown:
            self.warnings.append(
                f"No hand-in fits the extension for: {listed(unknown)}. It is kept for a later "
                "download. If they have handed in, name them as `student` in grades.csv."
            )
        if useless:
            self.warnings.append(f"The extension is not after the due time for: {listed(useless)}.")
        return tuple(self._extensions.values())

    def _changes_nothing(self, extension: Extension) -> bool:
        due_with = self.deadlines.due_with
        is_same = self.deadlines.due and due_with(extension) == due_with(None)
        return bool(is_same and not extension.cutoff)

    def extension_for(self, students: Iterable[Student]) -> Extension | None:
        """One hand-in has one due time: the latest that any partner has."""
        ids = [i for student in students for i in (student.id, *self._mates.get(student.id, ()))]
        own = (self._extensions[i] for i in ids if i in self._extensions)
        return max(own, key=lambda e: self.deadlines.on_clock(e.due), default=None)

    def is_past_cutoff(self, students: Iterable[Student], time: datetime | None) -> bool:
        return self.deadlines.is_past_cutoff(time, self.extension_for(students))

    def times_given(self) -> dict[str, datetime]:
        if not (path := self._options.times):
            return {}
        times, unknown = read_times(path, list({s.id: s for s in self._students}.values()))
        if not times:
            raise GraderError(f"{path} gives a time for nobody who has handed in.")
        if unknown:
            self.warnings.append(f"No hand-in fits the time for: {listed(unknown)}.")
        return times

    def give_times(self, attempts: Iterable[Attempt], times: dict[str, datetime]) -> None:
        """Only to those for which the download has none."""
        for attempt in attempts:
            if not any(upload.time for upload in attempt.uploads):
                own = [student.id for student in attempt.students]
                mates = [mate for student in own for mate in self._mates.get(student, ())]
                attempt.time = next((times[i] for i in own + mates if i in times), attempt.time)

    def judge(self, attempts: Sequence[Attempt], lms: str, *, is_due_new: bool) -> None:
        """Sets each hand-in's extension, and whether it is late."""
        deadlines, times = self.deadlines, [attempt.time for attempt in attempts if attempt.time]
        if deadlines.policy.needs_times and not times:
            sheet = "the grading worksheet" if lms == "moodle" else "a sheet of `student,handed_in`"
            raise GraderError(
                f"A download from {LMS_TITLES[lms]} gives no hand-in times, and a late penalty or "
                f"a cut-off needs them. Give {sheet} with --times FILE."
            )
        if is_due_new and not times:
            self.warnings.append("--due has no effect: this download gives no hand-in times.")
        named = deadlines.due or deadlines.policy.cutoff
        is_zoned = any(time.tzinfo for time in times)
        if deadlines.policy.needs_times and named and not named.tzinfo and is_zoned:
            self.warnings.append(
                f"The deadline is read in this machine's zone, {named.astimezone():%Z}. "
                "For another, add it to --due, as in '2026-09-14 23:59-05:00'."
            )
        for attempt in attempts:
            attempt.extension = self.extension_for((*attempt.students, *attempt.source.senders))
            if deadlines.due and attempt.time:
                attempt.late = bool(deadlines.overrun(attempt.time, attempt.extension))
