"""Puts the marks into a gradebook's column."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum

from grader.classroom.export.gradebook import Column, Gradebook, Person
from grader.classroom.export.matching import Matching
from grader.classroom.people.names import counted
from grader.classroom.store.standings import Class, Standing
from grader.errors import GraderError

_EXCUSED = ("ex", "excused", "exempt", "exempted")
_NO_GRADE = ("", "-", "needs grading", "needs marking", "in progress")
_NAMES_SHOWN = 10


class Pending(str, Enum):
    """What to do for a student with points that await a person."""

    refuse = "refuse"
    skip = "skip"
    zero = "zero"


@dataclass
class Filled:
    changed: dict[Person, float] = field(default_factory=dict)
    unchanged: dict[Person, float] = field(default_factory=dict)  # the gradebook has it already
    replaced: list[str] = field(default_factory=list)
    left_alone: list[str] = field(default_factory=list)
    over_maximum: list[str] = field(default_factory=list)


def scale_for(column: Column, total: float, scale: bool | None) -> float:
    if column.scale:
        raise GraderError(
            f"The column '{column.title}' takes a scale ({', '.join(column.scale)}), and Moodle "
            "would skip every number. Set the assignment's grade type to Point, and download "
            "the worksheet again."
        )
    if scale is False or not total or column.maximum == total:
        return 1
    if column.unclear_maximum:
        raise GraderError(
            f"The column '{column.title}' is out of {column.unclear_maximum}, which could be "
            "either of two numbers. Give it with --out-of, or keep the marks with --no-scale."
        )
    if not column.maximum and scale:
        raise GraderError(
            f"--scale needs a maximum, and the column '{column.title}' gives none. Use --out-of."
        )
    if column.maximum is None:
        return 1
    if scale is None:
        raise GraderError(
            f"The column '{column.title}' is out of {column.maximum:g}, and the rubric is out of "
            f"{total:g}. Add --scale to convert the marks, or --no-scale to keep them as they are."
        )
    return column.maximum / total


def is_unassigned(book: Gradebook, person: Person, column: Column) -> bool:
    """Canvas ignores a grade for such a cell."""
    return book.lms == "canvas" and person.row[column.index].casefold() == "n/a"


def fill(
    book: Gradebook,
    column: Column,
    marked: Class,
    matching: Matching,
    pending: Pending = Pending.refuse,
    factor: float = 1,
    drafts: Collection[Person] = (),
) -> Filled:
    """The `drafts` are left without a grade."""
    standings = {person: marked.standings[s.id] for person, s in matching.pairs.items()}
    unsettled = {s.student.id: s for p, s in standings.items() if not (s.is_settled or p in drafts)}
    if unsettled and pending is Pending.refuse:
        raise GraderError(_refusal(list(unsettled.values())))
    filled = Filled()
    for person, standing in standings.items():
        if person in drafts:
            continue
        old, grade = person.row[column.index], round(standing.score * factor, 2)
        if reason := _why_left_alone(book, person, column, standing, pending):
            filled.left_alone.append(f"{person.label}: {reason}")
        elif book.amount(old) == grade:
            filled.unchanged[person] = grade
        else:
            filled.changed[person] = grade
            text = f"{grade:.2f}".rstrip("0").rstrip(".").replace(".", book.decimal_sign)
            book.table.put(person.row, column.index, text)
            if old.casefold() not in _NO_GRADE:
                filled.replaced.append(f"{person.label}: {old} is now {text}")
            if column.maximum is not None and grade > column.maximum:
                filled.over_maximum.append(f"{person.label}: {text}")
    if filled.over_maximum and book.lms == "moodle":
        raise GraderError(
            f"Nothing was exported: Moodle would skip {counted(len(filled.over_maximum), 'grade')} "
            f"over the maximum of {column.maximum:g}, such as {filled.over_maximum[0]}. "
            "Use --scale, or raise the assignment's maximum and download the worksheet again."
        )
    return filled


def _why_left_alone(
    book: Gradebook, person: Person, column: Column, standing: Standing, pending: Pending
) -> str:
    if person.row[column.index].casefold() in _EXCUSED:
        return "excused"
    if person.is_locked:
        return "the grade is locked"
    if is_unassigned(book, person, column):
        return "N/A, so Canvas takes no grade"
    return "awaits a person" if pending is Pending.skip and not standing.is_settled else ""


def _refusal(unsettled: list[Standing]) -> str:
    lines = [
        f"Nothing was exported: marks await a person for {counted(len(unsettled), 'student')}."
    ]
    for standing in unsettled[:_NAMES_SHOWN]:
        state = f"{counted(standing.pending, 'point')} pending" if standing.pending else ""
        lines.append(f"  {standing.student.label}: {' '.join([state, *standing.flags]).strip()}")
    if len(unsettled) > _NAMES_SHOWN:
        lines.append(f"  and {len(unsettled) - _NAMES_SHOWN:,} more")
    lines.append(
        "Settle them with `grader review`. Or add `--pending skip` to leave these students out, "
        "or `--pending zero` to export their marks as they stand."
    )
    return "\n".join(lines)
