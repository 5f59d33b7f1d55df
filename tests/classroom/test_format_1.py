"""fixtures/format_1 is frozen. Never make it again: every later grader must still read it."""

import json
import shutil

import pytest

from grader.classroom.review.remarker import Remarker
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.questions import wording_questions
from grader.classroom.store.standings import load_class
from grader.classroom.views import refresh_views
from grader.errors import GraderError
from grader.marking.course import Course
from tests.classroom.markers import Person, mark
from tests.classroom.support import COURSE, FIXTURES, grades, results, scores, succeed

SAMPLE = FIXTURES / "format_1"


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "sample")


def test_it_is_exported_without_its_course(sample, tmp_path):
    (sample / "grades.csv").unlink()
    (tmp_path / "book.csv").write_text("Username,Grade\njdoe2,\nbpoe,\naroe7,\n")
    succeed("export", sample, "--gradebook", tmp_path / "book.csv", "--pending", "skip")
    assert (sample / "upload.csv").read_text() == "Username,Grade\njdoe2,9.5\nbpoe,9.5\naroe7,\n"
    assert "A clear plan" in (sample / "feedback" / "bpoe.html").read_text()
    for student, row in grades(SAMPLE).items():
        assert row.items() <= grades(sample)[student].items()


def test_its_questions_are_kept(sample):
    questions = wording_questions(load_class(ClassFolder(sample)))
    assert [(q.wording.text, q.answer) for q in questions] == [("gros", ""), ("grande", "large")]


def test_its_hand_ins_are_marked_again_and_no_field_has_gone(sample):
    (sample / "results" / "jdoe2.json").unlink()
    remarker = Remarker(ClassFolder(sample), Course(COURSE))
    remarker.wake()
    remarker.wait()
    assert remarker.failure == "" and scores(sample) == scores(SAMPLE)
    assert fields(results(SAMPLE)) <= fields(results(sample))
    rosters = [json.loads((folder / "class.json").read_text()) for folder in (SAMPLE, sample)]
    assert fields(rosters[0]) <= fields(rosters[1])


def fields(value):
    if isinstance(value, list):
        return {path for item in value for path in fields(item)}
    if isinstance(value, dict):
        return {(key, *path) for key, item in value.items() for path in {(), *fields(item)}}
    return set()


@pytest.mark.parametrize("file", ["class.json", "decisions.json", "results/bpoe.json"])
def test_a_later_format_is_refused(sample, file):
    (sample / file).write_text((sample / file).read_text().replace('"format": 1', '"format": 9'))
    with pytest.raises(GraderError, match=r"in format 9.*Upgrade"):
        load_class(ClassFolder(sample))


def test_its_decisions_become_a_history_and_the_old_file_is_kept(sample):
    before = ClassFolder(sample).decisions()
    refresh_views(ClassFolder(sample))
    after, old = ClassFolder(sample).decisions(), (SAMPLE / "decisions.json").read_bytes()
    assert json.loads((sample / "decisions.json").read_bytes())["format"] == 2
    assert (sample / "decisions.format-1.json").read_bytes() == old
    assert after.history.steps == before.history.steps and after.choices == {
        "size: grande": "large"
    }
    stored = json.loads(old)["marks"]["jdoe2"]["process-work"]
    time = after.history.steps[-1].model_dump(mode="json")["time"]
    assert after.marks["jdoe2"]["process-work"].model_dump() | {"time": time} == stored | {
        "applied": (),
        "start": None,
        "title": "",
    }

    (sample / "decisions.json").write_bytes(old)  # a backup that lacks nothing
    assert ClassFolder(sample).decisions().history.steps == after.history.steps


def test_its_sheets_carry_only_what_was_changed(sample):
    kim = Person(sample, "Kim")
    sheet = (
        "\ufeffstudent,name,criterion,points,max_points,comment,question,version\n"
        "aroe7,Al Roe,verdict,,3,,size: gros,v7c2496c5\n"
        "aroe7,Al Roe,process-work,1,3,,A person marks this.,v7c2496c5\n"
        "bpoe,,process-work,2.5,3,A clear plan,,v08ed682c\n"
    )
    kim.give("jdoe2", "3", "On appeal")
    assert kim.hand_in(sheet) == [("aroe7", "process-work", 1)]
    assert kim.hand_in((SAMPLE / "grades.csv").read_bytes(), "old.csv") == []
    assert mark(sample, "bpoe") == (3, "On appeal", False)
    kim.hand_in(f"{sheet}aroe7,Al Roe,doubles,2,4,Since taken back,,v7c2496c5\n")
    assert mark(sample, "aroe7", "doubles") == (2, "Since taken back", True)
