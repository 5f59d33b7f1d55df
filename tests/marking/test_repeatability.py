"""Nothing that differs between two installs of one release may change a mark."""

import json
import os
import subprocess
import sys

import pytest

from grader.classroom import fingerprint
from tests.support import CORPUS, ROOT

IDIOMS = """
def idioms(chance):
    deck = list(range(9))
    chance.shuffle(deck)
    picks = [chance.randint(1, 100), chance.randrange(0, 50, 5), chance.choice("abcdef")]
    return [deck, *picks, chance.sample(range(99), 3), chance.choices("abc", k=3)]
"""
FOR_CHECKS = [[3, 4, 2, 6, 7, 1, 5, 8, 0], 86, 0, "c", [0, 74, 22], ["a", "b", "a"]]
FOR_PROGRAMS = [[4, 5, 1, 7, 2, 8, 6, 0, 3], 14, 20, "a", [95, 90, 86], ["c", "b", "c"]]
MARK_EACH = """
import sys
from pathlib import Path
from tests.support import mark
for path in map(Path, sys.argv[1:]):
    print(mark(path.parent.name, path).model_dump_json())
"""


def test_chance_is_the_same_under_every_python(submit):
    """Python promises only `random()` itself, so a release that changes the rest must show."""
    submission = submit({"a.py": f"import random{IDIOMS}print(idioms(random))"})
    scope = {}
    exec(IDIOMS, scope)
    assert scope["idioms"](submission.random("purpose")) == FOR_CHECKS
    assert submission.start(seed=7).last.lines == [str(FOR_PROGRAMS)]


@pytest.mark.slow
def test_the_order_of_sets_changes_neither_marks_nor_evidence():
    names = ("guess01/s20", "guess01/s08", "gray_jack/s12", "gray_jack/s32", "guessing_game/s52")
    command = [sys.executable, "-c", MARK_EACH, *(CORPUS / name for name in names)]

    def results(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        output = subprocess.check_output(command, env=env, cwd=ROOT)
        return list(map(json.loads, output.splitlines()))

    first = results("1")
    assert len(first) == len(names) and first == results("2") == results("3")


def test_a_class_is_marked_again_under_another_parser(monkeypatch):
    before = fingerprint.grader_digest()
    monkeypatch.setattr(fingerprint.metadata, "version", lambda name: "99")
    assert fingerprint.grader_digest.__wrapped__() != before
