"""What each column of a marks sheet is for."""

from collections.abc import Mapping, Sequence

from grader.classroom.sheets.table import Row, as_written, heading
from grader.classroom.store.records import Heading
from grader.errors import nearest_name

PENDING = "pending"
BEFORE = ("student", "score", "max_score", PENDING)
WITH_A_PENALTY = ("raw_score", "late_penalty")  # written only for a class that has one
AFTER = ("name", "partners", "handed_in", "late", *WITH_A_PENALTY, "flags", "notes", "version")

_STUDENT = ("student", "studentid", "username", "login", "id", "email", "name")
_ABOUT_THE_STUDENT = (*_STUDENT, "firstname", "lastname", "surname", "fullname", "studentname")
_IN_BOTH = {"comment": ("comment", "comments", "feedback"), "version": ("version",)}
_IN_LONG = {
    "criterion": ("criterion", "criteria"),
    "points": ("points", "mark", "marks", "score", "grade"),
    "max_points": ("maxpoints", "outof", "max"),
    "question": ("question",),
}
_IN_WIDE = {role: (heading(role),) for role in (*BEFORE[1:], *AFTER[1:-1])}


def column_for(criterion: Heading) -> str:
    is_taken = heading(criterion.id) in map(heading, (*BEFORE, *AFTER))
    return f"criterion:{criterion.id}" if is_taken else criterion.id


def criteria_called(text: str, criteria: Sequence[Heading]) -> list[Heading]:
    return (
        [c for c in criteria if text == c.id]
        or [c for c in criteria if heading(text) in (heading(c.id), heading(column_for(c)))]
        or [c for c in criteria if heading(text) == heading(c.title)]
    )


class Columns:
    """A long sheet has a row for each mark; a wide one has a column for each criterion."""

    def __init__(self, header: Row, criteria: Sequence[Heading]) -> None:
        self.header = header
        self._criteria = criteria
        self._free = dict(enumerate(map(heading, header.cells)))
        self._at: dict[str, int] = {}
        self.wide: dict[int, Heading] = {}
        self._take({"student": _STUDENT})
        titles = set(self._free.values())
        self.is_long = all(titles.intersection(_IN_LONG[role]) for role in ("criterion", "points"))
        if self.is_long:
            self._take(_IN_LONG)
        else:
            self._take_criteria()
            self._take(_IN_WIDE)
        self._take(_IN_BOTH)

    def _take(self, roles: Mapping[str, tuple[str, ...]]) -> None:
        for role, names in roles.items():
            found = (column for name in names for column, t in self._free.items() if t == name)
            if (column := next(found, None)) is not None:
                self._at[role] = column
                del self._free[column]

    def _take_criteria(self) -> None:
        # In a copy of grades.csv, `score` is the row's total whatever a criterion is called.
        is_copy = {"score", "maxscore"} <= set(self._free.values())
        reserved = set(map(heading, (*BEFORE, *AFTER))) if is_copy else set()
        for column, title in list(self._free.items()):
            found = criteria_called(self.header[column], self._criteria) if title else []
            if len(found) == 1 and title not in reserved:
                self.wide[column] = found[0]
                del self._free[column]

    @property
    def is_usable(self) -> bool:
        return self.has("student") and (self.is_long or bool(self.wide))

    def has(self, role: str) -> bool:
        return role in self._at

    def text(self, row: Row, role: str) -> str:
        return as_written(row[self._at.get(role)])

    def unusable(self, rows: Sequence[Row]) -> list[str]:
        """Names each column that holds something for which there is no use."""
        mistakes = []
        for column, title in self._free.items():
            row = next((row for row in rows if row[column]), None)
            if row is None or title in _ABOUT_THE_STUDENT:
                continue
            if name := self.header[column]:
                known = ["comment", *([] if self.is_long else map(column_for, self._criteria))]
                advice = f"Correct its heading, or remove it. {nearest_name(name, known)}"
                mistakes.append(f"the column '{name}' cannot be used. {advice}")
            else:
                mistakes.append(f"'{row[column]}', on line {row.line}, has no heading above it.")
        return mistakes
