"""What each LMS's reader finds in a download."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.store.records import Entry, Extension, Origin, Student, Unplaced, Upload


@dataclass(eq=False)
class Attempt:
    """What was handed in at one time, under the names that the student gave it."""

    students: tuple[Student, ...]
    items: list[Item] = field(default_factory=list)
    folder: str | None = None  # set when a folder was handed in, and not loose files
    time: datetime | None = None
    late: bool | None = None
    notes: list[str] = field(default_factory=list)
    obstacle: str = ""
    uploads: list[Upload] = field(default_factory=list)
    passed_over: datetime | None = None  # the first later attempt that was past the cut-off
    # These are set as it joins a class.
    origin: Origin | None = None
    extension: Extension | None = None
    place: str = ""  # under handins/, of the hand-in that it is or that it follows
    stored: Entry | None = None  # if the class folder holds these very files

    @property
    def source(self) -> Origin:
        assert self.origin
        return self.origin

    @property
    def moment(self) -> float:
        return self.time.timestamp() if self.time else 0

    @property
    def files(self) -> list[Item]:
        return [item for item in self.items if not item.is_folder]

    def take(self, files: Sequence[Item], folder: str) -> None:
        """Adds documents that came apart from the program."""
        added = {item.path: item for item in (f.named(folder, *f.parts) for f in files)}
        if added:
            self.items = [item for item in self.items if item.path not in added]
            self.items += added.values()
            self.stored = None


@dataclass
class Download:
    lms: str
    attempts: list[Attempt] = field(default_factory=list)
    strays: list[Branch] = field(default_factory=list)  # not named as this LMS names things
    unplaced: list[Unplaced] = field(default_factory=list)
    title: str = ""
    is_mistaken: bool = False  # the names fit, but are far likelier a plain folder's
    doubt: str = ""  # why it could as well be a plain folder
