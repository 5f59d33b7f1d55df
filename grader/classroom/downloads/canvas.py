"""Canvas: `<lastfirst>[_LATE]_<user id>_<file id>_<file>`, for the current attempt only."""

import re
from collections.abc import Sequence

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.store.records import Student

_FILE = r"(?:(?P<upload>[0-9]+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]+)_{_FILE}", re.S)
_NAMED = re.compile(rf"(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<user>[1-9][0-9]*)_{_FILE}", re.S)
_REUSED = re.compile(
    r"(?P<stem>.+?)-(?:[1-9][0-9]?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r"(?P<suffixes>(?:\.[A-Za-z][\w+]*|\.7z)*)"
)
_SEARCHED_BYTES = 200_000


def read(top: Sequence[Branch]) -> Download:
    download = Download("canvas")
    attempts: dict[str, Attempt] = {}
    for branch in top:
        found = _ANONYMOUS.fullmatch(branch.name) or _NAMED.fullmatch(branch.name)
        if not found:
            download.strays.append(branch)
            continue
        user, name = found["user"], "" if found.re is _ANONYMOUS else found["name"]
        student = Student(id=user[:100], name=name, keys={"canvas": user})
        attempt = attempts.setdefault(user, Attempt((student,), late=bool(found["late"])))
        if attempt.students != (student,):
            # One number with two names: these are dates or course codes, not Canvas's ids.
            return Download("canvas", strays=list(top))
        file = found["file"] or found["entry"]
        attempt.items += [branch.file.named(file)] if branch.file else []
        attempt.items += [item.named(file, *item.parts) for item in branch.items]
    for attempt in attempts.values():
        attempt.items = _original_names(attempt.items)
    download.attempts = list(attempts.values())
    return download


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
