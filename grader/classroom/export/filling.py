"""Puts the marks into a gradebook's column, and changes nothing else."""

from dataclasses import dataclass, field
from enum import Enum

from grader.classroom.export.gradebook import Column, Gradebook, Person
from grader.classroom.export.matching import Matching
from grader.classroom.people.names import counted
from grader.classroom.sheets.table import parse_number
from grader.classroom.store.standings import Class, Standing
from grader.errors import GraderError

_EXCUSED = ("ex", "excused", "exempt", "exempted")
_NAMES_SHOWN = 10


class Pending(str, Enum):
    """What to do for a student with points that await a person."""

    refuse = "refuse"
    skip = "skip"
    zero = "zero"


@dataclass
class Filled:
    count: int = 0
    replaced: list[str] = field(default_factory=list)
    left_alone: list[str] = field(default_factory=list)


def scale_for(column: Column, total: float, scale: bool | None) -> float:
    if column.maximum is None and scale:
        raise GraderError(f"--scale needs a maximum, and the column '{column.title}' gives none.")
    if column.maximum is None or column.maximum == total or scale is False or not total:
        return 1
    if scale is None:
        raise GraderError(
            f"The column '{column.title}' is out of {column.maximum:g}, and the rubric is out of "
            f"{total:g}. Add --scale to convert the marks, or --no-scale to keep them as they are."
        )
    return column.maximum / total


def fill(
    book: Gradebook,
    column: Column,
    marked: Class,
    matching: Matching,
    pending: Pending = Pending.refuse,
    factor: float = 1,
) -> Filled:
    standings = {person: marked.standings[s.id] for person, s in matching.pairs.items()}
    unsettled = {s.student.id: s for s in standings.values() if not s.is_settled}
    if unsettled and pending is Pending.refuse:
        raise GraderError(_refusal(list(unsettled.values())))
    filled, decimal_sign = Filled(), book.decimal_sign
    for person, standing in standings.items():
        old, grade = person.row[column.index], round(standing.score * factor, 2)
        if reason := _why_left_alone(person, old, standing, pending):
            filled.left_alone.append(f"{person.label}: {reason}")
            continue
        filled.count += 1
        if parse_number(old) != grade:
            text = f"{grade:.2f}".rstrip("0").rstrip(".").replace(".", decimal_sign)
            book.table.put(person.row, column.index, text)
            if parse_number(old) is not None:
                filled.replaced.append(f"{person.label}: {old} is now {text}")
    return filled


def _why_left_alone(person: Person, old: str, standing: Standing, pending: Pending) -> str:
    if old.casefold() in _EXCUSED:
        return "excused"
    if person.is_locked:
        return "the grade is locked"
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
