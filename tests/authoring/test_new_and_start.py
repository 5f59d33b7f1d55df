import pytest

from grader.authoring.new import kinds
from tests.authoring.courses import EXAMPLES
from tests.support import run_grader, write_files


@pytest.mark.parametrize(
    "flags",
    [
        "--language cpp",
        "--language java",
        "--checks --language c",
        *(f"--kind {kind}" for kind in kinds()[1:]),
    ],
)
def test_a_new_assignment_passes_verify_at_once(tmp_path, flags):
    assert run_grader("new", "lab1", *flags.split(), cwd=tmp_path).returncode == 0
    done = run_grader("verify", "--seeds", 1, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert "student_template/lab1" in done.stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../out", "cannot name"),
        ("class", "cannot name"),
        ("mine", "exists"),
        ("gray_jack", "bundled"),
    ],
)
def test_new_refuses_a_name_and_writes_nothing(tmp_path, name, cause):
    write_files(tmp_path, {"reference/mine/c/main.c": "precious"})
    done = run_grader("new", name, cwd=tmp_path)
    assert done.returncode == 2 and cause in done.stderr
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["main.c"]


def test_the_help_names_every_kind_and_a_wrong_one_is_refused(tmp_path):
    told = run_grader("new", "--help").stdout
    assert [kind for kind in kinds() if kind not in told] == []
    assert "Did you mean 'files'" in run_grader("new", "a", "--kind", "file", cwd=tmp_path).stderr


def test_start_never_overwrites_work(tmp_path):
    start = ("start", "change", tmp_path / "my work", "--course", EXAMPLES)
    assert "Choose from: python" in run_grader(*start, "--language", "java").stderr
    assert run_grader(*start).returncode == 0
    program = tmp_path / "my work/main.py"
    assert "Making change" in program.read_text()
    program.write_text("mine")
    assert run_grader(*start).returncode == 2
    assert program.read_text() == "mine"
