"""Copies each hand-in out of the download, under the names that the student gave its files."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from itertools import chain, count
from pathlib import Path

from grader.classroom.downloads import Attempt
from grader.classroom.downloads.listing import Item, open_listing
from grader.classroom.downloads.plain import may_hold_program
from grader.classroom.people.names import file_name, printable
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry, Origin
from grader.classroom.store.storage import DRAFT_PREFIX, make_folder, share_like_parent
from grader.errors import GraderError, HandInError, is_machine_fault
from grader.intake.limits import DEEPEST_FOLDER, HANDIN_LIMITS, LARGEST_OTHER_FILE, megabytes

_DIGEST_FILE = ".digest"
_CHUNK = 1 << 20
_LONGEST_PATH = 2000  # bytes


def make_ids_unique(attempts: Sequence[Attempt]) -> None:
    """Two hand-ins must never share a result's file, even where file names ignore case.

    Whoever is in the class already has first claim to an id.
    """
    wanted = {student.id.casefold() for attempt in attempts for student in attempt.students}
    taken: set[str] = set()
    for attempt in sorted(attempts, key=lambda attempt: not attempt.place):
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


def stage_all(attempts: Sequence[Attempt], folder: ClassFolder) -> tuple[Entry, ...]:
    """Each stays in its place, and none takes the place of files that another may yet need."""
    owners = {attempt.students[0].id.casefold(): attempt for attempt in attempts}
    places: dict[Attempt, str] = {}
    taken: set[str] = set()
    for attempt in sorted(attempts, key=lambda attempt: (not attempt.stored, not attempt.place)):
        owner = attempt.students[0].id
        # A hand-in moves to its owner's name once that is free, as when an id has changed.
        is_free = owners[owner.casefold()] is attempt and not (folder.handins / owner).exists()
        first = [attempt.place] if attempt.place and (attempt.stored or not is_free) else []
        names = chain(first, [owner], (f"{owner}~{number}" for number in count(2)))
        places[attempt] = next(name for name in names if name.casefold() not in taken)
        taken.add(places[attempt].casefold())
    entries = [_stage(attempt, place, folder) for attempt, place in places.items()]
    return tuple(sorted(entries, key=lambda entry: entry.id))


def stored_attempt(entry: Entry, origin: Origin, folder: ClassFolder) -> Attempt:
    """A hand-in that the class has, as if it were in a download."""
    attempt = Attempt(origin.senders, time=entry.time, late=entry.late, obstacle=entry.obstacle)
    attempt.notes, attempt.uploads = list(entry.notes), list(origin.uploads)
    attempt.origin, attempt.place, attempt.stored = origin, entry.id, entry
    place = folder.handins / entry.id
    if place.is_dir():
        with open_listing(place) as items:
            found = [item for item in items if item.path != _DIGEST_FILE]
        tops = [item for item in found if len(item.parts) == 1]
        if len(tops) == 1 and tops[0].is_folder:
            attempt.folder = tops[0].path
            found = [item.named(*item.parts[1:]) for item in found if len(item.parts) > 1]
        attempt.items = found
        if _stamp(place) != entry.digest:  # a run was killed before it saved the roster
            attempt.stored = None
    return attempt


def contents_of(attempt: Attempt) -> str:
    """The same for the same files, whoever sent them and whenever."""
    digest = hashlib.sha256()
    is_within_limit = sum(file.size for file in attempt.files) <= HANDIN_LIMITS.archive_bytes
    for file in sorted(attempt.files, key=lambda file: file.parts):
        digest.update(repr((file.parts, file.size)).encode())
        digest.update(file.head(_CHUNK) if is_within_limit else b"")
    return digest.hexdigest()[:32]


def move_into(path: Path, folder: Path) -> None:
    make_folder(folder)
    places = (folder / f"{'' if n == 1 else f'({n}) '}{path.name}" for n in count(1))
    shutil.move(path, next(place for place in places if not os.path.lexists(place)))


def _stage(attempt: Attempt, owner: str, folder: ClassFolder) -> Entry:
    """A hand-in that is already there is only read, to see that it has not changed."""
    notes, obstacle = list(dict.fromkeys(map(printable, attempt.notes))), attempt.obstacle
    if attempt.stored:
        changes = {"students": attempt.students, "late": attempt.late, "notes": tuple(notes)}
        timing = {"time": attempt.time, "extension": attempt.extension}
        return attempt.stored.model_copy(update={**changes, **timing, "origin": attempt.origin})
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
        _copy(items, digest, folder.handins / owner, folder.root / "replaced")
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
        notes=tuple(dict.fromkeys(map(printable, notes))),
        obstacle=printable(obstacle),
        origin=attempt.origin,
        extension=attempt.extension,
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
        if is_machine_fault(error):
            raise
        cause = getattr(error, "strerror", None) or "it is damaged"
        raise HandInError(f"{item.path} cannot be read from the download: {cause}.") from error


def _digest(name: str, items: Sequence[Item]) -> str:
    digest = hashlib.sha256(name.encode())
    for item in items:
        digest.update(repr((item.parts, item.size, item.is_link)).encode())
        for chunk in _chunks(item):
            digest.update(chunk)
    return digest.hexdigest()[:32]


def _stamp(place: Path) -> str:
    stamp = place / _DIGEST_FILE
    return stamp.read_text(errors="replace") if stamp.is_file() else ""


def _copy(items: Sequence[Item], digest: str, place: Path, replaced: Path) -> None:
    """What was there is kept: its download may be gone, or a person may have edited it."""
    if _stamp(place) == digest and (place / items[0].path).exists():
        return
    make_folder(place.parent)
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
            move_into(place, replaced)
        draft.rename(place)
    share_like_parent(place)
