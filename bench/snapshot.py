"""A net under the corpus: fails when a program's marks are worse than the recorded ones."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypedDict
from unittest import mock

from grader.checks.catalogue import load_assignment
from grader.marking.assignment import Assignment
from grader.marking.course import Course
from grader.marking.marker import Marker
from grader.play.program import Program
from grader.sandbox import choose_sandbox

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests" / "corpus"
SNAPSHOT = CORPUS / "snapshot.jsonl"
STATUS_FOR_LABEL = {"full": "passed", "lost": "failed"}


class Marks(TypedDict):
    program: str  # its path below the corpus
    criteria: dict[str, str]  # each one's status and points
    objections: list[list[str]]  # criterion, check, status, and the fault or the question's key
    games: int


def labelled_programs() -> dict[str, dict[str, str]]:
    return {
        (path.parent / name).relative_to(CORPUS).as_posix(): label["expect"]
        for path in sorted(CORPUS.rglob("labels.json"))
        for name, label in json.loads(path.read_text(encoding="utf-8")).items()
    }


def recorded_marks() -> dict[str, Marks]:
    lines = SNAPSHOT.read_text(encoding="utf-8").splitlines() if SNAPSHOT.exists() else []
    return {marks["program"]: marks for marks in map(json.loads, lines)}


@cache
def assignment_of(name: str) -> Assignment:
    is_bundled = name in Course.bundled().names
    return load_assignment(Course.bundled() if is_bundled else Course.at(ROOT / "examples"), name)


def mark(program: str) -> Marks:
    path = CORPUS / program
    with mock.patch.object(Program, "start", autospec=True, side_effect=Program.start) as start:
        result = Marker(assignment_of(path.parent.name), choose_sandbox()).mark(path)
    return Marks(
        program=program,
        criteria={c.id: f"{c.status} {c.points}" for c in result.criteria},
        objections=[
            [c.id, check.name, check.status, check.wording.key if check.wording else check.fault]
            for c in result.criteria
            for check in c.checks
            if check.status != "passed"
        ],
        games=start.call_count,
    )


def _standing(mark: str, label: str) -> int:
    """2 if the mark is as labelled, 1 if a person is asked, and 0 if it is wrong."""
    status = mark.split()[0]
    return 2 if status == STATUS_FOR_LABEL[label] else 1 if status == "review" else 0


def differences(old: Marks, new: Marks, labels: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each change, as "worse", "better" or "changed", and its description."""
    for criterion, before in old["criteria"].items():
        after, label = new["criteria"].get(criterion, "missing"), labels.get(criterion, "any")
        if after == before:
            continue
        gain = _standing(after, label) - _standing(before, label) if label != "any" else 0
        kind = "worse" if gain < 0 or after.startswith("error") else "better" if gain else "changed"
        yield kind, f"{criterion}: {before} -> {after}, labelled {label}"
    if old["criteria"] == new["criteria"] and old["objections"] != new["objections"]:
        gone = [o for o in old["objections"] if o not in new["objections"]]
        come = [o for o in new["objections"] if o not in old["objections"]]
        yield "changed", f"{gone} -> {come}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="mark only programs whose path holds one of these")
    parser.add_argument("--record", action="store_true", help="keep the marks that are not worse")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="mark one program in N")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    labels, recorded = labelled_programs(), recorded_marks()
    chosen = [p for p in labels if any(part in p for part in options.parts or [""])]
    tally: Counter[str] = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for new in pool.map(mark, chosen[:: options.every]):
            program = new["program"]
            old = recorded.get(program, new)
            changes = list(differences(old, new, labels[program]))
            for kind, description in changes:
                print(f"{kind}: {program} {description}", flush=True)
            kinds = {kind for kind, _ in changes}
            tally.update(kinds, programs=1, games=new["games"], games_before=old["games"])
            if "worse" not in kinds:
                recorded[program] = new
    if options.record:
        lines = [json.dumps(recorded[p], ensure_ascii=False) for p in labels if p in recorded]
        SNAPSHOT.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(
        f"{tally['programs']} programs: {tally['worse']} worse, {tally['better']} better, "
        f"{tally['changed']} changed. {tally['games']} games, against {tally['games_before']}."
    )
    return 1 if tally["worse"] else 0


if __name__ == "__main__":
    sys.exit(main())
