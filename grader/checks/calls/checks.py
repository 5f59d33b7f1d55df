"""The built-in checks of functions and classes, which need no Python of the author's."""

from grader.checks.calls.comparison import Calls
from grader.checks.calls.plan import (
    DEFAULT_CALLS,
    ClassName,
    FunctionName,
    GeneratedStepEntry,
    Ignorable,
    ListedEntry,
    Plan,
    StepEntry,
)
from grader.checks.calls.shapes import ShapeEntry
from grader.checks.calls.values import Likeness
from grader.checks.compare.plan import Count
from grader.checks.compare.tolerance import Tolerance
from grader.marking.checks import check


@check
def calls(
    program: Calls,
    *,
    function: FunctionName,
    arguments: list[ListedEntry] | None = None,
    generate: list[ShapeEntry] | None = None,
    calls: Count = DEFAULT_CALLS,
    tolerance: Tolerance = 0,
    ignore: list[Ignorable] | None = None,
    printed: bool | None = None,
) -> None:
    """The function gives the right results."""
    plan = Plan.of(locals())
    program.run(plan, Likeness(tolerance=tolerance, ignore=frozenset(ignore or ())), printed)


@check
def objects(
    program: Calls,
    *,
    class_: ClassName,
    arguments: list[ListedEntry] | None = None,
    generate: list[ShapeEntry] | None = None,
    generate_steps: list[GeneratedStepEntry] | None = None,
    steps: list[StepEntry] | None = None,
    calls: Count = DEFAULT_CALLS,
    tolerance: Tolerance = 0,
    ignore: list[Ignorable] | None = None,
    printed: bool | None = None,
) -> None:
    """The class's objects behave as they should."""
    plan = Plan.of(locals())
    program.run(plan, Likeness(tolerance=tolerance, ignore=frozenset(ignore or ())), printed)
