"""Copies each hand-in out of the download, under the names that the student gave its files."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.classroom.downloads import Attempt
from grader.classroom.downloads.listing import Item
from grader.classroom.downloads.plain import may_hold_program
from grader.classroom.people.names import file_name, printable
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry
from grader.classroom.store.storage import DRAFT_PREFIX
from grader.errors import GraderError, HandInError
from grader.intake.limits import DEEPEST_FOLDER, HANDIN_LIMITS, LARGEST_OTHER_FILE, megabytes

_DIGEST_FILE = ".digest"
_CHUNK = 1 << 20
_LONGEST_PATH = 2000  # bytes


def make_ids_unique(attempts: Sequence[Attempt]) -> None:
    """Two hand-ins must never share a result's file, even where file names ignore case."""
    wanted = {student.id.casefold() for attempt in attempts for student in attempt.students}
    taken: set[str] = set()
    for attempt in attempts:
        students = []
        for student in attempt.students:
            own_id, copy = student.id, 1
            while own_id.casefold() in taken or (copy > 1 and own_id.casefold() in wanted):
                copy += 1
                own_id = f"{student.id}~{copy}"
            if copy > 1:
                attempt.notes.append(f"Another hand-in is also from {student.id}.")
            taken.add(own_id.casefold())
            students.append(student.model_copy(update={"id": own_id}))
        attempt.students = tuple(students)


def stage(attempt: Attempt, folder: ClassFolder) -> Entry:
    """A hand-in that is already there is only read, to see that it has not changed."""
    owner, notes, obstacle = attempt.students[0].id, list(attempt.notes), attempt.obstacle
    name, items = _laid_out(attempt)
    try:
        items = _within_limits(items, notes)
        digest = _digest(name, items)
    except HandInError as error:
        obstacle, items = obstacle or str(error), [Item((name,))]
        digest = _digest(name, items)
    if not attempt.files and notes and not obstacle:
        obstacle = "No files were handed in, only text."
    try:
        _copy(items, digest, folder.handins / owner)
    except OSError as error:
        raise GraderError(
            f"{folder.handins / owner} cannot be written: {error.strerror}."
        ) from error
    return Entry(
        id=owner,
        name=name,
        students=attempt.students,
        digest=digest,
        time=attempt.time,
        late=attempt.late,
        notes=tuple(map(printable, notes)),
        obstacle=printable(obstacle),
    )


def _laid_out(attempt: Attempt) -> tuple[str, list[Item]]:
    """A lone file stays a lone file, as it would be given to `grader check`."""
    files = attempt.files
    if attempt.folder is None and len(files) == 1 and len(files[0].parts) == 1 and files[0].open:
        name = file_name(files[0].parts[0])
        if name != _DIGEST_FILE:
            return name, [files[0].named(name)]
    name = file_name(attempt.folder or attempt.students[0].id)
    paths = [(name, *map(file_name, item.parts[-DEEPEST_FOLDER:])) for item in files]
    taken = {path[:depth] for path in paths for depth in range(1, len(path))}
    items = [Item((name,))]
    for path, item in sorted(zip(paths, files, strict=True), key=lambda pair: pair[0]):
        free, copy = path, 1
        while free in taken:
            copy += 1
            free = (*path[:-1], f"({copy}) {path[-1]}")
        taken.add(free)
        items.append(item.named(*free))
    return name, items


def _within_limits(items: list[Item], notes: list[str]) -> list[Item]:
    most = HANDIN_LIMITS.archive_bytes
    if sum(item.size for item in items) > most:
        large = [i for i in items if i.size > LARGEST_OTHER_FILE and not may_hold_program(i.path)]
        notes += [f"{item.path} is too large to copy. See the download." for item in large]
        items = [item for item in items if item not in large] or items
    if sum(item.size for item in items) > most:
        raise HandInError(f"The hand-in is larger than the limit of {megabytes(most)}.")
    if len(items) > HANDIN_LIMITS.entries:
        raise HandInError(f"The hand-in is past the limit of {HANDIN_LIMITS.entries:,} files.")
    if any(len(item.path.encode()) > _LONGEST_PATH for item in items):
        raise HandInError(f"A path in the hand-in is past the limit of {_LONGEST_PATH:,} bytes.")
    return items


def _chunks(item: Item) -> Iterator[bytes]:
    try:
        if item.open:
            with item.open() as file:
                while chunk := file.read(_CHUNK):
                    yield chunk
    except Exception as error:  # each decompressor raises errors of its own
        cause = getattr(error, "strerror", None) or "it is damaged"
        raise HandInError(f"{item.path} cannot be read from the download: {cause}.") from error


def _digest(name: str, items: Sequence[Item]) -> str:
    digest = hashlib.sha256(name.encode())
    for item in items:
        digest.update(repr((item.parts, item.size, item.is_link)).encode())
        for chunk in _chunks(item):
            digest.update(chunk)
    return digest.hexdigest()[:32]


def _copy(items: Sequence[Item], digest: str, place: Path) -> None:
    stamp = place / _DIGEST_FILE
    if stamp.is_file() and stamp.read_text() == digest and (place / items[0].path).exists():
        return
    place.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=place.parent) as scratch:
        draft = Path(scratch, "new")
        # Links come last, so that nothing is ever written through one.
        for item in sorted(items, key=lambda item: item.is_link):
            path = draft.joinpath(*item.parts)
            (path if item.is_folder else path.parent).mkdir(parents=True, exist_ok=True)
            if item.is_link:
                os.symlink("link-not-followed", path)
            elif item.open:
                with path.open("wb") as file:
                    file.writelines(_chunks(item))
        (draft / _DIGEST_FILE).write_text(digest)
        if place.exists():
            shutil.move(place, Path(scratch, "old"))
        draft.rename(place)
