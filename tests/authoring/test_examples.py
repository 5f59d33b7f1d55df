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


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("", "", []),
        ("left % 4 or 1", "1", ["strategy"]),
        ("min(3, left)", "min(4, left)", ["rules"]),
        ("You lose", "You win", ["winner"]),
    ],
)
def test_each_fault_in_pickup_costs_its_own_criterion(tmp_path, old, new, lost):
    work = write_files(tmp_path / "work", {"a.py": PICKUP.replace(old, new)})
    marks = statuses(mark("pickup", work, course=EXAMPLES))
    assert {name: s for name, s in marks.items() if s != "passed"} == dict.fromkeys(lost, "failed")
