"""Reads the sheets of extensions and of hand-in times."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.classroom.export.layouts import read_gradebook
from grader.classroom.export.matching import match
from grader.classroom.late.times import order_in, parse_time
from grader.classroom.people.names import is_nothing, key_form, printable
from grader.classroom.people.partners import about_a_person, finder_of, members_in
from grader.classroom.sheets.table import Row, Table, heading, read_table
from grader.classroom.store.records import Extension, Student
from grader.errors import GraderError

_DUE = (
    *("due", "duedate", "duetime", "dueat", "newdue", "newduedate", "deadline", "newdeadline"),
    *("extension", "extendedto", "until", "date"),
)
_CUTOFF = ("cutoff", "cutoffdate")
_HANDED_IN = (
    *("handedin", "submitted", "submittedat", "submissiontime", "submissiondate", "datesubmitted"),
    *("timestamp", "time", "date"),
)
_ROWS_SEARCHED = 20


@dataclass
class _Sheet:
    """People, and a time for each."""

    table: Table
    titles: list[str]
    rows: list[Row]

    @classmethod
    def read(cls, path: Path, names: Sequence[str], advice: str) -> "_Sheet":
        table = read_table(path)
        rows = [row for row in table.rows if not row[0].startswith("# ")]
        for index, row in enumerate(rows[:_ROWS_SEARCHED]):
            titles = [heading(cell) for cell in row.cells]
            if any(map(about_a_person, titles)) and set(names) & set(titles):
                body = [other for other in rows[index + 1 :] if other.cells != row.cells]
                return cls(table, titles, body)
        if rows and sum(map(str.isdigit, rows[0][1])) >= 4:  # a date, so there are no headings
            return cls(table, ["student", names[0]], rows)
        raise GraderError(f"{path} has no row of headings with `student` and {advice}")

    def times(self, names: Sequence[str], *, are_deadlines: bool) -> dict[int, datetime]:
        """By line."""
        column = next((self.titles.index(name) for name in names if name in self.titles), None)
        for row in self.rows:
            if any(row.cells[len(self.titles) :]):
                raise GraderError(
                    f"{self.table.where(row)}: there are more cells than headings. "
                    "Quote any with a comma."
                )
        cells = {row.line: row[column] for row in self.rows}
        if names[0] != "cutoff" and {"date", "time"} <= set(self.titles):
            date, time = self.titles.index("date"), self.titles.index("time")
            if column in (date, time):
                cells = {row.line: f"{row[date]} {row[time]}".strip() for row in self.rows}
        return _parsed(self.table.path, cells, are_deadlines)

    def people(
        self, lines: Collection[int], students: Sequence[Student]
    ) -> Iterator[tuple[Row, Student]]:
        ids = {key_form(student.id) for student in students}
        for row in (row for row in self.rows if row.line in lines):
            if not (members := members_in(row, self.titles, ids)):
                raise GraderError(f"{self.table.where(row)}: there is a time, but no student.")
            yield from ((row, member) for member in members)


def _parsed(path: Path, cells: dict[int, str], are_deadlines: bool) -> dict[int, datetime]:
    order, times = order_in(cells.values()), {}
    for line, text in cells.items():
        try:
            if not is_nothing(text):
                times[line] = parse_time(text, order, is_deadline=are_deadlines)
        except GraderError as error:
            raise GraderError(f"{path}:{line}: {error}") from None
    return times


def read_extensions(path: Path, students: Sequence[Student]) -> list[Extension]:
    sheet = _Sheet.read(path, _DUE, "`due`.")
    dues, cutoffs = (sheet.times(names, are_deadlines=True) for names in (_DUE, _CUTOFF))
    if lines := sorted(cutoffs.keys() - dues.keys()):
        raise GraderError(f"{path}:{lines[0]}: there is a cut-off, but no `due`.")
    return [
        Extension(
            student=student,
            due=dues[row.line],
            cutoff=cutoffs.get(row.line),
            file=printable(str(path.resolve())),
            line=row.line,
        )
        for row, student in sheet.people(dues, students)
    ]


def read_times(path: Path, students: Sequence[Student]) -> tuple[dict[str, datetime], list[str]]:
    """By student, from Moodle's worksheet or a sheet; and the rows that fit nobody."""
    book = None
    with suppress(GraderError):
        book = read_gradebook(path)
    if book and book.handed_in is not None:
        pairs = match(students, book).pairs
        times = _parsed(path, {p.row.line: p.row[book.handed_in] for p in pairs}, False)
        return {s.id: times[p.row.line] for p, s in pairs.items() if p.row.line in times}, []
    advice = "`handed_in`. Of the gradebooks, only Moodle's worksheet has hand-in times."
    sheet, find = _Sheet.read(path, _HANDED_IN, advice), finder_of(students)
    times = sheet.times(_HANDED_IN, are_deadlines=False)
    found: dict[str, datetime] = {}
    unknown = []
    for row, named in sheet.people(times, students):
        where = sheet.table.where(row)
        if (student := only_one(find(named), named, where)) is None:
            unknown.append(named.label)
        elif found.setdefault(student.id, times[row.line]) != times[row.line]:
            raise GraderError(f"{where}: an earlier line gives {student.label} another time.")
    return found, unknown


def only_one(fitting: Sequence[Student], named: Student, where: str) -> Student | None:
    if len(fitting) > 1:
        choices = ", ".join(student.id for student in fitting)
        raise GraderError(f"{where}: '{named.id}' could be any of {choices}. Write one of these.")
    return fitting[0] if fitting else None
