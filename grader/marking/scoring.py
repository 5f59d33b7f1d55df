"""From the results of checks to the points of a criterion."""

from collections.abc import Mapping, Sequence

from grader.marking.result import CheckResult, CriterionResult, Status, tidy_points
from grader.marking.rubric import Criterion

# A fault of ours outranks all else: the marks beside it cannot be trusted to be whole.
_WORST_FIRST: tuple[Status, ...] = ("error", "failed", "review", "manual")


def score_checks(criterion: Criterion, checks: Sequence[CheckResult]) -> CriterionResult:
    def cost_of(*statuses: Status) -> float:
        return sum(
            criterion.points if use.costs is None else use.costs
            for use, check in zip(criterion.checks, checks, strict=True)
            if check.status in statuses
        )

    kept = max(criterion.points - cost_of("failed"), 0)
    pending = min(kept, cost_of("review", "error", "manual"))
    seen = {check.status for check in checks}
    status: Status = next((status for status in _WORST_FIRST if status in seen), "passed")
    messages = dict.fromkeys(check.message for check in checks if check.status == status)
    hinted = tuple(
        check.model_copy(update={"hint": criterion.hint})
        if check.status == "failed" and not check.hint
        else check
        for check in checks
    )
    return CriterionResult(
        id=criterion.id,
        title=criterion.title,
        status=status,
        points=tidy_points(kept - pending),
        max_points=tidy_points(criterion.points),
        pending=tidy_points(pending),
        message=" ".join(filter(None, messages)),
        checks=hinted,
    )


def unplayed(criterion: Criterion, status: Status, message: str) -> CriterionResult:
    """A criterion whose checks were not run: all lost if `failed`, otherwise all pending."""
    points = tidy_points(criterion.points)
    if criterion.manual:
        status, message = "manual", "A person marks this."
    return CriterionResult(
        id=criterion.id,
        title=criterion.title,
        status=status,
        points=0,
        max_points=points,
        pending=0 if status == "failed" else points,
        message=message,
    )


def held_back(criterion: Criterion, done: Mapping[str, CriterionResult]) -> CriterionResult | None:
    """The result for a criterion that is manual, or whose prerequisite has not passed."""
    if criterion.manual:
        return unplayed(criterion, "manual", "")
    for status in _WORST_FIRST:
        for needed in (done[name] for name in criterion.requires):
            # In a kit, a prerequisite that awaits only its hidden checks holds nothing back.
            if needed.status == status and not (status == "manual" and needed.checks):
                return unplayed(criterion, status, f"'{needed.title}' has to pass first.")
    return None
