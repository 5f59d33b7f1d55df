"""Cuts a filled gradebook down to what is uploaded.

An LMS takes every cell of an upload as a grade to set, so any other cell would undo what has been
entered since the download.
"""

from pydantic import Field

from grader.classroom.export.filling import Filled
from grader.classroom.export.gradebook import Column, Gradebook, Person
from grader.classroom.export.layouts import add_line_ends
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.storage import Damaged, read_record, write_whole
from grader.marking.result import Record


class _Sent(Record):
    grades: dict[str, list[float]] = Field(default={})  # by column and row


class EarlierUploads:
    """The grades that uploads have held. The LMS may have them in place of those downloaded."""

    def __init__(self, folder: ClassFolder, column: Column) -> None:
        self._path, self._column = folder.internal / "uploaded.json", column
        try:
            self._sent = read_record(self._path, _Sent) or _Sent()
        except Damaged:
            self._sent = _Sent()

    def _key(self, person: Person) -> str:
        return f"{self._column.title}: {person.label}"

    def to_send(self, filled: Filled) -> dict[Person, float]:
        """A mark that has gone back to the downloaded grade must still undo an earlier upload."""
        return filled.changed | {
            person: grade
            for person, grade in filled.unchanged.items()
            if set(self._sent.grades.get(self._key(person), ())) - {grade}
        }

    def add(self, grades: dict[Person, float]) -> None:
        for person, grade in grades.items():
            if grade not in (sent := self._sent.grades.setdefault(self._key(person), [])):
                sent.append(grade)
        write_whole(self._path, self._sent.model_dump_json())


def upload_of(book: Gradebook, column: Column, grades: dict[Person, float]) -> bytes:
    """A table of no known LMS keeps its blank rows too, for the instructor to fill."""
    add_line_ends(book)
    rows = [
        person.row
        for person in book.people
        if person in grades or (book.lms == "table" and not person.row[column.index])
    ]
    return book.table.part([book.header, *rows], sorted({*book.needed, column.index})).to_bytes()
