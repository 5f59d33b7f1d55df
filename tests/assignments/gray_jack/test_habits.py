"""Changes that leave a program correct may send it to review, but never fail it."""

import re

import pytest

from tests.assignments.gray_jack import programs
from tests.assignments.gray_jack.programs import CORRECT, not_passed
from tests.support import CORPUS, ROOT, mark, statuses, write_files

JAVA = (ROOT / "reference" / "gray_jack" / "java" / "GrayJack.java").read_text()


@pytest.mark.parametrize("habit", CORRECT)
def test_a_correct_program_passes(marked, habit):
    assert not_passed(marked(CORRECT[habit])) == {}


@pytest.mark.parametrize(
    "habits",
    [
        ("spanish", "decoration", "dealer first"),
        ("inverted questions", "debug output", "name, bet and pauses"),
        ("menus with one prompt", "tally and purse", "hit drawn before asking"),
    ],
)
def test_habits_together_fail_nothing(marked, habits):
    assert "failed" not in not_passed(marked(*(CORRECT[name] for name in habits))).values()


def reversed_words(source):
    """Every message in a language that nobody speaks."""

    def translate(literal):
        return re.sub(r"(?<!\\)[A-Za-z]{2,}", lambda word: word[0][::-1], literal[0])

    return re.sub(r'"[^"\n]*"', translate, source)


def renamed(source):
    for old, new in {"GrayJack": "zork", "drawCard": "f", "dealer": "other"}.items():
        source = re.sub(rf"\b{old}\b(?! (has|holds|wins))", new, source)
    return source


@pytest.mark.parametrize("change", [reversed_words, renamed, lambda s: s.replace("out.", "err.")])
def test_a_changed_java_reference_fails_nothing(tmp_path, change):
    source = change(JAVA)
    assert source != JAVA
    name = re.search(r"class (\w+)", source)[1]
    result = mark("gray_jack", write_files(tmp_path, {f"{name}.java": source}))
    assert set(statuses(result).values()) <= {"passed", "review"}


def questions(result):
    return [check.wording for c in result.criteria for check in c.checks if check.wording]


def test_unknown_words_are_asked_about_and_the_answer_decides(marked):
    result = marked(programs.UNKNOWN_LANGUAGE)
    assert not_passed(result) == {"rules": "review", "result": "review"}
    rules, win = questions(result)
    assert "voitit" in win.text

    right = {rules.key: "yes", win.key: "the user wins"}
    assert not_passed(marked(programs.UNKNOWN_LANGUAGE, answers=right)) == {}
    wrong = {rules.key: "no", win.key: "the computer wins"}
    result = marked(programs.UNKNOWN_LANGUAGE, answers=wrong)
    assert not_passed(result) == {"rules": "failed", "result": "failed"}


def test_contrast_finds_a_wrong_winner_in_unknown_words(marked):
    result = marked(programs.UNKNOWN_LANGUAGE, programs.DEALER_BUST_MISSED)
    assert not_passed(result)["result"] == "failed"


@pytest.mark.parametrize("habit", [programs.ACE_QUESTION, programs.FACE_CARDS])
def test_real_cards_are_left_to_a_person(marked, habit):
    assert not_passed(marked(habit)) == {"deal": "review", "hits": "review"}


C_GAME = r"""
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* One card. */
int card(void) { return rand() % 10 + 1; }
/* Asks, and returns 1 for y. */
int agrees(const char *question) {
    char reply;
    printf("%s (y/n) ", question);
    scanf(" %c", &reply);
    return reply == 'y';
}
/* Plays one game. */
void game(void) {
    int user = card() + card(), dealer = 15 + card();
    while (printf("You have %d\n", user) && user < 21 && agrees("Hit?")) user += card();
    printf("Dealer has %d\n", dealer);
    puts(user <= 21 && (dealer > 21 || user > dealer) ? "You win" : "You lose");
}
int main(void) {
    srand(time(NULL));
    puts("Take cards to get closer to 21 than the dealer, without going over.");
    do game(); while (agrees("Play again?"));
    return 0;
}
"""


@pytest.mark.parametrize("name", ["game.c", "game.cpp"])
def test_c_and_cpp_are_marked_too(tmp_path, name):
    assert mark("gray_jack", write_files(tmp_path, {name: C_GAME})).score == 100


DEALER_FIRST = "def game():\n    dealer = dealer_hand()\n    result(hits(deal()), dealer)"
REDRAWN = """
    def card():
        while not 1 <= (drawn := random.randint({}, {})) <= 10:
            pass
        return drawn
"""


@pytest.mark.parametrize("limits", [(0, 10), (1, 13), (0, 12)])
def test_a_dealer_who_draws_first_may_draw_again_until_the_card_fits(marked, limits):
    assert not_passed(marked(DEALER_FIRST, REDRAWN.format(*limits))) == {}


OWN_NAME = """
    DEALER, TIE = "The Baron holds {dealer}.", "A tie."
    WIN, LOSS = DEALER_BUST, BUST = "The Baron loses.", "The Baron wins."
"""


def test_the_name_by_the_computers_total_confirms_a_result_but_never_fails_one(marked):
    assert not_passed(marked(OWN_NAME)) == {}
    swapped = "WIN, LOSS = DEALER_BUST, BUST = LOSS, WIN"
    assert not_passed(marked(OWN_NAME, swapped)) == {"result": "review"}


def test_a_row_of_dots_may_lead_to_the_winner(marked):
    dotted = 'WIN, LOSS = DEALER_BUST, BUST = "Winner ...... You", "Winner ...... House"'
    assert not_passed(marked(dotted)) == {}


@pytest.mark.parametrize(
    "formula",
    [
        "10 - random.randrange(10)",
        "random.randint(1, 99) % 10 + 1",
        "random.randint(1, 32767) % 10 + 1",
        "random.randrange(2) * 5 + random.randint(1, 5)",
        "next(n for n in iter(lambda: random.randrange(100), None) if 1 <= n <= 10)",
        "random.shuffle(pile := list(range(1, 11))) or pile[0]",
    ],
)
def test_any_formula_that_gives_1_to_10_passes(marked, formula):
    between = (
        "def game():\n    user, dealer = deal(), dealer_hand()\n    result(hits(user), dealer)"
    )
    assert not_passed(marked(f"def card(): return {formula}", between)) == {}


@pytest.mark.parametrize(
    ("function", "question", "goes_on"),
    [
        ("wants_hit(total)", "Hit return for another card, or type stop: ", "!= 'stop'"),
        ("wants_hit(total)", "Press Enter for a card, anything else to stop ", "== ''"),
        ("wants_hit(total)", "Press enter to draw (type done when finished)", "!= 'done'"),
        ("wants_hit(total)", "Type + for a card or - to keep your hand ", "== '+'"),
        ("wants_hit(total)", "Type HIT ME to get a card ", "== 'HIT ME'"),
        ("wants_hit(total)", "Enter -1 to stop, any other number to hit: ", "!= '-1'"),
        ("again()", "Press enter for a new game. Type bye when you are bored.", "!= 'bye'"),
        ("again()", "Enter -1 to quit or any number to play: ", "!= '-1'"),
    ],
)
def test_a_key_may_be_enter_a_symbol_a_phrase_or_negative(marked, function, question, goes_on):
    assert not_passed(marked(f"def {function}: return input({question!r}) {goes_on}")) == {}


@pytest.mark.parametrize(
    ("win", "loss"),
    [
        ("No win for the dealer today", "No win for you today"),
        ("The dealer missed the win", "You missed the win"),
        ("Dealer pays the winner", "You pay the winner"),
        ("Du hast gegen den Dealer gewonnen", "Du hast gegen den Dealer verloren"),
    ],
)
def test_a_roundabout_result_is_never_failed(marked, win, loss):
    result = marked(f"WIN, LOSS = DEALER_BUST, BUST = {win!r}, {loss!r}")
    assert "failed" not in not_passed(result).values()


OTHER_NUMBERS = {
    "distance from 21": """
        def deal():
            a, b = card(), card()
            print("Cards", a, b, "- you need", 21 - a - b)
            return a + b
        def hit(total):
            drawn = card()
            print("Card", drawn, "- you need", 21 - total - drawn)
            return total + drawn
    """,
    "margin": "def result(user, dealer): print(verdict(user, dealer), 'By', abs(user - dealer))",
    "prize": """
        plain = result
        def result(user, dealer):
            plain(user, dealer)
            print("You get", random.randint(1, 100), "chips")
    """,
}


@pytest.mark.parametrize("name", OTHER_NUMBERS)
def test_another_number_is_not_taken_for_a_total(marked, name):
    assert not_passed(marked(OTHER_NUMBERS[name])) == {}


def test_a_word_read_letter_by_letter_is_not_taken_for_a_hit(marked):
    letters = """
        def card(): return 10 - random.randrange(10)
        def letter():
            while (read := sys.stdin.read(1)).isspace():
                pass
            return read
        def hits(total):
            print("Tapez c pour une carte, r pour rester")
            while total < 21 and letter() == "c":
                total = hit(total)
            return total
        def again():
            print("Rejouer ? (o/n)")
            return letter() == "o"
    """
    assert not_passed(marked(letters)) == {}


def test_falling_cards_in_numbered_rows_are_read():
    result = mark("gray_jack", CORPUS / "unseen/round11/gray_jack/u23")
    assert statuses(result)["hits"] == "passed"
