"""Where two hand-ins agree, for a person to read side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.classroom.similarity.scoring import Index
from grader.classroom.similarity.sides import Side
from grader.classroom.similarity.tokens import RUN, Kind, Text, runs_in

_PLACES_TRIED = 20  # of a run that a program repeats
_MOST_TELLING_FIRST = ("comment", "string", "name")


@dataclass(frozen=True)
class Span:
    file: str
    first: int  # lines, from 1
    last: int


@dataclass(frozen=True)
class Passage:
    """The same code, whatever its names, strings, comments and layout."""

    spans: tuple[Span, Span]
    only_theirs: bool


@dataclass(frozen=True)
class Detail:
    """Words that no other hand-in has."""

    kind: Kind
    text: str
    spans: tuple[Span, Span]


@dataclass(frozen=True)
class Evidence:
    passages: list[Passage]
    details: list[Detail]


@dataclass
class _Layout:
    """Where a hand-in's runs and texts are. None stands for what can match nothing."""

    runs: list[int | None] = field(default_factory=list)  # that begin at each token
    places: list[Span] = field(default_factory=list)
    texts: dict[Text, Span] = field(default_factory=dict)

    @classmethod
    def of(cls, side: Side, index: Index) -> "_Layout":
        layout = cls()
        for file in side.files:
            codes = []
            for code, text, first, last in index.lexers.of(file.name).placed(file.text):
                span = Span(file.name, first, last)
                if text:
                    layout.texts.setdefault(text, span)
                if code:
                    codes.append(code)
                    layout.places.append(span)
            layout.runs += [None if run in index.given_runs else run for run in runs_in(codes)]
            layout.runs += [None] * (len(layout.places) - len(layout.runs))
        return layout

    def span(self, start: int, runs: int) -> Span:
        first, last = self.places[start], self.places[start + runs + RUN - 2]
        return Span(first.file, first.first, last.last)


def evidence_for(one: Side, other: Side, index: Index) -> Evidence:
    left, right = _Layout.of(one, index), _Layout.of(other, index)
    passages = [
        Passage(
            (left.span(here, length), right.span(there, length)),
            any(index.runs.holders.get(run or 0) == 2 for run in left.runs[here : here + length]),
        )
        for here, there, length in _matches(left.runs, right.runs)
    ]
    details = [
        Detail(*text, (span, right.texts[text]))
        for text, span in left.texts.items()
        if text in right.texts and index.texts[text[0]].holders.get(text) == 2
    ]
    details.sort(key=lambda detail: (_MOST_TELLING_FIRST.index(detail.kind), -len(detail.text)))
    return Evidence(passages, details)


def _matches(left: list[int | None], right: list[int | None]) -> Iterator[tuple[int, int, int]]:
    """Where each begins on both sides, and its number of runs. No run is matched twice."""
    free, starts = list(right), dict[int | None, list[int]]()
    for place, run in enumerate(right):
        starts.setdefault(run, []).append(place)

    def length(here: int, there: int) -> int:
        count = 0  # each file ends in None, which ends a match
        while left[here + count] is not None and left[here + count] == free[there + count]:
            count += 1
        return count

    here = 0
    while here < len(left):
        places = starts.get(left[here], []) if left[here] is not None else []
        found = [(length(here, there), -there) for there in places[:_PLACES_TRIED]]
        longest, there = max(found, default=(0, 0))
        if longest:
            yield here, -there, longest
            free[-there : longest - there] = [None] * longest
        here += longest + RUN - 1 if longest else 1
