import pytest

from tests.authoring.courses import compared

CHANGE = """
cents = int(input("Cents (1 to 99): "))
print(f"Change for {cents} cents:")
for name, value in {"Quarters": 25, "Dimes": 10, "Nickels": 5, "Pennies": 1}.items():
    print(f"{name}: {cents // value}")
    cents %= value
"""
WORK_OUT = "q, d, n, p = c // 25, c % 25 // 10, c % 25 % 10 // 5, c % 5\n"
ASK = "c = int(input('Amount? '))\n" + WORK_OUT
SHOW = "print(q, 'quarters,', d, 'dimes,', n, 'nickels,', p, 'pennies')\n"
SKIP_ZEROS = """
for count, name in zip((q, d, n, p), ('quarter', 'dime', 'nickel', 'cent')):
    if count: print(count, name + 's' * (count > 1))
"""
GAMES = {"inputs": [41, 30, 99, 5, 68, 17]}

RIGHT = {
    "other words": ASK + SHOW,
    "no words": "c = int(input())\n" + WORK_OUT + "print(q, d, n, p)",
    "numbers in prompts": "print('Lab 3, 2026')\nc = int(input('1-99? '))\n" + WORK_OUT + SHOW,
    "an extra result": ASK + "print(q + d + n + p, 'coins')\n" + SHOW,
    "name prompt": "who = input('Your name: ')\n" + ASK + "print(who)\n" + SHOW,
    "name prompt in German": "input('Wie heisst du? ')\n" + ASK + SHOW,
    "opening pause": "input('Press Enter to begin')\n" + ASK + SHOW,
    "pause before the result": ASK + "input('Press Enter to see')\n" + SHOW,
    "unusual pause before the result": ASK + "input('Ready?')\n" + SHOW,
    "closing pause": ASK + SHOW + "input('Hit any key')",
    "rules question": "if input('Rules? (y/n) ') == 'y': print('25, 10, 5')\n" + ASK + SHOW,
    "zeros left out": ASK + SKIP_ZEROS,
    "zeros left out, with a total": ASK + SKIP_ZEROS + "print('In all:', q + d + n + p)",
    "smallest coin first": ASK + "print(f'{p} pennies\\n{n} nickels\\n{d} dimes\\n{q} quarters')",
    "number words": ASK + "print(*('zero one two three four'.split()[x] for x in (q, d, n, p)))",
    "floats": ASK + "print(*map(float, (q, d, n, p)))",
    "commas alone": ASK + "print(q, d, n, p, sep=',')",
    "C": """#include <stdio.h>
        int main(void) { char who[40]; int c; printf("Name? "); scanf("%s", who);
          printf("Cents? "); scanf("%d", &c);
          printf("Q=%d D=%d N=%d P=%d", c / 25, c % 25 / 10, c % 25 % 10 / 5, c % 5); }""",
}
WRONG = {
    "one coin wrong": ASK + "n = c % 25 // 5\n" + SHOW,
    "always wrong": ASK + "print(c + 100, 'coins')",
    "wrong, with a name prompt": "input('Wer bist du? ')\n" + ASK + "p += 7\n" + SHOW,
    "wrong, with a closing pause": ASK + "p += 7\n" + SHOW + "input('Bye')",
    "one where there is none": ASK + "d = max(d, 1)\n" + SHOW,
    "a coin is never shown": ASK + "print(q, 'quarters', d, 'dimes', n, 'nickels')",
    "silent": ASK,
    "never asks": "print('TODO')",
    "crashes": ASK + "print(1 // n)\n" + SHOW,
    "floods": ASK + "while True: print('x' * 1000)",
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_correct_program_passes(tmp_path, name):
    result = compared(tmp_path, CHANGE, RIGHT[name], "numbers", **GAMES)
    assert (result.status, result.message) == ("passed", "")


@pytest.mark.parametrize("name", WRONG)
def test_a_faulty_program_fails_with_a_game(tmp_path, name):
    result = compared(tmp_path, CHANGE, WRONG[name], "numbers", **GAMES)
    assert result.status == "failed", result.message
    assert result.evidence[0].wrong_turn is not None


DIFFERENCE = "a = int(input('a? '))\nb = int(input('b? '))\nprint(a - b)"


@pytest.mark.parametrize(
    ("student", "said"),
    [
        ("b = int(input('b? '))\na = int(input('a? '))\nprint(a - b)", "another order"),
        ("a, b = map(int, input().split())\nprint(a - b)", "one line"),
        ("assert input('How many sums? ') == '1'\n" + DIFFERENCE, "one more number"),
        ("while input('Password? ') != 'swordfish': pass\n" + DIFFERENCE, "lined up"),
    ],
)
def test_what_cannot_be_lined_up_goes_to_a_person(tmp_path, student, said):
    result = compared(tmp_path, DIFFERENCE, student, "numbers", inputs=[[9, 4], [3, 20]])
    assert result.status == "review"
    assert said in result.message


def test_the_number_reported_is_the_one_that_is_wrong(tmp_path):
    result = compared(tmp_path, CHANGE, ASK + "d, n = 0, 3\n" + SHOW, "numbers", inputs=[41])
    assert result.message.startswith('After the input 41, your program should show 1, as in "Dimes')


def test_swapped_labels_are_not_passed(tmp_path):
    student = ASK + "d, n = n, d\n" + SHOW
    assert compared(tmp_path, CHANGE, student, "numbers", **GAMES).status == "failed"
    bare = ASK + "print(q, n, d, p)"
    assert compared(tmp_path, CHANGE, bare, "numbers", **GAMES).status == "review"
    assert compared(tmp_path, CHANGE, bare, "numbers", order="same", **GAMES).status == "failed"


def test_one_listed_game_still_tells_results_from_decoration(tmp_path):
    assert compared(tmp_path, CHANGE, ASK + SHOW, "numbers", inputs=[68]).status == "passed"
    wrong = ASK + "p = 7\n" + SHOW
    assert compared(tmp_path, CHANGE, wrong, "numbers", inputs=[68]).status == "failed"


def test_repeating_the_inputs_does_not_hide_a_wrong_choice(tmp_path):
    ask = "a, b = int(input()), int(input())\n"
    reference, games = ask + "print(max(a, b))", [[1, 9], [8, 2], [4, 5]]
    right = ask + "print(f'Of {a} and {b}, the larger is {max(a, b)}')"
    assert compared(tmp_path, reference, right, "numbers", inputs=games).status == "passed"
    wrong = right.replace("max", "min")
    assert compared(tmp_path, reference, wrong, "numbers", inputs=games).status != "passed"


@pytest.mark.parametrize(
    ("shown", "options", "status"),
    [
        ("x / 3", {}, "passed"),
        ("f'{x / 3:.1f}'", {}, "passed"),
        ("f'${x / 3:,.2f}'", {}, "passed"),
        ("f'{x / 3:.2f}'.replace('.', ',')", {}, "passed"),
        ("f'{x / 3:.8e}'", {}, "passed"),
        ("x // 3", {}, "failed"),
        ("-x / 3", {}, "failed"),
        ("x / 3 + 0.2", {}, "failed"),
        ("x / 3 + 0.2", {"tolerance": 0.25}, "passed"),
        ("f'{x / 3:.1f}'", {"tolerance": 0}, "failed"),
        ("int(x / 3 * 100) / 100", {}, "review"),
    ],
)
def test_fractions(tmp_path, shown, options, status):
    ask = "x = int(input())\n"
    result = compared(
        tmp_path,
        ask + "print(f'{x / 3:.2f}')",
        ask + f"print('It is', {shown})",
        "numbers",
        inputs=[10, 5000, -7],
        **options,
    )
    assert result.status == status, result.message


RUNNING = """
total, count = 0, 1
while (x := int(input(f'Number {count}: '))):
    total, count = total + x, count + 1
    print(f'Total {total}. I repeat: {total}')
"""
LOOP = "t = 0\nwhile (x := int(input('> '))):\n    t += x\n    print(t)\n"


@pytest.mark.parametrize(
    "extra",
    [
        "",
        "    input('Weiter...')",
        "    if x > 6: input('Viel!')",
        "    if input('More? (yes/no) ') != 'yes': break",
    ],
)
def test_counters_and_repeats_in_the_reference_are_not_demanded(tmp_path, extra):
    result = compared(tmp_path, RUNNING, LOOP + extra, "numbers", inputs=[[5, 7, 30, 0], [9, 0]])
    assert (result.status, result.message) == ("passed", "")


def test_a_check_with_nothing_to_compare_is_the_authors_error(tmp_path):
    reference = "input()\nprint('Fee: 5')"
    result = compared(tmp_path, reference, "input()", "numbers", inputs=[1, 2])
    assert result.status == "error"
    assert "`lines`" in result.message
    named = compared(tmp_path, reference, "input()\nprint(6)", "numbers", inputs=[1], lines="fee")
    assert named.status == "failed"


def test_a_reference_that_crashes_is_never_the_students_fault(tmp_path):
    program = "print(12 // int(input()))"
    result = compared(tmp_path, program, program, "numbers", inputs=[3, 0])
    assert result.status == "error"
    assert "reference/task/python fails on the inputs ['0']" in result.message
