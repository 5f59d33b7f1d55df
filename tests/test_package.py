import json
import subprocess
import sys
import zipfile

from tests.authoring.test_tutorial import install_wheel
from tests.support import CORPUS, ROOT


def test_the_wheel_adds_only_grader_and_marks_the_bundled_assignments(tmp_path):
    grader = install_wheel(tmp_path / "install") / "grader"
    with zipfile.ZipFile(next(tmp_path.glob("install/*.whl"))) as wheel:
        top_level = {name.partition("/")[0] for name in wheel.namelist()}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"grader"}
    for program, score in {
        "guess01/s37": 55,
        "gray_jack/s52": 100,
        "guessing_game/s52": 19,
    }.items():
        command = [grader, "check", program.partition("/")[0], CORPUS / program, "--format", "json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert json.loads(done.stdout)["score"] == score, done.stderr


def test_windows_is_told_that_it_is_not_supported():
    program = "import sys; sys.platform = 'win32'; import grader"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 1 and done.stderr.startswith("grader: it cannot run on Windows")
