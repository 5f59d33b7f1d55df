"""Recognises an LMS's download, and finds each student's latest attempt in it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.classroom.downloads import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch, branches, open_listing
from grader.classroom.store.records import Student, Unplaced
from grader.errors import GraderError, nearest_name

__all__ = ["LMS_TITLES", "Attempt", "Download", "open_download"]

# The most distinctive names come first.
_READERS: dict[str, Callable[[Sequence[Branch]], Download]] = {
    "gradescope": gradescope.read,
    "moodle": moodle.read,
    "blackboard": blackboard.read,
    "brightspace": brightspace.read,
    "canvas": canvas.read,
}
LMS_TITLES = {name: name.title() for name in _READERS} | {"folder": "a plain folder"}
_MOST_WRAPPERS = 3


@contextmanager
def open_download(
    path: Path, lms: str | None = None, leave_out: Path | None = None
) -> Iterator[Download]:
    """One attempt for each student or group. Its files can be read until the block ends."""
    if lms is not None and lms not in LMS_TITLES:
        raise GraderError(f"There is no LMS '{lms}'. {nearest_name(lms, LMS_TITLES)}")
    with open_listing(path, leave_out) as items:
        top = branches(items)
        download = _from_lms(top, lms)
        if download is None and lms in _READERS:
            raise GraderError(f"Nothing in {path} is named as {LMS_TITLES[lms]} names hand-ins.")
        download = download or _from_plain_folder(top, path)
        if not download.attempts:
            raise GraderError(
                f"{path} holds no hand-ins. Give an LMS's download, or a folder with a folder, "
                "archive or source file for each student."
            )
        reason = (
            "It is not a folder, an archive or a source file."
            if download.lms == "folder"
            else f"It is not named as {LMS_TITLES[download.lms]} names a hand-in."
        )
        download.unplaced += [Unplaced(path=b.name, reason=reason) for b in download.strays]
        if download.lms != "folder":
            download.attempts = _latest(download.attempts)
        yield download


def _from_lms(top: Sequence[Branch], lms: str | None) -> Download | None:
    for _ in range(_MOST_WRAPPERS):
        for name, read in _READERS.items():
            if lms in (None, name) and (download := read(top)).attempts:
                # A few names in a plain folder may look like an LMS's by chance.
                others = [
                    b for b in download.strays if not b.file or plain.may_hold_program(b.name)
                ]
                if lms or len(others) <= len(top) - len(download.strays):
                    return download
        if len(top) != 1:
            break
        top = branches(top[0].items)
    return None


def _from_plain_folder(top: Sequence[Branch], path: Path) -> Download:
    if len(top) == 1 and top[0].items and (path.is_file() or top[0].name.endswith("-submissions")):
        return plain.read(branches(top[0].items), top[0].name)
    return plain.read(top, path.resolve().name)


def _latest(attempts: Sequence[Attempt]) -> list[Attempt]:
    by_owner: dict[tuple[object, ...], list[Attempt]] = {}
    for attempt in attempts:
        by_owner.setdefault(tuple(map(_identity, attempt.students)), []).append(attempt)
    return [_choose(own) for own in by_owner.values()]


def _identity(student: Student) -> object:
    """A name counts only where there is no better key: Brightspace's numbers are undocumented."""
    is_certain = student.keys.keys() & {"login", "email", "number", "canvas"}
    return tuple(student.keys.items()) if is_certain else (student.id, student.name)


def _choose(attempts: Sequence[Attempt]) -> Attempt:
    """The latest attempt that holds a program, with whatever documents were added after it."""
    if len(attempts) == 1:
        return attempts[0]
    if any(attempt.time is None for attempt in attempts):
        attempts[-1].obstacle = (
            f"There are {len(attempts)} attempts, and their dates cannot be read. Unpack the "
            "download, remove all but the latest, and mark the class again."
        )
        return attempts[-1]
    in_order = sorted(attempts, key=lambda a: a.time.timestamp() if a.time else 0)
    with_program = [
        index
        for index, attempt in enumerate(in_order)
        if attempt.obstacle or any(plain.may_hold_program(file.path) for file in attempt.files)
    ]
    index = with_program[-1] if with_program else len(in_order) - 1
    chosen, later = in_order[index], in_order[index + 1 :]
    reason = "the later ones hold no program" if later else "it is the latest"
    chosen.notes.insert(0, f"Attempt {index + 1} of {len(in_order)} was marked: {reason}.")
    for attempt in later:
        chosen.notes += attempt.notes
        chosen.items += [item.named("added later", *item.parts) for item in attempt.files]
    return chosen
