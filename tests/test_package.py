import json
import subprocess
import zipfile

from tests.authoring.test_tutorial import install_wheel
from tests.support import CORPUS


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
