"""Compares the files that a program writes."""

import csv
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from itertools import zip_longest

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import Difference, Judge
from grader.checks.compare.literal import Ignorable, evened, in_quotes
from grader.checks.compare.written import FileRecord, record_of
from grader.intake.unusable import listed


class FilesJudge(Judge):
    def __init__(self, names: Sequence[str], content: bool, ignore: Collection[Ignorable]) -> None:
        self._names, self._content, self._ignore = tuple(map(_plain, names)), content, ignore
        self.settings = self._names, content, tuple(ignore)

    def expects(self, case: Case, index: int) -> bool:
        return index == len(case.replies) - 1 and bool(self._wanted(case))

    def lack(self, cases: Sequence[Case]) -> str:
        written = {_plain(file.name) for case in cases for file in case.files}
        for name in self._names:
            if not any(_fits(file, name) for file in written):
                return f"The reference writes no file named {name}, only {listed(sorted(written))}."
        return ""

    def needs_no_lining_up(self, attempt: Attempt) -> bool:
        return not (attempt.waiting and attempt.case.inputs)

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not (self.expects(attempt.case, index) and (found := self._difference(attempt))):
            return None
        if attempt.waiting and attempt.case.inputs:  # what it has written may not be saved yet
            return Difference(
                f"{found.message} But it had not ended. Is the file right once it has?"
            )
        return found

    def _wanted(self, case: Case) -> list[FileRecord]:
        return [file for file in case.files if not self._names or self._is_named(file.name)]

    def _is_named(self, file: str) -> bool:
        return any(_fits(_plain(file), name) for name in self._names)

    def _difference(self, attempt: Attempt) -> Difference | None:
        wanted, written = self._wanted(attempt.case), attempt.game.last.files
        own = {_plain(name): name for name in written}
        theirs = {_plain(file.name) for file in attempt.case.files}
        extra = [own[name] for name in own if name not in theirs]
        for right in wanted:
            if (name := own.get(_plain(right.name))) is None:
                if right.is_as_given:
                    continue
                did = f"It wrote {listed(extra)}." if extra else "It did not."
                message = f"your program should write the file {right.name}. {did}"
                return Difference(message, "A file is not written.")
            if message := self._between(right, record_of(name, written[name])):
                return Difference(message, "A file does not hold what it should.")
        if extra := list(filter(self._is_named, extra)):
            message = f"your program wrote {listed(extra)}, which it should not."
            return Difference(message, "It writes a file too many.")
        return None

    def _between(self, right: FileRecord, own: FileRecord) -> str:
        if right.size and not own.size:
            return f"the file {right.name} is empty. Close a file once you have written it."
        if not self._content or right.digest == own.digest:
            return ""
        if right.text is not None and own.text is not None:
            return self._between_texts(right.name, right.text, own.text)
        if right.text:
            return f"the file {right.name} should be plain text, but it holds other bytes."
        if right.pixels and own.pixels:
            if right.pixels == own.pixels and right.head[:4] == own.head[:4]:
                return ""
            size, own_size = (file.pixels.rpartition(" ")[0] for file in (right, own))
            if size != own_size:
                return f"the picture {right.name} should be {size}, but it is {own_size}."
        return _between_bytes(right, own)

    def _between_texts(self, name: str, right: str, text: str) -> str:
        pairs = zip_longest(self._lines(right), self._lines(text))
        for number, (expected, shown) in enumerate(pairs, 1):
            if expected is None:
                return f"the file {name} should end before line {number}, {in_quotes(shown)}."
            should = f"line {number} of the file {name} should be {in_quotes(expected)}"
            if shown is None:
                return f"{should}, but the file ends before it."
            if self._even(name, expected) != self._even(name, shown):
                return f"{should}, but it is {in_quotes(shown)}."
        return ""

    def _lines(self, text: str) -> list[str]:
        lines = [line.rstrip() for line in text.rstrip().splitlines()]
        return list(filter(None, lines)) if "spacing" in self._ignore else lines

    def _even(self, name: str, line: str) -> list[str]:
        """In a CSV file, quotes that are not needed change nothing."""
        is_csv = name.lower().endswith(".csv") and len(line) < csv.field_size_limit()
        cells = next(csv.reader([line]), []) if is_csv else [line]
        return [evened(cell, self._ignore) for cell in cells]


def _between_bytes(right: FileRecord, own: FileRecord) -> str:
    if right.pixels and own.pixels and right.pixels != own.pixels:
        return f"the picture {right.name} has the right size, but some of its pixels are wrong."
    if right.size != own.size:
        return f"the file {right.name} should have {right.size:,} bytes, but it has {own.size:,}."
    heads = [bytes.fromhex(file.head) or (file.text or "").encode() for file in (right, own)]
    for place, (expected, byte) in enumerate(zip(*heads, strict=False)):
        if expected != byte:
            return (
                f"byte {place} of the file {right.name}, counted from 0, should be "
                f"0x{expected:02x}, but it is 0x{byte:02x}."
            )
    return f"the file {right.name} has the right size, but some of its later bytes are wrong."


def _plain(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").lower()


def _fits(file: str, name: str) -> bool:
    return file == name or fnmatchcase(file, name)
