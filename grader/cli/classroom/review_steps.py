"""The steps of `grader review`, and what each tells the instructor."""

import contextlib
import os
import sys
from pathlib import Path

from grader.classroom.people.names import counted
from grader.classroom.sheets.marks_csv import import_marks, marks_sheet
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.storage import write_whole
from grader.cli.classroom import output
from grader.errors import GraderError
from grader.marking.course import Course


def write_sheet(folder: ClassFolder, path: Path) -> None:
    if path.exists():
        raise GraderError(f"{path} exists, and may hold marks. Remove it, or choose another name.")
    write_whole(path, marks_sheet(output.refreshed(folder)))
    output.say(f"Fill in {path}. Then: grader review {folder.root} --from-csv {path}")


def read_sheet(folder: ClassFolder, path: Path) -> None:
    changes = import_marks(folder, path)
    for change in changes:
        mark = change.mark
        given = f"{mark.points} of {mark.out_of} {mark.comment}" if mark else "taken back"
        output.say(f"  {change.student}, {change.criterion}: {given}".rstrip())
    output.say(f"{counted(len(changes), 'mark')} changed.")
    output.say_next_step(output.refreshed(folder), folder)


def serve_review(folder: ClassFolder, course: Course | None, port: int, browse: bool) -> None:
    import threading
    import webbrowser

    from grader.classroom.review.remarker import Remarker
    from grader.classroom.review.server import open_server

    marked = output.refreshed(folder)
    remarker = Remarker(folder, course)
    with open_server(folder, remarker, port) as (server, address):
        if marked.decisions.answers and any(standing.summary is None for standing in marked):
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
