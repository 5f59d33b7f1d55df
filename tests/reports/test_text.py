import re
import shlex
import subprocess
import sys

import pytest

from grader.errors import GraderError
from grader.marking.result import Evidence, TurnRecord
from grader.reports import for_student, render, render_transcript
from tests.support import run_grader, write_files


def with_criteria(result, **changes):
    criteria = tuple(criterion.model_copy(update=changes) for criterion in result.criteria)
    return result.model_copy(update={"criteria": criteria})


def test_a_failure_has_its_reason_game_hint_and_replay_command(wrong):
    report = render(wrong, path="my work/jo.zip", course="cs 1")
    code = wrong.criteria[0].checks[0].evidence[0].replay
    assert "Mark: 1 out of 10 so far, with 3 points pending" in report
    assert "Check: Doubles a small number.\n  Found: Twice 3 is 6" in report
    assert "typed | 3\n     here > | Twice that is 9\n" in report
    assert "Hint: Multiply by two." in report
    assert f"grader replay doubler 'my work/jo.zip' {code} --course 'cs 1'\n" in report
    assert "Next: Start with 'Small numbers'." in report


def test_a_reason_is_told_once(wrong):
    report = render(wrong)
    assert report.count("Twice 3 is 6") == report.count("typed | 3\n") == 1
    assert "For the same reason as 'Small numbers'." in report


def test_a_game_is_shown_once_even_for_different_reasons(wrong):
    first, second, *rest = wrong.criteria
    checks = (second.checks[0].model_copy(update={"message": "Another reason."}),)
    criteria = (first, second.model_copy(update={"checks": checks}), *rest)
    report = render(wrong.model_copy(update={"criteria": criteria}))
    assert report.count("typed | 3\n") == 1
    assert "The game is shown under 'Small numbers'." in report


def test_long_games_and_openings_are_abridged_but_replay_shows_all(wrong):
    report = render(wrong)
    assert "Rule 0" in report and "Rule 39" in report and "Rule 20" not in report
    assert "[26 more turns, typing 101, 102," in report
    assert "typed | 110" not in report and "typed | 130" in report
    whole = render_transcript(wrong.criteria[2].checks[0].evidence[0])
    assert "Rule 20" in whole and whole.count("typed |") == 30


def test_a_long_code_gives_way_to_the_criterion_and_seed(marked):
    result = marked('2 * int(input("Number? "))', '2 * (int(input("Number? ")) % 130 or 1)', seed=5)
    assert "grader replay doubler jo large --seed 5\n" in render(result, path="jo")


def test_the_printed_command_replays_the_game(marked, tmp_path):
    write_files(tmp_path, {"my work.py": "print(3 * int(input()))"})
    report = run_grader("check", "doubler", "my work.py", "--course", marked.course, cwd=tmp_path)
    command = re.search(r"Replay: grader (.*)", report.stdout)[1]
    replayed = run_grader(*shlex.split(command), cwd=tmp_path)
    assert replayed.stdout.split() == ["typed", "|", "3", "|", "9"]


def test_a_compile_error_is_shown_once_with_its_line(broken):
    report = render(broken)
    assert report.count("a.py, line 3: ") == 1
    assert "3 | while True\n" in report
    assert re.search(r"passed +1/1  Opening comment\n", report)
    assert "Next: Fix the error at a.py, line 3" in report


def test_pending_points_are_no_zero_and_no_all_clear(right):
    report = render(right)
    assert re.search(r"pending +3 pending  Process work", report)
    assert "0/3" not in report and "all checks passed" not in report
    finished = right.model_copy(update={"criteria": right.criteria[:-1], "pending": 0})
    assert "all checks passed" in render(finished)


@pytest.mark.parametrize("status", ["manual", "review", "error"])
def test_an_open_criterion_without_points_is_no_all_clear_either(right, status):
    assert "passed" not in render(with_criteria(right, status=status, checks=()))


def test_when_all_is_pending_there_is_no_mark(right):
    waiting = right.model_copy(update={"score": 0, "pending": 10})
    assert "Mark: all 10 points pending" in render(waiting)


def test_colour_adds_only_colour(wrong):
    coloured = render(for_student(wrong), colour=True)
    assert "\x1b[31mfailed" in coloured
    assert re.sub(r"\x1b\[\d+m", "", coloured) == render(for_student(wrong))


def test_a_transcript_names_what_cannot_be_seen():
    turns = (
        TurnRecord(typed=None, text="log", screen=("Guess!",)),
        TurnRecord(typed="", text=""),
        TurnRecord(typed=None, text=""),
    )
    game = Evidence(turns=turns, wrong_turn=2, ending="It crashed.", replay="")
    assert [line.strip() for line in render_transcript(game).splitlines()] == [
        "window | Guess!",
        "printed | log",
        "typed | (Enter)",
        "typed | (end of input)",
        "here > | (nothing was shown)",
        "stopped | It crashed.",
    ]


def test_an_unknown_format_is_named(right):
    with pytest.raises(GraderError, match=r"no format 'htm'.*html"):
        render(right, "htm")


def test_text_and_json_import_nothing_heavy(wrong):
    script = (
        "import sys; from grader.marking.result import Result; from grader.reports import render;"
        "result = Result.model_validate_json(sys.stdin.read());"
        "render(result, 'text'); render(result, 'json');"
        "print({'jinja2', 'tree_sitter', 'rich', 'PIL', 'flask'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=render(wrong, "json"), capture_output=True, text=True)
    assert done.stdout == "set()\n"
