"""Moodle's offline grading worksheet. In another language, its shape gives it away."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.classroom.export.gradebook import ABOUT_PEOPLE, GROUP, Column, Gradebook
from grader.classroom.sheets.table import Row, heading, parse_number
from grader.classroom.store.records import KeyKind

_PARTICIPANT = re.compile(r"([^0-9]+)([0-9]+)")
_TIME = re.compile(r"-|(?=.*[0-9][:.h時][0-9]{1,2})(?=.*[0-9]\W+\w).{8,80}")
_NO = ("no", "nein", "non", "nee", "não", "nej", "nei", "ei", "nie", "ne", "нет", "いいえ", "否")
_STATUS = ("status", "statut", "estado", "estatus", "stato", "tila", "stav", "статус")
_DRAFT = re.compile(
    r"draft|reopened|entwurf|brouillon|borrador|bozza|concept|ontwerp|utkast|kladde|luonnos"
    r"|rascunho|não submetido|robocza|черновик",
    re.IGNORECASE,
)
_LATE = re.compile(
    r"\b(?:late|spät|verspätet|retard|tarde|retraso|ritardo|laat|sent|atrasad[oa])\b", re.IGNORECASE
)


def read(book: Gradebook) -> None:
    first = book.find("identifier") or 0
    if _PARTICIPANT.fullmatch(book.header[first]) or book.headings[first] in ABOUT_PEOPLE:
        return
    rows = [row for row in book.body if _PARTICIPANT.fullmatch(row[first])]
    words = {heading(_PARTICIPANT.sub(r"\1", row[first])) for row in rows}
    if len(words) != 1:
        return
    grade, limit = book.find("grade"), book.find("maximumgrade", "scale")
    lock, modified = book.find("gradecanbechanged"), book.find("lastmodifiedgrade")
    names: list[int] = []
    handed_in = book.find("lastmodifiedsubmission")
    is_english = None not in (book.find("identifier"), grade)
    if not is_english:
        # A title above the headings is not followed by a participant.
        if book.body[0] is not rows[0] or (limit := _limit_column(book, rows)) is None:
            return
        grade, names = limit - 1, [1] if limit > 3 and book.headings[1] not in _STATUS else []
        lock, modified = _columns_after(book, rows, limit)
        handed_in = lock + 1 if modified is not None and modified > lock + 1 else None
    if grade is None or (limit is None and modified is None and words != {"participant"}):
        return
    book.lms, book.body, book.handed_in = "moodle", rows, handed_in
    book.needed = [first] if modified is None else [first, modified]
    book.lacking = "Last modified (grade)" if modified is None else ""
    out_of = next(filter(None, (row[limit] for row in rows)), "")
    is_scale = book.find("scale") is not None or (out_of and parse_number(out_of) is None)
    scale = tuple(out_of.split("\n")) if is_scale else ()
    book.columns = [Column(grade, book.header[grade], parse_number(out_of), scale=scale)]

    def participant(row: Row) -> dict[KeyKind, str]:
        email = next((cell for cell in row.cells[:grade] if re.fullmatch(r"\S+@\S+", cell)), "")
        return {"email": email, "moodle": _PARTICIPANT.sub(r"\2", row[first])}

    book.add_people(names, participant)
    status = book.find(*_STATUS)
    is_group_known = is_english or book.find(*GROUP) is not None
    book.people = [
        replace(
            person,
            is_locked=person.row[lock].casefold() in _NO,
            status=person.row[status],
            is_draft=bool(_DRAFT.search(person.row[status])),
            is_late=bool(_LATE.search(person.row[status])),
            unknown_cells=() if is_group_known else tuple(person.row.cells[2:grade]),
        )
        for person in book.people
    ]


def _limit_column(book: Gradebook, rows: Sequence[Row]) -> int | None:
    """The maximum or the scale: the same on every row, and followed by a column of words."""
    for index in range(len(book.header.raw) - 2, 2, -1):
        limit = rows[0][index]
        if (parse_number(limit) or "\n" in limit) and all(
            row[index] == limit and row[index + 1][:1].isalpha() and not _is_time(row[index + 1])
            for row in rows
        ):
            return index
    return None


def _columns_after(book: Gradebook, rows: Sequence[Row], limit: int) -> tuple[int, int | None]:
    """Whether the grade can be changed, and when it last was. The hand-in's time is between."""
    later = range(limit + 2, len(book.header.raw))
    times = [index for index in later if all(_is_time(row[index]) for row in rows)]
    named = [index for index in times if book.headings[limit - 1] in book.headings[index]]
    return min(times, default=limit + 2) - 1, next(iter(times[1:] or named), None)


def _is_time(cell: str) -> bool:
    return bool(_TIME.fullmatch(cell[:100]))


def word_for_participant(row: Row) -> str:
    """What stands for a name under blind marking."""
    return next((found[1] for found in map(_PARTICIPANT.fullmatch, row.cells) if found), "")
