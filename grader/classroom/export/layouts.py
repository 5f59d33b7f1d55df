"""Recognises each LMS's gradebook, and knows which of its columns an import needs."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from grader.classroom.export import worksheet
from grader.classroom.export.gradebook import ABOUT_PEOPLE, Column, Gradebook
from grader.classroom.people.names import squeezed, title_form
from grader.classroom.sheets.table import heading, parse_number, read_table
from grader.errors import GraderError

_ROWS_SEARCHED = 20
_NUMBER = r"([0-9]+(?:[ '’][0-9]{3}|[.,][0-9]+)*)"
_BLACKBOARD = re.compile(r"(?P<title>.*?)\s*\[(?P<total>[^\[\]]*)\]\s*\|\s*(?P<id>[0-9]+)", re.S)
_NOT_AS_POINTS = re.compile(r"%|\b(?:p[eo]u?r[cz]ent|pro[cz]ent|letter|text|complete)\S*", re.I)
_CANVAS = re.compile(r"(?P<title>.*?)\s*\((?P<id>[0-9]+)\)", re.S)
_CANVAS_STUDENT = (
    *("student", "lastname", "firstname", "id", "sisuserid", "sisloginid", "integrationid"),
    *("rootaccount", "section"),
)
_BRIGHTSPACE = re.compile(r"(?P<title>.*?)\s+Points\s+Grade(?:\s*<(?P<total>.*)>)?", re.S | re.I)
_LINE_END = "End-of-Line Indicator"
_IDENTIFIER = re.compile(
    r"(?i:(?:.*[\W_])?(?:id|identifier)|.*(?:user|student|net).?(?:id|no|num.*))"
)


def read_gradebook(path: Path) -> Gradebook:
    table = read_table(path)
    rows = table.rows
    for reader in (_blackboard, _canvas, _brightspace, worksheet.read, _any_table):
        for index, header in enumerate(rows[:_ROWS_SEARCHED]):
            titles = header.cells
            book = Gradebook(table, header, [r for r in rows[index + 1 :] if r.cells != titles])
            reader(book)
            if book.people:
                _refuse_shifted_rows(book)
                return book
    raise GraderError(
        f"{path} does not look like a gradebook: no row of headings with students below it. "
        "It needs a column such as Username, Email or Name."
    )


def _refuse_shifted_rows(book: Gradebook) -> None:
    for person in book.people:
        if any(person.row.cells[len(book.header.raw) :]):
            raise GraderError(
                f"{book.table.where(person.row)}: there are more cells than headings, so a grade "
                "could land in the wrong column. Download the gradebook again."
            )


def _titled(book: Gradebook, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
    titles = [unicodedata.normalize("NFKC", cell[:500]) for cell in book.header.cells]
    matches = enumerate(map(pattern.fullmatch, titles))
    return [(index, found) for index, found in matches if found]


def _column(
    book: Gradebook, index: int, found: re.Match[str], out_of: str, is_english: bool = False
) -> Column:
    number = re.search(_NUMBER, out_of)
    maximum = book.amount(number[1], is_english) if number else None
    unclear = number[1] if number and maximum is None else ""
    return Column(index, found["title"], maximum, unclear, found.groupdict().get("id", ""))


def _blackboard(book: Gradebook) -> None:
    if not (titled := _titled(book, _BLACKBOARD)):
        return
    book.lms = "blackboard"
    for index, found in titled:
        total = found["total"]
        if "up to" not in total.casefold():  # a total that Blackboard works out
            column = _column(book, index, found, total, "total pts" in total.casefold())
            shown = _NOT_AS_POINTS.search(total)
            book.columns.append(replace(column, shown_as=shown[0] if shown else ""))
    book.needed = book.find_all("lastname", "firstname", "username")
    if not book.needed and titled[0][0] >= 3:  # translated, but always in this order
        book.needed = [0, 1, 2]
        book.add_people((1, 0), lambda row: {"login": row[2]})
    else:
        book.lacking = "Username" if book.find("username") is None else ""
        book.add_people()


def _canvas(book: Gradebook) -> None:
    own_id, titled = book.find("id"), _titled(book, _CANVAS)
    if own_id is None:
        return
    above = [row for row in book.body if not row[own_id]]
    possible = next((r for r in above if "pointspossible" in map(heading, r.cells)), None)
    required = {"Student": book.find("student", "lastname"), "Section": book.find("section")}
    book.lacking = next((title for title, index in required.items() if index is None), "")
    if book.lacking and not (titled and (possible or book.find("sisloginid") is not None)):
        return
    possible = possible or next((r for r in above if any(map(parse_number, r.cells))), None)
    book.lms, book.needed = "canvas", book.find_all(*_CANVAS_STUDENT)
    book.columns = [
        _column(book, index, found, possible[index] if possible else "") for index, found in titled
    ]
    name = book.find("student")
    book.body = [
        row
        for row in book.body
        if row is not possible
        and (row[own_id] or row[name])
        and squeezed(row[name]) != "studenttest"
    ]
    book.add_people(own_keys=lambda row: {"canvas": row[own_id]})


def _brightspace(book: Gradebook) -> None:
    if not (titled := _titled(book, _BRIGHTSPACE)):
        return
    book.lms, book.needed = "brightspace", book.find_all("orgdefinedid", "username")
    book.lacking = "" if book.needed else "Username"
    for index, found in titled:
        out_of = re.search(rf"Max\W*Points\W*{_NUMBER}", found["total"] or "", re.IGNORECASE)
        book.columns.append(_column(book, index, found, out_of[1] if out_of else ""))
    book.needed += book.find_all(heading(_LINE_END))
    book.add_people()


def add_line_ends(book: Gradebook) -> None:
    """Brightspace takes no file without its last column, which is the same on every row."""
    if book.lms == "brightspace" and book.find(heading(_LINE_END)) is None:
        book.needed.append(last := len(book.header.raw))
        book.table.put(book.header, last, _LINE_END)
        for person in book.people:
            book.table.put(person.row, last, "#")


def _any_table(book: Gradebook) -> None:
    """What an unknown system needs is taken to be whatever says who a row is about."""
    if len(book.header.raw) < 2:
        return
    book.add_people()
    for index, cell in enumerate(book.header.cells if book.people else ()):
        if title_form(cell).rstrip(":") in ("grade", "score", "points", "mark"):
            book.columns.append(Column(index, cell))
        elif (
            heading(cell) in ABOUT_PEOPLE
            or _IDENTIFIER.fullmatch(cell[:100])
            or all(person.row[index] == "#" for person in book.people)
        ):
            book.needed.append(index)
