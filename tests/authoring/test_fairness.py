import pytest

from grader.authoring.fairness import verify_fairness
from grader.authoring.trials import Bench
from grader.checks.catalogue import load_assignment
from grader.marking.course import Course
from tests.support import run_grader, write_files

GAME = """
import random
while (choice := input("1) Flip  2) Quit: ")) != "2":
    print(random.choice(["Heads", "Tails"]) if choice == "1" else "Invalid choice")
"""
RUBRIC = """
title: Coin
total: 1
actions: {flip: [], quit: []}
criteria: [{id: flips, title: Flips, points: 1, checks: [flips]}]
"""
BY_ITS_KEYS = '''
from grader import Draw, Failed, Submission, check

@check
def flips(submission: Submission) -> None:
    """Flips the coin."""
    game = submission.play([1, 1], draws=[Draw(0, 2), Draw(1, 2)])
    if "Tails" not in game.last.text or "Heads" not in game.turns[1].text:
        raise Failed("No heads and tails.", game)
'''
BY_MEANING = '''
from grader import Chance, check

@check
def flips(chance: Chance) -> None:
    """Flips the coin."""
    chance.source("flip", shows=["heads", "tails"]).require_fair("the coin")
'''
UNSURE = BY_ITS_KEYS.replace("Failed", "Unsure")


def course_with(folder, checks, more=""):
    files = {"rubric.yaml": RUBRIC + more, "checks.py": checks}
    write_files(folder / "rubrics/coin", files)
    return write_files(folder, {"reference/coin/python/main.py": GAME})


def faulty_habits(course):
    verdicts = verify_fairness(load_assignment(Course.at(course), "coin"), Bench(jobs=1), 1)
    return [verdict.subject for verdict in verdicts if verdict.faults]


@pytest.mark.slow
def test_a_rubric_that_goes_by_meaning_is_fair(tmp_path):
    assert faulty_habits(course_with(tmp_path, BY_MEANING)) == []


def test_each_habit_shows_up_a_rubric_that_types_blindly(tmp_path):
    faults = faulty_habits(course_with(tmp_path, BY_ITS_KEYS, "fixed: [keys]"))
    assert [fault.split(" with ")[1].split(" loses")[0] for fault in faults] == [
        "an opening menu",
        "a name prompt",
        "pauses",
        "extra random draws",
    ]


@pytest.mark.parametrize(
    ("checks", "status", "line"),
    [(BY_ITS_KEYS, 1, "'flips' fails: No heads"), (UNSURE, 0, "'flips' goes to review: No heads")],
    ids=["failure", "review"],
)
def test_a_failure_is_a_fault_and_a_review_is_only_listed(tmp_path, checks, status, line):
    course = course_with(tmp_path, checks)
    done = run_grader("verify", "--course", course, "--seeds", 1, "--jobs", 1)
    assert done.returncode == status
    assert line in done.stdout
