"""Adds a download to the class that is already in the folder."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.downloads import Attempt
from grader.classroom.downloads.latest import combined, holds_program
from grader.classroom.downloads.moodle import is_blind
from grader.classroom.people.names import words_of
from grader.classroom.staging import contents_of, stored_attempt
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry, Origin, Student

_KEEP_EVERY_ATTEMPT = ("blackboard", "brightspace")
_SAME_DATE_SECONDS = 60


@dataclass(frozen=True, eq=False)
class Held:
    """A hand-in that the class has already."""

    entry: Entry
    origin: Origin


@dataclass
class Merged:
    attempts: list[Attempt] = field(default_factory=list)
    new: list[Student] = field(default_factory=list)
    absent: list[Student] = field(default_factory=list)  # from the download
    replaced: list[Student] = field(default_factory=list)
    older: list[Student] = field(default_factory=list)  # in the download than in the class
    too_late: list[Student] = field(default_factory=list)  # so their earlier hand-in stays
    renamed: dict[str, list[str]] = field(default_factory=dict)


_Old = tuple[Held, Student]
_New = tuple[Attempt, Student]


def merge(
    attempts: Sequence[Attempt],
    held: Sequence[Held],
    folder: ClassFolder,
    *,
    withdraw: bool = False,
    replace: bool = False,
    is_past_cutoff: Callable[[Sequence[Student], datetime | None], bool] = lambda who, when: False,
) -> Merged:
    """Students keep their ids. `replace` prefers the download's hand-in even if it is older."""
    merged, pairs = Merged(), _pairs(attempts, held, folder)
    moved: set[tuple[Held, str]] = set()
    passed_over: dict[Held, datetime | None] = {}
    for attempt in attempts:
        students, earlier = [], None
        for student in attempt.students:
            if (found := pairs.get((attempt, student.id))) is None:
                merged.new.append(student)
                students.append(student)
                continue
            old, known = found
            is_changed = attempt.source.contents != _contents(old, folder)
            is_past = is_past_cutoff(attempt.students, attempt.time)
            was_past = is_past_cutoff(old.entry.students, old.entry.time)
            is_another = is_changed or attempt.source.uploads != old.origin.uploads
            if is_past and is_another and not (was_past or replace or old.entry.obstacle):
                merged.too_late.append(known)
                passed_over[old] = attempt.time
                continue
            is_in_time_alone = was_past and attempt.time and not is_past
            if not (replace or is_in_time_alone) and _is_superseded(attempt, old, is_changed):
                merged.older += [known] if is_changed else []
                continue
            students.append(student := _as_known(student, known))
            moved.add((old, known.id))
            merged.replaced += [student] if is_changed else []
            merged.renamed |= {known.id: [student.id]} if student.id != known.id else {}
            earlier = earlier or old
        if students:
            attempt = _following(attempt, earlier, folder, replace) if earlier else attempt
            attempt.students = tuple(students)
            merged.attempts.append(attempt)
    present = {(old, known.id) for old, known in pairs.values()}
    for old in held:
        staying = [s for s in old.origin.senders if (old, s.id) not in moved]
        absent = [student for student in staying if (old, student.id) not in present]
        merged.absent += absent
        if staying := [s for s in staying if not (withdraw and s in absent)]:
            time = passed_over.get(old, old.origin.passed_over)
            origin = old.origin.model_copy(update={"passed_over": time})
            merged.attempts.append(stored_attempt(old.entry, origin, folder))
            merged.attempts[-1].students = tuple(staying)
    return merged


def _pairs(
    attempts: Sequence[Attempt], held: Sequence[Held], folder: ClassFolder
) -> dict[tuple[Attempt, str], _Old]:
    """Who in the download is who in the class. The surest signs are tried first."""
    olds = [(old, student) for old in held for student in old.origin.senders]
    news = [(attempt, student) for attempt in attempts for student in attempt.students]
    pairs: dict[tuple[Attempt, str], _Old] = {}

    def pair_by(
        signs: Callable[[Origin, Student], Iterable[Hashable]],
        agree: Callable[[Student, Student], bool] = lambda one, other: True,
    ) -> None:
        if len(pairs) == min(len(olds), len(news)):
            return
        taken = {(old, student.id) for old, student in pairs.values()}
        known: dict[Hashable, list[_Old]] = {}
        for old, student in olds:
            for sign in () if (old, student.id) in taken else set(signs(old.origin, student)):
                known.setdefault(sign, []).append((old, student))
        claims: dict[tuple[Held, str], list[tuple[_New, _Old]]] = {}
        for attempt, student in news:
            if (attempt, student.id) not in pairs:
                alike = (o for sign in signs(attempt.source, student) for o in known.get(sign, ()))
                fits = {(o[0], o[1].id): o for o in alike if agree(student, o[1])}
                for key, fit in fits.items() if len(fits) == 1 else ():
                    claims.setdefault(key, []).append(((attempt, student), fit))
        for ((attempt, student), fit), *rivals in claims.values():
            if not rivals:
                pairs[attempt, student.id] = fit

    def one_is_anonymous(one: Student, other: Student) -> bool:
        return one.is_anonymous != other.is_anonymous

    unknown = {id(old.origin): old for old in held if not old.origin.contents}

    def files_of_release_1(origin: Origin, student: Student) -> Iterator[str]:
        if student.is_anonymous and id(origin) in unknown:
            yield _contents(unknown[id(origin)], folder)
        elif origin.lms == "canvas" and not student.is_anonymous:
            yield origin.contents

    pair_by(lambda origin, _: [u.name for u in origin.uploads if origin.lms == "folder"])
    pair_by(lambda _, student: [(student.id, student.name)], _may_be_one)
    pair_by(lambda _, student: [(_bare(student.id), student.name)], _may_be_one)
    pair_by(lambda _, student: [student.id.casefold()], _may_be_one)
    pair_by(lambda _, student: [_bare(student.id)], _may_be_one)
    pair_by(lambda origin, _: filter(None, (u.file_id for u in origin.uploads)), one_is_anonymous)
    pair_by(files_of_release_1, one_is_anonymous)
    return pairs


def _bare(student_id: str) -> str:
    """Without the number that tells two hand-ins of one name apart."""
    return re.sub("~[0-9]+$", "", student_id).casefold()


def _may_be_one(one: Student, other: Student) -> bool:
    """Names change. But Moodle and Brightspace use one number for a group and for a person."""
    if one.is_anonymous or other.is_anonymous:  # two such ids may differ by case alone
        return list(one.keys.values()) == list(other.keys.values())
    if any(s.keys.keys() - {"moodle"} or is_blind(s.name) for s in (one, other)):
        return True
    return one.name == other.name or not set(words_of(one.name)).isdisjoint(words_of(other.name))


def _as_known(student: Student, known: Student) -> Student:
    """As the download that says most about them has them."""

    def told(who: Student) -> int:
        return 0 if "label" in who.keys else 1 if who.is_anonymous or is_blind(who.name) else 2

    if student == known or told(student) < told(known):
        return known
    if known.is_anonymous and not student.is_anonymous:
        return student
    return student.model_copy(update={"id": known.id})


def _contents(old: Held, folder: ClassFolder) -> str:
    return old.origin.contents or contents_of(stored_attempt(old.entry, old.origin, folder))


def _last_sent(origin: Origin) -> float | None:
    times = [upload.time for upload in origin.uploads]
    if times and all(times):
        return max(time.timestamp() for time in times if time)
    return max((upload.file_id for upload in origin.uploads if upload.file_id), default=None)


def _is_superseded(attempt: Attempt, old: Held, is_changed: bool) -> bool:
    """Whether the class has a later hand-in than the download's, or one made of more uploads."""
    new, had = attempt.source, old.origin
    if is_changed and new.contents in had.replaced and new.lms != had.lms:
        return True
    sent, had_sent = _last_sent(new), _last_sent(had)
    if new.lms == had.lms and sent is not None and had_sent is not None:
        is_a_part = not is_changed and set(new.uploads) < set(had.uploads)
        return sent < had_sent or (sent == had_sent and is_a_part)
    if not is_changed or old.entry.obstacle:  # such as a download that was damaged
        return False
    if new.download != had.download and new.contents in had.replaced:
        return True
    if new.lms != had.lms or (new.lms == "folder" and new.download == had.download):
        return False
    return bool(
        new.dated and had.dated and (had.dated - new.dated).total_seconds() > _SAME_DATE_SECONDS
    )


def _following(attempt: Attempt, old: Held, folder: ClassFolder, replace: bool) -> Attempt:
    """The download's hand-in, with what it needs of the one that it follows."""
    origin, had = attempt.source, _contents(old, folder)
    names = {upload.name for upload in attempt.uploads}
    unseen = [upload for upload in old.origin.uploads if upload.name and upload.name not in names]
    is_continued = origin.lms == old.origin.lms and origin.lms in _KEEP_EVERY_ATTEMPT
    if unseen and is_continued and attempt.time and old.entry.time and not replace:
        attempt.uploads = [*unseen, *attempt.uploads]
        if origin.lms == "brightspace" or not holds_program(attempt):
            attempt = combined([stored_attempt(old.entry, old.origin, folder), attempt], origin.lms)
    if had == origin.contents:
        if folder.handin(old.entry).is_dir():
            attempt.folder = old.entry.name  # a new name would make it a changed hand-in
        attempt.time = attempt.time or old.entry.time  # such as one from a sheet
        if attempt.late is None and attempt.time == old.entry.time:
            attempt.late = old.entry.late
    gone = [c for c in dict.fromkeys((*old.origin.replaced, had)) if c != origin.contents]
    attempt.origin = origin.model_copy(update={"replaced": tuple(gone)})
    attempt.place = old.entry.id
    return attempt
