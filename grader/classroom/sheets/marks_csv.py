"""Takes people's marks from a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path

from grader.classroom.people.directory import Directory, directory_of
from grader.classroom.people.names import printable
from grader.classroom.sheets.changes import (
    WITHDRAW,
    Cell,
    Change,
    Issued,
    OldGrades,
    OldList,
    Sheet,
    Typed,
    mark_in,
    same_text,
)
from grader.classroom.sheets.columns import PENDING, Columns, criteria_called
from grader.classroom.sheets.table import Row, Table, parse_number, read_table
from grader.classroom.sheets.versions import Version, Versions, remarks_on
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.history import Subject
from grader.classroom.store.markers import marker_name
from grader.classroom.store.standings import Class, Line, Standing, load_class
from grader.classroom.store.values import MARK
from grader.errors import GraderError, nearest_name
from grader.marking.result import tidy_points

_MOST_MISTAKES_SHOWN = 20
_FILE_CLOCK_LAG = timedelta(milliseconds=20)


@dataclass(frozen=True)
class Imported:
    changes: list[Change]
    passed_over: list[str]


def import_marks(folder: ClassFolder, path: Path, marker: str | None = None) -> Imported:
    """Takes the sheet, or a table with a column for each criterion. One mistake stops it all."""
    table = read_table(path)
    with folder.deciding() as decisions:
        marked = load_class(folder, decisions=decisions)
        reader = _Reader(table, marked, Versions(folder), marker_name(marker))
        changes = reader.changes()
        given = set()
        for change in changes:
            entry, (student, criterion) = change.cell.standing.entry, change.cell.key
            alone = reader.is_for_one_alone(change)
            if alone or (entry.id, criterion) not in given:
                decisions.give(change.act, entry, student, criterion, change.mark, alone=alone)
            if not alone:
                given.add((entry.id, criterion))
    return Imported(changes, reader.sheet.passed_over)


class _Reader:
    def __init__(self, table: Table, marked: Class, versions: Versions, marker: str) -> None:
        self._table = table
        self._class = marked
        self._versions = versions
        self._directory: Directory[str] = directory_of(s.student for s in marked)
        strays = {line.criterion.id: line.criterion for s in marked for line in s.strays}
        self._criteria = (*marked.roster.scheme.criteria, *strays.values())
        self._columns = self._find_header()
        self._stated: dict[tuple[str, str], tuple[Row, Cell]] = {}
        saved = datetime.fromtimestamp(table.path.stat().st_mtime, timezone.utc) + _FILE_CLOCK_LAG
        history = marked.decisions.history
        self.sheet = Sheet(
            printable(table.path.name), saved, marker, history, self._columns.is_long
        )

    def _find_header(self) -> Columns:
        criteria = self._class.roster.scheme.criteria
        found = (Columns(row, criteria) for row in self._table.rows)
        if columns := next((columns for columns in found if columns.is_usable), None):
            return columns
        named = (Columns(row, criteria) for row in self._table.rows)
        near = next((columns for columns in named if columns.has("student")), None)
        mistakes = near.unusable([near.header]) if near else []
        raise GraderError(
            f"{self._table.path} has no row of headings. It needs `student`, and then either "
            f"`criterion` and `points`, or any of: {', '.join(c.id for c in criteria)}."
            + "".join(f"\n{self._table.path}: {mistake}" for mistake in mistakes)
        )

    def changes(self) -> list[Change]:
        table, header = self._table, self._columns.header
        rows = [r for r in table.rows if r.line > header.line and r.cells != header.cells]
        mistakes = [f"{table.where(header)}: {m}" for m in self._columns.unusable(rows)]
        read, changes = [], {}
        for row in rows:
            with self._noting(row, mistakes):
                read.append((row, self._cells(row)))
        amends = self._amends([cell for _, cells in read for cell in cells])
        for row, cells in read:
            with self._noting(row, mistakes):
                changes.update({c.cell.key: c for c in self._changes_in(row, cells, amends)})
        if mistakes:
            raise GraderError("\n".join([*mistakes[:_MOST_MISTAKES_SHOWN], "No mark was changed."]))
        return list(changes.values())

    @contextmanager
    def _noting(self, row: Row, mistakes: list[str]) -> Iterator[None]:
        try:
            yield
        except GraderError as error:
            mistakes.append(f"{self._table.where(row)}: {error}")

    def _cells(self, row: Row) -> list[Cell]:
        columns = self._columns
        if any(row.cells[len(columns.header.raw) :]):
            raise GraderError("there are more cells than headings. Quote any with a comma.")
        comment = columns.text(row, "comment") if columns.has("comment") else None
        typed = [row[column] for column in columns.wide] or [columns.text(row, "points")]
        who = columns.text(row, "student")
        is_filled = comment or any(cell.casefold() not in ("", PENDING) for cell in typed)
        if not (is_filled or columns.text(row, "version")):
            return []
        if not self._directory.called(who) and (not is_filled or self._is_as_issued(row, who)):
            return []  # a student who has since left the class
        standing = self._standing(who)
        if not columns.is_long:
            lines = [standing.line(criterion.id) for criterion in columns.wide.values()]
            return [Cell(standing, a, b, comment) for a, b in zip(lines, typed, strict=True) if a]
        line = self._line(row, standing)
        return [Cell(standing, line, typed[0], comment)] if line else []

    def _standing(self, text: str) -> Standing:
        found = self._directory.called(text)
        if len(found) > 1:
            raise GraderError(f"'{text}' could be any of {', '.join(found)}. Write one of these.")
        if not found:
            raise GraderError(f"there is no student '{text}'. Write them as grades.csv does.")
        return self._class.standings[found[0]]

    def _line(self, row: Row, standing: Standing) -> Line | None:
        """None for a row that nobody touched, whose criterion has since gone."""
        text, current = self._columns.text(row, "criterion"), self._class.roster.scheme.criteria
        found = criteria_called(text, self._criteria)
        found = [c for c in found if c in current] or found
        if len(found) == 1 and (line := standing.line(found[0].id)):
            return line
        is_filled = any(self._columns.text(row, role) for role in ("points", "comment"))
        is_settled = self._columns.text(row, "points").casefold() == WITHDRAW
        version = self._version(row, standing.student.id)
        is_gone = version and text in version.marks
        if (
            not is_filled
            or (is_gone and is_settled)
            or self._is_as_issued(row, standing.student.id)
        ):
            return None
        advice = nearest_name(text, (c.id for c in current))
        raise GraderError(f"there is no criterion '{text}'. {advice}")

    def _version(self, row: Row, student: str) -> Version | None:
        return self._versions.named(student, self._columns.text(row, "version").casefold())

    def _is_as_issued(self, row: Row, student: str) -> bool:
        columns = self._columns
        if (version := self._version(row, student)) is None:
            return False
        comment = columns.text(row, "comment")
        if columns.is_long:
            shown = version.marks.get(columns.text(row, "criterion"))
            is_kept = shown and parse_number(columns.text(row, "points")) == shown.prefilled
            return bool(shown and is_kept and same_text(comment, shown.comment))
        issued = {name: shown.points for name, shown in version.marks.items()}
        cells = ((parse_number(row[i]), issued.get(c.id)) for i, c in columns.wide.items())
        return not comment and all(now == then for now, then in cells)

    def _amends(self, cells: list[Cell]) -> bool:
        """Whether this is a file that was read before, with corrections, and not another
        marker's copy under the same name: all that it gave is filled in, and some is the same."""
        sheet = self.sheet
        now: dict[Subject, Cell] = {(MARK, *cell.key): cell for cell in cells}
        gave = {step.subject: step for step in sheet.history.steps if sheet.gave(step) and step.saw}
        actions = {step.action: step for step in gave.values() if step.subject in now}
        return (
            all(step.action in actions and not sheet.predates(step) for step in gave.values())
            and not any(now[step.subject].is_blank for step in actions.values())
            and any(now[step.subject].repeats(mark_in(step)) for step in actions.values())
        )

    def _changes_in(self, row: Row, cells: list[Cell], amends: bool) -> list[Change]:
        if not cells:
            return []
        origin = self._origin(row, cells, amends)
        changes = []
        for cell in cells:
            if change := origin.change(cell):
                changes.append(change)
            if change or (isinstance(origin, Typed) and not cell.is_blank):
                first, other = self._stated.setdefault(cell.key, (row, cell))
                if _statement(other) != _statement(cell):
                    raise GraderError(f"line {first.line} gives {' '.join(cell.key)} another mark.")
        comment, marks = cells[0].comment, (cell.line.mark for cell in cells)
        is_new = comment and not any(m and same_text(comment, m.comment) for m in marks)
        if is_new and not (self.sheet.is_long or changes or self._was_read(cells)):
            raise GraderError("there is a comment, but no mark in the row for it to go with.")
        return changes

    def _was_read(self, cells: list[Cell]) -> bool:
        steps = ((cell, step) for cell in cells for step in self.sheet.steps(cell))
        return any(step.via and cell.repeats(mark_in(step)) for cell, step in steps)

    def _origin(
        self, row: Row, cells: list[Cell], amends: bool
    ) -> Issued | Typed | OldList | OldGrades:
        columns, standing, sheet = self._columns, cells[0].standing, self.sheet
        version = self._version(row, standing.student.id)
        name = columns.text(row, "version").casefold()
        if version and all(cell.line.criterion.id in version.marks for cell in cells):
            self._require_untouched(row, cells, version)
            return Issued(sheet, version, amends)
        if sheet.is_long:
            text = columns.text(row, "max_points")
            if (number := parse_number(text)) is None and text:
                raise GraderError(f"'{text}' is not a number, as `max_points` must be.")
            out_of = None if number is None else tidy_points(number)
            if name:
                if not re.fullmatch(r"v[0-9a-f]{8}(-[0-9a-f]{12})?", name):
                    raise GraderError(f"'{name}' is not a `version` that the grader wrote.")
                question = columns.text(row, "question") if columns.has("question") else None
                return OldList(sheet, name, question, out_of)
            return Typed(sheet, out_of=out_of)
        if columns.text(row, "score"):
            earned = "raw_score" if columns.has("raw_score") else "score"
            score, pending = (parse_number(columns.text(row, role)) for role in (earned, "pending"))
            return OldGrades(sheet, cells, score, pending)
        for role, written in remarks_on(standing).items():
            if (text := columns.text(row, role)) and not (name or same_text(text, written)):
                raise _cannot_change(role, text)
        return Typed(sheet, self._versions.every(standing.student.id))

    def _require_untouched(self, row: Row, cells: list[Cell], version: Version) -> None:
        numbers: dict[str, set[float]] = {role: {n} for role, n in version.totals.items()}
        texts = version.remarks
        if self.sheet.is_long:
            # A row may be a copy of another of the student's, with its criterion changed.
            numbers = {"max_points": {shown.out_of for shown in version.marks.values()}}
            question = self._columns.text(row, "question")
            is_ours = any(same_text(question, shown.question) for shown in version.marks.values())
            texts = {} if is_ours else {"question": ""}
        else:  # totals that follow the cells, as a formula's do, say nothing more
            earned = tidy_points(sum(cell.number or 0 for cell in cells))
            after_penalty = tidy_points(max(0, earned - version.totals.get("late_penalty", 0)))
            numbers["score"] |= {earned, after_penalty}
            numbers.get("raw_score", set()).add(earned)
            numbers["pending"].add(sum(c.line.criterion.points for c in cells if c.is_blank))
        for role, allowed in numbers.items():
            if (text := self._columns.text(row, role)) and parse_number(text) not in allowed:
                raise _cannot_change(role, text)
        for role, written in texts.items():
            is_number = parse_number(written) is not None  # a spreadsheet may have respelled it
            if (text := self._columns.text(row, role)) and not (
                is_number or same_text(text, written)
            ):
                raise _cannot_change(role, text)

    def is_for_one_alone(self, change: Change) -> bool:
        """Partners share a mark, unless theirs differ already, or differ in the sheet."""
        cell = change.cell
        if cell.line.mark and cell.line.mark.alone:
            return True
        for partner in cell.standing.partners:
            theirs = self._class.standings[partner.id].line(cell.key[1])
            _, stated = self._stated.get((partner.id, cell.key[1]), (None, cell))
            is_apart = (
                theirs and theirs.mark and not theirs.mark.alone and theirs.mark != cell.line.mark
            )
            if is_apart or _statement(stated) != _statement(cell):
                return True
        return False


def _statement(cell: Cell) -> object:
    return cell.typed.casefold() if cell.number is None else cell.number, cell.comment


def _cannot_change(role: str, text: str) -> GraderError:
    return GraderError(
        f"'{text}' cannot be used: `{role}` is the grader's own column. Only points and "
        "comments are read. Clear the cell."
    )
