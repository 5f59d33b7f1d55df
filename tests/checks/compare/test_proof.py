"""A pass needs evidence, a message names the real fault, and one fault costs one criterion."""

import pytest

from tests.authoring.courses import compared, write_course
from tests.support import mark, statuses, write_files

THREE = "a, b, c = map(int, input().split())\n"
LEAST = THREE + "print('Least:', min(a, b, c))"
ORDERS = ["3 5 9", "5 3 9", "9 5 3", "4 8 2", "6 1 7"]


@pytest.mark.parametrize(
    ("shown", "status"),
    [
        ("print('Least:', min(a, b, c))\nif a < b < c: print('Least:', c)", "failed"),
        ("if a < b < c: print(c, 'is least', end='')\nprint(min(a, b, c), 'is least')", "failed"),
        ("print(f'Of {a}, {b} and {c} it is {min(a, b)}')", "failed"),
        ("print(f'Of {a}, {b} and {c} it is {min(a, b, c)}')", "passed"),
        ("for x in (a, b, c): print('Read', x)\nprint('Least:', min(a, b, c))", "passed"),
        ("print('Least:', min(a, b, c))\nprint('Most:', max(a, b, c))", "passed"),
        ("print('Least:', min(a, b, c))\nprint('Least:', min(a, b, c))", "passed"),
    ],
)
def test_a_second_wrong_answer_is_no_pass(tmp_path, shown, status):
    result = compared(tmp_path, LEAST, THREE + shown, "numbers", inputs=ORDERS)
    assert result.status == status, result.message


def test_the_right_number_in_the_working_is_no_pass(tmp_path):
    start = "xs = list(map(int, input().split()))\n"
    working = "for n in range(len(xs)): print('so far', sum(xs[: n + 1]))\n"
    reference = start + "print('The sum is', sum(xs))"
    right, wrong = (f"{start}{working}print('The sum is', {x})" for x in ("sum(xs)", "xs[0]"))
    assert compared(tmp_path, reference, right, "numbers", inputs=ORDERS).status == "passed"
    assert compared(tmp_path, reference, wrong, "numbers", inputs=ORDERS).status == "failed"


@pytest.mark.parametrize("shown", ["f'{left or 100:.2f}'", "f'{left or 100},00'", "left or ''"])
def test_zero_is_not_found_inside_a_number_or_in_a_blank(tmp_path, shown):
    start = "left = 100 - int(input())\n"
    reference, student = start + "print(f'Left: {left:.2f}')", start + f"print('Left:', {shown})"
    assert compared(tmp_path, reference, student, "numbers", inputs=[30, 100]).status == "failed"


@pytest.mark.parametrize("end", ["\\n", ""])
def test_two_meanings_at_once_fail(tmp_path, end):
    reference = "print('It is', 'ice.' if int(input()) < 0 else 'water.')"
    student = f"if int(input()) < 0: print('It is ice.', end='{end}')\nprint('It is water.')"
    result = compared(tmp_path, reference, student, "words", words=["ice", "water"], inputs=[-4, 4])
    assert (result.status, result.fault) == ("failed", "It gives a second, wrong answer.")


def test_a_second_match_of_a_pattern_fails(tmp_path):
    reference = "print('Grade', 'AB'[int(input()) < 80])"
    student = "if int(input()) >= 80: print('Grade A')\nprint('Grade B')"
    options = {"patterns": ["grade (.)"], "inputs": [90, 70]}
    assert compared(tmp_path, reference, student, "patterns", **options).status == "failed"


def c(body):
    return f"#include <stdio.h>\nint main(void) {{ {body} return 0; }}"


TOTAL = "n = int(input())\nprint('Total', sum(int(input()) for _ in range(n)))"
COUNTED = {"inputs": [[1, 7], [3, 5, 11, 2]]}


def test_reading_ahead_costs_nothing_and_gets_a_note(tmp_path):
    student = c(
        r'int n, x, t = 0; scanf("%d", &n); while (n--) scanf("%d\n", &x), t += x; printf("%d", t);'
    )
    checks = {k: {"check": f"compare.{k}", "with": COUNTED} for k in ("numbers", "ending")}
    course = write_course(tmp_path / "course", TOTAL, checks)
    result = mark("task", write_files(tmp_path / "work", {"main.c": student}), course=course)
    assert statuses(result) == {"numbers": "passed", "ending": "review"}
    assert "scanf" in result.notes[0]


@pytest.mark.slow
def test_a_loop_that_never_stops_reading_is_named(tmp_path):
    student = c('int n, x; scanf("%d", &n); while (n) scanf("%d", &x);')
    result = compared(tmp_path, TOTAL, student, "numbers", **COUNTED)
    assert (result.status, result.fault) == ("failed", "It never stops reading.")


def test_ending_only_with_the_input_is_no_ending(tmp_path):
    student = "import sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))"
    assert compared(tmp_path, TOTAL, student, "numbers", **COUNTED).status == "passed"
    assert compared(tmp_path, TOTAL, student, "ending", **COUNTED).status == "failed"


def test_reading_too_few_is_not_taken_for_reading_one_line(tmp_path):
    student = "print(input().split()[0])"
    result = compared(tmp_path, TOTAL, student, "ending", **COUNTED)
    assert (result.status, result.fault) == ("failed", "It ends early.")


DOUBLES = "import sys\nfor line in sys.stdin: print(2 * int(line))"


@pytest.mark.parametrize(
    ("student", "kind", "status"),
    [
        (DOUBLES.replace("sys.stdin", "sys.stdin.readlines()"), "text", "passed"),
        (DOUBLES.replace("sys.stdin", "sys.stdin.readlines()"), "numbers", "passed"),
        (DOUBLES.replace("line))", "line), end=' ')"), "text", "failed"),
        (DOUBLES + "\nprint(2 * int(line))", "text", "failed"),
        ("while True: print(2 * int(input()))", "ending", "failed"),
    ],
)
def test_the_input_ends_where_the_reference_reads_to_its_end(tmp_path, student, kind, status):
    result = compared(tmp_path, DOUBLES, student, kind, inputs=[[4, 9, 1], [7, 30]])
    assert result.status == status, result.message


DIGITS = "import sys\nprint('no' if sum(ord(c) - 48 for c in sys.stdin.read()) % 9 else 'yes')"


@pytest.mark.parametrize(("divisor", "status"), [(9, "passed"), (3, "failed")])
def test_a_reference_that_reads_past_the_last_line_fails_nobody_for_that(tmp_path, divisor, status):
    student = f"print('no' if int(input()) % {divisor} else 'yes')"
    options = {"words": ["yes", "no"], "inputs": [9, 729, 12, 11, 38]}
    result = compared(tmp_path, DIGITS, student, "words", **options)
    assert result.status == status, result.message


def test_two_answers_with_nothing_between_them_fail(tmp_path):
    start = "y = int(input())\n"
    reference = start + "print('Leap year' if y % 4 == 0 and y % 100 else 'Not leap year')"
    student = start + "if y % 4 or y % 100 == 0: print('Not leap year', end='')\n"
    student += "if y % 4 == 0: print('Leap year')"
    options = {"words": ["leap", "not leap"], "inputs": [2004, 1701, 1900]}
    assert compared(tmp_path, reference, student, "words", **options).status == "failed"


def test_a_game_that_stops_half_way_does_not_end_the_input(tmp_path):
    reference = c('for (int i = 0, x; i < 5; i++) scanf("%d", &x), printf("%d\\n", 2 * x);')
    student = "for _ in range(5): print(2 * int(input()))"
    assert compared(tmp_path, reference, student, "numbers", inputs=[[4, 9]]).status == "passed"


def test_a_reader_of_characters_must_not_need_a_last_line_break(tmp_path):
    reference = c("int k; while ((k = getchar()) != EOF) putchar(k);")
    student = "import sys\nfor line in sys.stdin: print(line[:-1])"
    result = compared(tmp_path, reference, student, "text", inputs=["abc"])
    assert result.status == "failed"
    assert "with no line break" in result.message


@pytest.mark.parametrize(("start", "status"), [("t", "failed"), ("t = 0", "passed")])
def test_a_result_must_not_depend_on_unset_memory(tmp_path, start, status):
    student = c(
        f'int n, x, {start}; scanf("%d", &n); while (n--) scanf("%d", &x), t += x; printf("%d", t);'
    )
    result = compared(tmp_path, TOTAL, student, "numbers", **COUNTED)
    assert result.status == status
    assert ("never set" in result.message) == (status == "failed")


def test_a_program_may_read_decimal_commas(tmp_path):
    reference = "print(2 * float(input('x? ')))"
    student = "print(2 * float(input('x? ').replace('.', '').replace(',', '.')))"
    result = compared(tmp_path, reference, student, "numbers", inputs=["1.25", 3, "40.5"])
    assert result.status == "passed", result.message


def test_an_opening_menu_is_passed(tmp_path):
    reference = "print(7 * int(input('Number? ')))"
    student = "while input('1) Rules\\n2) Play\\nChoose: ') != '2': print('None.')\n" + reference
    assert compared(tmp_path, reference, student, "numbers", inputs=[1, 2, 9]).status == "passed"


RACE = """
total = 0
while total < 20:
    step = int(input('Step? '))
    total += step
    print('Long' if step > 5 else 'Short')
    print('At', total)
"""


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({"+= step": "+= step + 9 * (step == 4)"}, ["numbers"]),
        ({"< 20": "< 15"}, ["ending"]),
        ({"+= step": "+= step + (step == 4)", "> 5": "> 7"}, ["words", "numbers"]),
    ],
)
def test_each_fault_costs_one_criterion(tmp_path, changes, lost):
    games = {"inputs": [[4, 7, 3, 8], [9, 2, 9], [6, 6, 4, 5], [8, 8, 8]]}
    checks = {
        "words": {"check": "compare.words", "with": {"words": ["long", "short"], **games}},
        "numbers": {"check": "compare.numbers", "with": games},
        "ending": {"check": "compare.ending", "with": games},
    }
    student = RACE
    for old, new in changes.items():
        student = student.replace(old, new)
    course = write_course(tmp_path / "course", RACE, checks)
    result = mark("task", write_files(tmp_path / "work", {"main.py": student}), course=course)
    assert statuses(result) == {name: "failed" if name in lost else "passed" for name in checks}


@pytest.mark.parametrize(
    ("message", "status"),
    [("print('Nein.')", "passed"), ("print('Gut.')", "failed"), ("pass", "failed")],
)
def test_a_refusal_needs_a_message_of_its_own_in_any_words(tmp_path, message, status):
    reference = "while int(input('Age? ')) < 0: print('Invalid')\nprint('Thanks')"
    student = f"while int(input('Alter? ')) < 0: {message}\nprint('Gut.')"
    result = compared(tmp_path, reference, student, "refusals", words="invalid", inputs=[[-1, 5]])
    assert result.status == status, result.message


def test_a_point_where_there_is_none_fails(tmp_path):
    reference = (
        "us = them = 0\nwhile key := input('? '):\n    us += key == 'w'\n    them += key == 'l'\n"
        "    print('Home', us, 'away', them)"
    )
    student = reference.replace("key == 'l'", "key != 'w'")
    games = [["w", "l", "l", "w", ""], ["t", ""], ["l", "w", "w", ""]]
    assert compared(tmp_path, reference, student, "numbers", inputs=games).status == "failed"
