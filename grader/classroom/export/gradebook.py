"""A gradebook downloaded from an LMS: its students, and the columns that take grades."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grader.classroom.people.names import is_nothing, title_form
from grader.classroom.sheets.table import Row, Table, heading, parse_number
from grader.classroom.store.records import KeyKind
from grader.errors import GraderError

KEY_HEADINGS: dict[KeyKind, tuple[str, ...]] = {
    "login": ("username", "sisloginid", "loginid", "login"),
    "email": ("email", "emailaddress"),
    "number": ("studentid", "sisuserid", "orgdefinedid", "idnumber", "sid"),
}
FULL_NAME = ("fullname", "name", "student")
FIRST_NAME, LAST_NAME = ("firstname",), ("lastname", "surname")
ABOUT_PEOPLE = frozenset(FULL_NAME + FIRST_NAME + LAST_NAME).union(*KEY_HEADINGS.values())
GROUP = (
    *("group", "gruppe", "groupe", "grupo", "groep", "gruppo", "grupp", "grupa", "grup", "ryhmä"),
    *("skupina", "csoport", "группа", "група", "ομάδα", "グループ", "小组", "群組", "모둠"),
)
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?P<sign>[., '’])[0-9]{3}(?:(?P=sign)[0-9]{3})*")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    maximum: float | None = None
    unclear_maximum: str = ""  # as written, where it could be either of two numbers
    own_id: str = ""
    shown_as: str = ""  # how the LMS displays it, if not as points
    scale: tuple[str, ...] = ()  # the words that it takes, if it takes no numbers


@dataclass(frozen=True, eq=False)
class Person:
    row: Row
    name: str
    keys: dict[KeyKind, str]
    group: str = ""
    is_locked: bool = False
    status: str = ""  # of their hand-in, in Moodle's words
    is_draft: bool = False
    is_late: bool = False
    unknown_cells: tuple[str, ...] = ()  # one of which may be their group

    @property
    def label(self) -> str:
        key = next(iter(self.keys.values()), "")
        return f"{self.name} ({key})" if self.name and key else self.name or key


@dataclass
class Gradebook:
    table: Table
    header: Row
    body: list[Row]
    lms: str = "table"
    columns: list[Column] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    needed: list[int] = field(default_factory=list)  # by an import, besides the grades
    lacking: str = ""  # a column that an import needs, and this has not
    handed_in: int | None = None  # the column of hand-in times

    @cached_property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.header.cells]

    def find(self, *names: str) -> int | None:
        return next((self.headings.index(name) for name in names if name in self.headings), None)

    def find_all(self, *names: str) -> list[int]:
        return [index for index, title in enumerate(self.headings) if title in names]

    def add_people(
        self,
        name_columns: Sequence[int | None] = (),
        own_keys: Callable[[Row], dict[KeyKind, str]] = lambda row: {},
    ) -> None:
        names = name_columns or [self.find(*FULL_NAME)]
        if names == [None]:
            names = [self.find(*FIRST_NAME), self.find(*LAST_NAME)]
        columns = {kind: self.find(*titles) for kind, titles in KEY_HEADINGS.items()}
        groups = self.find(*GROUP)
        for row in self.body:
            keys = {kind: row[column] for kind, column in columns.items()} | own_keys(row)
            keys = {kind: key.lstrip("#") for kind, key in keys.items() if key.strip("#-?")}
            name = " ".join(filter(None, (row[column] for column in names)))
            if name or keys:
                group = "" if is_nothing(row[groups]) else row[groups]
                self.people.append(Person(row, name, keys, group))

    def column(self, asked: str | None, titles: Sequence[str]) -> Column:
        """The one asked for; else the only one, or the only one with one of these titles."""
        if asked is not None:
            found = self._called(asked)
        elif len(self.columns) == 1:
            found = self.columns
        else:
            found = [c for c in self.columns if title_form(c.title) in map(title_form, titles)]
        if len(found) == 1:
            return found[0]
        cause = "" if found or asked is None else f"There is no column of grades '{asked}'. "
        raise self.asking_which(cause, found)

    def asking_which(self, cause: str, among: Sequence[Column] = ()) -> GraderError:
        others = self._other_columns() if self.lms == "table" or not self.columns else []
        choices = among or sorted([*self.columns, *others], key=lambda column: column.index)
        if not choices:
            return GraderError(f"{cause}{self.table.path} has no column for grades. Add one.")
        listing = "".join(f"\n  {self.header[choice.index]}" for choice in choices)
        return GraderError(
            f"{cause}Say with --column which column of {self.table.path} to fill:{listing}"
        )

    def _called(self, asked: str) -> list[Column]:
        wanted, every = title_form(asked), [*self.columns, *self._other_columns()]
        return [c for c in every if self.header[c.index] == asked != c.title] or [
            c
            for c in every
            if wanted in (title_form(c.title), title_form(self.header[c.index]), c.own_id or None)
        ]

    def _other_columns(self) -> list[Column]:
        """Such as one that the instructor has added. Moodle would ignore it."""
        taken = {*self.needed, *(column.index for column in self.columns)}
        return [
            Column(index, cell)
            for index, cell in enumerate(self.header.cells)
            if cell and index not in taken and heading(cell) not in ABOUT_PEOPLE
            if self.lms != "moodle"
        ]

    @cached_property
    def _decimal_sign_seen(self) -> str:
        """`1,000` shows nothing either way."""
        pattern = re.compile(r"[0-9]+(?:[., ][0-9]{3})*([.,])(?:[0-9]{1,2}|[0-9]{4,})")
        cells = (cell for row in self.table.rows for cell in row.cells)
        signs = [found[1] for found in map(pattern.fullmatch, cells) if found]
        if signs:
            return max(".,", key=signs.count)
        return "," if self.table.separator == ";" else ""

    @property
    def decimal_sign(self) -> str:
        return self._decimal_sign_seen or "."

    def amount(self, text: str, is_english: bool = False) -> float | None:
        """A number whose thousands may be grouped. None also if it could be either of two."""
        grouped = _IN_THOUSANDS.match(text)
        if grouped and grouped[0] == text and len(re.findall("[.,]", text)) == 1:
            decimal = "." if is_english and "," in text else self._decimal_sign_seen
            if not decimal or text.endswith(f"{decimal}000"):
                return None
            if decimal in text:
                return parse_number(text)
        if grouped and re.fullmatch("(?:[.,][0-9]+)?", text[grouped.end() :]):
            return parse_number(text.replace(grouped["sign"], ""))
        return parse_number(text)
