"""Reads a CSV file however it was saved, and writes it back with only chosen cells changed."""

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.classroom.people.names import printable
from grader.errors import GraderError

LARGEST_TABLE = 50_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SEPARATORS = "\t;,|"
_ROWS_SAMPLED = 60
_LINE_END = re.compile(r"\r*\n|\r|\Z")
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass
class Row:
    line: int
    raw: list[str]  # each cell as it was written, quotes and all
    end: str

    def __getitem__(self, column: int | None) -> str:
        if column is None or column >= len(self.raw):
            return ""
        cell = self.raw[column].strip()
        if len(cell) > 1 and cell.removeprefix("=").startswith('"') and cell.endswith('"'):
            cell = cell.removeprefix("=")[1:-1].replace('""', '"')
        cell = re.sub("[\ufeff\u200b]", "", re.sub(r"\r+\n?", "\n", cell)).replace("\xa0", " ")
        return unicodedata.normalize("NFC", re.sub("[\udc80-\udcff]", "\ufffd", cell)).strip()

    @property
    def cells(self) -> list[str]:
        return [self[column] for column in range(len(self.raw))]


@dataclass
class Table:
    path: Path
    separator: str
    all_rows: list[Row]
    _mark: bytes
    _encoding: str

    @property
    def rows(self) -> list[Row]:
        """Without blank rows, or the line that tells Excel the separator."""
        return [r for r in self.all_rows if any(r.cells) and not r[0].lower().startswith("sep=")]

    def where(self, row: Row) -> str:
        return f"{self.path}:{row.line}"

    def put(self, row: Row, column: int, text: str) -> None:
        row.raw += [""] * (column + 1 - len(row.raw))
        quoted = row.raw[column].startswith('"') or any(c in text for c in f'{self.separator}"\n')
        row.raw[column] = '"' + text.replace('"', '""') + '"' if quoted else text

    def part(self, rows: Sequence[Row], columns: Sequence[int]) -> "Table":
        """Only these rows and columns, each cell still as it was written."""
        kept = [
            Row(row.line, [row.raw[i] if i < len(row.raw) else "" for i in columns], row.end)
            for row in rows
        ]
        return replace(self, all_rows=kept)

    def to_bytes(self) -> bytes:
        text = "".join(self.separator.join(row.raw) + row.end for row in self.all_rows)
        return self._mark + text.encode(self._encoding, "surrogateescape")


def read_table(path: Path) -> Table:
    try:
        if path.stat().st_size > LARGEST_TABLE:
            raise GraderError(f"{path} is larger than the limit of {LARGEST_TABLE:,} bytes.")
        data = path.read_bytes()
    except OSError as error:
        raise GraderError(f"{path} cannot be read: {error.strerror}.") from error
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise GraderError(f"{path} is a spreadsheet program's own file. Save it as CSV.")
    mark, encoding = _encoding(data)
    try:
        errors = "surrogateescape" if encoding in ("utf-8", "cp1252") else "strict"
        text = data.removeprefix(mark).decode(encoding, errors)
    except UnicodeError as error:
        raise GraderError(f"{path} is cut short or damaged: it is not valid {encoding}.") from error
    if "\0" in text.rstrip("\0"):
        raise GraderError(f"{path} is not a text file. Save it as CSV.")
    separator = _separator(text)
    table = Table(path, separator, list(_split(text, separator)), mark, encoding)
    for row in table.all_rows:
        if any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in row.raw):
            raise GraderError(f"{table.where(row)}: a quotation mark is opened and never closed.")
    if not table.rows:
        raise GraderError(f"{path} is empty.")
    return table


def _encoding(data: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    head = data[:400]
    if head.count(0) * 4 > len(head):
        return b"", "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeError:
        return b"", "cp1252"  # if it is some other code page, its bytes still come back unchanged
    return b"", "utf-8"


def _separator(text: str) -> str:
    """The one that gives most rows the same width. Names and decimals hold commas too."""
    if declared := re.match(r'"?sep=(.)', text, re.IGNORECASE):
        return declared[1]

    def fit(separator: str) -> tuple[int, int]:
        rows = [row for _, row in zip(range(_ROWS_SAMPLED), _split(text, separator), strict=False)]
        whole = [r for r in rows if all(c.count('"') == 0 or _is_quoted(c) for c in r.raw)]
        widths = Counter(len(row.raw) for row in whole if len(row.raw) > 1)
        return widths.total(), max(widths.values(), default=0)

    best = max(_SEPARATORS, key=fit)
    return best if fit(best)[0] else ","


def _is_quoted(cell: str) -> bool:
    return bool(re.fullmatch(r'\s*=?"[^"]*(?:""[^"]*)*"\s*', cell))


def _split(text: str, separator: str) -> Iterator[Row]:
    """The csv module does not keep how each cell was quoted, nor each row's line end."""
    plain = rf"[^{re.escape(separator)}\r\n]*"
    cell = re.compile(rf'(?: *=?"[^"]*(?:""[^"]*)*")?{plain}')
    position, line = 0, 1
    while position < len(text):
        start, cells = position, []
        while True:
            found = cell.match(text, position)
            assert found
            cells.append(found[0])
            position = found.end()
            if not text.startswith(separator, position):
                break
            position += 1
        end = _LINE_END.match(text, position)
        assert end
        position = end.end()
        yield Row(line, cells, end[0])
        line += text.count("\n", start, position) or 1


def heading(text: str) -> str:
    """A column's name, whatever its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def parse_number(text: str) -> float | None:
    """Points, with a decimal point or comma. No mark is large enough to group its thousands."""
    number = unicodedata.normalize("NFKC", text).strip().lstrip("'").replace("−", "-")
    if not re.fullmatch(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][+-]?[0-9]{1,2})?", number):
        return None
    return float(number.replace(",", "."))


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerows([_inert(c) if isinstance(c, str) else c for c in row] for row in rows)
    return output.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet must not take a student's text for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def as_written(cell: str) -> str:
    """Undoes what `to_csv` does to text that looks like a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
