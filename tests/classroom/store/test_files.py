"""Whose files the grader may replace, and who may read its own."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from grader.classroom.export.feedback import write_feedback
from grader.classroom.store.folder import ClassFolder
from grader.classroom.views import refresh_views
from grader.errors import GraderError
from tests.classroom.markers import change_entry, mark, todo
from tests.classroom.support import batch, program, succeed
from tests.support import write_files


def export(out):
    folder = ClassFolder(out)
    marked, warnings = refresh_views(folder)
    write_feedback(folder, marked)
    return " ".join([*warnings, *folder.take_warnings()])


@pytest.mark.parametrize(
    ("name", "copy"),
    [
        ("feedback/ann.html", "set-aside/ann.edited-1.html"),
        ("index.html", "index.edited-1.html"),
        ("grades.csv", "grades.edited-1.csv"),
    ],
)
def test_an_edited_file_is_set_aside_and_said_to_be(out, name, copy):
    assert export(out) == ""
    edited = (out / name).read_bytes() + b"By hand"
    (out / name).write_bytes(edited)
    assert str(out / copy) in export(out) and (out / copy).read_bytes() == edited
    assert export(out) == ""


def test_only_the_graders_own_stale_pages_are_deleted(out):
    export(out)
    write_files(out, {"feedback/general.html": "Mine", "feedback/bob.html": "Edited"})
    for student in ("ann", "bob"):
        change_entry(out, student, digest="new")
    export(out)
    assert sorted(p.stem for p in (out / "feedback").iterdir()) == ["cy", "di", "general"]
    assert [p.read_text() for p in (out / "set-aside").iterdir()] == ["Edited"]


def test_an_edited_result_is_set_aside(out):
    folder, path = ClassFolder(out), out / "results" / "bob.json"
    result = folder.result("bob")
    path.write_bytes(edited := path.read_bytes().replace(b"Twice", b"Double"))
    folder.save_result(result)
    assert (out / "set-aside" / "bob.edited-1.json").read_bytes() == edited


@pytest.mark.parametrize(
    "name",
    [
        "decisions.json",
        "class.json",
        "Grades.csv",
        "results/x.csv",
        ".grader/x",
        "../mine.csv",
        "../link.csv",
        ".",
    ],
)
def test_a_chosen_name_is_never_somebody_elses(out, name):
    write_files(out.parent, {"mine.csv": "Mine"})
    (out.parent / "link.csv").symlink_to(out / "class.json")
    with pytest.raises(GraderError, match="Choose another name"):
        ClassFolder(out).write_output(out / name, "new")
    assert (out.parent / "mine.csv").read_text() == "Mine" and not (out / "decisions.json").exists()


@pytest.mark.parametrize("name", ["upload.csv", "../elsewhere.csv"])
def test_an_upload_is_replaced_unless_it_was_edited(out, name):
    folder, path = ClassFolder(out), out / name
    assert folder.write_output(path, "one") == folder.write_output(path, "two") == []
    path.write_text("two, and a zero")
    [warning] = folder.write_output(path, "three")
    copy = path.with_suffix(".edited-1.csv")
    assert str(copy) in warning and (copy.read_text(), path.read_text()) == (
        "two, and a zero",
        "three",
    )


def modes(out):
    return {(p.is_dir(), stat.S_IMODE(p.stat().st_mode) & 0o777) for p in out.rglob("*")}


def test_a_new_folder_and_all_in_it_is_private(marked_once, out, kim):
    assert stat.S_IMODE((marked_once / "out").stat().st_mode) == 0o700
    kim.give("ann", "1")
    export(out)
    assert modes(out) == {(True, 0o700), (False, 0o600)}


@pytest.mark.parametrize(("mode", "inside"), [(0o2770, 0o770), (0o750, 0o750), (0o755, 0o700)])
def test_a_folder_that_is_shared_stays_shared(tmp_path, mode, inside):
    (out := tmp_path / "out").mkdir()
    out.chmod(mode)
    batch(write_files(tmp_path / "in", {"ann/main.py": program()}), out, umask=0o077)
    succeed("export", out, umask=0o077)
    assert modes(out) == {(True, inside), (False, inside & 0o666)}
    assert stat.S_IMODE(out.stat().st_mode) == mode


# A rehearsal imports all that is needed: Python may be installed where only root can read it.
AS_ANOTHER_LOGIN = """
import os, sys
from grader.cli import app
login, sheet, rehearsal, shared = sys.argv[1:]
def work(folder):
    for words in (["review", folder, "--from-csv", sheet], ["export", folder]):
        app(words, standalone_mode=False)
work(rehearsal)
os.setgroups([60000]); os.setgid(int(login)); os.setuid(int(login)); os.umask(0o077)
work(shared)
"""


@pytest.mark.slow
@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two logins")
def test_two_logins_mark_in_a_folder_that_was_shared_later(out):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        shared = shutil.copytree(out, Path(scratch, "out"))
        os.chown(shared, -1, 60000)
        shared.chmod(0o770)
        refresh_views(ClassFolder(shared))
        for login, student in (("60001", "ann"), ("60002", "bob"), ("60001", "cy")):
            sheet = write_files(Path(scratch), {"a.csv": f"student,process-work\n{student},2"})
            (sheet / "a.csv").chmod(0o644)
            words = [login, sheet / "a.csv", out, shared]
            subprocess.run([sys.executable, "-c", AS_ANOTHER_LOGIN, *words], check=True)
        assert [mark(shared, student)[0] for student in ("ann", "bob", "cy")] == [2, 2, 2]
        assert todo(shared) and modes(shared) == {(True, 0o770), (False, 0o660)}
