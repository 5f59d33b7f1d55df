"""Recognises an LMS's download, and finds each student's latest attempt in it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from grader.classroom.downloads import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.latest import one_each
from grader.classroom.downloads.listing import Branch, branches, open_listing
from grader.classroom.store.records import Entry, Unplaced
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
    path: Path,
    lms: str | None = None,
    leave_out: Path | None = None,
    known: Sequence[Entry] = (),
    *,
    every_attempt: bool = False,
) -> Iterator[Download]:
    """By default, one attempt for each student or group. Files can be read until the block ends.

    What is `known` from earlier downloads helps to read one that holds only a few hand-ins.
    """
    if lms is not None and lms not in LMS_TITLES:
        raise GraderError(f"There is no LMS '{lms}'. {nearest_name(lms, LMS_TITLES)}")
    with open_listing(path, leave_out) as items:
        top = branches(items)
        download = _from_lms(top, lms)
        if download is None and lms in _READERS:
            raise GraderError(f"Nothing in {path} is named as {LMS_TITLES[lms]} names hand-ins.")
        download = download or _from_plain_folder(top, path, known)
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
        if not every_attempt:
            download.attempts = one_each(download.attempts, download.lms)
        yield download


def _from_lms(top: Sequence[Branch], lms: str | None) -> Download | None:
    for _ in range(_MOST_WRAPPERS):
        for name, read in _READERS.items():
            if lms in (None, name) and (download := read(top)).attempts:
                # A few names in a plain folder may look like an LMS's by chance.
                others = [
                    b for b in download.strays if not b.file or plain.may_hold_program(b.name)
                ]
                if lms:
                    return download
                if download.is_mistaken or len(others) > len(top) - len(download.strays):
                    continue
                if download.doubt:
                    raise GraderError(f"{download.doubt} Say which: --lms {name} or --lms folder.")
                return download
        if len(top) != 1:
            break
        top = branches(top[0].items)
    return None


def _from_plain_folder(top: Sequence[Branch], path: Path, known: Sequence[Entry]) -> Download:
    if len(top) == 1 and top[0].items and (path.is_file() or top[0].name.endswith("-submissions")):
        inside = branches(top[0].items)
        is_known = any(top[0].name == student.id for entry in known for student in entry.students)
        if not (is_known or plain.is_one_program([b.file for b in inside if b.file])):
            return plain.read(inside, top[0].name, known)
    return plain.read(top, path.resolve().name, known)
