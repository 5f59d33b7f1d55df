"""The saved comments on a mark's form: which are offered, and which the marker ticked."""

from dataclasses import dataclass
from itertools import chain, repeat

from flask import request

from grader.classroom.review.desk import RUBRIC_CHANGED
from grader.classroom.sheets.table import parse_number
from grader.classroom.store.comments import Saved, SavedComments
from grader.classroom.store.records import SavedComment
from grader.classroom.store.values import Mark
from grader.errors import GraderError
from grader.marking.result import tidy_points

_FREE_KEYS = "abdghimortvwxy"


@dataclass(frozen=True)
class Offer:
    saved: Saved
    key: str


def offers(saved: SavedComments, criterion: str) -> list[Offer]:
    """A removed comment keeps its key from the rest, so that no key changes under a finger."""
    keyed = zip(saved.under(criterion), chain(_FREE_KEYS, repeat("")), strict=False)
    return [Offer(each, key) for each, key in keyed if not each.is_removed]


def with_ticks(mark: Mark, saved: SavedComments, criterion: str) -> Mark:
    """The typed points are after the deductions that the page showed, which may have changed."""
    ticked: list[SavedComment] = []
    for name in dict.fromkeys(request.form.getlist("applied")):
        if (found := saved.get(criterion, name)) is None:
            raise GraderError(RUBRIC_CHANGED)
        shown = parse_number(request.form.get(f"costs:{name}", ""))
        costs = found.comment.costs if shown is None else tidy_points(shown)
        if not (costs and request.form.get("action") == "full"):
            ticked.append(found.comment.model_copy(update={"costs": costs}))
    return mark.explained_by(ticked, parse_number(request.form.get("start", "")))
