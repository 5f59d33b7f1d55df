"""Where a check's recorded games come from: the reference, played here, or a kit."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from grader.checks.compare.cases import Recording
from grader.checks.compare.plan import Plan
from grader.checks.compare.reference import Reference
from grader.errors import GraderError, HandInError
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure
from grader.marking.assignment import Assignment
from grader.marking.submission import Source, Submission
from grader.marking.workshop import accepted_projects, open_workshop
from grader.sandbox import Sandbox

RECORDED = "recorded.json"


def reference_folder(assignment: Assignment) -> Path | None:
    """Python's reference, whose draws say their ranges; else the handout's; else the first."""
    references = assignment.course.references(assignment.name)
    preferred = ("python", assignment.rubric.language, *references)
    return next((references[name] for name in preferred if name in references), None)


@contextmanager
def open_reference(assignment: Assignment, sandbox: Sandbox) -> Iterator[Reference]:
    if (folder := reference_folder(assignment)) is None:
        raise GraderError(
            f"There is nothing to compare with. Put a solution in "
            f"reference/{assignment.name}/<language>/."
        )
    name = f"reference/{assignment.name}/{folder.name}"
    with open_workshop(sandbox) as workshop:
        try:
            handin = workshop.unpack(folder)
            project = accepted_projects(handin, list(LANGUAGES))[0]
            program, _ = workshop.build(handin, project)
        except (BuildFailure, HandInError) as failure:
            raise GraderError(f"{name} cannot be built. Run `grader verify`.") from failure
        source = Source(name, project.language, project.sources, ())
        yield Reference(
            name, Submission(program, project.language, 0, {}), source, assignment.rubric
        )


_remembered: dict[object, Recording] = {}


def recording_of(assignment: Assignment, plan: Plan, seed: int, sandbox: Sandbox) -> Recording:
    """Played once for a whole class, and again only if the reference changes."""
    folder = reference_folder(assignment)
    files = sorted(folder.rglob("*")) if folder else []
    contents = tuple((path, path.read_bytes()) for path in files if path.is_file())
    key = plan.key, seed, contents, repr((assignment.rubric.actions, assignment.rubric.vocabulary))
    if key not in _remembered:
        with open_reference(assignment, sandbox) as reference:
            _remembered[key] = reference.record(plan, seed)
    return _remembered[key]


_RECORDINGS = TypeAdapter(dict[str, Recording])


def read_recordings(assignment: Assignment) -> dict[str, Recording] | None:
    """A kit's games, by the key of their plan. An instructor's course has none."""
    path = assignment.course.rubric_folder(assignment.name) / RECORDED
    try:
        return _RECORDINGS.validate_json(path.read_bytes()) if path.is_file() else None
    except ValidationError as error:
        raise GraderError(f"{path} is damaged. Get a fresh copy of the kit.") from error


def dump_recordings(recordings: dict[str, Recording]) -> bytes:
    return _RECORDINGS.dump_json(recordings)
