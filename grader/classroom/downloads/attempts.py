"""What each LMS's reader finds in a download."""

from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.store.records import Student, Unplaced


@dataclass
class Attempt:
    """What was handed in at one time, under the names that the student gave it."""

    students: tuple[Student, ...]
    items: list[Item] = field(default_factory=list)
    folder: str | None = None  # set when a folder was handed in, and not loose files
    time: datetime | None = None
    late: bool | None = None
    notes: list[str] = field(default_factory=list)
    obstacle: str = ""

    @property
    def files(self) -> list[Item]:
        return [item for item in self.items if not item.is_folder]


@dataclass
class Download:
    lms: str
    attempts: list[Attempt] = field(default_factory=list)
    strays: list[Branch] = field(default_factory=list)  # not named as this LMS names things
    unplaced: list[Unplaced] = field(default_factory=list)
    title: str = ""
