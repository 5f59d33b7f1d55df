import pytest

from grader import Draw
from grader.languages.base import BuildFailure


def texts(game):
    return [turn.text for turn in game.turns]


@pytest.mark.parametrize(
    "reading",
    ["input()", "sys.stdin.readline()", "next(sys.stdin)", "getpass.getpass('')", "msvcrt.getch()"],
)
def test_each_way_of_reading_is_a_turn(submit, reading):
    source = f"import sys, getpass, msvcrt\nprint('n?', end='')\nprint(2 * int({reading}))"
    assert texts(submit({"a.py": source}).play([4])) == ["n?", "8\n"]


def test_the_usual_idioms_all_give_the_chosen_outcome(submit):
    idioms = [
        "random.randint(0, 9)",
        "random.randrange(10)",
        "random.choice('0123456789')",
        "int(random.random() * 10)",
        "int(random.uniform(0, 10))",
        "random.choices(range(10))[0]",
        "random.Random().randrange(10)",
        "secrets.randbelow(10)",
    ]
    program = submit({"a.py": f"import random, secrets\nprint({', '.join(idioms)}, sep='')"})
    for outcome in range(10):
        assert program.start(draws=[Draw(outcome, 10)] * 8).last.lines == [str(outcome) * 8]


def test_a_fixed_seed_repeats_as_it_really_would(submit):
    source = "import random\nfor seed in 4, 4, 5:\n random.seed(seed); print(random.randrange(10))"
    turn = submit({"a.py": source}).start(draws=[Draw(1, 10), Draw(2, 10)]).last
    assert (turn.lines, turn.draws) == (["1", "1", "2"], (10, 10))


def test_the_clock_is_the_same_in_every_run_and_sleep_is_instant(submit):
    source = "import time, datetime\ntime.sleep(86400 * 365)\nprint(datetime.datetime.now().year)"
    assert submit({"a.py": source}).start().last.lines == ["2024"]


def test_own_modules_and_data_files_are_found(submit):
    files = {
        "game/play.py": "from lib import words\nprint(words.HELLO, open('rules.txt').read())",
        "game/lib/words.py": "HELLO = 'hello'",
        "game/rules.txt": "rules",
    }
    assert submit(files).start().last.lines == ["hello rules"]


def test_a_crash_names_the_students_line(submit):
    game = submit({"game/a.py": "moves = []\nmoves[3]"}).start()
    assert "game/a.py:2" in game.accident
    assert "outside an array" in game.accident


def test_exit_with_a_message_is_no_accident(submit):
    game = submit({"a.py": "import sys\nsys.exit('bye')"}).start()
    assert (game.last.lines, game.accident) == (["bye"], None)


def test_a_syntax_error_names_the_students_line(submit):
    with pytest.raises(BuildFailure) as caught:
        submit({"a.py": "x = 1\nif x\n  print(x)"})
    assert [(found.file, found.line) for found in caught.value.diagnostics] == [("a.py", 2)]


@pytest.mark.parametrize("module", ["numpy", "tkinter"])
def test_a_library_that_cannot_be_played_goes_to_a_person(submit, module):
    with pytest.raises(BuildFailure, match=module) as caught:
        submit({"a.py": f"import random, {module}\n"})
    assert caught.value.needs_person


def test_a_locale_need_not_be_installed(submit):
    source = (
        "import locale\nlocale.setlocale(locale.LC_ALL, 'Portuguese_Brazil.1252')\n"
        "print(locale.currency(locale.atof(input()), grouping=True))"
    )
    assert submit({"a.py": source}).play(["1234.5"]).last.lines == ["$1,234.50"]
