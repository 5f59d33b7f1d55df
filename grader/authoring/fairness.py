"""Marks a reference behind each habit, and lists what the habit costs."""

from collections.abc import Iterator

from grader.authoring.habits.kinds import HABITS
from grader.authoring.trials import Bench, Trial
from grader.authoring.verify import Verdict
from grader.marking.assignment import Assignment
from grader.marking.checks import asks_for
from grader.marking.result import CriterionResult
from grader.marking.submission import Submission

# These demand the handout's own text, which is theirs to demand.
_LITERAL = ("compare.text", "compare.patterns", "compare.forbidden", "compare.lines")
_CHEAPEST_FIRST = ("python", "c", "cpp", "java")


def verify_fairness(assignment: Assignment, bench: Bench, seed: int) -> Iterator[Verdict]:
    if not any(asks_for(bound.check.function, Submission) for bound in assignment.every_check):
        return  # habits are those of a dialogue, and calls and tests have none
    course, name = assignment.course, assignment.name
    references = course.references(name)
    for language in [language for language in _CHEAPEST_FIRST if language in references][:1]:
        habits = [habit for habit in HABITS if habit not in assignment.rubric.fixed]
        path = references[language]
        trials = [Trial(course, name, path, seed, any_language=True, habit=h) for h in habits]
        for habit, result in zip(habits, bench.run(trials), strict=True):
            costs = {
                status: tuple(filter(None, (_cost(c, status) for c in result.criteria)))
                for status in ("failed", "error", "review")
            }
            faults = (*costs["failed"], *costs["error"])
            advice = f"If the handout rules this out, add to the rubric: fixed: [{habit}]"
            yield Verdict(
                f"a correct program with {HABITS[habit].title} loses no marks",
                faults,
                (*costs["review"], *([advice] if faults else [])),
            )


def _cost(criterion: CriterionResult, status: str) -> str:
    checks = [c for c in criterion.checks if c.status == status and c.name not in _LITERAL]
    outcome = {"failed": "fails", "error": "ends in an error", "review": "goes to review"}[status]
    return f"'{criterion.id}' {outcome}: {checks[0].message}" if checks else ""
