import shutil
from pathlib import Path

import pytest

from tests.authoring.courses import EXAMPLES
from tests.support import mark, statuses, write_files

PICKUP = """
left = 21
while True:
    take = int(input(f'{left} remain. Pick 1-3: '))
    if not 1 <= take <= min(3, left):
        continue
    left -= take
    if left == 0:
        print('Congratulations!')
        break
    left -= left % 4 or 1
    if left == 0:
        print('You lose.')
        break
"""


@pytest.fixture(params=["today", "release 1"])
def course(request, tmp_path):
    """Checks that were written for release 1 mark as they did."""
    if request.param == "today":
        return EXAMPLES
    shutil.copytree(EXAMPLES / "reference/pickup", tmp_path / "course/reference/pickup")
    shutil.copytree(Path(__file__).parent / "release_1", tmp_path / "course/rubrics")
    return tmp_path / "course"


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("", "", []),
        ("left % 4 or 1", "1", ["strategy"]),
        ("min(3, left)", "min(4, left)", ["rules"]),
        ("You lose", "You win", ["winner"]),
    ],
)
def test_each_fault_in_pickup_costs_its_own_criterion(tmp_path, course, old, new, lost):
    work = write_files(tmp_path / "work", {"a.py": PICKUP.replace(old, new)})
    marks = statuses(mark("pickup", work, course=course))
    assert {name: s for name, s in marks.items() if s != "passed"} == dict.fromkeys(lost, "failed")


def test_pickup_is_played_past_a_name_and_up_to_a_new_game(tmp_path):
    text = f"print('Hello', input('Your name? '))\n{PICKUP}\ninput('Play again? (y/n) ')"
    work = write_files(tmp_path, {"a.py": text})
    assert set(statuses(mark("pickup", work, course=EXAMPLES)).values()) == {"passed"}
