"""The built-in `suite.` checks."""

from functools import partial
from typing import Annotated

from pydantic import BeforeValidator, Field

from grader.checks.suite import files, students
from grader.checks.suite.instructors import Suite
from grader.checks.suite.students import StudentTests
from grader.marking.checks import Check


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Names = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(_as_list, json_schema_input_type=list[str] | str),
]


def _instructors(suite: Suite, *, file: str, select: Names | None = None) -> None:
    """Passes the course's tests."""
    suite.run(file, select)


def _students(
    tests: StudentTests,
    *,
    faults: str | None = None,
    select: Names | None = None,
    at_least: Annotated[int, Field(ge=1)] | None = None,
    file: str | None = None,
) -> None:
    """Your own tests pass on right code, and catch faults."""
    tests.run(file, faults, select, at_least)


pytest = Check(_instructors, partial(files.mistakes_in, ".py"))
junit = Check(_instructors, partial(files.mistakes_in, ".java"))
student = Check(_students, students.mistakes_in)
