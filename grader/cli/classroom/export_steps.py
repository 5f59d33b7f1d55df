"""The steps of `grader export`, and what each tells the instructor."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.classroom import batch
from grader.classroom.export.bundle import BUNDLE, WHERE_TO_UPLOAD, write_bundle
from grader.classroom.export.crosschecks import numbered_as_others, require_extensions_applied
from grader.classroom.export.feedback import write_feedback
from grader.classroom.export.feedback_column import fill_feedback
from grader.classroom.export.filling import Filled, Pending, fill, is_unassigned, scale_for
from grader.classroom.export.gradebook import Column, Gradebook, Person
from grader.classroom.export.layouts import read_gradebook
from grader.classroom.export.matching import Matching, match
from grader.classroom.export.uploading import EarlierUploads, upload_of
from grader.classroom.fingerprint import marking_digest
from grader.classroom.people.names import counted, squeezed
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Student
from grader.classroom.store.standings import Class
from grader.cli.classroom import output
from grader.errors import GraderError
from grader.marking.course import Course

_GROUP_NAME = re.compile(
    r"(?i)\b(?:team|group|groupe|gruppe?|grupo|gruppo|groep|[eé]quip[eo])\b|\d"
)


@dataclass(frozen=True)
class Upload:
    """How a gradebook is to be filled in."""

    gradebook: Path
    out: Path | None = None
    column: str | None = None
    matches: Path | None = None
    pending: Pending = Pending.refuse
    scale: bool | None = None
    out_of: float | None = None
    drafts: bool = False
    whole: bool = False


def export_class(
    folder: ClassFolder,
    upload: Upload | None,
    course: Course | None,
    pending: Pending = Pending.refuse,
) -> None:
    marked = output.refreshed(folder)
    scheme = marked.roster.scheme
    with contextlib.suppress(GraderError):  # the course is not needed, and may have moved
        if marking_digest(course or batch.course_of(scheme), scheme.assignment) != scheme.digest:
            output.warn("the assignment or the grader has changed since this class was marked.")
    is_skipping = (upload.pending if upload else pending) is Pending.skip
    withheld = {s.student.id: "awaits a person" for s in marked if is_skipping and not s.is_settled}
    if upload:
        withheld |= _fill_gradebook(folder, marked, upload)
    else:
        output.say(f"Grades: {folder.grades}. To fill in an LMS's own, add: --gradebook FILE")
        withheld |= _unchecked_teams(marked)
    pages = write_feedback(folder, marked)
    output.warn_of_moved_files(folder)
    output.say(f"Feedback: {counted(pages, 'page')} in {folder.feedback}")
    _bundle_feedback(folder, marked, withheld)
    if waiting := sum(not standing.is_settled for standing in marked):
        output.warn(f"marks still await a person for {counted(waiting, 'student')}.")


def _unchecked_teams(marked: Class) -> dict[str, str]:
    """Only the worksheet tells a Moodle group from a participant."""
    if marked.roster.lms != "moodle":
        return {}
    output.say(f"If Moodle has groups hand in, add it before you upload {BUNDLE}.")
    return {
        student.id: "a group's page needs the worksheet, with --gradebook"
        for entry in marked.roster.entries
        if entry.origin and _may_be_a_group(entry.origin.senders[0], entry.students)
        for student in entry.students
    }


def _may_be_a_group(sender: Student, students: Sequence[Student]) -> bool:
    is_credited = sender.id in {student.id for student in students}
    return not is_credited or _GROUP_NAME.search(sender.name) is not None


def _bundle_feedback(folder: ClassFolder, marked: Class, withheld: dict[str, str]) -> None:
    bundle = write_bundle(folder, marked, withheld)
    output.warn_of_moved_files(folder)
    output.list_under(f"Not in {BUNDLE}, so send their pages yourself", bundle.left_out)
    output.list_under(
        "The team's page goes to the partner who handed in, unless the LMS has them as a group",
        bundle.through_partner,
    )
    if bundle.pages:
        where = WHERE_TO_UPLOAD[marked.roster.lms]
        output.say(f"Upload {folder.root / BUNDLE} ({counted(bundle.pages, 'page')}) to {where}.")


def _fill_gradebook(folder: ClassFolder, marked: Class, upload: Upload) -> dict[str, str]:
    """Gives the students whose feedback must not be sent, each with the reason."""
    out = upload.out or folder.root / f"upload{upload.gradebook.suffix or '.csv'}"
    if out.resolve() in (upload.gradebook.resolve(), (folder.root / BUNDLE).resolve()):
        raise GraderError(f"{out} would be written over. Choose another name with --out.")
    folder.require_free(out)
    book = read_gradebook(upload.gradebook)
    if book.lacking and not upload.whole:
        raise GraderError(
            f"{upload.gradebook} has no column '{book.lacking}', and {book.lms.title()} takes no "
            "upload without it. Download the gradebook again, and delete none of its columns."
        )
    column = _column_to_fill(book, marked, upload)
    factor = scale_for(column, marked.roster.scheme.total, bool(upload.out_of) or upload.scale)
    matching = _matched(book, column, marked, upload)
    require_extensions_applied(book, matching, marked)
    drafts = [person for person in matching.pairs if person.is_draft and not upload.drafts]
    filled = fill(book, column, marked, matching, upload.pending, factor, set(drafts))
    earlier = EarlierUploads(folder, column)
    grades = earlier.to_send(filled)
    if book.lms == "blackboard":
        graded = filled.changed | filled.unchanged
        standings = {person: marked.standings[matching.pairs[person].id] for person in graded}
        told = fill_feedback(book, column, folder, standings)
        grades |= {person: graded[person] for person in told or ()}
        _tell_of_feedback_column(told)
    content = book.table.to_bytes() if upload.whole else upload_of(book, column, grades)
    for warning in folder.write_output(out, content):
        output.warn(warning)
    earlier.add(grades)
    _record_lateness(folder, matching)
    output.list_under(
        "Drafts, left without a grade. To grade them, add --drafts",
        [f"{person.label}: {person.status}" for person in drafts],
    )
    _tell_of_lateness(matching, marked)
    _tell_of(book, column, matching, filled)
    same = len(filled.changed) + len(filled.unchanged) - len(grades)
    already = f" The gradebook has {same:,} already." if same else ""
    output.say(f"Upload {out}: {counted(len(grades), 'grade')} in '{column.title}'.{already}")
    graded_ids = {student.id for person, student in matching.pairs.items() if person not in drafts}
    ungraded = {matching.pairs[person].id for person in drafts} - graded_ids
    return dict.fromkeys(ungraded, "it is a draft") | dict.fromkeys(
        numbered_as_others(book, matching, marked), "Moodle could give it to another participant"
    )


def _tell_of_lateness(matching: Matching, marked: Class) -> None:
    """Where Moodle's own verdict is not the policy's."""
    differing = [
        person
        for person, student in matching.pairs.items()
        if person.status and person.is_late != bool(marked.standings[student.id].penalty)
    ]
    for title, is_late in (
        ("Late, with no points taken off", True),
        ("Points taken off, though Moodle does not say late. Is an extension missing?", False),
    ):
        output.list_under(
            title, [f"{p.label}: {p.status}" for p in differing if p.is_late == is_late]
        )


def _tell_of_feedback_column(told: list[Person] | None) -> None:
    if told is None:
        output.say(
            "The gradebook has no 'Feedback to Learner' beside this column. To send feedback too, "
            "download that column alone, with Include Comments."
        )
    elif told:
        output.say(
            f"Feedback for {counted(len(told), 'student')} goes with the grades. Upload them to "
            "Blackboard: in the Grade Center, Work Offline, Upload."
        )


def _column_to_fill(book: Gradebook, marked: Class, upload: Upload) -> Column:
    title, scheme = marked.roster.lms_title, marked.roster.scheme
    titles = (title, scheme.title, scheme.assignment)
    column = book.column(upload.column, titles)
    is_comparable = title and book.lms == marked.roster.lms and upload.column is None
    if is_comparable and squeezed(column.title) not in map(squeezed, titles):
        raise book.asking_which(f"The hand-ins are of '{title}', not of '{column.title}'. ")
    if not upload.out_of:
        return column
    if column.maximum and column.maximum != upload.out_of:
        raise GraderError(
            f"The column '{column.title}' is out of {column.maximum:g}, not {upload.out_of:g}."
        )
    return replace(column, maximum=upload.out_of, unclear_maximum="")


def _matched(book: Gradebook, column: Column, marked: Class, upload: Upload) -> Matching:
    students = [standing.student for standing in marked]
    after_posting = (
        "download the hand-ins and the gradebook again, and run `grader batch` with the same "
        "--out. People's marks are carried over."
    )
    if all(is_unassigned(book, person, column) for person in book.people):
        raise GraderError(
            f"Every grade in '{column.title}' is N/A, as it is while an assignment is anonymous. "
            "Canvas takes no CSV grades for it until they are posted. Type them in from "
            f"grades.csv; or post them, {after_posting}"
        )
    matching = match(students, book, upload.matches)
    if not matching.pairs and all(student.is_anonymous for student in students):
        raise GraderError(
            "The hand-ins are anonymous, and Canvas takes no CSV grades for them until they are "
            f"posted. Once they are, {after_posting}"
        )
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
    return matching


def _record_lateness(folder: ClassFolder, matching: Matching) -> None:
    """Only Moodle's worksheet says who was late."""
    late = {student.id: False for person, student in matching.pairs.items() if person.status}
    late |= {student.id: True for person, student in matching.pairs.items() if person.is_late}
    if not late:
        return
    with contextlib.suppress(GraderError), folder.marking():  # a batch may be running
        roster = folder.roster()
        entries = tuple(
            entry.model_copy(update={"late": late[entry.students[0].id] or None})
            if entry.students[0].id in late and not entry.time
            else entry
            for entry in roster.entries
        )
        if entries != roster.entries:
            folder.save_roster(roster.model_copy(update={"entries": entries}))
    output.refreshed(folder)


def _tell_of(book: Gradebook, column: Column, matching: Matching, filled: Filled) -> None:
    output.list_under("Left as it was", filled.left_alone)
    output.list_under("Replaced an earlier grade", filled.replaced)
    output.list_under("Over the column's maximum", filled.over_maximum)
    if matching.without_row:
        output.say("To pair students with rows yourself, add: --matches FILE")
    if column.shown_as:
        output.warn(
            f"the column '{column.title}' is shown as {column.shown_as}, and the upload holds "
            "points. Set its display to Score and download it again, or check a grade afterwards."
        )
    if book.lms == "moodle":
        output.say(
            "Moodle skips anyone graded since this worksheet was downloaded. To upload again, "
            "download a new worksheet, or let the upload overwrite newer records."
        )
