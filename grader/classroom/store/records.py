"""Who handed in what. Stored as class.json, whose form is a contract: add fields, never change."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from grader.marking.result import Points, Record

FORMAT = 1

# The kinds of identifier. Each LMS numbers people in its own way, so only like is matched to like.
KeyKind = Literal["login", "email", "number", "canvas", "moodle", "label"]


class Student(Record):
    id: str  # unique in the class, and safe as a file name
    name: str = ""
    keys: dict[KeyKind, str] = Field(default={})

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id


class Entry(Record):
    """One hand-in, and the students whom it credits."""

    id: str  # its folder under handins/
    name: str  # of the one file or folder in there
    students: tuple[Student, ...]
    digest: str
    time: datetime | None = None  # without a zone, it is by the LMS's clock
    late: bool | None = None
    notes: tuple[str, ...] = ()
    obstacle: str = ""  # why it cannot be marked

    @property
    def when(self) -> str:
        return self.time.strftime("%Y-%m-%d %H:%M %Z").strip() if self.time else ""


class Heading(Record):
    """A criterion, as a column."""

    id: str
    title: str
    points: Points
    manual: bool = False


class Scheme(Record):
    """What the class is marked by."""

    assignment: str
    course: str | None  # None for the bundled course
    title: str
    total: Points
    criteria: tuple[Heading, ...]
    seed: int
    digest: str  # of the rubric, checks, reference and grader


class Unplaced(Record):
    path: str
    reason: str


class Roster(Record):
    format: int = FORMAT
    scheme: Scheme
    download: str  # where it was, so that it stays hidden from programs that are marked again
    lms: str
    lms_title: str = ""  # the assignment's name there
    sandbox: str | None = None  # the one asked for, if any
    entries: tuple[Entry, ...]
    unplaced: tuple[Unplaced, ...] = ()
