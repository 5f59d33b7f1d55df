"""Each fault costs its own criterion, and no other."""

import shutil

import pytest

from tests.assignments.guessing_game.programs import console, explained, marked, objections, says
from tests.assignments.guessing_game.test_habits import HABITS
from tests.support import ROOT

COUNT_AS_LABEL = {"win": says("Number: {secret}  Guesses: {n}  Best: 1")}
FAULTS = {
    "out-of-range": {
        "0 allowed": {"outside": "g < 0 or g > 100"},
        "101 allowed": {"outside": "g < 1 or g > 101"},
        "1 refused": {"outside": "g <= 1 or g > 100"},
        "100 refused": {"outside": "g < 1 or g >= 100"},
        "negatives allowed": {"outside": "g == 0 or g > 100"},
        "a game from 1 to 10": {"secret": "random.randint(1, 10)", "outside": "g < 1 or g > 10"},
        "and for or": {"outside": "g < 1 and g > 100"},
        "silent": {"error": "pass"},
        "same words as a bad guess": {"error": says("No!"), "bad": says("No!")},
        "only at the start": {"outside": "n == 0 and not 1 <= g <= 100"},
        "praise": {"error": says("Well done!")},
        "crash": {"error": "[][g]"},
    },
    "bad-guess": {
        "never": {"ruled_out": "False"},
        "low side only": {"ruled_out": "g < low"},
        "high side only": {"ruled_out": "g > high"},
        "silent": {"bad": "pass"},
        "colder is not enough": {"ruled_out": "False", **HABITS["warmer and colder"]},
        "history is not enough": {**HABITS["history"], "ruled_out": "False"},
        "next number called bad": {"ruled_out": "g <= low or g >= high"},
        "bound widens": {"bad": "print('Bad')\nlow, high = min(low, g), max(high, g)"},
        "only repeats": {"ruled_out": "g in (low - 1, high + 1)"},
    },
    "higher-lower": {
        "swapped": {"too_low": says("Guess lower"), "too_high": says("Guess higher")},
        "swapped about the guess": {
            "too_low": says("{g} is bigger than my number"),
            "too_high": says("{g} is smaller than my number"),
        },
        "swapped in Spanish": {"too_low": says("Muy alto"), "too_high": says("Muy bajo")},
        "always higher": {"too_high": says("Guess higher.")},
        "one missing": {"too_high": "pass"},
        "only warmth": {"too_low": "pass", "too_high": "pass", **HABITS["bands of heat"]},
        "both at once": {"too_low": says("Too small"), "too_high": says("Too big. Too small")},
        "contradiction": {"too_low": says("Too low, guess lower")},
        "compared as text": {"too_low": "print('Higher' if str(g) < str(secret) else 'Lower')"},
        "wrong later on": {"too_low": "print('Higher' if n == 1 else 'Lower')"},
        "hint at the win": {"after_guess": "if g == secret:\n    print('Guess lower.')"},
        "new secret each guess": {"after_guess": "secret = random.randint(1, 100)"},
    },
    "win-message": {
        "told as a miss": {"win": "print('Wrong!', n, 'guess' + 'es' * (n > 1))"},
        "goes on": {"stop": "continue"},
        "restarts unasked": {"main": "while True:\n    play()"},
        "no is ignored": {"main": "while True:\n    play()\n    input('Play again? (y/n) ')"},
        "asks but ignores": {"stop": "while True: input('Your guess: ')"},
    },
    "guess-count": {
        "one short": {"first_count": "-1"},
        "low guesses only": {"too_high": "n -= 1\nprint('Guess lower.')"},
        "never counts": {"after_miss": "n = 0"},
        "bad guesses count twice": {"bad": "n += 1\nprint('Bad guess')"},
        "errors counted on one side": {"error": "n += g > 100\nprint('Invalid')"},
        "not reset": {
            "start": "total = [0]",
            "first_count": "total[0]",
            "stop": "total[0] = n; return",
            **HABITS["replay on y"],
        },
    },
    "grammar": {
        "always plural": {"win": says("You win in {n} guesses")},
        "always singular": {"win": says("You win in {n} try")},
        "hedged": {"win": says("You win in {n} guess(es)")},
        "hedged with a slash": {"win": says("You win in {n} attempt/s")},
        "swapped": {"win": "print('You win in', n, 'guesses' if n == 1 else 'guess')"},
        "misspelt": {"win": "print('You win in', n, 'try' + 's' * (n > 1))"},
        "1th": {"win": says("You win on the {n}th guess")},
        "Spanish plural": {"win": says("¡Acertaste en {n} intentos!")},
    },
}


@pytest.mark.parametrize(
    ("criterion", "fault"), [(name, fault) for name in FAULTS for fault in FAULTS[name]]
)
def test_one_fault_costs_one_criterion(tmp_path, criterion, fault):
    result = marked(tmp_path, console(**FAULTS[criterion][fault]))
    assert objections(result) == {criterion: "failed"}, explained(result)
    checks = [check for mark in result.criteria if mark.id == criterion for check in mark.checks]
    assert all(check.evidence for check in checks if check.status == "failed")


def test_a_silent_win_also_has_no_count(tmp_path):
    result = marked(tmp_path, console(win="pass", **HABITS["replay on y"]))
    assert objections(result) == dict.fromkeys(("win-message", "guess-count", "grammar"), "failed")


def test_a_game_that_cannot_be_won_keeps_its_other_marks(tmp_path):
    result = marked(tmp_path, console(secret="random.randint(1, 100) - 0.5"))
    assert objections(result) == dict.fromkeys(("win-message", "guess-count", "grammar"), "failed")


def test_a_game_of_one_guess_keeps_what_one_guess_can_show(tmp_path):
    result = marked(tmp_path, console(after_miss="return", win=says("Correct!")))
    lost = ("bad-guess", "guess-count", "grammar", "range-graphic")
    assert objections(result) == dict.fromkeys(lost, "failed")


def test_a_win_in_plain_words_with_a_short_count_keeps_the_other_marks(tmp_path):
    win = "print('That took', n - 1, 'guess' if n == 2 else 'guesses')"
    result = marked(tmp_path, console(win=win, stop="continue"))
    assert objections(result) == dict.fromkeys(("win-message", "guess-count"), "failed")


def test_messages_of_symbols_alone_are_asked_about(tmp_path):
    result = marked(tmp_path, console(bad=says("???"), error=says("🚫")))
    assert objections(result) == dict.fromkeys(("bad-guess", "out-of-range"), "review")


@pytest.mark.parametrize(
    ("noun", "status"),
    [
        ("'guesses'", "failed"),
        ("'guess' if k == 1 else 'guesses'", "review"),
        ("'guess' + 'es' * bool(k // 2)", "review"),
    ],
)
@pytest.mark.parametrize("count", ["n + 1", "0"])
def test_a_count_never_1_costs_grammar_only_with_no_words_for_1(tmp_path, count, noun, status):
    files = console(win=f"print('You won in', k := {count}, {noun})", cue="pass")
    assert objections(marked(tmp_path, files))["grammar"] == status


@pytest.mark.parametrize(
    ("parts", "criterion"),
    [
        ({"bad": says("Good guess! Carry on.")}, "bad-guess"),
        ({"win": "print('You win! You lose!', n, 'guess' + 'es' * (n > 1))"}, "win-message"),
        ({"win": says("Right on try {n}. That was {n + 1} tries")}, "guess-count"),
    ],
)
def test_a_mixed_message_is_asked_about(tmp_path, parts, criterion):
    assert objections(marked(tmp_path, console(**parts)))[criterion] == "review"


def test_a_person_can_show_the_way_in(tmp_path):
    files = console(start="while input('Password: ') != 'ma' + 'gic':\n    pass")
    assert set(objections(marked(tmp_path, files)).values()) == {"review"}
    answers = {"way in: password:": '{"way": ["magic"]}'}
    assert objections(marked(tmp_path, files, answers=answers)) == {}


def test_a_new_secret_for_each_guess_is_found_in_a_small_range_too(tmp_path):
    files = console(secret="0", after_guess="secret = random.randrange(10)")
    assert objections(marked(tmp_path, files))["higher-lower"] == "failed"


def test_a_crash_at_the_start_is_explained(tmp_path):
    result = marked(tmp_path, console(start="1 / 0"))
    assert set(objections(result).values()) == {"failed"}
    assert all("divided by zero" in message for message in explained(result))


def test_one_answer_settles_counts_given_as_labels(tmp_path):
    files = console(**COUNT_AS_LABEL)
    assert objections(marked(tmp_path, files)) == {"grammar": "review"}
    answers = {"grammar: the count is a label": "accept"}
    assert objections(marked(tmp_path, files, answers=answers)) == {}


def test_one_answer_settles_an_unknown_wording(tmp_path):
    files = console(too_low=says("Ylemmäs"), too_high=says("Alemmas"))
    assert objections(marked(tmp_path, files)) == {"higher-lower": "review"}
    right = {"hint: ylemmas": "guess higher", "hint: alemmas": "guess lower"}
    assert objections(marked(tmp_path, files, answers=right)) == {}
    wrong = {"hint: ylemmas": "guess lower"}
    assert objections(marked(tmp_path, files, answers=wrong)) == {"higher-lower": "failed"}


@pytest.mark.parametrize(
    ("setting", "value", "parts", "expected"),
    [
        ("out_of_range_guesses", "counted", {}, {"guess-count": "failed"}),
        ("out_of_range_guesses", "not counted", {}, {}),
        ("bad_guesses", "not counted", {}, {"guess-count": "failed"}),
        ("repeated_guess", "fair", {}, {"bad-guess": "failed"}),
        ("repeated_guess", "bad", {}, {}),
        ("repeated_guess", "bad", HABITS["repeats allowed"], {"bad-guess": "failed"}),
        ("hint_after_bad_guess", "required", {}, {"bad-guess": "failed"}),
        ("hint_after_bad_guess", "required", HABITS["bad guess with a hint"], {}),
        ("count_as_label", "reject", COUNT_AS_LABEL, {"grammar": "failed"}),
        ("count_as_label", "accept", COUNT_AS_LABEL, {}),
        ("range_as_numbers", "accept", {"cue": says("{low} to {high}")}, {}),
        ("range_as_numbers", "reject", {"cue": says("{low}-{high}")}, {"range-graphic": "failed"}),
    ],
)
def test_an_instructor_can_choose_another_reading(tmp_path, setting, value, parts, expected):
    course = tmp_path / "course"
    for folder in ("rubrics", "reference"):
        shutil.copytree(ROOT / folder / "guessing_game", course / folder / "guessing_game")
    rubric = course / "rubrics" / "guessing_game" / "rubric.yaml"
    rubric.write_text(rubric.read_text().replace(f"  {setting}: ", f"  {setting}: {value} # "))
    assert objections(marked(tmp_path / "handin", console(**parts), course=course)) == expected
