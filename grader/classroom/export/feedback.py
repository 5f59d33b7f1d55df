"""Each student's feedback page."""

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import Class
from grader.classroom.store.storage import write_whole
from grader.reports import for_student, render


def write_feedback(folder: ClassFolder, marked: Class) -> int:
    """Gives the number of pages. None is left from an earlier export, to be sent by mistake."""
    written = set()
    for standing in marked:
        student = standing.student
        if standing.summary and (result := folder.result(student.id)):
            shown = standing.applied_to(for_student(result))
            shown = shown.model_copy(update={"submission": f"{student.label}: {shown.submission}"})
            page = render(shown, "html", path=result.submission)
            write_whole(folder.feedback / f"{student.id}.html", page)
            written.add(student.id)
    for path in folder.feedback.glob("*.html"):
        if path.stem not in written:
            path.unlink()
    return len(written)
