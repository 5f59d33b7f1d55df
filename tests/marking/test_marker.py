import pytest

from grader.errors import GraderError
from grader.play import program
from tests.support import mark, statuses, write_files

CHECKS = '''
import contextlib, psutil
from grader import Failed, Source, Submission, Unsure, check

class Doubler:
    def __init__(self, submission: Submission):
        assert not submission.notes, "built twice"
        submission.note("Played.")
        self.game = submission.play([4])

@check
def doubles(doubler: Doubler):
    """Doubles."""
    if doubler.game.last.lines != ["8"]:
        raise Failed("Not doubled.", doubler.game, turn=-1)

@check
def starts_afresh(submission: Submission):
    """Greets in every game."""
    for _ in range(3):
        game = submission.start()
        if game.last.lines != ["first"]:
            raise Failed("Not the first game.", game)

KILLED = []

@check
def survives(submission: Submission):
    """Does not crash. The first time, its host is killed from outside."""
    before = set(psutil.Process().children())
    game = submission.start()
    if not KILLED:
        KILLED.extend(set(psutil.Process().children()) - before)
        for process in [*KILLED, *KILLED[0].children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
    game.send(4)
    if game.accident:
        raise Failed(game.accident, game)

@check
def takes_a_zero(submission: Submission):
    """Takes a zero."""
    submission.play([0])

@check
def fails(source: Source):
    """Fails."""
    raise Failed("No.")

@check
def doubts(source: Source):
    """Doubts."""
    raise Unsure("Is it?")

@check
def has_a_bug(source: Source):
    """Has a bug."""
    return 1 / 0

@check
def reads(source: Source):
    """Reads the source."""
'''
DOUBLES = "print(2 * int(input()))"


@pytest.fixture
def marked(tmp_path):
    def run(criteria, files=None, top=""):
        lines = "".join(
            f"- {{id: c{n}, title: T, points: 10, {c}}}\n" for n, c in enumerate(criteria)
        )
        rubric = f"title: T\ntotal: {10 * len(criteria)}\n{top}\ncriteria:\n{lines}"
        write_files(tmp_path, {"rubrics/t/rubric.yaml": rubric, "rubrics/t/checks.py": CHECKS})
        handin = write_files(tmp_path / "handin", files or {"a.py": DOUBLES})
        return mark("t", handin, course=tmp_path)

    return run


@pytest.mark.parametrize(
    ("checks", "status", "points", "pending"),
    [
        ("doubles, doubles", "passed", 10, 0),
        ("doubles, fails", "failed", 0, 0),
        ("{check: fails, costs: 2.5}, doubles", "failed", 7.5, 0),
        ("{check: fails, costs: 6}, {check: fails, costs: 6}", "failed", 0, 0),
        ("doubts", "review", 0, 10),
        ("{check: doubts, costs: 3}", "review", 7, 3),
        ("{check: fails, costs: 4}, doubts", "failed", 0, 6),
        ("has_a_bug", "error", 0, 10),
    ],
)
def test_points_follow_the_checks(marked, checks, status, points, pending):
    [criterion] = marked([f"checks: [{checks}]"]).criteria
    assert (criterion.status, criterion.points, criterion.pending) == (status, points, pending)


def test_a_bug_in_a_check_names_the_authors_line_and_exits_2(marked):
    result = marked(["checks: [has_a_bug]"])
    assert "rubrics/t/checks.py:" in result.criteria[0].message
    assert result.exit_code == 2


def test_a_prerequisite_passes_on_its_doubt_and_its_failure(marked):
    criteria = ["checks: [doubts]", "checks: [fails]"]
    criteria += [f"checks: [doubles], requires: [{name}]" for name in ("c0", "c1")]
    assert list(statuses(marked(criteria)).values()) == ["review", "failed", "review", "failed"]


def test_manual_points_are_pending_and_do_not_change_the_exit_code(marked):
    result = marked(["checks: [doubles]", "manual: true"])
    assert (result.score, result.pending, result.exit_code) == (10, 10, 0)


def test_source_checks_still_run_on_code_that_does_not_compile(marked):
    result = marked(["checks: [doubles]", "checks: [reads]"], {"a.py": "print(("})
    assert statuses(result) == {"c0": "failed", "c1": "passed"}
    assert result.problem.findings[0].file == "a.py"


def test_of_several_programs_the_one_that_works_is_marked_and_named(marked):
    files = {"a.py": DOUBLES, "b.py": "print('a longer program that doubles nothing')"}
    result = marked(["checks: [doubles]"], files)
    assert result.score == 10
    assert "a.py was marked, not b.py" in result.notes[0]


def test_what_one_game_leaves_behind_cannot_fail_the_next(marked):
    source = "import os\nprint('again' if os.path.exists('x') else 'first')\nopen('x', 'w')"
    assert marked(["checks: [starts_afresh]"], {"a.py": source}).score == 10


def test_a_kill_from_outside_is_not_the_students_crash(marked):
    assert statuses(marked(["checks: [survives]"])) == {"c0": "passed"}


def test_a_crash_that_the_machine_cannot_confirm_is_an_error(marked, monkeypatch):
    hosts = [program.Host]

    def only_one_host(*arguments):
        if not hosts:
            raise GraderError("No more processes.")
        return hosts.pop()(*arguments)

    monkeypatch.setattr(program, "Host", only_one_host)
    result = marked(["checks: [doubles]"], {"a.py": "input()\n1 / 0"})
    assert (statuses(result), result.pending) == ({"c0": "error"}, 10)


def test_a_crash_is_confirmed_after_the_program_has_been_given_up_on(marked):
    source = "import signal\nif input() == '0': signal.pause()\n1 / 0"
    result = marked(["checks: [doubles]", "checks: [takes_a_zero]"], {"a.py": source})
    assert statuses(result) == {"c0": "failed", "c1": "review"}


def test_a_language_that_the_rubric_does_not_accept_is_named(marked):
    result = marked(["checks: [doubles]"], top="accepts: [c, java]")
    assert "accepts only C or Java" in result.problem.message


def test_a_program_that_waits_for_something_else_goes_to_a_person(marked):
    result = marked(["checks: [doubles]"], {"a.py": "import signal\nsignal.pause()"})
    assert (statuses(result), result.pending) == ({"c0": "review"}, 10)


def test_a_hidden_check_leaves_no_note(marked):
    assert marked(["checks: [doubles]"]).notes == ("Played.",)
    assert marked(["checks: [{check: doubles, hidden: true}]"]).notes == ()
