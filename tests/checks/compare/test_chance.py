import pytest

from tests.authoring.courses import compared

PYTHON = """
import random
bonus = int(input('Bonus? '))
a, b = random.randint(1, 6), random.randint(1, 6)
print(f'You rolled {a} and {b}. Score: {10 * a + b + bonus}')
"""
C = """#include <stdio.h>
#include <stdlib.h>
int main(void) { int bonus; scanf("%d", &bonus); int a = rand() % 6 + 1, b = rand() % 6 + 1;
  printf("%d, %d: %d", a, b, 10 * a + b + bonus); }"""
JAVA = """public class Main { public static void main(String[] args) {
  int bonus = new java.util.Scanner(System.in).nextInt();
  int a = (int) (Math.random() * 6) + 1, b = new java.util.Random().nextInt(6) + 1;
  System.out.println(a + " " + b + " " + (10 * a + b + bonus)); } }"""


@pytest.mark.parametrize(
    ("reference", "student", "options"),
    [
        (PYTHON, C, {}),
        (PYTHON, JAVA, {}),
        (C, PYTHON, {"outcomes": 6}),
        (C, JAVA, {"outcomes": 6}),
        (PYTHON, PYTHON.replace("a, b =", "b, a ="), {}),
        (PYTHON, PYTHON.replace("random.randint(1, 6)", "6 - random.randrange(6)"), {}),
    ],
    ids=["c", "java", "c-python", "c-java", "other order", "mirrored"],
)
def test_chance_is_the_same_in_every_language(tmp_path, reference, student, options):
    result = compared(tmp_path, reference, student, "numbers", inputs=[100], **options)
    assert (result.status, result.message) == ("passed", "")


def test_a_c_reference_is_asked_for_its_outcomes(tmp_path):
    result = compared(tmp_path, C, PYTHON, "numbers", inputs=[100])
    assert result.status == "error"
    assert "`outcomes: 6`" in result.message


@pytest.mark.parametrize(
    "student",
    [
        PYTHON.replace("randint(1, 6)", "choice([3, 1, 6, 2, 5, 4])"),
        PYTHON.replace("a, b =", "random.choice('abc')\na, b ="),
        PYTHON.replace("a, b =", "random.shuffle(list(range(9)))\na, b ="),
    ],
    ids=["own mapping", "an extra draw", "many extra draws"],
)
def test_another_use_of_chance_is_never_failed(tmp_path, student):
    assert compared(tmp_path, PYTHON, student, "numbers", inputs=[100]).status == "review"


@pytest.mark.parametrize(
    "student",
    [
        PYTHON.replace("+ bonus", "- bonus"),
        PYTHON.replace("(1, 6)", "(0, 5)"),
        PYTHON.replace("random.randint(1, 6)", "3"),
        C.replace("10 * a", "9 * a"),
    ],
    ids=["wrong sum", "wrong die", "no chance", "c"],
)
def test_what_no_chance_explains_fails(tmp_path, student):
    assert compared(tmp_path, PYTHON, student, "numbers", inputs=[100]).status == "failed"


GUESS = """
import random
secret = random.randint(1, 20)
while (guess := int(input('Guess? '))) != secret:
    print('Too high' if guess > secret else 'Too low')
print('Correct')
"""


def test_a_secret_number(tmp_path):
    options = {"words": ["high", "low", "correct"], "inputs": [[10, 5, 15, 3, 18]]}
    mirrored = GUESS.replace("random.randint(1, 20)", "21 - random.randint(1, 20)")
    assert compared(tmp_path, GUESS, mirrored, "words", **options).status == "passed"
    swapped = GUESS.replace("guess > secret", "guess < secret")
    assert compared(tmp_path, GUESS, swapped, "words", **options).status == "failed"


def test_a_shuffle_that_makes_a_game_longer_is_never_failed(tmp_path):
    reference = (
        "import random\nwon, bag = 0, ['red', 'green', 'blue']\nwhile won < 2:\n"
        "    guess = input('Colour? ')\n    drawn = random.choice(bag)\n"
        "    print(drawn)\n    won += drawn != guess"
    )
    student = reference.replace("drawn = random.choice(bag)", "random.shuffle(bag); drawn = bag[0]")
    options = {"words": ["red", "green", "blue"], "inputs": [["red"] * 9], "games": 8}
    assert compared(tmp_path, reference, student, "words", **options).status != "failed"
