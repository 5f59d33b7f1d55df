import pytest

from grader import Vocabulary
from grader.reading.introductions import Introduction

RULES = "Name a side of the coin on each turn, and see whether it lands that way up."


def introduction(*lines, in_play=()):
    return Introduction([*lines, "Your call:"], True, {*in_play, "Your call:"}, Vocabulary({}))


@pytest.mark.parametrize(
    ("line", "is_signed"),
    [
        ("Blatt 4 von Anna Lehm", True),
        ("Uppgift 4 av Anna Lehm", True),
        ("Tekijä: Anna Lehm", True),
        ("Welcome to Crystal Ball", None),
        ("A Coin Game", False),
    ],
)
def test_a_name_stands_out_from_its_line(line, is_signed):
    assert introduction(line).is_signed is is_signed


def test_words_that_the_game_itself_uses_are_no_name():
    assert introduction("Spiel mit Kopf Zahl", in_play=["Es ist Kopf"]).is_signed is None


def test_instructions_count_though_every_move_brings_them():
    lines = ["Coins", "By Ann Lee", f"Instructions: {RULES}"]
    assert introduction(*lines, in_play=lines[2:]).explains()


def test_a_line_on_the_score_is_no_instruction():
    lines = ["Coins", "By Ann Lee", "The score is now level"]
    assert introduction(*lines, in_play=lines[2:]).explains() is False
