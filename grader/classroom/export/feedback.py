"""Each student's feedback page."""

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import Class, Line, Standing
from grader.marking.result import CriterionResult, Result, SourceFinding
from grader.reports import for_student, html
from grader.reports.style import Feedback, Style


def write_feedback(folder: ClassFolder, marked: Class) -> int:
    """Gives the number of pages. None is left from an earlier export, to be sent by mistake.

    Pages that a person has edited are set aside: see `folder.take_warnings`.
    """
    written = set()
    for standing in marked:
        student = standing.student.id
        if standing.summary and (result := folder.result(student)):
            folder.write(
                path := folder.feedback / f"{student}.html", feedback_page(standing, result)
            )
            written.add(path.name)
    for path in folder.feedback.glob("*.html"):
        is_a_page = folder.outputs.is_known(path) or path.stem in marked.standings
        if is_a_page and path.name not in written:
            folder.remove(path)
    return len(written)


def feedback_page(standing: Standing, result: Result) -> str:
    result, lines = for_student(result), {line.criterion.id: line for line in standing.lines}
    changes = {
        "submission": f"{standing.student.label}: {result.submission}",
        "criteria": tuple(_with_mark(c, lines[c.id]) for c in result.criteria),
        "score": standing.score,
        "pending": standing.pending,
    }
    feedback = Feedback(
        comments={name: line.mark.feedback for name, line in lines.items() if line.mark},
        doubted=frozenset(name for name, line in lines.items() if line.doubt),
        is_final=not standing.doubts,
        lateness=standing.late_note,
        penalty=standing.penalty,
        on_lines=[
            SourceFinding(file=a.comment.file, line=a.comment.line, message=a.comment.text)
            for a in standing.annotations
            if not a.doubt
        ],
    )
    return html.write(result.model_copy(update=changes), Style(feedback=feedback))


def _with_mark(criterion: CriterionResult, line: Line) -> CriterionResult:
    """A person's mark answers the grader's questions. The faults that it found still stand."""
    if not line.mark:
        return criterion
    checks = tuple(check for check in criterion.checks if check.status in ("passed", "failed"))
    changes = {"status": line.status, "points": line.points, "pending": 0, "checks": checks}
    return criterion.model_copy(update={**changes, "message": ""})
