"""The pairs of hand-ins that are most alike, and one pair side by side."""

import threading
from dataclasses import dataclass
from functools import cached_property

from flask import abort, request

from grader.classroom.review.desk import Desk
from grader.classroom.similarity import (
    Comparison,
    Evidence,
    Pair,
    Side,
    Span,
    compare_class,
    comparison_basis,
)
from grader.classroom.store.standings import load_class
from grader.languages import language_of
from grader.marking.result import SourceRecord
from grader.reports.listing import Listing, listing_of

_PAIRS_ON_A_PAGE = 50


@dataclass(frozen=True)
class Column:
    """One side of a pair."""

    side: Side
    place: int  # 0 on the left
    evidence: Evidence

    @property
    def listings(self) -> list[Listing]:
        files = (SourceRecord(name=file.name, text=file.text) for file in self.side.files)
        return [listing_of(file, language_of(file.name)) for file in files]

    @cached_property
    def shades(self) -> dict[tuple[str, int], str]:
        """By file and line. What is only theirs is laid over what others have too."""
        passages, details = self.evidence.passages, self.evidence.details
        layers = {
            "common": [passage.spans for passage in passages if not passage.only_theirs],
            "theirs": [passage.spans for passage in passages if passage.only_theirs],
            "words": [detail.spans for detail in details],
        }
        return {
            (span.file, line): shade
            for shade, found in layers.items()
            for span in (spans[self.place] for spans in found)
            for line in range(span.first, span.last + 1)
        }

    def anchor(self, spans: tuple[Span, Span]) -> str:
        span, names = spans[self.place], [file.name for file in self.side.files]
        return f"S{self.place}-{names.index(span.file) + 1}-{span.first}"


class SimilarPages:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._lock = threading.Lock()  # a comparison's lexers serve one thread at a time
        self._kept: tuple[str, Comparison] | None = None

    def _comparison(self) -> Comparison:
        folder = self._desk.folder
        basis = comparison_basis(folder)
        if self._kept is None or self._kept[0] != basis:
            self._kept = basis, compare_class(folder, course=self._desk.remarker.course)
        return self._kept[1]

    def similar(self) -> str:
        with self._lock:
            found = self._comparison()
        start = max(request.args.get("start", 0, type=int), 0)
        return self._desk.render(
            "similar.html",
            load_class(self._desk.folder),
            found=found,
            start=start,
            end=start + _PAIRS_ON_A_PAGE,
            pair_url=self._url,
        )

    def pair(self) -> str:
        wanted = {request.args.get("a"), request.args.get("b")}
        with self._lock:
            found = self._comparison()
            ranks = (
                i for i, pair in enumerate(found.pairs) if {s.id for s in pair.sides} == wanted
            )
            if (rank := next(ranks, None)) is None:
                abort(404, "Those two are not among the pairs now.")
            evidence = found.evidence(found.pairs[rank])
        return self._desk.render(
            "pair.html",
            load_class(self._desk.folder),
            found=found,
            rank=rank,
            evidence=evidence,
            columns=[Column(side, i, evidence) for i, side in enumerate(found.pairs[rank].sides)],
            pair_url=self._url,
        )

    def _url(self, pair: Pair) -> str:
        return self._desk.url("pair", a=pair.sides[0].id, b=pair.sides[1].id)
