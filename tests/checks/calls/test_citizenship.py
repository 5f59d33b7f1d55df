"""Checks of calls in replays, kits and `verify`, through the real command."""

import json

from grader.authoring.files import read_folder
from tests.support import ROOT, mark, run_grader, statuses, write_files

EXAMPLES = ROOT / "examples"
SOLUTION = (EXAMPLES / "reference/marks/python/marks.py").read_text()
WRONG = SOLUTION.replace("100)", "101)")


def test_a_code_makes_the_same_call_in_the_mended_program(tmp_path):
    work = write_files(tmp_path / "work", {"marks.py": WRONG})
    done = run_grader("check", "marks", work, "--course", EXAMPLES, "--format", "json")
    (evidence,) = json.loads(done.stdout)["criteria"][1]["checks"][0]["evidence"]
    assert "[101]" in evidence["turns"][0]["text"]
    write_files(work, {"marks.py": SOLUTION})
    again = run_grader("replay", "marks", work, evidence["replay"], "--course", EXAMPLES).stdout
    assert evidence["turns"][0]["typed"] in again and "is now [100]" in again


def test_a_kit_marks_from_its_recording_and_holds_no_solution(tmp_path):
    done = run_grader("kit", "marks", "--course", EXAMPLES, "--out", tmp_path / "kit")
    assert done.returncode == 0, done.stderr
    everything = b"".join(read_folder(tmp_path / "kit/course", "").values())
    assert b"ordered" not in everything and b'"raised": {' not in everything
    work = write_files(tmp_path / "work", {"marks.py": WRONG})
    assert statuses(mark("marks", work, course=tmp_path / "kit/course")) == {
        "median": "passed",
        "bonus": "failed",
        "tally": "passed",
        "refusal": "manual",
    }


def test_verify_tries_mutants_of_the_reference(course):
    reference = "def over(mark):\n    return mark > 40\n"
    course.set(reference, "compare.calls {function: over, arguments: [0, 100]}")
    done = run_grader(
        "verify", "work", "--course", course.root, "--mutants", "--seeds", 1, "--jobs", 1
    )
    assert done.returncode == 1
    assert "this fault loses no marks" in done.stdout and ">=" in done.stdout
    assert "caught" in done.stdout
