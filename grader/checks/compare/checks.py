"""The built-in `compare.` checks, which need no Python of the author's.

The reference and the submission get the same inputs and the same chance, and are compared turn
by turn. Each check takes the options of a `Plan`, and some of its own.
"""

import re
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
)

from grader.checks.compare.comparison import Comparison
from grader.checks.compare.files import FilesJudge
from grader.checks.compare.lines import LinesJudge
from grader.checks.compare.literal import (
    EndingJudge,
    ForbiddenJudge,
    Ignorable,
    PatternJudge,
    TextJudge,
)
from grader.checks.compare.numbers import NumberJudge, Order
from grader.checks.compare.plan import Count, Inputs, Outcomes, PartEntry, Phrases, Plan
from grader.checks.compare.refusals import RefusalJudge
from grader.checks.compare.status import StatusJudge
from grader.checks.compare.tolerance import Tolerance
from grader.checks.compare.words import WordJudge
from grader.errors import GraderError
from grader.marking.checks import check


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


def _compiles(pattern: str) -> str:
    try:
        _compiled(pattern)
    except re.error as error:
        raise ValueError(f"'{pattern}' is not a regular expression: {error}.") from error
    return pattern


def _each_its_own_meaning(words: object) -> object:
    return {str(word): [word] for word in words} if isinstance(words, list) else words


Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
Words = Annotated[
    dict[str, Phrases],
    Field(min_length=1),
    BeforeValidator(_each_its_own_meaning, json_schema_input_type=dict[str, Phrases] | list[str]),
]


@check
def numbers(
    comparison: Comparison,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    tolerance: Tolerance | None = None,
    lines: Pattern | None = None,
    order: Order | None = None,
) -> None:
    """Shows the right numbers."""
    plan = Plan.of(locals())
    only = _compiled(lines) if lines else None
    comparison.run(
        plan,
        NumberJudge(comparison.recording(plan), tolerance, only, order),
        "the reference shows no number on the `lines` named."
        if lines
        else "no number of the reference's depends on these inputs. Name its `lines` to compare.",
    )


@check
def words(
    comparison: Comparison,
    *,
    words: Words,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
) -> None:
    """Says the right thing."""
    judge = WordJudge(words, comparison.dialogue)
    comparison.run(Plan.of(locals()), judge, "the reference says none of the `words`.")


@check
def refusals(
    comparison: Comparison,
    *,
    words: Phrases,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
) -> None:
    """Refuses each bad input with a message, and accepts the good ones."""
    comparison.run(
        Plan.of(locals()), RefusalJudge(words), "the reference says none of the `words`."
    )


@check
def patterns(
    comparison: Comparison,
    *,
    patterns: list[Pattern],
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
) -> None:
    """Shows what is asked for, in the form that is asked for."""
    judge = PatternJudge(list(map(_compiled, patterns)))
    comparison.run(Plan.of(locals()), judge, "the reference matches none of the `patterns`.")


@check
def forbidden(
    comparison: Comparison,
    *,
    words: Phrases | None = None,
    patterns: list[Pattern] | None = None,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
) -> None:
    """Shows nothing that it should not."""
    plan = Plan.of(locals())
    if not words and not patterns:
        raise GraderError("compare.forbidden needs `words` or `patterns`, under `with`.")
    judge = ForbiddenJudge(words or (), list(map(_compiled, patterns or ())))
    comparison.run(plan, judge, "the reference itself shows the forbidden text at every turn.")


@check
def text(
    comparison: Comparison,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    ignore: list[Ignorable] | None = None,
) -> None:
    """Shows exactly the text that is asked for."""
    comparison.run(Plan.of(locals()), TextJudge(ignore or ()))


@check
def ending(
    comparison: Comparison,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
) -> None:
    """Keeps going for as long as it should, and then ends."""
    comparison.run(Plan.of(locals()), EndingJudge())


@check
def lines(
    comparison: Comparison,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    lines: Pattern | None = None,
    order: Order = "same",
    ignore: list[Ignorable] | None = None,
) -> None:
    """Shows the right lines."""
    plan, only = Plan.of(locals()), _compiled(lines) if lines else None
    judge = LinesJudge(comparison.recording(plan), only, order == "any", ignore or ())
    comparison.run(plan, judge, "the reference shows no drawing or table. Name its `lines`.")


@check
def status(
    comparison: Comparison,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    exact: bool = True,
) -> None:
    """Ends with the right exit status."""
    comparison.run(
        Plan.of(locals()), StatusJudge(exact), "the reference ends in none of its games."
    )


@check
def files(
    comparison: Comparison,
    *,
    names: Phrases | None = None,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    content: bool = True,
    ignore: list[Ignorable] | None = None,
) -> None:
    """Writes the right files."""
    judge = FilesJudge(names or (), content, ignore or ())
    comparison.run(Plan.of(locals()), judge, "the reference writes no such file.")
