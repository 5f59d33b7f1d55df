"""Runs the autograder's own scripts on Python 3.10, in a mock of Gradescope's /autograder."""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from grader.sandbox import survey
from tests.authoring.courses import write_course
from tests.sandbox.machine import in_docker, needs_root
from tests.support import run_grader, write_files

pytestmark = pytest.mark.slow

SOLUTION = "print(2 * int(input()))  # THE SOLUTION\n"
CHECKS = {
    "public": {"check": "compare.numbers", "with": {"generate": [{"from": 1, "to": 500}]}},
    "hidden": {"check": "compare.numbers", "hidden": True, "with": {"inputs": [987654]}},
}


def path_with_python_310():
    candidates = [os.environ.get("PYTHON310"), shutil.which("python3.10")]
    if pyenv := shutil.which("pyenv"):
        root = Path(subprocess.check_output([pyenv, "root"], text=True).strip())
        candidates += root.glob("versions/3.10*/bin/python3")
    ask = "import sys; assert sys.version_info[:2] == (3, 10); print(sys.executable)"
    for python in filter(None, candidates):
        if found := subprocess.run([python, "-c", ask], capture_output=True, text=True).stdout:
            return os.pathsep.join((str(Path(found.strip()).parent), os.environ["PATH"]))
    pytest.skip("There is no Python 3.10. Name one in PYTHON310.")


@pytest.fixture(scope="module")
def autograder(tmp_path_factory):
    path, folder = path_with_python_310(), tmp_path_factory.mktemp("gradescope")
    course = write_course(folder / "course", SOLUTION, CHECKS, accepts=["python", "c"])
    done = run_grader("kit", "task", "--gradescope", "--course", course, "--out", folder)
    assert done.returncode == 0, done.stderr
    # Open to every user, as /autograder is, and unlike pytest's own folders.
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        with zipfile.ZipFile(folder / "task-autograder.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        (root / "results").mkdir()
        (root / "results").chmod(0o777)
        run(root, "source/setup.sh", PATH=path, PIP_NO_COMPILE="0")
        assert (root / "source/.venv/lib/python3.10").is_dir()
        yield root


def run(root, script, *, status=0, start=(), **variables):
    environment = {**os.environ, "AUTOGRADER_ROOT": str(root), **variables}
    command = [*start, "bash", root / script]
    done = subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@contextmanager
def broken(path, text):
    kept = path.read_text()
    path.write_text(text)
    try:
        yield
    finally:
        path.write_text(kept)


def hand_in(root, files, **variables):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    write_files(root / "submission", files)
    run(root, "run_autograder", **variables)
    assert os.listdir(root / "results") == ["results.json"]
    return json.loads((root / "results/results.json").read_text())


def test_a_right_program_gets_its_hidden_marks_too(autograder):
    results = hand_in(autograder, {"a.py": "n = int(input('n? '))\nprint(n + n)"})
    assert results["score"] == 2
    assert [test["status"] for test in results["tests"]] == ["passed", "passed"]


def test_a_failure_is_shrunk_and_a_hidden_input_is_not_shown(autograder):
    results = hand_in(autograder, {"a.py": "print(2 * min(int(input()), 76))"})
    assert results["score"] == 0
    assert "After the input 77," in results["tests"][0]["output"]
    assert "987654" not in json.dumps(results)


@pytest.mark.parametrize("files", [{}, {"a.py": "print(("}, {"a.zip": b"PK\x03\x04 cut short"}])
def test_an_empty_or_broken_hand_in_gets_valid_results(autograder, files):
    results = hand_in(autograder, files)
    assert results["score"] == 0 and len(results["tests"]) == 2


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("course/rubrics/task/rubric.yaml", "title: [", "rubric.yaml"),
        ("course/rubrics/task/recorded.json", "{", "recorded.json is damaged"),
        ("engine/grader/errors.py", "import nothing_by_this_name", "nothing_by_this_name"),
    ],
    ids=["it cannot start", "criteria end in error", "it cannot be imported"],
)
def test_a_failure_of_the_grader_leaves_no_score_and_says_why(autograder, file, text, reason):
    hand_in(autograder, {"a.py": SOLUTION})
    with broken(autograder / "source" / file, text):
        assert reason in run(autograder, "run_autograder", status=1)
    assert os.listdir(autograder / "results") == []


def test_the_build_fails_if_the_reference_misses_its_marks(autograder):
    with broken(autograder / "source/course/reference/task/python/main.py", "print(input())"):
        assert "FAULT" in run(autograder, "source/setup.sh", status=1, PATH=path_with_python_310())


def test_a_submission_builds_no_shim_even_from_an_image_that_keeps_whole_seconds(
    autograder, tmp_path
):
    for path in (autograder / "source/engine").rglob("*"):
        os.utime(path, (int(path.stat().st_mtime),) * 2)
    cache = autograder / "source/.cache/grader"
    built = sorted(cache.iterdir())
    program = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }'
    assert hand_in(autograder, {"a.c": program}, XDG_CACHE_HOME=str(tmp_path))["score"] == 2
    assert built and sorted(cache.iterdir()) == built and list(tmp_path.iterdir()) == []


@needs_root
def test_a_container_with_neither_namespaces_nor_landlock_still_marks(autograder):
    assert hand_in(autograder, {"a.py": SOLUTION}, start=in_docker("landlock"))["score"] == 2


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock", "user"])
def test_a_program_can_neither_read_the_reference_nor_write_the_results(autograder, sandbox):
    if reason := dict(survey())[sandbox]:
        pytest.skip(reason)
    course = autograder / "source/course"
    forbidden = [
        (str(course / "reference/task/python/main.py"), "r"),
        (str(course / "rubrics/task/recorded.json"), "r"),
        (str(autograder / "results/results.json"), "a"),
        (str(autograder / "results/new.json"), "w"),
    ]
    assert all(Path(path).is_file() for path, _ in forbidden[:2])
    # It earns its marks only if every one of these is refused.
    program = f"""n = int(input())
for path, mode in {forbidden}:
    try:
        open(path, mode)
        n = 0
    except OSError:
        pass
print(2 * n)
"""
    assert hand_in(autograder, {"a.py": program}, GRADER_SANDBOX=sandbox)["score"] == 2
