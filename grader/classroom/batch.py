"""Marks a class: whatever is not marked as things now stand."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.classroom.fingerprint import marking_digest
from grader.classroom.people.names import printable
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.outcomes import StoredResult, marked_from
from grader.classroom.store.records import Entry, Heading, Roster, SavedComment, Scheme
from grader.classroom.workers.local import mark_locally
from grader.classroom.workers.process import Reply, Setup
from grader.errors import GraderError
from grader.marking.course import Course
from grader.marking.result import Result, tidy_points

if TYPE_CHECKING:
    from grader.marking.marker import Marker

Crew = Callable[[Setup, Mapping[str, Path]], Generator[tuple[str, Reply], None, None]]


def course_of(scheme: Scheme) -> Course:
    if scheme.course is None:
        return Course.bundled()
    if not Path(scheme.course, "rubrics").is_dir():
        raise GraderError(f"The course is no longer at {scheme.course}. Say where with --course.")
    return Course(Path(scheme.course))


def current_scheme(course: Course, name: str, seed: int, earlier: Scheme | None) -> Scheme:
    """The assignment is loaded, which is slow, only if it has changed."""
    course.require(name)
    digest = marking_digest(course, name)
    place = None if course == Course.bundled() else str(course.root)
    if earlier and earlier.digest == digest:
        return earlier.model_copy(update={"course": place, "seed": seed})
    from grader.checks.catalogue import load_assignment

    rubric = load_assignment(course, name).rubric
    criteria = tuple(
        Heading(
            id=c.id,
            title=c.title,
            points=tidy_points(c.points),
            manual=c.manual,
            comments=tuple(
                SavedComment(id=x.id, text=x.text, costs=tidy_points(x.costs)) for x in c.comments
            ),
        )
        for c in rubric.criteria
    )
    return Scheme(
        assignment=name,
        course=place,
        title=rubric.title,
        total=tidy_points(rubric.total),
        criteria=criteria,
        seed=seed,
        digest=digest,
    )


def outdated(folder: ClassFolder, roster: Roster, *, retry_errors: bool = True) -> list[Entry]:
    summaries, answers = folder.summaries(roster), folder.decisions().choices

    def is_marked(entry: Entry, student: str) -> bool:
        summary = summaries.get(student)
        if summary is None or (retry_errors and summary.has_error):
            return False
        return summary.is_current(roster.scheme, entry, answers)

    return [e for e in roster.entries if not all(is_marked(e, s.id) for s in e.students)]


def mark_entries(
    folder: ClassFolder,
    roster: Roster,
    entries: Sequence[Entry],
    crew: Crew = mark_locally,
    on_marked: Callable[[], object] = lambda: None,
) -> None:
    """Each result is stored as it arrives, so that a run that is killed can resume."""
    scheme, answers = roster.scheme, folder.decisions().choices
    course = course_of(scheme)

    @cache
    def marker() -> "Marker":
        from grader.checks.catalogue import load_assignment
        from grader.marking.marker import Marker
        from grader.sandbox import sandbox_or_none

        assignment = load_assignment(course, scheme.assignment)
        return Marker(assignment, sandbox_or_none(roster.sandbox), scheme.seed)

    def store(entry: Entry, result: Result) -> None:
        details: dict[str, Any] = dict(result) | {
            "marked_from": marked_from(scheme, entry),
            "answers": {key: answers[key] for key in result.answers_used},
        }
        for student in entry.students:
            folder.save_result(StoredResult(**details, student=student.id))
        on_marked()

    for entry in entries:
        if entry.obstacle:
            store(entry, marker().unmarked(entry.name, "review", entry.obstacle))
    playable = {entry.id: entry for entry in entries if not entry.obstacle}
    if not playable:
        return
    private = (str(folder.root.resolve()), roster.download, *roster.earlier_downloads)
    setup = Setup(
        str(course.root), scheme.assignment, scheme.seed, roster.sandbox, answers, private
    )
    with closing(crew(setup, {key: folder.handin(e) for key, e in playable.items()})) as replies:
        for key, reply in replies:
            entry = playable[key]
            if reply.result:
                store(entry, Result.model_validate_json(reply.result))
            else:
                store(entry, marker().unmarked(entry.name, "error", printable(reply.failure)))
