"""grades.csv and the class page, which are made again whenever a mark changes."""

import contextlib
import hashlib
from itertools import count

from grader.classroom.sheets.table import to_csv
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Heading, Roster
from grader.classroom.store.standings import Class, load_class
from grader.classroom.store.storage import locked, write_whole

PENDING = "pending"
_BEFORE = ("student", "score", "max_score", PENDING)
_AFTER = ("name", "partners", "handed_in", "late", "flags", "notes")


def refresh_views(folder: ClassFolder, roster: Roster | None = None) -> tuple[Class, list[str]]:
    """Gives the class as it stands, and warnings."""
    folder.claim()
    with locked(folder.internal / "views.lock"):
        roster = roster or folder.roster()
        basis = _digest(folder.views_basis(roster).encode())
        marked = load_class(folder, roster)
        stamp = folder.internal / "views"
        old_basis, *written = stamp.read_text().split() if stamp.is_file() else [""]
        on_disk = _digest(folder.grades.read_bytes()) if folder.grades.is_file() else ""
        if basis == old_basis and on_disk in written and folder.page.is_file():
            return marked, []
        from grader.classroom.pages.class_page import class_page

        grades = grades_csv(marked).encode()
        warnings = []
        if on_disk and on_disk not in (*written, _digest(grades)):
            warnings.append(_set_edits_aside(folder))
        # Whenever this is killed, the stamp names the grades.csv that is on disk.
        write_whole(stamp, f"unfinished {on_disk} {_digest(grades)}")
        write_whole(folder.grades, grades)
        write_whole(folder.page, class_page(marked))
        folder.save_summaries()
        write_whole(stamp, f"{basis} {_digest(grades)}")
        return marked, warnings


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _set_edits_aside(folder: ClassFolder) -> str:
    names = (folder.root / f"grades.edited-{number}.csv" for number in count(1))
    copy = next(name for name in names if not name.exists())
    with contextlib.suppress(FileNotFoundError):
        folder.grades.rename(copy)
    return (
        f"{folder.grades} had been edited, so it was moved to {copy}. "
        f"To use its marks: grader review {folder.root} --from-csv {copy}"
    )


def column_for(criterion: Heading) -> str:
    is_taken = criterion.id.casefold() in (*_BEFORE, *_AFTER)
    return f"criterion:{criterion.id}" if is_taken else criterion.id


def grades_csv(marked: Class) -> str:
    scheme = marked.roster.scheme
    rows: list[list[object]] = [[*_BEFORE, *map(column_for, scheme.criteria), *_AFTER]]
    for standing in marked:
        entry = standing.entry
        rows.append(
            [
                *(standing.student.id, standing.score, scheme.total, standing.pending),
                *(PENDING if line.pending else line.points for line in standing.lines),
                standing.student.name,
                "; ".join(partner.id for partner in standing.partners),
                entry.time.isoformat(" ") if entry.time else "",
                {None: "", True: "yes", False: "no"}[entry.late],
                " ".join(standing.flags),
                " ".join(entry.notes),
            ]
        )
    return to_csv(rows)
