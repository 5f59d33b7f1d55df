"""What `grader similar` prints."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from textwrap import shorten

from grader.classroom.people.names import counted
from grader.classroom.similarity import Comparison, Pair, compare_class
from grader.classroom.similarity.comparison import remember_terms
from grader.classroom.store.folder import ClassFolder
from grader.cli.classroom import output
from grader.marking.course import Course

_DETAILS_SHOWN = 3
_LONGEST_DETAIL = 70


def rank_pairs(
    folder: ClassFolder, also: Sequence[Path], course: Course | None, top: int, *, as_json: bool
) -> None:
    found = compare_class(folder, also, course)
    remember_terms(folder, also)
    for warning in found.warnings:
        output.warn(warning)
    if as_json:
        pairs = (_as_json(found, pair, rank < top) for rank, pair in enumerate(found.pairs))
        print('{"pairs": [' + ",".join(f"\n{json.dumps(pair)}" for pair in pairs) + "\n]}")
        return
    compared = (
        f"Compared {counted(found.compared, 'hand-in')}, without starters and supplied files."
    )
    output.say(f"{compared} {'The most alike:' if found.pairs else 'No two share anything.'}")
    for pair in found.pairs[:top]:
        _describe(found, pair)
    if found.pairs:
        output.say("")
        output.say("A score is no verdict: short programs look alike whoever wrote them.")
        output.say(f"To read a pair side by side: grader review {folder.root}")


def _as_json(found: Comparison, pair: Pair, is_described: bool) -> dict[str, object]:
    return {
        "students": [side.id for side in pair.sides],
        "partners": [side.ids[1:] for side in pair.sides],
        "score": pair.score,
        **(asdict(found.evidence(pair)) if is_described else {}),
    }


def _describe(found: Comparison, pair: Pair) -> None:
    evidence, (one, other) = found.evidence(pair), pair.sides
    output.say("")
    output.say(f"{pair.score:.2f}  {one.label} and {other.label}")
    spans = [passage.spans[0] for passage in evidence.passages if passage.only_theirs]
    lines = {(span.file, line) for span in spans for line in range(span.first, span.last + 1)}
    shared = [f"code, over {counted(len(lines), 'line')}"] if lines else []
    shared += [
        f"the {detail.kind} “{shorten(detail.text, _LONGEST_DETAIL)}”"
        for detail in evidence.details[:_DETAILS_SHOWN]
    ]
    for thing in shared:
        output.say(f"      Only these two share {thing}")
    if not shared:
        output.say("      Others have all that they share")
