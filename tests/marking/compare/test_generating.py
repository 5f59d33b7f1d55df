import os
import subprocess
import sys

from grader.marking.compare.generating import generated
from grader.marking.compare.plan import Plan
from tests.authoring.courses import EXAMPLES, compared
from tests.support import write_files

WIDE = [{"repeat": [{"from": -(10**9), "to": 10**9}], "at_least": 3}]


def test_every_kind_of_part():
    parts = [
        {"from": -1.5, "to": 2, "decimals": 2},
        {"repeat": [{"line": [{"one_of": ["add", "take"]}, {"from": 1, "to": 9}]}], "at_most": 3},
        "quit",
    ]
    games = generated(Plan(generate=parts, games=15), 1)
    assert len(set(games)) == len(games) >= 12
    for first, *middle, last in games:
        assert -1.5 <= float(first) <= 2 and first[-3] == "."
        assert 1 <= len(middle) <= 3 and last == "quit"
        assert all(line[:-2] in ("add", "take") and line[-1] in "123456789" for line in middle)
    assert ("-1.50", "add 1", "quit") in games
    assert ("2.00", "take 9", "take 9", "take 9", "quit") in games


def test_inputs_depend_on_the_seed_and_not_on_the_process(tmp_path):
    # Hypothesis would draw this module's constants, were it loaded beside it.
    write_files(tmp_path, {"constants.py": f"NUMBERS = {list(range(1000, 90000, 777))}"})
    code = (
        "import constants, sys\n"
        "from grader.marking.compare.generating import Plan, generated\n"
        f"print(generated(Plan(generate={WIDE}), 5))\n"
        "assert 'hypothesis' not in sys.modules"
    )
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path), "PYTHONHASHSEED": "7", "CI": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert printed.decode().strip() == str(generated(Plan(generate=WIDE), 5))
    assert generated(Plan(generate=WIDE), 5) != generated(Plan(generate=WIDE), 6)


def test_a_generated_failure_is_shrunk(tmp_path):
    reference = "t = 0\nwhile x := int(input()): t += x\nprint(t)"
    student = reference.replace("t += x", "t += min(x, 49)")
    parts = [{"repeat": [{"from": 1, "to": 99}], "at_most": 12}, 0]
    result = compared(tmp_path, reference, student, "numbers", generate=parts)
    assert [turn.typed for turn in result.evidence[0].turns] == [None, "50", "0"]
    assert result.message.startswith("After the inputs 50, 0, your program should show 50")


def test_a_rubric_in_python_loads_no_comparison():
    code = (
        "import pathlib, sys\n"
        "from grader.marking.assignment import Course, load_assignment\n"
        f"load_assignment(Course.at(pathlib.Path({str(EXAMPLES)!r})), 'pickup')\n"
        "print([name for name in sys.modules if 'compare' in name or 'hypothesis' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
