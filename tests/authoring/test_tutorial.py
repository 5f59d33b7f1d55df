"""Follows docs/authors.md in an empty folder, with the grader installed from a wheel."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import grader
from tests.authoring.courses import EXAMPLES
from tests.support import ROOT

# A block is a file if a path stands before it, and otherwise commands.
BLOCKS = re.findall(
    r"(?:^`(\S+)`:\n\n)?^```\w+\n(.*?)^```",
    (ROOT / "docs/authors.md").read_text(),
    re.MULTILINE | re.DOTALL,
)


def install_wheel(folder):
    """Its dependencies are borrowed from this environment, which saves installing them."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(folder / "venv", symlinks=True)
    (site,) = folder.glob("venv/lib/python*/site-packages")
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", "-q"]
    subprocess.run([*pip, "--no-deps", *folder.glob("*.whl")], check=True, capture_output=True)
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv/bin"


def test_the_tutorial_shows_the_examples_as_they_are():
    files = {path: text for path, text in BLOCKS if path}
    assert len(files) == 8
    assert files == {path: (EXAMPLES / path).read_text() for path in files}


def test_the_api_reference_has_every_public_name():
    text = (ROOT / "docs/python-api.md").read_text()
    assert [name for name in grader.__all__ if not re.search(rf"`@?{name}\b", text)] == []


def test_the_tutorial_runs(tmp_path):
    commands, course = install_wheel(tmp_path / "install"), tmp_path / "course"
    course.mkdir()
    script = "".join(
        f"printf %s {shlex.quote(text)} > {path}\n" if path else text for path, text in BLOCKS
    )
    environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "GRADER_COURSE")}
    environment["PATH"] = os.pathsep.join((str(commands), os.environ["PATH"]))
    done = subprocess.run(
        ["sh", "-e", "-c", script], cwd=course, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("No faults.") == 3
    assert "After the input 41, your program should show 1" in done.stdout
    assert "Marks were lost." in done.stdout
    in_the_kit = done.stdout.partition("Ready.")[2].lower()
    assert "pending" in in_the_kit and "all passed" not in in_the_kit
    assert (course / "upload/change-autograder.zip").is_file()

    # A wheel has the bundled course inside it, where a kit could pick it up.
    assert list(commands.parent.glob("lib/*/site-packages/grader/bundled/reference"))
    kit = [Path(folder, name) for folder, below, _ in os.walk(course / "kit") for name in below]
    assert [path for path in kit if path.name in ("bundled", "reference", "scaffold")] == []
