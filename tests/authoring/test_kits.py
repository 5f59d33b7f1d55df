import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from grader.authoring.files import read_folder
from grader.marking.course import Course
from tests.authoring.courses import EXAMPLES, write_course
from tests.sandbox.machine import in_docker, needs_root
from tests.support import ROOT, mark, run_grader, statuses, write_files

SOLUTION = "import model\nprint(model.double(int(input('SOLUTION: '))))\n"
FILES = {
    "reference/task/python/model.py": "def double(n):\n    return 2 * n\n",
    "rubrics/task/open.txt": "4",
    "rubrics/task/closed.txt": "SECRET",
    "rubrics/task/mutants.yaml": "- {file: python/main.py, reason: SECRET}",
    "rubrics/task/private.py": "SECRET_CASE = 555",
    "rubrics/task/tools.py": """
        from grader import Submission, numbers_in
        SMALL = []
        SMALL.append(3)
        large = [987654]  # SECRET

        class Player:
            def __init__(self, submission: Submission):
                self.submission = submission
            def answer(self, n):
                large = self.submission.play([n])
                return numbers_in(large.last.text)
            def trick(self):
                return "SECRET"
        """,
    "rubrics/task/checks.py": """
        '''SECRET'''
        from pathlib import Path
        from grader import Failed, check
        from reference.task.python import model
        from rubrics.task import tools
        from rubrics.task.private import SECRET_CASE
        from .tools import Player, large

        @check
        def small(player: Player):
            for n in [*tools.SMALL, int(Path(__file__).with_name("open.txt").read_text())]:
                if model.double(n) not in player.answer(n):
                    raise Failed("Wrong.")

        # SECRET
        @check
        def big(player: Player):
            '''SECRET'''
            player.trick(), Path(__file__).with_name("closed.txt"), SECRET_CASE
            if model.double(large[0]) not in player.answer(large[0]):
                raise Failed("SECRET")
        """,
}
CHECKS = {
    "small": "small",
    "big": {"check": "big", "hidden": True, "hint": "SECRET"},
    "listed": {"check": "compare.numbers", "with": {"generate": [{"from": 1, "to": 500}]}},
    "unlisted": {"check": "compare.numbers", "hidden": True, "with": {"inputs": [987654]}},
}


def build_kit(course, out, name="task"):
    return run_grader("kit", name, "--course", course, "--out", out)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    done = build_kit(write_course(folder / "course", SOLUTION, CHECKS, FILES), folder / "kit")
    assert done.returncode == 0, done.stderr
    return folder / "kit"


def test_a_kit_holds_no_hidden_check_and_no_solution(kit):
    files = read_folder(kit / "course", "")
    assert sorted(name.rpartition("/")[2] for name in files) == [
        "checks.py",
        "model.py",
        "open.txt",
        "recorded.json",
        "rubric.yaml",
        "tools.py",
    ]
    for secret in (b"SECRET", b"987654", b"input("):
        assert [name for name, data in files.items() if secret in data] == []
    engine = {path.name for path in (kit / "engine").rglob("*")}
    assert "marker.py" in engine and not engine & {"bundled", "scaffold", "reference"}
    assert "grader" not in (kit / "requirements.txt").read_text()


def test_hidden_marks_stay_pending_in_a_kit(kit, tmp_path):
    work = write_files(tmp_path / "work", {"a.py": "print(2 * int(input()))"})
    result = mark("task", work, course=kit / "course")
    assert list(statuses(result).values()) == ["passed", "manual", "passed", "manual"]
    assert (result.score, result.pending, result.exit_code) == (2, 2, 0)


def test_a_prerequisite_with_a_hidden_check(tmp_path):
    assert build_kit(EXAMPLES, tmp_path / "kit", "change").returncode == 0
    solution = (EXAMPLES / "reference/change/python/main.py").read_text()

    def validation(program):
        work = write_files(tmp_path / "class/work", {"a.py": program})
        return mark("change", work, course=tmp_path / "kit/course").criteria[1]

    right = validation(solution)
    assert (right.status, right.points, right.pending) == ("manual", 0, 3)
    assert validation(solution.replace("> 99", "> 999")).status == "failed"
    no_dimes = validation(solution.replace(": 10,", ": 100,"))
    assert (no_dimes.status, no_dimes.pending) == ("failed", 0)


def test_a_kit_shows_its_shortest_recorded_failure(kit, tmp_path):
    work = write_files(tmp_path / "work", {"a.py": "print(2 + int(input()))"})
    failed = mark("task", work, course=kit / "course").criteria[2]
    assert failed.message.startswith("After the input 1, your program should show 2")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('raise Failed("Wrong.")', "big.function(player)", "The hidden check 'big' would be in"),
        (
            "import model\n",
            "import model\n        from reference.task.python import io\n",
            "reads input",
        ),
        ('"open.txt"', '"open" + ".txt"', "would not give the reference its marks"),
    ],
)
def test_a_kit_that_would_leak_or_break_is_not_written(tmp_path, old, new, cause):
    checks = FILES["rubrics/task/checks.py"].replace(old, new)
    if "import io" in checks:
        checks = checks.replace('Failed("Wrong.")', "Failed(io.play())")
    files = {**FILES, "rubrics/task/checks.py": checks}
    files["reference/task/python/io.py"] = "def play():\n    return input()"
    done = build_kit(write_course(tmp_path / "course", SOLUTION, CHECKS, files), tmp_path / "kit")
    assert done.returncode == 2 and cause in done.stderr, done.stderr
    assert not (tmp_path / "kit").exists()


def test_a_kit_is_never_written_over_other_files(kit):
    done = build_kit(kit.parent / "course", kit.parent)
    assert done.returncode == 2 and "is not empty" in done.stderr


@pytest.mark.parametrize("name", Course.bundled().names)
def test_a_bundled_kit_has_the_model_alone(tmp_path, name):
    done = build_kit(ROOT, tmp_path, name)
    assert done.returncode == 0, done.stderr
    assert list(read_folder(tmp_path / "course/reference", "")) == [f"/{name}/python/model.py"]


def test_both_workflows_pass_actionlint(kit):
    path = os.pathsep.join((str(ROOT / ".venv/bin"), os.environ["PATH"]))
    if not (actionlint := shutil.which("actionlint", path=path)):
        pytest.skip("actionlint is not installed")
    workflows = [ROOT / ".github/workflows/verify.yml", kit / ".github/workflows/check.yml"]
    done = subprocess.run([actionlint, *workflows], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_no_workflow_uses_an_action_on_node_20(kit):
    for workflow in (ROOT / ".github/workflows/verify.yml", kit / ".github/workflows/check.yml"):
        versions = re.findall(r"uses: actions/[\w-]+@v(\d+)", workflow.read_text())
        assert versions and min(map(int, versions)) >= 6


def test_a_kit_says_which_languages_need_linux(kit):
    assert "C or C++ can be marked only on Linux" in (kit / "README.md").read_text()


@needs_root
@pytest.mark.slow
def test_a_kit_checks_without_a_safe_sandbox_but_marks_no_class(kit, tmp_path):
    work = write_files(tmp_path / "class/work", {"a.py": "print(2 * int(input()))"})
    start = [*in_docker("landlock"), sys.executable, kit / "engine/launch.py"]
    course = ["--course", kit / "course"]
    assert subprocess.run([*start, "check", "task", work, *course]).returncode == 0
    batch = [*start, "batch", "task", work.parent, "--out", tmp_path / "out", *course]
    assert b"No safe sandbox" in subprocess.run(batch, capture_output=True).stderr


@pytest.mark.slow
def test_gradescope_gets_a_jdk_that_is_new_enough_and_only_it_gets_the_zip(kit, tmp_path):
    arguments = ("--gradescope", "--course", kit.parent / "course", "--out", tmp_path / "up")
    assert run_grader("kit", "task", *arguments, umask=0o022).returncode == 0
    made = [tmp_path / "up", tmp_path / "up/task-autograder.zip"]
    assert [path.stat().st_mode & 0o777 for path in made] == [0o700, 0o600]
    with zipfile.ZipFile(made[1]) as archive:
        setup = archive.read("setup.sh").decode()
    assert "openjdk-17-jdk-headless" in setup and "default-jdk" not in setup
