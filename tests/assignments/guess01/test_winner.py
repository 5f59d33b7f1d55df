import pytest

from grader import Vocabulary
from grader.marking.yaml_file import read_yaml
from rubrics.guess01.winner import named_winners
from tests.support import ROOT

WORDS = Vocabulary(read_yaml(ROOT / "rubrics/guess01/rubric.yaml").data["vocabulary"])


@pytest.mark.parametrize(
    ("line", "winners"),
    [
        ("The winner is the computer", {"computer"}),
        ("Victory is yours.", {"human"}),
        ("You did not win, sorry.", {"computer"}),
        ("I lose, you win!", {"human"}),
        ("You were outsmarted by the machine", {"computer"}),
        ("I could not beat you", {"human"}),
        ("I win! Maybe you will win next time.", {"computer"}),
        ("You beat my program and won", {"human"}),
        ("Your opponent wins", {"computer"}),
        ("Your computer has won", {"computer"}),
        ("You made the computer lose", {"human"}),
        ("I guess you win", {"human"}),
        ("You win my respect but I win the game", {"human", "computer"}),
        ("¡Ganaste a la máquina!", {"human"}),
        ("Wygrywa komputer.", {"computer"}),
        ("Você não venceu", {"computer"}),
        ("Beaten by a machine", {"computer"}),
        ("Game over", set()),
        ("I played well", set()),
    ],
)
def test_who_is_named(line, winners):
    assert named_winners([line], WORDS) == winners


@pytest.mark.parametrize(
    "line",
    [
        "No win for me today",
        "I thought I would win",
        "I have to admit defeat",
        "Computer defeated",
        "You failed to lose",
        "Victory over the computer!",
        "Du hast gegen den Computer gewonnen",
    ],
)
def test_a_roundabout_win_for_the_human_is_never_plainly_the_computers(line):
    assert "computer" not in named_winners([line], WORDS, plainly=True)


@pytest.mark.parametrize("line", ["I win!", "The winner is the computer", "You have been beaten"])
def test_plain_statements_are_plain(line):
    assert named_winners([line], WORDS, plainly=True) == {"computer"}
