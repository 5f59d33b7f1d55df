import pytest

from grader import Vocabulary
from grader.reading.winners import Referee

REFEREE = Referee(Vocabulary({}, "A program that seems to speak English"), "Sam")


@pytest.mark.parametrize(
    ("line", "winners"),
    [
        ("The winner is the computer", {"computer"}),
        ("Victory is yours.", {"user"}),
        ("You did not win, sorry.", {"computer"}),
        ("I lose, you win!", {"user"}),
        ("You were outsmarted by the machine", {"computer"}),
        ("I could not beat you", {"user"}),
        ("I win! Maybe you will win next time.", {"computer"}),
        ("You beat my program and won", {"user"}),
        ("Your opponent wins", {"computer"}),
        ("Your computer has won", {"computer"}),
        ("You made the computer lose", {"user"}),
        ("I guess you win", {"user"}),
        ("You win my respect but I win the game", {"user", "computer"}),
        ("¡Ganaste a la máquina!", {"user"}),
        ("Wygrywa komputer.", {"computer"}),
        ("Você não venceu", {"computer"}),
        ("Beaten by a machine", {"computer"}),
        ("The computer figured you out and wins.", {"computer"}),
        ("Dealer over 21 :) you win", {"user"}),
        ("Je wint!", {"user"}),
        ("Je gagne !", {"computer"}),
        ("De computer wint!", {"computer"}),
        ("Game over", set()),
        ("I played well", set()),
    ],
)
def test_who_is_named(line, winners):
    assert set(REFEREE.named_in(line)) == winners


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
    assert not REFEREE.named_in(line).get("computer")


@pytest.mark.parametrize("line", ["I win!", "The winner is the computer", "You have been beaten"])
def test_plain_statements_are_plain(line):
    assert REFEREE.named_in(line) == {"computer": True}
