"""Changes that leave a correct program correct may send a mark to review, but never fail it."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.assignments.guessing_game.programs import console, explained, marked, objections, says
from tests.assignments.guessing_game.test_faults import FAULTS
from tests.support import ROOT

# Too low, too high, bad, out of range, and a win in one guess and in several.
WORDINGS = {
    "slang": ("Crank it", "Dial it back", "Bruh", "Get real", "Boom, 1 stab", "Boom, {n} stabs"),
    "weather": ("Frosty", "Toasty", "Déjà vu", "Off the map", "Sunny at once", "Sunny after {n}"),
    "signs": ("? > {g}", "? < {g}", "Bad guess", "Error", "Won in 1 try", "Won in {n} tries"),
    "Finnish": ("Liian pieni", "Liian suuri", "Huono", "Virhe", "1 arvaus", "{n} arvausta"),
    "Turkish": ("Daha büyük", "Daha küçük", "Kötü", "Hata", "1 denemede", "{n} denemede"),
    "German": ("Zu klein", "Zu groß", "Unklug", "Fehler", "Im 1. Versuch", "Im {n}. Versuch"),
    "French": ("Trop petit", "Trop grand", "Inutile", "Erreur", "Un seul essai", "{n} essais"),
    "Russian": ("Больше", "Меньше", "Плохо", "Ошибка", "Попыток: 1", "Попыток: {n}"),
    "Japanese": ("もっと上", "もっと下", "無駄です", "範囲外です", "1回で正解", "{n}回で正解"),
    "Hindi": ("बहुत कम", "बहुत ज़्यादा", "बेकार", "त्रुटि", "1 प्रयास", "{n} प्रयास"),
    "words for numbers": (
        *("Sube", "Baja", "Mal", "Error", "Un intento"),
        "{'cero uno dos tres cuatro cinco seis siete ocho nueve diez once'.split()[n]} intentos",
    ),
}
ADDITIONS = [
    {"opening": says("*** Higher or lower? Too high, too low, or correct! 1 guess wins ***")},
    {"opening": "print('=' * 60)\nprint('| GUESS |')\nprint('=' * 60)"},
    {"after_guess": says("DEBUG secret={secret} low={low} high={high} n={n} guess={g}")},
    {"after_guess": "print('\\033[2J\\033[H\\033[1;33m' + '~' * 40 + '\\033[0m')"},
    {"after_miss": says("That makes {n} so far, and {high - low + 1} numbers are left")},
    {"start": "colours = [random.randrange(256) for _ in range(3)]"},
    {"after_miss": "print('*' * random.randint(5, 30))"},
    {"prompt": "f'Guess #{n + 1} ({low}-{high}): '"},
    {"main": "play()\nprint('Game over. Thanks for playing!')"},
]


def worded(low, high, bad, error, one, several):
    win = f"if n == 1:\n    {says(one)}\nelse:\n    {says(several)}"
    messages = {"too_low": low, "too_high": high, "bad": bad, "error": error}
    return {**{part: says(text) for part, text in messages.items()}, "win": win}


def assert_not_marked_down(result):
    assert set(objections(result).values()) <= {"review"}, explained(result)


@pytest.mark.parametrize("wording", WORDINGS)
def test_rewording_and_translating(tmp_path, wording):
    assert_not_marked_down(marked(tmp_path, console(**worded(*WORDINGS[wording]))))


@settings(max_examples=12)
@given(st.lists(st.sampled_from(ADDITIONS), min_size=2, max_size=6))
def test_decoration_debug_output_and_extra_draws(additions):
    parts = {name: code for addition in additions for name, code in addition.items()}
    with TemporaryDirectory() as folder:
        result = marked(Path(folder), console(**parts))
    assert explained(result) == []


def test_a_renamed_and_decorated_sketch(tmp_path):
    folder = ROOT / "reference" / "guessing_game" / "processing" / "GuessingGame"
    code = (folder / "GuessingGame.pde").read_text()
    for old, new in {"secret": "x", "low": "a", "high": "b", "guesses": "k"}.items():
        code = re.sub(rf'\b{old}\b(?![^"\n]*\.")', new, code)
    noise = "background(random(200, 255)); println(frameCount, x); circle(random(600), 20, 9);"
    files = {"zahl/zahl.pde": code.replace("background(255);", noise)}
    assert_not_marked_down(marked(tmp_path, files))


@pytest.mark.parametrize("criterion", ["bad-guess", "higher-lower"])
def test_the_seed_changes_no_status(tmp_path, criterion):
    files = console(**next(iter(FAULTS[criterion].values())), **ADDITIONS[6])
    for seed in range(1, 6):
        assert objections(marked(tmp_path, files, seed=seed)) == {criterion: "failed"}
