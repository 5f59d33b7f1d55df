"""Splits the queue between markers."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from grader.classroom.store.decisions import Decision
from grader.classroom.store.questions import MarkQuestion, mark_questions
from grader.classroom.store.standings import Class, Line, Standing
from grader.classroom.store.storage import digest_of
from grader.classroom.store.values import SPLIT, Split

QUEUE = (SPLIT, "queue")


def split_of(marked: Class) -> Decision[Split]:
    return marked.decisions.decision(Split, QUEUE)


def _part(by: str, standing: Standing, line: Line) -> str:
    return line.criterion.id if by == "criterion" else standing.entry.id


def dealt(marked: Class, by: Literal["criterion", "student"], markers: Sequence[str]) -> Split:
    """Evens out the marks that are still to give: the largest part goes to whoever has least."""
    sizes = Counter(_part(by, q.standing, q.line) for q in mark_questions(marked))
    loads, shares = dict.fromkeys(markers, 0), {}
    for part, size in sizes.most_common():
        shares[part] = min(loads, key=loads.__getitem__)
        loads[shares[part]] += size
    return Split(by=by, markers=tuple(markers), shares=shares)


def marker_of_part(split: Split, part: str) -> str:
    """What joins the queue later also has one marker, the same for everyone who asks."""
    return split.shares.get(part) or split.markers[int(digest_of(part), 16) % len(split.markers)]


def marker_of(split: Split, standing: Standing, line: Line) -> str:
    return marker_of_part(split, _part(split.by, standing, line))


def has_a_share(split: Split | None, marker: str) -> bool:
    return bool(split and marker.casefold() in map(str.casefold, split.markers))


def is_for(split: Split | None, marker: str, standing: Standing, line: Line) -> bool:
    """Somebody who is not named in the split has the whole queue."""
    if not (split and has_a_share(split, marker)):
        return True
    return marker_of(split, standing, line).casefold() == marker.casefold()


def share_of(marked: Class, marker: str) -> list[MarkQuestion]:
    split = split_of(marked).value
    return [q for q in mark_questions(marked) if is_for(split, marker, q.standing, q.line)]
