"""An answer reaches every program that met the line, whatever its result went on to report."""

import pytest

from grader.classroom.review.remarker import Remarker
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.questions import question_id
from tests.classroom.markers import Person
from tests.classroom.support import results, succeed
from tests.support import write_files

RUBRIC = """
title: Parity
total: 1
criteria:
  - id: says
    title: Says even or odd
    points: 1
    checks:
      - {check: compare.words, with: {inputs: [4, 7], words: {even: [even], odd: [odd]}}}
"""


def parity(even, odd):
    return f"print({odd!r} if int(input('N? ')) % 2 else {even!r})\n"


@pytest.mark.slow
def test_a_program_that_met_the_line_without_asking_is_marked_again(tmp_path):
    course = {"rubrics/p/rubric.yaml": RUBRIC, "reference/p/python/main.py": parity("even", "odd")}
    handins = {"ann.py": parity("even", "zorp"), "bob.py": parity("blip", "zorp")}
    out, source = tmp_path / "out", write_files(tmp_path / "in", handins)
    succeed("batch", "p", source, "--out", out, "--course", write_files(tmp_path / "c", course))
    kim = Person(out, "Kim")
    key = next(key for key in results(out)["ann"]["unanswered"] if key.endswith("zorp"))
    assert results(out)["bob"]["criteria"][0]["checks"][0]["wording"]["text"] == "blip"

    question = kim.open(f"wording/{question_id(key)}")
    assert "2 students" in question.text
    question.send(None, choice="1")
    remarker = Remarker(ClassFolder(out))
    remarker.wake()
    remarker.wait()
    assert results(out)["ann"]["answers"] == results(out)["bob"]["answers"] == {key: "odd"}
