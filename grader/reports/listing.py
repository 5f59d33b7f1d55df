"""A source file, line by line, with the findings and comments that point into it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.marking.result import Result, SourceFinding, SourceRecord
from grader.reports.safe import printable, printable_record
from grader.source.highlight import Piece, highlighted_lines
from grader.source.syntax import LARGEST_FILE

_MOST_LINES = 2000  # past these, only lines with a finding or a comment are listed
_LONGEST_LINE = 1000


@dataclass(frozen=True)
class Line:
    number: int
    pieces: Sequence[Piece]
    findings: Sequence[str]
    comments: Sequence[SourceFinding]  # a marker's


@dataclass(frozen=True)
class Listing:
    name: str
    lines: Sequence[Line]
    left_out: int

    @property
    def finding_count(self) -> int:
        return sum(len(line.findings) for line in self.lines)

    @property
    def comment_count(self) -> int:
        return sum(len(line.comments) for line in self.lines)


def listings(result: Result, comments: Sequence[SourceFinding] = ()) -> list[Listing]:
    findings = [*(result.problem.findings if result.problem else ())]
    findings += [f for c in result.criteria for check in c.checks for f in check.findings]
    return [listing_of(source, result.language, findings, comments) for source in result.sources]


def listing_of(
    source: SourceRecord,
    language: str | None,
    findings: Iterable[SourceFinding] = (),
    comments: Iterable[SourceFinding] = (),
) -> Listing:
    name, source = source.name, printable_record(source)
    texts = [
        line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} [...]"
        for line in source.text.removesuffix("\n").split("\n")
    ]
    remarks: dict[int, list[str]] = {}
    for finding in dict.fromkeys(findings):
        if finding.file == name:  # a compiler may point just past the end
            number = min(max(finding.line, 1), len(texts))
            remarks.setdefault(number, []).append(printable(finding.message))
    said: dict[int, list[SourceFinding]] = {}
    for comment in comments:
        if comment.file == name:
            said.setdefault(min(comment.line, len(texts)), []).append(comment)
    shown = "\n".join(texts[:_MOST_LINES])
    coloured = highlighted_lines(shown, language) if language and len(shown) <= LARGEST_FILE else []
    lines = [
        Line(
            n,
            coloured[n - 1] if n <= len(coloured) else [("", text)],
            remarks.get(n, ()),
            said.get(n, ()),
        )
        for n, text in enumerate(texts, 1)
        if n <= _MOST_LINES or n in remarks or n in said
    ]
    return Listing(source.name, lines, len(texts) - len(lines))
