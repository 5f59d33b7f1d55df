"""Marks the labelled corpus, and counts how often the marks agree with the labels."""

import argparse
import json
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.snapshot import CORPUS, STATUS_FOR_LABEL, assignment_of
from grader.marking.marker import DEFAULT_SEED, Marker
from grader.sandbox import choose_sandbox

Marks = dict[str, tuple[str, float]]  # each criterion's status and points


def _mark(program: Path, seed: int) -> Marks:
    result = Marker(assignment_of(program.parent.name), choose_sandbox(), seed).mark(program)
    return {criterion.id: (criterion.status, criterion.points) for criterion in result.criteria}


def _mark_all(programs: list[Path], seed: int, jobs: int) -> list[Marks]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(_mark, programs, [seed] * len(programs)))


def _verdict(program: Path, expect: dict[str, str], marks: Marks) -> str:
    """A program is wrong if any mark is; otherwise in review if any is; otherwise exact."""
    missed = {
        criterion: marks[criterion][0]
        for criterion, label in expect.items()
        if label != "any" and marks[criterion][0] != STATUS_FOR_LABEL[label]
    }
    for criterion, status in missed.items():
        print(f"{program} {criterion}: labelled {expect[criterion]}, got {status}", file=sys.stderr)
    return "wrong" if set(missed.values()) - {"review"} else "review" if missed else "exact"


def _changed(programs: list[Path], first: list[Marks], again: list[Marks], why: str) -> set[Path]:
    changed = {p for p, one, other in zip(programs, first, again, strict=True) if one != other}
    for program in sorted(changed):
        print(f"{program}: the marks change {why}", file=sys.stderr)
    return changed


def main() -> None:
    cores = os.cpu_count() or 1
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="by default, the whole corpus")
    parser.add_argument("--seeds", type=int, default=1, help="compare the marks on so many seeds")
    parser.add_argument("--loaded", action="store_true", help="compare with 4 jobs for each core")
    options = parser.parse_args()
    folders = options.folders or sorted(path.parent for path in CORPUS.rglob("labels.json"))
    print("| Programs | Exact | To review | Wrong | Marks that changed |\n|---|---|---|---|---|")
    for folder in folders:
        labels = json.loads((folder / "labels.json").read_text())
        programs = [folder.resolve() / name for name in labels]
        marks = _mark_all(programs, DEFAULT_SEED, cores)
        tally = Counter(map(_verdict, programs, (x["expect"] for x in labels.values()), marks))
        changed: set[Path] = set()
        for seed in range(DEFAULT_SEED + 1, DEFAULT_SEED + options.seeds):
            changed |= _changed(
                programs, marks, _mark_all(programs, seed, cores), f"on seed {seed}"
            )
        if options.loaded:
            loaded = _mark_all(programs, DEFAULT_SEED, 4 * cores)
            changed |= _changed(programs, marks, loaded, "under load")
        compared = len(changed) if options.seeds > 1 or options.loaded else "not compared"
        counts = f"{tally['exact']}/{len(labels)} | {tally['review']} | {tally['wrong']}"
        print(f"| {os.path.relpath(folder, CORPUS)} | {counts} | {compared} |", flush=True)


if __name__ == "__main__":
    main()
