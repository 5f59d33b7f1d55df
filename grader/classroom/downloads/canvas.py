"""Canvas: `<lastfirst>[_LATE]_<user id>_<file id>_<file>`, for the current attempt only."""

import re
from collections.abc import Sequence

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.canvas_names import Name, read_names
from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.downloads.plain import is_one_program, may_hold_program
from grader.classroom.store.records import KeyKind, Student, Upload

_COURSEWORK = re.compile(
    r"(?:labs?|hw|homework|assign(?:ment)?|ex(?:ercise)?|proj(?:ect)?|prog(?:ram)?|task|week|pset"
    r"|problem|practical|quiz|exam|sheet|tp|aufgabe|blatt|tarea)[_ -]?[0-9]*",
    re.I,
)
_REUSED = re.compile(
    r"(?P<stem>.+?)-(?:[1-9][0-9]?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r"(?P<suffixes>(?:\.[A-Za-z][\w+]*|\.7z)*)"
)
_SEARCHED_BYTES = 200_000


def read(top: Sequence[Branch]) -> Download:
    download = Download("canvas")
    names = read_names(branch.name for branch in top)
    attempts: dict[str, Attempt] = {}
    for branch in top:
        if (name := names.get(branch.name)) is None:
            download.strays.append(branch)
            continue
        kind: KeyKind = "anonymous" if name.is_anonymous else "canvas"
        student = Student(id=name.user, name=name.person, keys={kind: name.user})
        attempt = attempts.setdefault(name.user, Attempt((student,), late=name.is_late))
        if attempt.students != (student,):
            # One number with two names: these are dates or course codes, not Canvas's ids.
            return Download("canvas", strays=list(top))
        attempt.items += [branch.file.named(name.file)] if branch.file else []
        attempt.items += [item.named(name.file, *item.parts) for item in branch.items]
        file_id = int(name.file_id) if name.file_id else None
        attempt.uploads.append(Upload(name=branch.name, file_id=file_id))
    for attempt in attempts.values():
        attempt.items = _original_names(attempt.items)
    download.attempts = list(attempts.values())
    download.is_mistaken = 2 * sum(map(_is_of_coursework, names.values())) > len(names)
    download.doubt = _doubt(download.attempts, list(names.values()))
    return download


def _is_of_coursework(name: Name) -> bool:
    """`lab_3_20260001_ames.py` has an assignment's number, and then a student's."""
    if name.is_anonymous or name.is_late or not name.file_id:
        return False
    if name.file_id.startswith("0"):
        return True
    if _COURSEWORK.fullmatch(name.person):
        return len(name.user) <= 2
    return len(name.user) <= 2 and len(name.file_id) >= len(name.user) + 6


def _doubt(attempts: Sequence[Attempt], names: Sequence[Name]) -> str:
    """With one name before all the files, that may be the course's, and each file a student's."""
    if len({name.person for name in names}) != 1 or any(n.is_anonymous or n.is_late for n in names):
        return ""
    for attempt in attempts:
        programs = {item.parts[0] for item in attempt.files if may_hold_program(item.path)}
        sent = [upload.name for upload in attempt.uploads]
        is_repeated = len({item.path for item in attempt.files}) < len(attempt.files)
        is_several = len(programs) > 1 and not is_one_program(attempt.files)
        if len(sent) > 1 and (is_repeated or is_several):
            return (
                f"{sent[0]} and {sent[1]} could be one student's files from Canvas, "
                "or the hand-ins of two students."
            )
    return ""


def _original_names(items: Sequence[Item]) -> list[Item]:
    """Canvas turns a name that the student has used before, `Main.java`, into `Main-1.java`."""
    taken = {item.path for item in items}
    restored = []
    for item in reversed(items):  # the newest upload has first claim
        found = _REUSED.fullmatch(item.path) if len(item.parts) == 1 else None
        original = found["stem"] + found["suffixes"] if found else item.path
        if original not in taken and not _is_mentioned(item, items):
            taken.add(original)
            item = item.named(original)
        restored.append(item)
    return restored[::-1]


def _is_mentioned(item: Item, items: Sequence[Item]) -> bool:
    """A name that another file includes or opens is the student's own."""
    quoted = re.compile(rb"[\"'/]" + re.escape(item.path.encode(errors="replace")) + rb"[\"']")
    return any(quoted.search(other.head(_SEARCHED_BYTES)) for other in items if other is not item)
