"""Choosing a sandbox, on this machine and on imitations of others."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.sandbox import choose_sandbox, survey
from tests.accidents.doubler import COURSE, program
from tests.sandbox.machine import (
    ORDINARY_USER,
    SANDBOXES,
    as_ordinary_user,
    in_docker,
    needs_root,
    with_mounts,
    working,
)
from tests.support import ROOT, write_files

GRADER = (sys.executable, "-m", "grader")
TRIES = """
for path, mode in {}:
    try:
        open(path, mode).close()
        print("opened", path)
    except OSError:
        print("refused")
"""


def check(start, course, handin, *options, **settings):
    """The result of the real command, and what the program said when it was given 500."""
    arguments = ["check", "doubler", handin, "--course", course, "--format", "json", *options]
    done = subprocess.run([*start, *arguments], capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    result = json.loads(done.stdout)
    return result, result["showcase"][0]["turns"][-1]["text"]


def test_the_strongest_that_works_is_chosen(monkeypatch):
    monkeypatch.delenv("GRADER_SANDBOX", raising=False)
    assert tuple(name for name, _ in survey()) == SANDBOXES
    assert choose_sandbox().name == next(name for name, reason in survey() if reason is None)


def test_a_name_outranks_the_environment(monkeypatch):
    monkeypatch.setenv("GRADER_SANDBOX", "none")
    assert choose_sandbox().name == "none"
    monkeypatch.setenv("GRADER_SANDBOX", "landlok")
    assert choose_sandbox("none").name == "none"
    with pytest.raises(GraderError, match="Did you mean 'landlock'"):
        choose_sandbox()


def test_a_sandbox_can_be_sent_to_another_process(sandbox):
    hiding = sandbox.hiding(ROOT)
    assert pickle.loads(pickle.dumps(hiding)) == hiding != sandbox


@pytest.mark.parametrize(
    ("bwrap", "reason"),
    [(None, "bwrap is not installed"), ("bwrap: setting up uid map: Permission denied", "uid map")],
)
def test_a_named_sandbox_that_does_not_work_is_an_error(public, bwrap, reason):
    if bwrap:
        write_files(public, {"bwrap": f"#!/bin/sh\necho '{bwrap}' >&2; exit 1"})
        (public / "bwrap").chmod(0o755)
    script = (
        "from grader.sandbox import *; print(sandbox_or_none().name); choose_sandbox('bubblewrap')"
    )
    env = {"PATH": str(public)}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert done.stdout.strip() in SANDBOXES[1:]
    assert "GraderError: The sandbox 'bubblewrap' does not work here" in done.stderr
    assert reason in done.stderr


def test_other_systems_get_no_sandbox_and_are_told_why():
    script = """
import os, sys, grader
del os.getxattr, os.setxattr, os.O_PATH
sys.platform = "darwin"
for name in [name for name in sys.modules if name.startswith("grader.sandbox")]:
    del sys.modules[name]
from grader.sandbox import survey
print(survey())
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT)
    expected = [*((name, "It needs Linux.") for name in SANDBOXES[:3]), ("none", None)]
    assert output.strip() == str(expected)


@needs_root
@pytest.mark.parametrize(("absent", "expected"), [("", "landlock"), ("landlock", "user")])
def test_in_docker_the_reference_and_the_results_are_safe(public, absent, expected):
    working(expected)
    course = shutil.copytree(COURSE, public / "source")
    write_files(public, {"source/reference/main.c": "", "results/results.json": "{}"})
    attempts = [(f"{course}/reference/main.c", "r"), (f"{public}/results/results.json", "w")]
    attempts.append((f"{public}/results/new.json", "w"))
    handin = write_files(public / "submission", program("python", TRIES.format(attempts)))
    result, reply = check(
        [*in_docker(absent), *GRADER], course, handin, "--sandbox=bubblewrap,landlock,user"
    )
    assert result["sandbox"] == expected
    assert reply.count("refused") == 3


@needs_root
@pytest.mark.parametrize("command", ["check", "replay", "batch", "verify", "kit"])
def test_no_program_is_played_unasked_where_it_could_read_a_classmates_work(public, command):
    working("user")
    handin = write_files(public / "class/ann", program("python"))
    out = ["--out", public / "out"]
    arguments = {"batch": [handin.parent, *out], "verify": [], "kit": out}.get(command, [handin])
    start = [*in_docker("landlock"), *GRADER, command, "doubler", *arguments, "--course", COURSE]
    done = subprocess.run(start, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--sandbox user" in done.stderr and "Landlock is off" in done.stderr
    assert not (public / "out").exists()


def test_what_is_kept_among_the_systems_files_stays_unreadable(real_sandbox, public):
    shutil.copytree(ROOT / "grader", public / "usr/tools/grader")
    shutil.copytree(COURSE, public / "usr/course")
    secrets = ["tools/grader/bundled/rubric.yaml", "course/reference/main.c", "class/bo/main.c"]
    write_files(public / "usr", dict.fromkeys([*secrets, "library.h"], "x"))
    write_files(public, {"packages/rubric.yaml": "x"})
    usr = Path("/usr/local/include")
    packages = Path(os.__file__).resolve().parent / "site-packages"
    mounts = ["--bind", public / "usr", usr]
    paths = [usr / name for name in ("library.h", *secrets)]
    if packages.is_dir() and sys.prefix != sys.base_prefix:
        mounts += ["--bind", public / "packages", packages]
        paths.append(packages / "rubric.yaml")
    attempts = TRIES.format([(str(path), "r") for path in paths])
    write_files(public / "usr/class/al", program("python", attempts))
    start = [*with_mounts(*mounts, "--chdir", usr / "tools"), sys.executable, "-m", "grader"]
    _, reply = check(start, usr / "course", usr / "class/al", "--sandbox", real_sandbox.name)
    assert reply.split("\n")[: len(paths)] == [f"opened {paths[0]}", *["refused"] * len(paths[1:])]


@needs_root
def test_tools_in_a_closed_home_folder_are_reachable(sandbox, public):
    home = Path("/srv")  # anywhere but the temporary folder, where rules differ
    for name in ("home", "copies"):
        (public / name).mkdir(mode=0o700 if name == "home" else 0o755)
    mounts = with_mounts("--bind", public / "home", home, "--bind", public / "copies", "/var/cache")
    handin = write_files(public / "handin", program("c"))
    env = os.environ | {"XDG_CACHE_HOME": str(home), "GRADER_SANDBOX": sandbox.name}
    start = [*mounts, sys.executable, "-m", "grader"]
    result, _ = check(start, COURSE, handin, env=env, umask=0o077)
    assert result["score"] == result["max_score"]
    assert (public / "home").stat().st_mode & 0o777 == 0o700


@needs_root
def test_all_of_it_holds_for_an_ordinary_user(public):
    os.chown(public, ORDINARY_USER, ORDINARY_USER)
    tests = [
        "tests/sandbox",
        *(f"tests/accidents/test_{n}.py" for n in ("containment", "runaways")),
    ]
    command = [*as_ordinary_user(), sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    env = {"PATH": os.environ["PATH"], "HOME": str(public), "USER": public.name}
    env["HYPOTHESIS_STORAGE_DIRECTORY"] = str(public / "hypothesis")
    command += [f"--basetemp={public / 'pytest'}", *tests]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
