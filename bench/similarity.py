"""Times `grader similar` on a large class. The hand-ins are taken in, but need not be marked."""

import argparse
import json
import os
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path

from bench.speed import GRADER, ROOT
from grader.classroom.admission import Source, take_in
from grader.classroom.batch import current_scheme
from grader.classroom.store.folder import ClassFolder
from grader.marking.course import Course

_NUMBER_OR_SIGN = re.compile(r"\b[0-9]+\b|==|!=|<=|>=")
_SIGNS = ("==", "!=", "<=", ">=", "<", ">")


def make_class(folder: Path, size: int) -> Path:
    """The corpus's Guess01 programs, each varied throughout. The last is a copy of the first."""
    chance = random.Random(1)
    programs = [
        path.read_text(errors="replace")
        for path in sorted(ROOT.glob("tests/corpus/guess01/**/*.c"))
    ]

    def varied(found: re.Match[str]) -> str:
        return str(chance.randrange(1000)) if found[0].isdigit() else chance.choice(_SIGNS)

    texts = [_NUMBER_OR_SIGN.sub(varied, programs[n % len(programs)]) for n in range(size - 1)]
    folder.mkdir()
    for number, text in enumerate([*texts, texts[0].replace("uess", "o")]):
        (folder / f"student{number:04}.c").write_text(f"{text}\n// Written by student {number}\n")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--class-size", type=int, default=3000)
    size = parser.parse_args().class_size
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        folder, handins = ClassFolder(work / "marks"), make_class(work / "in", size)
        with folder.marking():
            take_in(
                Source(handins), folder, current_scheme(Course.bundled(), "guess01", 1, None), None
            )
        with (work / "pairs.json").open("w") as output:
            began = time.perf_counter()
            run = subprocess.Popen(
                [GRADER, "similar", folder.root, "--format", "json"], stdout=output
            )
            _, status, usage = os.wait4(run.pid, 0)
            run.returncode = os.waitstatus_to_exitcode(status)
            elapsed = time.perf_counter() - began
        if run.returncode:
            raise subprocess.CalledProcessError(run.returncode, run.args)
        pairs = [
            pair["students"] for pair in json.loads((work / "pairs.json").read_text())["pairs"]
        ]
        copied = ["student0000", f"student{size - 1:04}"]
        found = f"ranks {pairs.index(copied) + 1}" if copied in pairs else "is missed"
        lines = sum(path.read_text().count("\n") for path in handins.iterdir()) / size
    print(
        f"| Similarity of {size:,} hand-ins of {lines:.0f} lines | {elapsed:.1f} s; "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU; {usage.ru_maxrss * 1024 / 1e6:.0f} MB; "
        f"the copy {found} | under 10 s and 500 MB |"
    )


if __name__ == "__main__":
    main()
