"""What people have decided. Stored as decisions.json, which no marking run ever writes."""

from datetime import datetime, timezone

from pydantic import Field

from grader.classroom.sheets.table import parse_number
from grader.classroom.store.records import FORMAT, Entry, Heading
from grader.errors import GraderError
from grader.marking.result import Points, Record, tidy_points


class Mark(Record):
    points: Points
    out_of: Points
    comment: str = ""
    digest: str  # of the hand-in that the person saw
    time: datetime = Field(default_factory=lambda: datetime.now(timezone.utc))
    alone: bool = False  # not shared with partners


class Answer(Record):
    choice: str
    # The question is kept, so that the answer can be changed once no result asks it any more.
    topic: str
    text: str
    choices: tuple[str, ...]


class Decisions(Record):
    format: int = FORMAT
    marks: dict[str, dict[str, Mark]] = Field(default={})  # by student, then by criterion
    answers: dict[str, Answer] = Field(default={})  # by Wording.key

    @property
    def choices(self) -> dict[str, str]:
        return {key: answer.choice for key, answer in self.answers.items()}

    def mark_for(self, entry: Entry, student: str, criterion: str) -> Mark | None:
        """Partners share a mark, unless each has been given one."""
        if own := self.marks.get(student, {}).get(criterion):
            return own
        shared = (self.marks.get(partner.id, {}).get(criterion) for partner in entry.students)
        marks = [mark for mark in shared if mark and not mark.alone]
        return max(marks, key=lambda mark: mark.time, default=None)

    def give(self, student: str, criterion: str, mark: Mark) -> None:
        self.marks.setdefault(student, {})[criterion] = mark

    def withdraw(self, student: str, criterion: str) -> None:
        self.marks.get(student, {}).pop(criterion, None)


def typed_points(text: str, criterion: Heading) -> Points:
    """`2.5`, `2,5` or `2.5/3`."""
    earned, slash, out_of = text.partition("/")
    points = parse_number(earned)
    if points is None or (slash and parse_number(out_of) != criterion.points):
        raise GraderError(f"'{text}' is not a number of points out of {criterion.points}.")
    if not 0 <= points <= criterion.points:
        raise GraderError(f"{criterion.id} takes from 0 to {criterion.points} points, not {text}.")
    return tidy_points(points)
