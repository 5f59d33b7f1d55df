"""The steps of `grader export`, and what each tells the instructor."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from grader.classroom import batch
from grader.classroom.export.filling import Pending, fill, scale_for
from grader.classroom.export.gradebook import read_gradebook
from grader.classroom.export.matching import match
from grader.classroom.fingerprint import marking_digest
from grader.classroom.people.names import counted
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import Class
from grader.classroom.store.storage import write_whole
from grader.cli.classroom import output
from grader.errors import GraderError
from grader.marking.course import Course


@dataclass(frozen=True)
class Upload:
    """How a gradebook is to be filled in."""

    gradebook: Path
    out: Path | None = None
    column: str | None = None
    matches: Path | None = None
    pending: Pending = Pending.refuse
    scale: bool | None = None


def export_class(folder: ClassFolder, upload: Upload | None, course: Course | None) -> None:
    from grader.classroom.export.feedback import write_feedback

    marked = output.refreshed(folder)
    scheme = marked.roster.scheme
    with contextlib.suppress(GraderError):  # the course is not needed, and may have moved
        if marking_digest(course or batch.course_of(scheme), scheme.assignment) != scheme.digest:
            output.warn("the assignment or the grader has changed since this class was marked.")
    if upload:
        _fill_gradebook(folder, marked, upload)
    else:
        output.say(f"Grades: {folder.grades}. To fill in an LMS's own, add: --gradebook FILE")
    pages = write_feedback(folder, marked)
    output.say(f"Feedback: {counted(pages, 'page')} in {folder.feedback}")
    if waiting := sum(not standing.is_settled for standing in marked):
        output.warn(f"marks still await a person for {counted(waiting, 'student')}.")


def _fill_gradebook(folder: ClassFolder, marked: Class, upload: Upload) -> None:
    roster, scheme = marked.roster, marked.roster.scheme
    out = upload.out or folder.root / f"upload{upload.gradebook.suffix or '.csv'}"
    if out.resolve() in (upload.gradebook.resolve(), folder.grades.resolve()):
        raise GraderError(f"{out} would be written over. Choose another name with --out.")
    book = read_gradebook(upload.gradebook)
    column = book.column(upload.column, (roster.lms_title, scheme.title, scheme.assignment))
    factor = scale_for(column, scheme.total, upload.scale)
    matching = match([standing.student for standing in marked], book, upload.matches)
    output.list_under(
        "Marked, but not matched to a row",
        [f"{student.label}: {reason}" for student, reason in matching.without_row],
    )
    output.list_under("In the gradebook, with no mark", [p.label for p in matching.without_mark])
    if not matching.pairs:
        raise GraderError(
            f"No student fits a row of {upload.gradebook}. Download it with the students' names "
            "or usernames, or pair them yourself with --matches."
        )
    filled = fill(book, column, marked, matching, upload.pending, factor)
    write_whole(out, book.table.to_bytes())
    output.list_under("Left as it was", filled.left_alone)
    output.list_under("Replaced an earlier grade", filled.replaced)
    if matching.without_row:
        output.say("To pair students with rows yourself, add: --matches FILE")
    output.say(f"Upload {out}: {counted(filled.count, 'grade')} in '{column.title}'.")
