"""Generates and shrinks inputs with Hypothesis.

Hypothesis mixes the constants of every loaded module into what it draws. It therefore runs in a
fresh process that loads none of ours, and a seed gives the same inputs whoever asks.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from grader.cache import built_once
from grader.errors import GraderError
from grader.marking.compare.plan import Plan

Lines = tuple[str, ...]

_STRATEGIES = Path(__file__).with_name("strategies.py")


class _Enough(Exception):
    pass


def generated(plan: Plan, seed: int) -> list[Lines]:
    """Hypothesis's examples, then the ends of the ranges, without repeats."""
    if not plan.generate:
        return []

    def store(folder: Path) -> None:
        examples: list[Lines] = []

        def keep(lines: Lines) -> bool:
            examples.append(lines)
            return False

        if complaint := _converse(plan, seed, keep):
            raise GraderError(f"Inputs could not be generated: {complaint}")
        (folder / "inputs.json").touch(0o600)  # they may be a hidden check's
        (folder / "inputs.json").write_text(json.dumps(examples))

    if not (spec := find_spec("hypothesis")) or not spec.origin:
        raise GraderError("Hypothesis is not installed. Install it with: pip install hypothesis")
    folder = built_once(f"inputs-{plan.key}-{seed}", (_STRATEGIES, Path(spec.origin)), store)
    ends = [[line for p in plan.generate for line in p.extreme(high)] for high in (False, True)]
    return list(dict.fromkeys(map(tuple, json.loads((folder / "inputs.json").read_text()) + ends)))


def shrink_generated(
    plan: Plan, seed: int, failing: Lines, fails: Callable[[Lines], bool], budget: int
) -> Lines:
    """The simplest failing inputs that Hypothesis finds, or `failing` if it finds none.

    Its examples are tried afresh, since a kit's games may come from another version of it.
    """
    known = {failing: True}
    best: Lines | None = None

    def answer(lines: Lines) -> bool:
        nonlocal best, budget
        if lines not in known:
            budget -= best is not None
            if budget < 0:
                raise _Enough
            known[lines] = fails(lines)
        if known[lines]:
            best = lines
        return known[lines]

    with contextlib.suppress(_Enough):
        _converse(plan, seed, answer)
    return failing if best is None else best


def _converse(plan: Plan, seed: int, fails: Callable[[Lines], bool]) -> str:
    """Answer each example that Hypothesis offers. Returns its last words if it ended badly."""
    request = {
        "path": [os.path.abspath(folder) for folder in sys.path if folder],
        "parts": [part.model_dump() for part in plan.generate],
        "games": plan.games,
        "seed": seed,
    }
    environment = {k: v for k, v in os.environ.items() if not k.startswith("HYPOTHESIS")}
    with (
        tempfile.TemporaryDirectory(prefix="grader-inputs-") as scratch,
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            [sys.executable, "-c", _STRATEGIES.read_text()],
            cwd=scratch,
            env=environment | {"PYTHONHASHSEED": "0"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as child,
    ):
        assert child.stdin and child.stdout
        try:
            print(json.dumps(request), file=child.stdin, flush=True)
            for line in child.stdout:
                verdict = "failed" if fails(tuple(json.loads(line))) else "passed"
                print(verdict, file=child.stdin, flush=True)
            if child.wait() == 0:
                return ""
        finally:
            child.kill()
        errors.seek(0)
        return errors.read().strip().rpartition("\n")[2] or "Hypothesis stopped."
