"""Who handed in what. Stored as class.json, whose form is a contract: add fields, never change."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from grader.marking.result import Points, Record

FORMAT = 1

# The kinds of identifier. Each LMS numbers people in its own way, so only like is matched to like.
KeyKind = Literal["login", "email", "number", "canvas", "moodle", "label", "anonymous"]


class Student(Record):
    id: str  # unique in the class, and safe as a file name
    name: str = ""
    keys: dict[KeyKind, str] = Field(default={})

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id

    @property
    def is_anonymous(self) -> bool:
        """Canvas hides who they are until grades are posted."""
        is_stand_in = not self.name and not self.keys.get("canvas", "0").isdigit()
        return is_stand_in or "anonymous" in self.keys


class Upload(Record):
    """Something that a student sent, as the download named it."""

    name: str  # Canvas and Moodle: one for each file or folder. Blackboard: the attempt's prefix
    time: datetime | None = None
    file_id: int | None = None  # Canvas's


class Origin(Record):
    """Where a hand-in came from, so that it can be told from that in another download."""

    lms: str
    download: str
    senders: tuple[Student, ...]  # as the download has them, before partners are credited
    uploads: tuple[Upload, ...] = ()  # of every attempt, marked or not
    dated: datetime | None = None  # the newest file's date, which is no hand-in time
    contents: str = ""  # a digest of the files alone
    replaced: tuple[str, ...] = ()  # the `contents` of the hand-ins that this took the place of
    passed_over: datetime | None = None  # the first attempt that was left for the cut-off


class Extension(Record):
    student: Student  # as the sheet names them
    due: datetime
    cutoff: datetime | None = None
    file: str = ""
    line: int = 0


class Rate(Record):
    """A share of the maximum, for each started day or hour."""

    percent: float
    per: Literal["day", "hour"]


class LatePolicy(Record):
    penalty: Rate | None = None
    grace_seconds: int = 0
    cutoff: datetime | None = None
    extensions: tuple[Extension, ...] = ()

    @property
    def needs_times(self) -> bool:
        return bool(self.penalty or self.cutoff)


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
    origin: Origin | None = None  # release 1 kept none
    extension: Extension | None = None

    @property
    def when(self) -> str:
        return self.time.strftime("%Y-%m-%d %H:%M %Z").strip() if self.time else ""


class SavedComment(Record):
    """A comment that serves many students, and the points that it takes off."""

    id: str
    text: str
    costs: Points = 0

    def __str__(self) -> str:
        return f"“{self.text}”" + (f" −{self.costs}" if self.costs else "")


class Heading(Record):
    """A criterion, as a column."""

    id: str
    title: str
    points: Points
    manual: bool = False
    comments: tuple[SavedComment, ...] = ()  # those that the rubric lists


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
    download: str = ""


class Team(Record):
    """Partners, as a partners file gave them."""

    where: str
    name: str = ""
    members: tuple[Student, ...] = ()


class Roster(Record):
    format: int = FORMAT
    scheme: Scheme
    download: str  # where it was, so that it stays hidden from programs that are marked again
    lms: str
    lms_title: str = ""  # the assignment's name there
    sandbox: str | None = None  # the one asked for, if any
    entries: tuple[Entry, ...]
    unplaced: tuple[Unplaced, ...] = ()
    earlier_downloads: tuple[str, ...] = ()
    teams: tuple[Team, ...] = ()
    due: datetime | None = None
    late_policy: LatePolicy = LatePolicy()
