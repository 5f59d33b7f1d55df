"""Runs Hypothesis in a process of its own. See generating.py, which is its only user.

It reads a request, then prints each example and reads whether that example failed.
"""

import json
import sys
from typing import Any

REQUEST = json.loads(input())
sys.path[:] = REQUEST["path"]

from hypothesis import HealthCheck, Phase, given, seed, settings  # noqa: E402
from hypothesis import strategies as st  # noqa: E402


def joined(pieces: Any) -> list[str]:
    return [line for piece in pieces for line in piece]


def lines_of(parts: list[dict[str, Any]]) -> st.SearchStrategy[list[str]]:
    return st.tuples(*map(part_of, parts)).map(joined)


def part_of(part: dict[str, Any]) -> st.SearchStrategy[list[str]]:
    if part["one_of"]:
        return st.sampled_from([[choice] for choice in part["one_of"]])
    if part["repeat"]:
        rounds = lines_of(part["repeat"])
        return st.lists(rounds, min_size=part["at_least"], max_size=part["at_most"]).map(joined)
    if part["line"]:
        return lines_of(part["line"]).map(lambda words: [" ".join(words)])
    digits, scale = part["decimals"], 10 ** part["decimals"]
    steps = st.integers(round(part["low"] * scale), round(part["high"] * scale))
    return steps.map(lambda step: [f"{step / scale:.{digits}f}"])


@seed(REQUEST["seed"])
@settings(
    max_examples=REQUEST["games"],
    database=None,
    deadline=None,
    derandomize=False,
    phases=(Phase.generate, Phase.shrink),
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
@given(lines_of(REQUEST["parts"]))
def offer(lines: list[str]) -> None:
    print(json.dumps(lines), flush=True)
    if input() == "failed":
        raise AssertionError


offer()
