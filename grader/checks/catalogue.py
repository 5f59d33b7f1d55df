"""The built-in checks by name, and the assignments that use them."""

import importlib

from grader.marking.assignment import Assignment, checks_in, read_assignment
from grader.marking.checks import Check
from grader.marking.course import Course

# A check is named `family.function`. A family's module is imported only when a rubric names it.
_FAMILIES = {
    "source": "grader.checks.source",
    "compare": "grader.checks.compare.checks",
    "memory": "grader.checks.memory",
    "suite": "grader.checks.suite.checks",
}
# These are modules of their own, so that neither they nor their family slow the other's start.
_APART = dict.fromkeys(("compare.calls", "compare.objects"), "grader.checks.calls.checks")


def built_in_checks(family: str | None = None) -> dict[str, Check]:
    """The checks of one family, or of them all. One that stands apart is asked for by name."""
    modules = [
        (key, module) for key, module in (_FAMILIES | _APART).items() if family in (None, key)
    ]
    return {
        f"{key.partition('.')[0]}.{name}": check
        for key, module in modules
        for name, check in checks_in(importlib.import_module(module)).items()
    }


def load_assignment(course: Course, name: str) -> Assignment:
    """Raises GraderError, with a line for each mistake in the rubric."""
    return read_assignment(course, name, built_in_checks)
