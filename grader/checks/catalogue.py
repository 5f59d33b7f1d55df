"""The built-in checks by name, and the assignments that use them."""

import importlib

from grader.marking.assignment import Assignment, checks_in, read_assignment
from grader.marking.checks import Check
from grader.marking.course import Course

# A check is named `family.function`. A family's module is imported only when a rubric names it.
_FAMILIES = {"source": "grader.checks.source", "compare": "grader.checks.compare.checks"}


def built_in_checks(family: str | None = None) -> dict[str, Check]:
    """The checks of one family, or of them all."""
    return {
        f"{prefix}.{name}": check
        for prefix, module in _FAMILIES.items()
        if family in (None, prefix)
        for name, check in checks_in(importlib.import_module(module)).items()
    }


def load_assignment(course: Course, name: str) -> Assignment:
    """Raises GraderError, with a line for each mistake in the rubric."""
    return read_assignment(course, name, built_in_checks)
