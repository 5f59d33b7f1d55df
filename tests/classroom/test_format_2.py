"""fixtures/format_2 is frozen. Never make it again: every later grader must still read it.

It is laid over fixtures/format_1, whose class and results are still in the current format.
"""

import shutil

import pytest

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.telling import told
from tests.classroom.markers import Person, filled, mark, rows_of
from tests.classroom.support import FIXTURES


@pytest.fixture
def sample(tmp_path):
    shutil.copytree(FIXTURES / "format_1", tmp_path / "sample")
    return shutil.copytree(FIXTURES / "format_2", tmp_path / "sample", dirs_exist_ok=True)


def test_its_marks_disputes_and_answers_are_read(sample):
    assert mark(sample, "jdoe2") == (2.5, "A clear plan", False)
    assert mark(sample, "bpoe") == (1, "Très bien,\nbut late", False)
    assert mark(sample, "aroe7") == (2, "", True) and mark(sample, "aroe7", "doubles") is None
    decisions = ClassFolder(sample).decisions()
    assert decisions.choices == {"size: grande": "large"}
    assert told(decisions.history.steps[-1]) == "Zoë in todo.csv gave 3 of 3, where it was pending"


def test_adding_to_it_changes_no_line(sample):
    before = (sample / "decisions.json").read_bytes()
    Person(sample, "Kim").hand_in("student,criterion,points\naroe7,verdict,1")
    assert (sample / "decisions.json").read_bytes().startswith(before.removesuffix(b"\n]}\n"))


def test_a_sheet_that_it_issued_is_still_understood(sample):
    sheet = rows_of((sample / "todo.csv").read_text(encoding="utf-8"))
    changes = Person(sample, "Kim").hand_in(filled(sheet, "bpoe", points="2"))
    assert changes == [("bpoe", "process-work", 2)] and not mark(sample, "bpoe")[2]
