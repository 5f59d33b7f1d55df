"""A result as its student may see it."""

from grader.marking.result import CheckResult, CriterionResult, Result, Status

_VERDICTS: dict[Status, str] = {
    "passed": "",
    "failed": "A hidden check failed.",
    "review": "A person will look at the outcome of a hidden check.",
    "manual": "A hidden check is still to be run.",
    "error": "The grader could not finish a hidden check.",
}


def for_student(result: Result) -> Result:
    """The same marks. Of each hidden check, only its status and its hint remain."""
    if not any(check.hidden for criterion in result.criteria for check in criterion.checks):
        return result
    # Nothing says which check kept a game or used an answer, so a hidden one may have.
    criteria = tuple(_criterion(criterion, result) for criterion in result.criteria)
    emptied = dict.fromkeys(("showcase", "answers_used", "unanswered"), ())
    return result.model_copy(update={"criteria": criteria, **emptied})


def _criterion(criterion: CriterionResult, result: Result) -> CriterionResult:
    if not any(check.hidden for check in criterion.checks):
        return criterion
    checks = tuple(_veiled(check, result) if check.hidden else check for check in criterion.checks)
    message = criterion.message
    if any(check.hidden and check.message for check in criterion.checks):
        reasons = (check.message for check in checks if check.status == criterion.status)
        message = " ".join(filter(None, dict.fromkeys(reasons)))
    return criterion.model_copy(update={"checks": checks, "message": message})


def _veiled(check: CheckResult, result: Result) -> CheckResult:
    """Built afresh, so that a field added to CheckResult stays hidden."""
    problem = result.problem.message if result.problem else ""
    never_ran = bool(problem) and check.message.startswith(problem)
    return CheckResult(
        name="hidden",
        description="A hidden check.",
        status=check.status,
        message=problem if never_ran else _VERDICTS[check.status],
        hint=check.hint,
        hidden=True,
    )
