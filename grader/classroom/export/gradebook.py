"""Finds the students and the grade columns in a gradebook downloaded from an LMS."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.people.names import squeezed
from grader.classroom.sheets.table import Row, Table, heading, parse_number, read_table
from grader.classroom.store.records import KeyKind
from grader.errors import GraderError

_KEYS: dict[KeyKind, tuple[str, ...]] = {
    "login": ("username", "sisloginid", "loginid", "login"),
    "email": ("email", "emailaddress"),
    "number": ("studentid", "sisuserid", "orgdefinedid", "idnumber", "sid"),
}
_ROWS_SEARCHED = 20
_NUMBER = r"([0-9]+(?:[.,][0-9]+)?)"
_BLACKBOARD = re.compile(r"(?P<title>.*?)\s*\[(?P<total>[^\[\]]*)\]\s*\|\s*[0-9]+", re.S)
_CANVAS = re.compile(r"(?P<title>.*?)\s*\([0-9]+\)", re.S)
_BRIGHTSPACE = re.compile(r"(?P<title>.*?)\s+Points\s+Grade(?:\s*<(?P<total>.*)>)?", re.S | re.I)
_PARTICIPANT = re.compile(r"[^0-9]+([0-9]+)")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    maximum: float | None = None


@dataclass(frozen=True, eq=False)
class Person:
    row: Row
    name: str
    keys: dict[KeyKind, str]
    group: str = ""
    is_locked: bool = False

    @property
    def label(self) -> str:
        key = next(iter(self.keys.values()), "")
        return f"{self.name} ({key})" if self.name and key else self.name or key


@dataclass
class Gradebook:
    lms: str
    table: Table
    header: Row
    body: list[Row]
    columns: list[Column] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)

    def find(self, *names: str) -> int | None:
        titles = [heading(cell) for cell in self.header.cells]
        return next((titles.index(name) for name in names if name in titles), None)

    def add_people(
        self,
        name_columns: Sequence[int | None] = (),
        own_keys: Callable[[Row], dict[KeyKind, str]] = lambda row: {},
        lock_column: int | None = None,
    ) -> None:
        names = name_columns or [self.find("fullname", "name", "student")]
        if names == [None]:
            names = [self.find("firstname"), self.find("lastname", "surname")]
        columns = {kind: self.find(*titles) for kind, titles in _KEYS.items()}
        group = self.find("group", "gruppe", "groupe", "grupo", "groep", "gruppo")
        for row in self.body:
            keys = {kind: row[column] for kind, column in columns.items()} | own_keys(row)
            keys = {kind: key.lstrip("#") for kind, key in keys.items() if key}
            name = " ".join(filter(None, (row[column] for column in names)))
            is_locked = row[lock_column].casefold() in ("no", "nein", "non", "nee", "não")
            if name or keys:
                self.people.append(Person(row, name, keys, row[group], is_locked))

    def column(self, asked: str | None, titles: Sequence[str]) -> Column:
        """The one asked for; else the only one, or the only one with one of these titles."""
        if asked is None:
            found = [c for c in self.columns if squeezed(c.title) in map(squeezed, titles)]
            found = found if len(self.columns) > 1 else self.columns
        else:
            wanted, cells = squeezed(asked), self.header.cells
            found = (
                [c for c in self.columns if cells[c.index] == asked]
                or [c for c in self.columns if squeezed(c.title) == wanted]
                or [c for c in self.columns if wanted in squeezed(cells[c.index])]
                or [Column(i, cell) for i, cell in enumerate(cells) if squeezed(cell) == wanted]
            )
        if len(found) == 1:
            return found[0]
        choices = [self.header[c.index] for c in found or self.columns] or self.header.cells
        listing = "".join(f"\n  {choice}" for choice in choices if choice)
        raise GraderError(f"Say with --column which column of {self.table.path} to fill:{listing}")

    @property
    def decimal_sign(self) -> str:
        cells = [cell for row in self.table.rows for cell in row.cells]
        commas = sum(bool(re.fullmatch(r"[0-9]+,[0-9]+", cell)) for cell in cells)
        points = sum(bool(re.fullmatch(r"[0-9]+\.[0-9]+", cell)) for cell in cells)
        return "," if commas > points or (not points and self.table.separator == ";") else "."


def read_gradebook(path: Path) -> Gradebook:
    table = read_table(path)
    rows = table.rows
    for reader in (_blackboard, _canvas, _brightspace, _moodle, _any_table):
        for index, header in enumerate(rows[:_ROWS_SEARCHED]):
            body = [row for row in rows[index + 1 :] if row.cells != header.cells]
            book = Gradebook(reader.__name__.lstrip("_"), table, header, body)
            reader(book)
            if book.people:
                _refuse_shifted_rows(book)
                return book
    raise GraderError(
        f"{path} does not look like a gradebook: no row of headings with students below it. "
        "It needs a column such as Username, Email or Name."
    )


def _refuse_shifted_rows(book: Gradebook) -> None:
    for person in book.people:
        if any(person.row.cells[len(book.header.raw) :]):
            raise GraderError(
                f"{book.table.where(person.row)}: there are more cells than headings, so a grade "
                "could land in the wrong column. Download the gradebook again."
            )


def _titled(book: Gradebook, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    titles = [unicodedata.normalize("NFKC", cell[:500]) for cell in book.header.cells]
    matches = enumerate(map(pattern.fullmatch, titles))
    return [(index, found) for index, found in matches if found]


def _first_number(pattern: str, text: str | None) -> float | None:
    found = re.search(pattern, text or "", re.IGNORECASE)
    return parse_number(found[1]) if found else None


def _blackboard(book: Gradebook) -> None:
    if not (titled := _titled(book, _BLACKBOARD)):
        return
    book.columns = [
        Column(index, found["title"], _first_number(_NUMBER, found["total"]))
        for index, found in titled
        if "up to" not in found["total"].casefold()  # a total that Blackboard works out
    ]
    if book.find("username") is None:  # translated, but always in this order
        book.add_people((1, 0), lambda row: {"login": row[2]})
    else:
        book.add_people()


def _canvas(book: Gradebook) -> None:
    own_id, section = book.find("id"), book.find("section")
    if own_id is None or book.find("student", "lastname") is None or section is None:
        return
    above = [row for row in book.body if not row[own_id]]
    possible = next((r for r in above if heading(r[0]) == "pointspossible"), None)
    possible = possible or next((r for r in above if any(map(parse_number, r.cells))), None)
    book.columns = [
        Column(index, found["title"], parse_number(possible[index]) if possible else None)
        for index, found in _titled(book, _CANVAS)
    ]
    name = book.find("student")
    book.body = [
        row
        for row in book.body
        if row is not possible
        and (row[own_id] or row[name])
        and squeezed(row[name]) != "studenttest"
    ]
    book.add_people(own_keys=lambda row: {"canvas": row[own_id]})


def _brightspace(book: Gradebook) -> None:
    if titled := _titled(book, _BRIGHTSPACE):
        book.columns = [
            Column(
                index, found["title"], _first_number(rf"Max\W*Points\W*{_NUMBER}", found["total"])
            )
            for index, found in titled
        ]
        book.add_people()


def _moodle(book: Gradebook) -> None:
    """The offline grading worksheet. In another language, its shape gives it away."""
    first = book.find("identifier") or 0
    rows = [row for row in book.body if _PARTICIPANT.fullmatch(row[first])]
    if not rows or _PARTICIPANT.fullmatch(book.header[first]):
        return
    grade, maximum = book.find("grade"), book.find("maximumgrade")
    lock, names = book.find("gradecanbechanged"), []
    if book.find("identifier") is None:
        columns = range(len(book.header.raw) - 3, 2, -1)
        maximum = next((i for i in columns if _is_one_number([row[i] for row in rows])), None)
        if maximum is None or len({row[first].rstrip("0123456789") for row in rows}) > 1:
            return
        grade, lock, names = maximum - 1, maximum + 1, [1] if maximum > 3 else []
    if grade is None:
        return
    book.body = rows
    out_of = next(filter(None, (parse_number(row[maximum]) for row in rows)), None)
    book.columns = [Column(grade, book.header[grade], out_of)]

    def participant(row: Row) -> dict[KeyKind, str]:
        email = next((cell for cell in row.cells[:grade] if re.fullmatch(r"\S+@\S+", cell)), "")
        return {"email": email, "moodle": _PARTICIPANT.sub(r"\1", row[first])}

    book.add_people(names, participant, lock)


def _is_one_number(cells: Sequence[str]) -> bool:
    return len(set(cells)) == 1 and bool(parse_number(cells[0]))


def _any_table(book: Gradebook) -> None:
    book.lms = "table"
    grade = book.find("grade", "score", "points", "mark")
    book.columns = [] if grade is None else [Column(grade, book.header[grade])]
    if len(book.header.raw) > 1:
        book.add_people()
