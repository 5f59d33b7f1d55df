"""Finds the drawing or table in each of the reference's replies, without prompts or banners."""

import re
from collections.abc import Callable, Collection, Sequence

from grader.checks.compare.cases import Case
from grader.reading.numbers import mask_numbers

Drawing = tuple[str, ...]
Place = tuple[Case, int]


def rows_in(text: str) -> list[str]:
    return [line.expandtabs().rstrip() for line in text.split("\n")]


def has_words(line: str) -> bool:
    return any(len(set(run)) > 1 for run in re.findall(r"[^\W\d_]{2,}", line.lower()))


def drawings_in(cases: Sequence[Case], only: re.Pattern[str] | None) -> dict[Place, Drawing]:
    places = [(case, index) for case in cases for index in range(len(case.replies))]
    if only:
        found = {(c, i): tuple(filter(only.search, rows_in(c.replies[i].text))) for c, i in places}
        return {place: drawing for place, rows in found.items() if (drawing := _trimmed(rows))}
    said = {place: rows for place in places if (rows := _trimmed(_without_prompts(*place)))}
    distinct = set(said.values())
    is_picture = _is_a_picture(distinct)

    def is_banner(row: str) -> bool:
        if not _is_prose(row):
            return False
        if is_picture or row.endswith("?"):
            return True
        if row.endswith(":"):
            return all(mask_numbers(row) in map(mask_numbers, other) for other in distinct)
        return len(distinct) > 1 and all(row in other for other in distinct)

    return {place: own for place, rows in said.items() if (own := _trimmed(rows, is_banner))}


def _is_a_picture(replies: Collection[Drawing]) -> bool:
    """Whether much of it has no words, and what has them only stands before or after the rest."""
    rows = [row for reply in replies for row in reply if row]
    inner = [row for reply in replies for row in _trimmed(reply, _is_prose) if row]
    has_ink = not all(map(has_words, inner))
    return has_ink and not any(map(_is_prose, inner)) and 3 * len(inner) > len(rows)


def _without_prompts(case: Case, index: int) -> list[str]:
    reply = case.replies[index]
    rows = rows_in(reply.text)
    is_opening = index == 0 and reply.waiting
    if (is_opening and case.inputs) or (case.status and not reply.waiting):
        return []  # a welcome, or a refusal
    if not reply.waiting:
        return rows
    opening = set(filter(None, rows_in(case.replies[0].text))) if index else set()
    if not reply.text.endswith("\n"):
        rows.pop()
    while rows and (not rows[-1] or rows[-1] in opening):
        rows.pop()
    is_a_question = len(_trimmed(rows)) == 1 and rows[-1].endswith((":", "?"))
    return [] if is_a_question else rows


def _is_prose(row: str) -> bool:
    """It has words, and no columns."""
    return has_words(row) and not re.search(r"\S  +\S|\|", row)


def _trimmed(rows: Sequence[str], is_spare: Callable[[str], bool] = lambda _: False) -> Drawing:
    kept = [place for place, row in enumerate(rows) if row and not is_spare(row)]
    return tuple(rows[kept[0] : kept[-1] + 1]) if kept else ()
