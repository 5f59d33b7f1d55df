"""The class at a glance: the spread of marks, pass rates, and the commonest faults."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grader.classroom.downloads import LMS_TITLES
from grader.classroom.pages.environment import environment
from grader.classroom.store.records import Heading, Student
from grader.classroom.store.standings import Class
from grader.classroom.store.storage import digest_of

_MOST_BANDS = 12


@dataclass(frozen=True)
class Band:
    label: str
    settled: int
    waiting: int  # students whose mark may still rise

    @property
    def count(self) -> int:
        return self.settled + self.waiting


@dataclass(frozen=True)
class Rate:
    criterion: Heading
    passed: int
    partly: int
    failed: int
    pending: int


@dataclass
class Fault:
    name: str
    criteria: dict[str, None] = field(default_factory=dict)
    students: dict[str, tuple[Student, Heading]] = field(default_factory=dict)  # and where


def class_page(marked: Class, review: Mapping[str, Any] | None = None) -> str:
    """Given what the review's pages share, it is one of them. Alone, it links within itself."""
    return (
        environment()
        .get_template("class.html")
        .render(
            marked=marked,
            source=LMS_TITLES.get(marked.roster.lms, marked.roster.lms),
            bands=spread(marked),
            rates=pass_rates(marked),
            faults=commonest_faults(marked),
            anchor=_anchor,
            **(review or {"base": None, "scheme": marked.roster.scheme}),
        )
    )


def _anchor(student: Student, criterion: Heading) -> str:
    return f"mark-{digest_of(f'{student.id}/{criterion.id}')[:12]}"


def spread(marked: Class) -> list[Band]:
    """Bands of whole points, counted down from full marks."""
    top = math.floor(marked.roster.scheme.total)
    width = math.ceil((top + 1) / _MOST_BANDS)
    counts = Counter(((top - math.floor(s.score)) // width, bool(s.pending)) for s in marked)
    bands = []
    for band in range(top // width, -1, -1):
        high = top - band * width
        low = max(high - width + 1, 0)
        label = str(low) if low == high else f"{low}–{high}"
        bands.append(Band(label, counts[band, False], counts[band, True]))
    return bands


def pass_rates(marked: Class) -> list[Rate]:
    rates = []
    for index, criterion in enumerate(marked.roster.scheme.criteria):
        lines = [standing.lines[index] for standing in marked]
        settled = [line for line in lines if not line.pending]
        passed = sum(line.status == "passed" for line in settled)
        partly = sum(line.status != "passed" and line.points > 0 for line in settled)
        failed = len(settled) - passed - partly
        rates.append(Rate(criterion, passed, partly, failed, len(lines) - len(settled)))
    return rates


def commonest_faults(marked: Class) -> list[Fault]:
    faults: dict[str, Fault] = {}
    for standing in marked:
        for line in standing.lines:
            for name in line.faults:
                fault = faults.setdefault(name, Fault(name))
                fault.criteria[line.criterion.title] = None
                fault.students.setdefault(standing.student.id, (standing.student, line.criterion))
    return sorted(faults.values(), key=lambda fault: (-len(fault.students), fault.name))
