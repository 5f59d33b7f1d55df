"""Where a check's recorded games come from: the reference, played here, or a kit."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError

from grader.checks.compare.cases import Recording
from grader.checks.compare.plan import Plan
from grader.checks.compare.reference import Reference
from grader.errors import GraderError
from grader.marking.assignment import Assignment
from grader.marking.work import reference_stamp, reference_work
from grader.sandbox import Sandbox

RECORDED = "recorded.json"


@contextmanager
def open_reference(assignment: Assignment, sandbox: Sandbox) -> Iterator[Reference]:
    with reference_work(assignment, sandbox) as work:
        yield Reference(work.name, work.submission(), work.source, assignment.rubric)


_remembered: dict[object, Recording] = {}


def recording_of(assignment: Assignment, plan: Plan, seed: int, sandbox: Sandbox) -> Recording:
    """Played once for a whole class, and again only if the reference changes."""
    words = repr((assignment.rubric.actions, assignment.rubric.vocabulary))
    key = plan.key, seed, reference_stamp(assignment), words
    if key not in _remembered:
        with open_reference(assignment, sandbox) as reference:
            _remembered[key] = reference.record(plan, seed)
    return _remembered[key]


_RECORDINGS = TypeAdapter(dict[str, Recording])


def read_recordings(assignment: Assignment) -> dict[str, Recording] | None:
    """A kit's games, by the key of their plan. An instructor's course has none."""
    path = assignment.course.rubric_folder(assignment.name) / RECORDED
    try:
        stored = _RECORDINGS.validate_json(path.read_bytes()) if path.is_file() else {}
    except ValidationError as error:
        raise GraderError(f"{path} is damaged. Get a fresh copy of the kit.") from error
    return {
        key.removesuffix(assignment.target.key): games
        for key, games in stored.items()
        if key.partition(" ")[0] + assignment.target.key == key
    } or None


def dump_recordings(recordings: dict[str, Recording]) -> bytes:
    return _RECORDINGS.dump_json(recordings)
