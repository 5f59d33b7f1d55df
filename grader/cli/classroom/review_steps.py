"""The steps of `grader review`, and what each tells the instructor."""

import contextlib
import os
import sys
from pathlib import Path

from grader.classroom.people.directory import directory_of
from grader.classroom.people.names import counted
from grader.classroom.sheets.marks_csv import import_marks
from grader.classroom.sheets.writing import marks_sheet
from grader.classroom.store import telling
from grader.classroom.store.decisions import Act, student_of
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.history_file import HistoryLost
from grader.classroom.store.shares import has_a_share, split_of
from grader.classroom.store.standings import Class, Standing, load_class
from grader.classroom.store.storage import write_whole
from grader.classroom.store.values import ANSWER, Waiver, waiver_of
from grader.classroom.views import refresh_views
from grader.cli.classroom import output
from grader.errors import GraderError
from grader.marking.course import Course


def write_sheet(folder: ClassFolder, path: Path, marker: str = "") -> None:
    folder.require_free(path)
    if os.path.lexists(path):
        raise GraderError(f"{path} exists, and may hold marks. Remove it, or choose another name.")
    marked = output.refreshed(folder)
    write_whole(path, marks_sheet(folder, marked, marker))
    if has_a_share(split_of(marked).value, marker):
        output.say(f"It holds {marker}'s share of the queue. Leave out --marker for all of it.")
    output.say(f"Fill in {path}. Then: grader review {folder.root} --from-csv {path}")


def read_sheet(folder: ClassFolder, path: Path, marker: str | None = None) -> None:
    imported = import_marks(folder, path, marker)
    marked, changed = output.refreshed(folder), 0
    for change in imported.changes:
        student, criterion = change.cell.key
        now = marked.standings[student].line(criterion)
        if not (now and now.decision.dispute):
            changed += 1
            given = change.mark or "taken back"
            output.say(f"  {student}, {criterion}: {given}; it was {change.cell.line.shown}")
    output.list_under("Passed over", imported.passed_over)
    output.say(f"{counted(changed, 'mark')} changed.")
    output.list_doubts(marked)
    output.say_next_step(marked, folder)


def _standing_of(marked: Class, who: str) -> Standing:
    found = directory_of(standing.student for standing in marked).called(who)
    if len(found) != 1:
        raise GraderError(f"'{who}' is not one student. Write them as grades.csv does.")
    return marked.standings[found[0]]


def waive(folder: ClassFolder, who: str, marker: str) -> None:
    with folder.deciding() as decisions:
        standing = _standing_of(load_class(folder, decisions=decisions), who)
        if not (standing.late_cost or standing.late.doubt):
            raise GraderError(f"{standing.student.label} has no late penalty to waive.")
        earlier, entry = len(decisions.history.steps), standing.entry
        act, waiver = Act(marker), Waiver(digest=entry.digest)
        decisions.share(act, entry, waiver_of(standing.student.id), waiver)
    for step in decisions.history.steps[earlier:]:
        output.say(f"{step.id}  {telling.topic(step)}: {telling.told(step)}")
    output.say_next_step(output.refreshed(folder), folder)


def list_history(folder: ClassFolder, who: str) -> None:
    marked = load_class(folder)
    steps = marked.decisions.history.steps
    if who != "all" or who in marked.standings:
        students = {student.id for student in _standing_of(marked, who).entry.students}
        steps = [step for step in steps if student_of(step) in students]
    for step in steps:
        output.say(f"{step.id}  {step.when:16}  {telling.topic(step)}: {telling.told(step)}")
    if not steps:
        output.say("No person has decided anything here.")


def undo(folder: ClassFolder, step_id: str, marker: str) -> None:
    with folder.deciding() as decisions:
        if step_id not in decisions.history:
            raise GraderError(f"There is no step '{step_id}'. List them with --history all.")
        undone = decisions.undo(Act(marker), decisions.history[step_id].action)
    for step in decisions.history.steps[-len(undone) :]:
        output.say(f"  {telling.topic(step)}: {telling.told(step)}")
    marked = output.refreshed(folder)
    if any(standing.summary is None for standing in marked):
        output.say("Run `grader batch` again, to mark the programs that this bears on.")
    else:
        output.say_next_step(marked, folder)


def recover(folder: ClassFolder) -> None:
    try:
        folder.history.check()
    except HistoryLost:
        length, kept = folder.recover()
        output.say(f"{folder.history.path} now holds {counted(length, 'step')}.")
        output.list_under("Kept as they were", [str(path) for path in kept])
    else:
        output.say(f"{folder.history.path} needs no recovery.")
    output.say_next_step(output.refreshed(folder), folder)


def serve_review(
    folder: ClassFolder, course: Course | None, port: int, browse: bool, marker: str
) -> None:
    import threading
    import webbrowser

    from grader.classroom.review.remarker import Remarker
    from grader.classroom.review.server import open_server

    remarker = Remarker(folder, course)
    marked, remarker.notices = refresh_views(folder)
    for notice in remarker.notices:
        output.warn(notice)
    with open_server(folder, remarker, port, marker) as (server, address):
        has_answers = any(marked.decisions.history.subjects(ANSWER))
        if has_answers and any(standing.summary is None for standing in marked):
            remarker.wake()  # an earlier review was closed before it had finished
        output.say(address)
        print("Open that address. Marks are saved as you go; Ctrl-C stops.", file=sys.stderr)
        has_screen = sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
        if browse and has_screen and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    if remarker.is_busy:
        output.warn("finishing the hand-ins that are being marked again.")
        remarker.wait()
    output.say_next_step(output.refreshed(folder), folder)
