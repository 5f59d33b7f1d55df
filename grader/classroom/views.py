"""grades.csv and the class page, which are made again whenever a mark changes."""

from grader.classroom.sheets.writing import grades_csv
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Roster
from grader.classroom.store.standings import Class, load_class
from grader.classroom.store.storage import digest_of, locked, read_bytes, write_whole


def refresh_views(folder: ClassFolder, roster: Roster | None = None) -> tuple[Class, list[str]]:
    """Gives the class as it stands, and warnings."""
    folder.claim()
    with locked(folder.internal / "views.lock"):
        roster = roster or folder.roster()
        basis = digest_of(folder.views_basis(roster))
        marked = load_class(folder, roster)
        stamp = (read_bytes(folder.views_stamp) or b"").decode(errors="replace").split()
        views = (folder.grades, folder.page)
        if stamp != [basis] or not all(map(folder.outputs.is_untouched, views)):
            from grader.classroom.pages.class_page import class_page

            if len(stamp) > 1:
                _adopt_views_of_format_1(folder, stamp[1:])
            folder.write(folder.grades, grades_csv(folder, marked))
            folder.write(folder.page, class_page(marked))
            folder.save_summaries()
            write_whole(folder.views_stamp, basis)
        return marked, folder.take_warnings()


def _adopt_views_of_format_1(folder: ClassFolder, grades_digests: list[str]) -> None:
    """Its stamp names the grades.csv that it wrote, and was written after the page."""
    if digest_of(read_bytes(folder.grades) or b"") in grades_digests:
        folder.outputs.adopt(folder.grades)
    if folder.page.exists() and folder.page.stat().st_mtime <= folder.views_stamp.stat().st_mtime:
        folder.outputs.adopt(folder.page)
