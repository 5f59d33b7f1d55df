"""The model keeps the rules, both references follow it, and the starters run."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from grader import Draw
from reference.guessing_game.python import model
from reference.guessing_game.python.model import Verdict
from tests.support import ROOT, mark, statuses

REFERENCES = ROOT / "reference" / "guessing_game"
WORDS = {
    Verdict.OUT_OF_RANGE: "Error",
    Verdict.RULED_OUT: "Bad guess",
    Verdict.TOO_LOW: "Guess higher",
    Verdict.TOO_HIGH: "Guess lower",
    Verdict.CORRECT: "Correct",
}
secrets = st.integers(1, 100)
guess_lists = st.lists(st.integers(-2, 103), max_size=8)


@given(secrets, guess_lists)
def test_the_range_left_is_exactly_what_the_hints_allow(secret, guesses):
    misses = [guess for guess in guesses if guess != secret and 1 <= guess <= 100]
    state = model.play(secret, (guess for guess in guesses if guess != secret))
    possible = [
        number
        for number in range(1, 101)
        if all(number != guess and (guess < number) == (guess < secret) for guess in misses)
    ]
    assert list(range(state.low, state.high + 1)) == possible
    assert state.guesses == len(misses)
    for guess in range(1, 101):
        assert (model.judge(state, guess) is Verdict.RULED_OUT) == (guess not in possible)


@given(secrets, guess_lists)
def test_nothing_changes_after_the_win(secret, guesses):
    assert model.play(secret, [secret, *guesses]) == model.State(secret, secret, secret, 1, True)


def cells_in_text(turn):
    (bar,) = re.findall(r"\[([#.]{100})\]", turn.text)
    return [number for number, cell in enumerate(bar, 1) if cell == "#"]


def cells_in_window(turn):
    picture = Image.open(io.BytesIO(turn.pictures["shown"])).convert("RGB")
    return [n for n in range(1, 101) if picture.getpixel((47 + 5 * n, 145)) == (220, 0, 0)]


@pytest.mark.parametrize(
    ("language", "cells"), [("python", cells_in_text), ("processing", cells_in_window)]
)
def test_a_reference_follows_the_model(submit, language, cells):
    submission = submit(REFERENCES / language)

    @settings(max_examples=30)
    @given(secrets, guess_lists)
    def follows(secret, guesses):
        game = submission.start(draws=[Draw(secret - 1, of=100)], pictures=True)
        state = model.State(secret)
        for guess in [*(guess for guess in guesses if guess != secret), secret]:
            assert cells(game.last) == list(range(state.low, state.high + 1))
            shown = " ".join(game.send(guess).lines)
            assert [one for one in WORDS if WORDS[one] in shown] == [model.judge(state, guess)]
            state = model.after(state, guess)
        assert ("in 1 guess." if state.guesses == 1 else f"in {state.guesses} guesses.") in shown
        assert not game.running

    follows()


@pytest.mark.parametrize("language", ["python", "processing"])
def test_a_reference_gets_19_with_3_pending(language):
    result = mark("guessing_game", REFERENCES / language)
    assert (result.score, result.pending) == (19, 3)
    (game,) = result.showcase
    assert all(turn.picture for turn in game.turns) == (language == "processing")


@pytest.mark.parametrize("language", ["python", "processing"])
def test_a_starter_runs_and_earns_only_its_indentation(language):
    result = mark("guessing_game", ROOT / "student_template" / "guessing_game" / language)
    assert result.problem is None
    assert [name for name, status in statuses(result).items() if status == "passed"] == [
        "indentation"
    ]
