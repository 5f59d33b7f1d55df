"""Gradescope's results.json. Students read it, so hidden checks are always veiled."""

import json

from grader.errors import GraderError
from grader.marking.result import Result, tidy_points
from grader.reports import text
from grader.reports.outline import Outline, Section
from grader.reports.safe import printable
from grader.reports.student import for_student
from grader.reports.style import Style


def write(result: Result, style: Style) -> str:
    _refuse_errors(result)
    outline = Outline.of(for_student(result), style, standalone=True)
    report = {
        "score": result.score,
        "output": text.summary(outline),
        # The default at the top level would render a student's text as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"max_score": result.max_score, "pending": result.pending},
        "tests": [_test(section, outline) for section in outline.sections],
    }
    return json.dumps(report, indent=2) + "\n"


def _refuse_errors(result: Result) -> None:
    """Gradescope would show whatever is written as the student's score."""
    if errors := [criterion for criterion in result.criteria if criterion.status == "error"]:
        reasons = "".join(f"\n  {error.title}: {error.message}" for error in errors)
        raise GraderError(printable(f"Marking failed, so there is no score to report.{reasons}"))


def _test(section: Section, outline: Outline) -> dict[str, object]:
    """Gradescope has no pending state, so pending points are left out of a test's maximum."""
    criterion = section.criterion
    test: dict[str, object] = {"name": criterion.title}
    if criterion.pending:
        test["name"] = f"{criterion.title} ({criterion.pending} pending)"
    if not criterion.pending or criterion.pending < criterion.max_points:
        test["score"] = criterion.points
        test["max_score"] = tidy_points(criterion.max_points - criterion.pending)
    if criterion.status in ("passed", "failed"):
        test["status"] = criterion.status
    test["output"] = text.standalone(section, outline)
    test["extra_data"] = {"id": criterion.id, "status": criterion.status}
    return test
