"""Makes one hand-in out of all that a student sent."""

import io
import zipfile
from collections.abc import Callable, Sequence

from grader.classroom.downloads.attempts import Attempt
from grader.classroom.downloads.listing import Item, zip_items
from grader.classroom.downloads.plain import is_source, may_hold_program
from grader.classroom.people.names import counted
from grader.classroom.store.records import Student
from grader.errors import is_machine_fault

_JOINED = "uploads were joined, a later file replacing one of its name."
_LARGEST_ZIP_OPENED = 2_000_000


def one_each(
    attempts: Sequence[Attempt],
    lms: str,
    is_past_cutoff: Callable[[Attempt], bool] = lambda attempt: False,
) -> list[Attempt]:
    if lms == "folder":
        return list(attempts)
    by_owner: dict[tuple[object, ...], list[Attempt]] = {}
    for attempt in attempts:
        by_owner.setdefault(tuple(map(_identity, attempt.students)), []).append(attempt)
    return [_in_time(own, lms, is_past_cutoff) for own in by_owner.values()]


def _in_time(
    attempts: Sequence[Attempt], lms: str, is_past_cutoff: Callable[[Attempt], bool]
) -> Attempt:
    """With no program before the cut-off, the latest is marked, for a person to rule on."""
    past = sorted(filter(is_past_cutoff, attempts), key=lambda attempt: attempt.moment)
    before = [attempt for attempt in attempts if attempt not in past]
    if not (past and any(map(holds_program, before))):
        return combined(attempts, lms)
    uploads = list(dict.fromkeys(upload for attempt in attempts for upload in attempt.uploads))
    chosen = combined(before, lms)
    chosen.uploads, chosen.passed_over = uploads, past[0].time
    chosen.notes.append(f"After the cut-off, and not marked: {counted(len(past), 'attempt')}.")
    return chosen


def _identity(student: Student) -> object:
    """A name counts only where there is no better key: Brightspace's numbers are undocumented."""
    is_certain = student.keys.keys() & {"login", "email", "number", "canvas"}
    return tuple(student.keys.items()) if is_certain else (student.id, student.name)


def holds_program(attempt: Attempt) -> bool:
    return bool(attempt.obstacle) or any(may_hold_program(file.path) for file in attempt.files)


def combined(attempts: Sequence[Attempt], lms: str) -> Attempt:
    """The latest attempt that holds a program, with whatever documents were added after it."""
    if len(attempts) == 1:
        return attempts[0]
    uploads = list(dict.fromkeys(upload for attempt in attempts for upload in attempt.uploads))
    if any(attempt.time is None for attempt in attempts):
        attempts[-1].uploads = uploads
        attempts[-1].obstacle = (
            f"There are {len(attempts)} attempts, and their dates cannot be read. Unpack the "
            "download, remove all but the latest, and mark the class again."
        )
        return attempts[-1]
    in_order = sorted(attempts, key=lambda attempt: attempt.moment)
    with_program = [index for index, attempt in enumerate(in_order) if holds_program(attempt)]
    index = with_program[-1] if with_program else len(in_order) - 1
    chosen, later = in_order[index], in_order[index + 1 :]
    chosen.uploads, chosen.stored = uploads, None
    if lms == "brightspace" and index and _join(in_order[: index + 1]):
        chosen.notes = [f"The {_JOINED}"]
    else:
        reason = "the later ones hold no program" if later else "it is the latest"
        chosen.notes.insert(0, f"Attempt {index + 1} of {len(in_order)} was marked: {reason}.")
    for attempt in later:
        chosen.notes += attempt.notes
        chosen.take(attempt.files, "added later")
    return chosen


def _join(uploads: Sequence[Attempt]) -> bool:
    """Each of Brightspace's uploads may be a part of one program. The last is given them all.

    False if nothing of the earlier ones is left.
    """
    kept: list[Item] = []
    for upload in uploads[:-1]:
        kept = _laid_over(kept, upload.files)
    last = uploads[-1].files
    joined = _laid_over(kept, last)
    if {item.open for item in joined} <= {item.open for item in last}:
        return False
    uploads[-1].items = joined
    return True


def _laid_over(earlier: Sequence[Item], later: Sequence[Item]) -> list[Item]:
    packed = [item for item in later if may_hold_program(item.path) and not is_source(item.path)]
    if any(is_source(inner.path) or inner is item for item in packed for inner in _opened(item)):
        earlier = [item for item in earlier if not may_hold_program(item.path)]  # a fresh start
    elif any(is_source(item.path) for item in later):
        earlier = [inner for item in earlier for inner in _opened(item)]
    files = {item.path.casefold(): item for item in earlier}
    homes = {item.parts[:-1] for item in earlier if is_source(item.path)}
    for item in later:
        if len(item.parts) == 1:  # a loose file belongs beside the program that it adds to
            same = [old for old in earlier if old.parts[-1].casefold() == item.path.casefold()]
            places = {old.parts[:-1] for old in same} or homes
            item = item.named(*next(iter(places)), item.path) if len(places) == 1 else item
        files[item.path.casefold()] = item
    return list(files.values())


def _opened(item: Item) -> list[Item]:
    """The files of a small zip. Anything else stays as it is."""
    if item.path.lower().endswith(".zip") and item.size <= _LARGEST_ZIP_OPENED:
        try:
            archive = zipfile.ZipFile(io.BytesIO(item.head(item.size)))
            return [inner for inner in zip_items(archive) if not inner.is_folder]
        except Exception as error:  # damage is reported when it is marked
            if is_machine_fault(error):
                raise
    return [item]
