"""The Java host, through one program that does what its first line of input names."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from grader import Draw
from grader.marking.workshop import open_workshop
from grader.play.program import CannotPlay
from grader.sandbox import choose_sandbox
from tests.support import ROOT, build_submission

LAB = Path(__file__).with_name("fixtures") / "Lab.java"


@pytest.fixture(scope="module")
def lab():
    with open_workshop(choose_sandbox()) as workshop:
        yield build_submission(workshop, LAB)


def line_of(text):
    return next(n for n, line in enumerate(LAB.read_text().split("\n"), 1) if text in line)


@pytest.mark.parametrize("outcome", [0, 6, 9])
def test_every_source_of_chance_gives_the_chosen_outcome(lab, outcome):
    turn = lab.play(["chance"], draws=[Draw(outcome, 10)] * 14).last
    assert turn.lines == [str([outcome] * 14)]
    assert turn.draws == (0, 10, 0, 0, 10, 10, 10, 10, 10, 10, 10, 0, 10, 10)


def test_shuffle_is_on_the_tape(lab):
    turn = lab.play(["shuffle"], draws=[Draw(2, 3), Draw(0, 2)]).last
    assert (turn.lines, turn.draws) == (["[2, 1, 3]"], (3, 2))


def test_after_the_tape_comes_splitmix64(lab):
    first_of_seed_0 = 0xE220A8397B1DCDAF
    assert float(lab.play(["fraction"], seed=0).last.text) == (first_of_seed_0 >> 11) / 2**53


def test_typing_can_replace_the_tape(lab):
    game = lab.start(draws=[Draw(0, 2)])
    assert game.send("fraction", draws=[Draw(1, 2)]).lines == ["0.75"]


def test_a_repeated_seed_repeats_its_draws_unreported(lab):
    turn = lab.play(["seeds"], draws=[Draw(11, 100), Draw(22, 100)]).last
    assert (turn.lines, turn.draws) == (["[11, 11, 22]"], (100, 100))


def test_time_is_virtual(lab):
    assert lab.play(["clock"], seed=5).last.lines == ["[1700000008001, 7200001, 2023, 17000]"]


def test_every_way_of_reading_is_a_turn(lab):
    game = lab.play(["readers", "12", "two words", "x", "Ann", "polled"])
    assert [turn.lines for turn in game.turns[2:]] == [
        ["[12]"],
        ["[two words]"],
        ["[x, 10]", "Name?"],
        ["[Ann]"],
        ["[polled]"],
    ]


def test_closed_input_stays_closed_for_that_game_only(lab):
    assert "after closing its input" in lab.play(["closed"]).accident
    assert lab.play(["other"]).last.text == "café ♠"


def test_the_end_of_input_is_seen(lab):
    game = lab.start()
    game.close_input()
    assert game.ending.error.startswith("java.util.NoSuchElementException")


def test_dialogs_are_turns(lab):
    game = lab.play(["dialogs", "Ann", "maybe", "no", "Stand", "Hit"])
    game.close_input()
    assert [(turn.lines, turn.wants, turn.options) for turn in game.turns[1:]] == [
        (["Title", "Hello", "there", "Name?"], "line", ()),
        (["[Ann]", "Again?"], "choice", ("Yes", "No", "Cancel")),
        (["Again?"], "choice", ("Yes", "No", "Cancel")),
        (["[1]", "Move?"], "choice", ("Hit", "Stand")),
        (["[1]", "Pick"], "choice", ("Hit", "Stand")),
        (["[Hit]", "Last?"], "line", ()),
        (["[null]"], None, ()),
    ]


def test_a_catch_all_stops_neither_exit_nor_leaving_a_game(lab):
    for _ in range(30):
        assert lab.play(["exit"]).running
        game = lab.play(["exit", ""])
        assert (game.ending.how, game.ending.status, game.last.text) == ("exited", 3, "")


def test_clearing_the_screen_does_nothing(lab):
    assert lab.play(["clear"]).last.text == "[clean]\n"


def test_nothing_leaks_into_the_next_game(lab):
    first, second = (lab.play(["leak"]).last.text for _ in range(2))
    assert first == second
    assert first.startswith("[0, 0.5, null, ")


def test_a_game_may_run_in_a_thread_that_outlives_main(lab):
    game = lab.play(["thread", "hello"])
    assert (game.last.lines, game.ending.how) == (["got hello"], "exited")


def test_a_background_timer_does_not_race_ahead(lab):
    assert [turn.text for turn in lab.play(["countdown", "5"]).turns] == ["", "", "[5]\n"]


def test_a_leftover_thread_gets_the_host_replaced(lab):
    assert lab.play(["leftover"]).ending.how == "exited"
    assert lab.play(["threads"]).last.lines == ["[false]"]


@pytest.mark.parametrize(
    ("experiment", "error", "culprit"),
    [
        ("index", "ArrayIndexOutOfBoundsException", "// index"),
        ("initialiser", "ArithmeticException", "1 / runs"),
        ("recursion", "StackOverflowError", "// recursion"),
        ("memory", "OutOfMemoryError", "hoard.add"),
    ],
)
def test_a_crash_names_the_line(lab, experiment, error, culprit):
    ending = lab.play([experiment]).ending
    assert (ending.how, ending.where) == ("crashed", f"Lab.java:{line_of(culprit)}")
    assert ending.error.startswith(f"java.lang.{error}")
    assert lab.play(["other"]).ending.how == "exited"


@pytest.mark.parametrize(("experiment", "how"), [("spin", "hung"), ("flood", "flooded")])
def test_play_goes_on_after_an_endless_loop(lab, experiment, how):
    assert lab.play([experiment]).ending.how == how
    assert lab.play(["other"]).ending.how == "exited"


def test_a_window_cannot_be_played(submit):
    with pytest.raises(CannotPlay, match="window of its own"):
        submit(LAB).play(["window"])


def newest_jdk():
    homes = [path.parent for path in Path("/usr/lib/jvm").glob("*/release")]
    homes = [home for home in homes if (home / "bin" / "javac").exists()]

    def version(home):
        return (home / "release").read_text().partition('JAVA_VERSION="')[2][:2]

    return max(homes, key=version, default=None)


@pytest.mark.skipif(newest_jdk() is None, reason="no JDK in /usr/lib/jvm")
def test_the_newest_jdk_plays_the_same():
    chosen = "test_every_source or test_dialogs or test_every_way or test_play_goes_on"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", chosen],
        cwd=ROOT,
        env={**os.environ, "JAVA_HOME": str(newest_jdk())},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
