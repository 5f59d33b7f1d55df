import json
import re
import shlex
import shutil
import sys

import pytest

from tests.support import CORPUS, ROOT, run_grader, write_files

FAULTY = CORPUS / "guess01/s20"


def test_a_zipped_qt_project_gets_a_mark_with_reasons_and_a_replay_that_works(tmp_path):
    project = shutil.copytree(FAULTY, tmp_path / "work")
    litter = "build-astud2-Desktop-Debug/CMakeFiles/3.25/CompilerIdC/CMakeCCompilerId.c"
    write_files(project, {litter: "int main() {}" + " " * 9000, "astud2/astud2.pro.user": "<x/>"})
    shutil.make_archive(tmp_path / "astud2", "zip", project)
    done = run_grader("check", "guess01", "astud2.zip", cwd=tmp_path)
    assert done.returncode == 1
    assert re.search(r"35\D+55", done.stdout)
    assert "1 0 1" in done.stdout
    command = shlex.split(re.search(r"grader (replay .*)", done.stdout)[1])
    replayed = run_grader(*command, cwd=tmp_path)
    assert replayed.returncode == 0
    assert replayed.stdout.count("typed") >= 4


def test_json_follows_the_contract_and_is_the_same_every_time():
    first, second = (run_grader("check", "guess01", FAULTY, "--format", "json") for _ in range(2))
    assert first.stdout == second.stdout
    result = json.loads(first.stdout)
    assert [result[key] for key in ("format", "assignment", "score", "max_score")] == [
        1,
        "guess01",
        35,
        55,
    ]
    stage4 = result["criteria"][4]
    assert [stage4[key] for key in ("id", "status", "points", "max_points")] == [
        "stage4",
        "failed",
        0,
        20,
    ]
    assert isinstance(result["notes"], list)


def test_full_marks_exit_0_and_another_language_gets_a_note():
    done = run_grader("check", "guess01", ROOT / "reference/guess01/python")
    assert done.returncode == 0
    assert "the handout asks for C" in done.stdout


def test_a_compile_error_shows_the_students_file_and_line():
    done = run_grader("check", "guess01", CORPUS / "guess01/r05")
    assert done.returncode == 1
    assert re.search(r"main\.c\D+6", done.stdout)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "gues01", FAULTY], "Did you mean 'guess01'?"),
        (["check", "guess01", "nowhere.zip"], "nowhere.zip"),
        (["check", "guess01", FAULTY, "--course", CORPUS], "not a course"),
        (["check", "guess01", FAULTY, "--format", "pdf"], "pdf"),
        (["replay", "guess01", FAULTY, "g1-abc"], "not a whole game code"),
        (["replay", "guess01", FAULTY, "stage5"], "Did you mean 'stage"),
        (["play", "guess01", "--language", "cobol"], "no reference in 'cobol'"),
    ],
)
def test_a_mistake_on_the_command_line_exits_2_and_names_the_cause(arguments, words):
    done = run_grader(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_replay_by_criterion_points_at_the_wrong_turn():
    assert "here >" in run_grader("replay", "guess01", FAULTY, "stage4").stdout


def test_a_missing_compiler_is_our_error_and_costs_no_marks():
    arguments = ("check", "guess01", FAULTY, "--format", "json", "--sandbox", "none")
    done = run_grader(*arguments, env={"PATH": str(ROOT / "docs"), "PYTHONPATH": str(ROOT)})
    result = json.loads(done.stdout)
    assert (done.returncode, result["score"], result["pending"]) == (2, 0, 55)
    assert "apt-get install gcc" in result["problem"]["message"]


def test_a_students_folder_cannot_supply_a_bundled_assignments_checks(tmp_path):
    planted = {"rubrics/guess01/rubric.yaml": "title: Planted", "main.c": "int main() {}"}
    done = run_grader("check", "guess01", ".", cwd=write_files(tmp_path, planted))
    assert done.returncode == 1
    assert "--course ." in done.stderr


def test_list_names_every_assignment():
    names = [line.split()[0] for line in run_grader("list").stdout.splitlines()]
    assert names == ["gray_jack", "guess01", "guessing_game"]


def test_play_takes_a_reference_in_any_language():
    done = run_grader("play", "guess01", "--language", "c", input="1\n-1\n")
    assert "Score: -1" in done.stdout
    assert "Goodbye" in done.stdout


def test_doctor_tries_every_language():
    done = run_grader("doctor")
    assert done.returncode == 0, done.stdout
    assert len(re.findall(r"(?m)^  (C|C\+\+|Python|Java|Processing) +works", done.stdout)) == 5


def test_doctor_says_how_to_install_what_is_missing():
    done = run_grader("doctor", env={"PATH": str(ROOT / "docs"), "PYTHONPATH": ":".join(sys.path)})
    assert done.returncode == 1
    assert "gcc is missing: sudo apt-get install gcc" in done.stdout
