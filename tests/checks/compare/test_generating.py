import subprocess
import sys

from grader.checks.compare.generating import generated
from grader.checks.compare.plan import Plan
from tests.authoring.courses import EXAMPLES, compared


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


def test_the_games_of_a_seed_are_the_same_on_every_install():
    plan = Plan(generate=[{"from": -1000, "to": 1000}, {"text": "a-z ", "at_most": 6}], games=3)
    assert generated(plan, 1) == [
        ("-999", "f"),
        ("-118", "hh"),
        ("478", "sajp s"),
        ("-1000", "a"),
        ("1000", "zzzzzz"),
    ]
    assert generated(plan, 2) != generated(plan, 1)


def test_a_plan_keeps_the_key_under_which_release_1_recorded_it():
    rounds = [{"from": -1.5, "to": 1e15, "decimals": 2}, {"line": [{"one_of": ["a"]}]}]
    plan = Plan(inputs=[[1, "é"], 3], generate=[{"repeat": rounds}, 0], outcomes=6)
    assert plan.key == "1f21aa0bd2d88690"


def test_every_value_of_a_small_range_is_tried():
    parts = [{"repeat": [{"from": 0, "to": 100}], "at_least": 0, "at_most": 3}, "end"]
    typed = {line for game in generated(Plan(generate=parts, games=2), 1) for line in game}
    assert typed == {*map(str, range(101)), "end"}


def test_three_numbers_come_in_every_order():
    games = generated(Plan(generate=[{"from": -999, "to": 999}] * 3, games=1), 1)
    numbers = [list(map(int, game)) for game in games]
    assert len({tuple(sorted(set(three)).index(n) for n in three) for three in numbers}) == 13


def test_a_count_comes_before_its_values():
    values = {"repeat": [{"from": 1, "to": 999}], "counted": True}
    for count, *lines in generated(Plan(generate=[values]), 1):
        assert int(count) == len(lines)
    for count, line in generated(Plan(generate=[{**values, "on_one_line": True}]), 1):
        assert int(count) == len(line.split())


def test_text_keeps_to_its_characters_and_lengths():
    part = {"text": "a-cX -", "at_least": 4, "at_most": 9}
    texts = [text for (text,) in generated(Plan(generate=[part], games=60), 1)]
    assert set("".join(texts)) == set("abcX -")
    assert {len(text) for text in texts} == set(range(4, 10))
    assert all(text == " ".join(text.split()) for text in texts)
    assert any(text == text[::-1] and len(set(text)) > 1 for text in texts)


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
        "from grader.marking.assignment import Course\n"
        "from grader.checks.catalogue import load_assignment\n"
        f"load_assignment(Course.at(pathlib.Path({str(EXAMPLES)!r})), 'pickup')\n"
        "print([name for name in sys.modules if 'compare' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
