"""People's marks as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.people.directory import Directory, directory_of
from grader.classroom.sheets.table import Row, Table, as_written, heading, read_table, to_csv
from grader.classroom.store.decisions import Mark, typed_points
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Heading
from grader.classroom.store.standings import Class, Line, Standing, load_class
from grader.classroom.views import PENDING, column_for
from grader.errors import GraderError, nearest_name

WITHDRAW = "auto"
_COLUMNS = {
    "student": ("student", "studentid", "username", "login", "id", "email", "name"),
    "criterion": ("criterion", "criteria"),
    "points": ("points", "mark", "marks", "score", "grade"),
    "comment": ("comment", "comments", "feedback"),
    "version": ("version",),
}
_MOST_MISTAKES_SHOWN = 20


def marks_sheet(marked: Class) -> str:
    """A row for each mark that awaits a person, and for each that a person has given."""
    rows: list[list[object]] = [
        ["student", "name", "criterion", "points", "max_points", "comment", "question", "version"]
    ]
    seen = set()
    for standing in marked:
        student, entry = standing.student, standing.entry
        for line in standing.lines:
            shared_by = (entry.id, line.criterion.id, line.mark)
            if not (line.mark or line.pending) or shared_by in seen:
                continue
            seen.add(shared_by)
            # A doubted mark is left blank, so that handing the sheet back does not confirm it.
            points = line.points if line.mark and not line.doubt else ""
            comment = line.mark.comment if line.mark else ""
            wordings = line.automatic.wordings if line.automatic and line.pending else ()
            question = line.question or " ".join(wording.key for wording in wordings)
            rows.append(
                [
                    *(student.id, student.name, line.criterion.id, points, line.criterion.points),
                    *(comment, question, _version(entry.digest)),
                ]
            )
    return "\ufeff" + to_csv(rows)  # without the mark, Excel garbles accents


def _version(digest: str) -> str:
    return f"v{digest[:8]}"  # the letter keeps a spreadsheet from reading it as a number


@dataclass(frozen=True)
class Change:
    student: str
    criterion: str
    mark: Mark | None  # None gives the criterion back to the grader


def import_marks(folder: ClassFolder, path: Path) -> list[Change]:
    """Takes the sheet, or a table with a column for each criterion. One mistake stops it all."""
    table = read_table(path)
    with folder.deciding() as decisions:
        changes = _Sheet(table, load_class(folder)).changes()
        for change in changes:
            if change.mark:
                decisions.give(change.student, change.criterion, change.mark)
            else:
                decisions.withdraw(change.student, change.criterion)
    return changes


class _Sheet:
    def __init__(self, table: Table, marked: Class) -> None:
        self._table = table
        self._class = marked
        self._directory: Directory[str] = directory_of(s.student for s in marked)
        self._criteria = marked.roster.scheme.criteria
        self._header = next((row for row in table.rows if self._read_header(row)), None)

    def _read_header(self, row: Row) -> bool:
        titles = [heading(cell) for cell in row.cells]
        self._at = {
            role: next((titles.index(name) for name in names if name in titles), None)
            for role, names in _COLUMNS.items()
        }
        self._wide = {
            column: criterion
            for column, title in enumerate(titles)
            for criterion in self._criteria
            if title in (heading(column_for(criterion)), heading(criterion.title))
            and column != self._at["student"]
        }
        if is_long := None not in (self._at["criterion"], self._at["points"]):
            self._wide = {}
        return self._at["student"] is not None and (is_long or bool(self._wide))

    def changes(self) -> list[Change]:
        if (header := self._header) is None:
            raise GraderError(
                f"{self._table.path} has no row of headings. It needs `student`, and then either "
                f"`criterion` and `points`, or any of: {', '.join(c.id for c in self._criteria)}."
            )
        given: dict[tuple[str, str], tuple[Row, str]] = {}
        changes, mistakes = {}, []
        for row in self._table.rows:
            if row.line <= header.line or row.cells == header.cells:
                continue
            try:
                if any(row.cells[len(header.raw) :]):
                    raise GraderError("there are more cells than headings. Quote any with a comma.")
                for standing, line, typed in self._cells(row):
                    key = (standing.student.id, line.criterion.id)
                    first, first_typed = given.setdefault(key, (row, typed))
                    if first_typed != typed:
                        raise GraderError(f"line {first.line} gives {' '.join(key)} another mark.")
                    if change := self._change(row, standing, line, typed):
                        changes[key] = change
            except GraderError as error:
                mistakes.append(f"{self._table.where(row)}: {error}")
        if mistakes:
            raise GraderError("\n".join([*mistakes[:_MOST_MISTAKES_SHOWN], "No mark was changed."]))
        return list(changes.values())

    def _cells(self, row: Row) -> Iterator[tuple[Standing, Line, str]]:
        for column in self._wide or [self._at["points"]]:
            typed = row[column]
            if typed.casefold() not in ("", PENDING):
                standing = self._standing(as_written(row[self._at["student"]]))
                criterion = self._wide[column] if column in self._wide else self._criterion(row)
                yield standing, standing.lines[self._criteria.index(criterion)], typed
            elif not self._wide and row[self._at["comment"]]:
                standing = self._standing(as_written(row[self._at["student"]]))
                if not standing.lines[self._criteria.index(self._criterion(row))].mark:
                    raise GraderError("there is a comment but no points.")

    def _standing(self, text: str) -> Standing:
        found = self._directory.called(text)
        if len(found) > 1:
            raise GraderError(f"'{text}' could be any of {', '.join(found)}. Write one of these.")
        if not found:
            raise GraderError(f"there is no student '{text}'. Write them as grades.csv does.")
        return self._class.standings[found[0]]

    def _criterion(self, row: Row) -> Heading:
        text = row[self._at["criterion"]]
        exact = [c for c in self._criteria if c.id == text]
        loose = [c for c in self._criteria if heading(text) in (heading(c.id), heading(c.title))]
        if len(found := exact or loose) != 1:
            advice = nearest_name(text, (c.id for c in self._criteria))
            raise GraderError(f"there is no criterion '{text}'. {advice}")
        return found[0]

    def _change(self, row: Row, standing: Standing, line: Line, typed: str) -> Change | None:
        student, criterion, old = standing.student.id, line.criterion, line.mark
        if typed.casefold() == WITHDRAW:
            return Change(student, criterion.id, None) if old else None
        points = typed_points(typed, criterion)
        comment = as_written(row[self._at["comment"]])
        if self._at["comment"] is None and old and points == old.points:
            comment = old.comment
        if self._wide and not line.pending and points == line.points:
            return None  # as in a copy of grades.csv: nobody has touched this cell
        if (
            old
            and not line.doubt
            and (points, comment.split()) == (old.points, old.comment.split())
        ):
            return None
        digest, version = standing.entry.digest, row[self._at["version"]].casefold()
        if version and version != _version(digest):
            digest = version  # the sheet was made for an earlier hand-in, so the mark is flagged
        alone = bool(old and old.alone)
        mark = Mark(
            points=points, out_of=criterion.points, comment=comment, digest=digest, alone=alone
        )
        return Change(student, criterion.id, mark)
