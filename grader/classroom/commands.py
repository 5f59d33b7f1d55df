"""The steps of `grader batch`, `review` and `export`, and what each tells the instructor."""

import contextlib
import os
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader.classroom import batch, terminal
from grader.classroom.downloads import LMS_TITLES
from grader.classroom.export.filling import Pending, fill, scale_for
from grader.classroom.export.gradebook import read_gradebook
from grader.classroom.export.matching import match
from grader.classroom.fingerprint import marking_digest
from grader.classroom.folder import ClassFolder
from grader.classroom.marks_csv import import_marks, marks_sheet
from grader.classroom.names import counted
from grader.classroom.standings import Class
from grader.classroom.storage import write_whole
from grader.classroom.views import refresh_views
from grader.classroom.workers.cluster import mark_on_cluster
from grader.classroom.workers.local import mark_locally
from grader.classroom.workers.process import required_sandbox
from grader.errors import GraderError
from grader.marking.course import Course


@dataclass(frozen=True)
class Marking:
    """How a class is to be marked."""

    course: Course
    assignment: str
    seed: int
    sandbox: str | None = None
    jobs: int | None = None
    scheduler: str | None = None
    again: bool = False


def mark_class(source: batch.Source, folder: ClassFolder, how: Marking) -> None:
    earlier = folder.earlier_roster()
    if earlier and earlier.scheme.assignment != how.assignment:
        raise GraderError(f"{folder.root} holds {earlier.scheme.assignment}. Choose another --out.")
    if source.path.resolve().is_relative_to(folder.root.resolve()) and source.path.is_dir():
        top = source.path.resolve().relative_to(folder.root.resolve()).parts[:1]
        if top in ((), (folder.handins.name,), (folder.results.name,)):
            raise GraderError("--out must be a folder of its own, not the one with the hand-ins.")
    if not source.path.exists():
        raise GraderError(f"There is no file or folder at {source.path}.")
    old = earlier.scheme if earlier else None
    scheme = batch.current_scheme(how.course, how.assignment, how.seed, old)
    crew: batch.Crew = partial(mark_locally, jobs=how.jobs)
    if how.scheduler:
        crew = partial(mark_on_cluster, address=how.scheduler)
    elif earlier is None:
        required_sandbox(how.sandbox)  # before anything is written
    with folder.marking():
        roster, warnings = batch.take_in(source, folder, scheme, how.sandbox)
        for warning in warnings:
            terminal.warn(warning)
        entries = roster.entries if how.again else batch.outdated(folder, roster)
        if entries and not how.scheduler and required_sandbox(how.sandbox).name == "none":
            terminal.warn("no sandbox is in force: students' programs can do all that you can.")
        found = f"{counted(len(roster.entries), 'hand-in')} from {LMS_TITLES[roster.lms]}"
        print(f"Found {found}; {len(entries):,} to mark.", file=sys.stderr, flush=True)
        try:
            with terminal.progress(len(entries)) as advance:
                batch.mark_entries(folder, roster, entries, crew, advance)
        except KeyboardInterrupt:
            terminal.warn("stopped. Run the same command again to resume.")
            raise
        finally:
            marked = _refreshed(folder)
    terminal.summarise_class(marked, folder, len(entries))


def _refreshed(folder: ClassFolder) -> Class:
    marked, warnings = refresh_views(folder)
    for warning in warnings:
        terminal.warn(warning)
    return marked


def write_sheet(folder: ClassFolder, path: Path) -> None:
    if path.exists():
        raise GraderError(f"{path} exists, and may hold marks. Remove it, or choose another name.")
    write_whole(path, marks_sheet(_refreshed(folder)))
    terminal.say(f"Fill in {path}. Then: grader review {folder.root} --from-csv {path}")


def read_sheet(folder: ClassFolder, path: Path) -> None:
    changes = import_marks(folder, path)
    for change in changes:
        mark = change.mark
        given = f"{mark.points} of {mark.out_of} {mark.comment}" if mark else "taken back"
        terminal.say(f"  {change.student}, {change.criterion}: {given}".rstrip())
    terminal.say(f"{counted(len(changes), 'mark')} changed.")
    terminal.say_next_step(_refreshed(folder), folder)


def serve_review(folder: ClassFolder, course: Course | None, port: int, browse: bool) -> None:
    import threading
    import webbrowser

    from grader.classroom.review.remarker import Remarker
    from grader.classroom.review.server import open_server

    marked = _refreshed(folder)
    remarker = Remarker(folder, course)
    with open_server(folder, remarker, port) as (server, address):
        if marked.decisions.answers and any(standing.summary is None for standing in marked):
            remarker.wake()  # an earlier review was closed before it had finished
        terminal.say(address)
        print("Open that address. Marks are saved as you go; Ctrl-C stops.", file=sys.stderr)
        has_screen = sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
        if browse and has_screen and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    if remarker.is_busy:
        terminal.warn("finishing the hand-ins that are being marked again.")
        remarker.wait()
    terminal.say_next_step(_refreshed(folder), folder)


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

    marked = _refreshed(folder)
    scheme = marked.roster.scheme
    with contextlib.suppress(GraderError):  # the course is not needed, and may have moved
        if marking_digest(course or batch.course_of(scheme), scheme.assignment) != scheme.digest:
            terminal.warn("the assignment or the grader has changed since this class was marked.")
    if upload:
        _fill_gradebook(folder, marked, upload)
    else:
        terminal.say(f"Grades: {folder.grades}. To fill in an LMS's own, add: --gradebook FILE")
    pages = write_feedback(folder, marked)
    terminal.say(f"Feedback: {counted(pages, 'page')} in {folder.feedback}")
    if waiting := sum(not standing.is_settled for standing in marked):
        terminal.warn(f"marks still await a person for {counted(waiting, 'student')}.")


def _fill_gradebook(folder: ClassFolder, marked: Class, upload: Upload) -> None:
    roster, scheme = marked.roster, marked.roster.scheme
    out = upload.out or folder.root / f"upload{upload.gradebook.suffix or '.csv'}"
    if out.resolve() in (upload.gradebook.resolve(), folder.grades.resolve()):
        raise GraderError(f"{out} would be written over. Choose another name with --out.")
    book = read_gradebook(upload.gradebook)
    column = book.column(upload.column, (roster.lms_title, scheme.title, scheme.assignment))
    factor = scale_for(column, scheme.total, upload.scale)
    matching = match([standing.student for standing in marked], book, upload.matches)
    terminal.list_under(
        "Marked, but not matched to a row",
        [f"{student.label}: {reason}" for student, reason in matching.without_row],
    )
    terminal.list_under("In the gradebook, with no mark", [p.label for p in matching.without_mark])
    if not matching.pairs:
        raise GraderError(
            f"No student fits a row of {upload.gradebook}. Download it with the students' names "
            "or usernames, or pair them yourself with --matches."
        )
    filled = fill(book, column, marked, matching, upload.pending, factor)
    write_whole(out, book.table.to_bytes())
    terminal.list_under("Left as it was", filled.left_alone)
    terminal.list_under("Replaced an earlier grade", filled.replaced)
    if matching.without_row:
        terminal.say("To pair students with rows yourself, add: --matches FILE")
    terminal.say(f"Upload {out}: {counted(filled.count, 'grade')} in '{column.title}'.")
