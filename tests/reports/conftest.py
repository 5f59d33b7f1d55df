"""A small course, and real results from it."""

import pytest

from tests.support import mark, write_files

RUBRIC = """
title: Doubler
total: 10
criteria:
  - {id: small, title: Small numbers, points: 2, checks: [doubles_small], hint: Multiply by two.}
  - {id: again, title: Small numbers again, points: 1, checks: [doubles_small]}
  - id: large
    title: Large numbers
    points: 3
    checks:
      - {check: lasts, costs: 1}
      - {check: doubles_7319, costs: 2, hidden: true, hint: Try some large numbers.}
  - {id: comment, title: Opening comment, points: 1, checks: [source.opening_comment]}
  - {id: process, title: Process work, points: 3, manual: true}
notes:
  - {check: remarks_on_7319, hidden: true}
"""
CHECKS = '''
from grader import Failed, Finding, Submission, check

def expect_doubles(submission, numbers):
    game = submission.play(numbers)
    submission.show(game)
    if game.accident or f"is {2 * numbers[-1]}" not in game.last.text:
        message = f"Twice {numbers[-1]} is {2 * numbers[-1]}, not: {game.last.text}"
        finding = Finding("a.py", 1, f"Look at {numbers[-1]}.")
        raise Failed(message, game, turn=-1, fault=message, findings=[finding])

@check
def doubles_small(submission: Submission) -> None:
    """Doubles a small number."""
    expect_doubles(submission, [3])

@check
def lasts(submission: Submission) -> None:
    """Keeps doubling."""
    expect_doubles(submission, list(range(101, 131)))

@check
def doubles_7319(submission: Submission) -> None:
    """Doubles 7319."""
    expect_doubles(submission, [7319])

@check
def remarks_on_7319() -> None:
    raise Failed("Try 7319.")
'''
RIGHT = """# Doubler, by A. Student
print(*(f"Rule {n}" for n in range(40)), sep="\\n")
while True:
    print("Twice that is", 2 * int(input("Number? ")))
"""


@pytest.fixture(scope="session")
def marked(tmp_path_factory):
    files = {"rubrics/doubler/rubric.yaml": RUBRIC, "rubrics/doubler/checks.py": CHECKS}
    course = write_files(tmp_path_factory.mktemp("course"), files)

    def mark_changed(old="", new="", seed=1):
        folder = write_files(tmp_path_factory.mktemp("jo"), {"a.py": RIGHT.replace(old, new)})
        return mark("doubler", folder, course=course, seed=seed)

    mark_changed.course = course
    return mark_changed


@pytest.fixture(scope="session")
def right(marked):
    return marked()


@pytest.fixture(scope="session")
def wrong(marked):
    return marked("2 *", "3 *")


@pytest.fixture(scope="session")
def broken(marked):
    return marked("while True:", "while True")
