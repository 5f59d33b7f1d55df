import json
import os
import shutil
import signal
import subprocess
import sys

import pexpect
import psutil
import pytest

from grader.classroom import fingerprint
from grader.classroom.store.folder import ClassFolder
from grader.errors import GraderError
from grader.marking.course import Course
from tests.classroom.support import (
    COURSE,
    batch,
    batch_arguments,
    blackboard_attempt,
    grades,
    make_zip,
    program,
    results,
    scores,
    succeed,
    wait_until,
)
from tests.support import ROOT, run_grader, write_files


def test_grades_has_a_row_for_each_student_and_pending_is_not_zero(out):
    columns = ["student", "score", "max_score", "pending", "doubles", "verdict", "process-work"]
    assert [[row[column] for column in columns] for row in grades(out).values()] == [
        ["ann", "7", "10", "3", "4", "3", "pending"],
        ["bob", "3", "10", "3", "0", "3", "pending"],
        ["cy", "4", "10", "6", "4", "pending", "pending"],
        ["di", "4", "10", "6", "4", "pending", "pending"],
    ]


def test_a_result_is_what_check_gives(handins, out):
    options = ("--course", COURSE, "--format", "json", "--show-hidden")
    done = run_grader("check", "doubler", handins / "bob.py", *options)
    alone = json.loads(done.stdout[done.stdout.index("{") :])
    assert alone.items() <= results(out)["bob"].items()


def test_only_what_changed_is_marked_again(handins, out):
    assert "0 marked, 4 unchanged" in batch(handins, out).stdout
    write_files(handins, {"bob.py": program(), "ann/.git/HEAD": "", "ann/.DS_Store": ""})
    (out / "results" / "cy.json").write_text('{"format": 1, "assignm')
    assert "2 marked, 2 unchanged" in batch(handins, out).stdout
    assert scores(out) == {"ann": "7", "bob": "7", "cy": "4", "di": "4"}
    assert "4 marked" in batch(handins, out, "--seed", 2).stdout


def test_a_run_with_nothing_to_do_writes_nothing(handins, out):
    batch(handins, out)
    before = {path: path.stat().st_mtime_ns for path in out.rglob("*")}
    batch(handins, out)
    assert {path: path.stat().st_mtime_ns for path in out.rglob("*")} == before


def test_an_edited_rubric_marks_everyone_again(handins, out, tmp_path):
    course = shutil.copytree(COURSE, tmp_path / "course")
    assert "0 marked" in batch(handins, out, course=course).stdout
    rubric = course / "rubrics" / "doubler" / "rubric.yaml"
    rubric.write_text(rubric.read_text().replace("costs: 2.5", "costs: 0.5"))
    assert "4 marked" in batch(handins, out, course=course).stdout
    assert scores(out)["bob"] == "5"


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("rubrics/a/checks.py", True),
        ("reference/a/python/model.py", True),
        ("rubrics/shared.py", True),
        ("rubrics/b/cards.py", True),
        ("rubrics/c/checks.py", False),
        ("rubrics/a/__pycache__/checks.pyc", False),
    ],
)
def test_what_a_mark_depends_on(tmp_path, file, matters):
    write_files(tmp_path, {f"rubrics/{name}/rubric.yaml": "" for name in "abc"})
    write_files(tmp_path, {"rubrics/a/player.py": "from rubrics.b.cards import deck"})
    before = fingerprint.marking_digest(Course(tmp_path), "a")
    write_files(tmp_path, {file: "changed = True"})
    assert (fingerprint.marking_digest(Course(tmp_path), "a") != before) == matters


def test_a_changed_grader_marks_everyone_again(handins, out, tmp_path):
    copy = shutil.copytree(ROOT / "grader", tmp_path / "copy" / "grader")
    with (copy / "marking" / "scoring.py").open("a") as file:
        file.write("# changed\n")
    assert "4 marked" in batch(handins, out, cwd=copy.parent).stdout


def test_bad_hand_ins_each_get_a_row_and_stop_nobody(tmp_path):
    good = program()
    files = {"a.py": good, "b.zip": "junk", "c/x.py": "print((", "d/": "", "e.py": "#" * 500}
    files |= {"../../f.py": good, "g/x": "", "g/x/main.py": good}
    download = make_zip(tmp_path / "class.zip", files)
    data = bytearray(download.read_bytes())
    data[data.index(b"e.py") + 6] ^= 0xFF
    download.write_bytes(data)
    batch(download, tmp_path / "out")
    got = {key: (row["score"], row["pending"]) for key, row in grades(tmp_path / "out").items()}
    assert got == {
        **dict.fromkeys("afg", ("7", "3")),
        **dict.fromkeys("be", ("0", "10")),
        **dict.fromkeys("cd", ("0", "3")),
    }
    assert "cannot be read from the download" in grades(tmp_path / "out")["e"]["flags"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.zip", "out"]


def test_a_students_link_is_not_followed(handins, out):
    (handins / "ed").mkdir()
    (handins / "ed" / "main.py").symlink_to(handins / "ann" / "main.py")
    batch(handins, out)
    assert results(out)["ed"]["sources"] == [] and scores(out)["ed"] == "0"


def test_a_dying_worker_stops_nobody_and_is_tried_again(tmp_path):
    names = ("ann", "bob", "cy", "di")
    source = write_files(tmp_path / "in", {f"{name}.py": program(tag=name) for name in names})
    orders = write_files(tmp_path / "orders", {"ann.die": "", "cy.die-once": ""})
    env = os.environ | {"DOUBLER_ORDERS": str(orders)}
    done = batch(source, tmp_path / "out", "--jobs", 1, env=env)
    assert "ann: The process that was marking this hand-in died (signal 9)" in done.stdout
    assert results(tmp_path / "out")["ann"]["criteria"][0]["status"] == "error"
    assert scores(tmp_path / "out") == {"ann": "0", "bob": "7", "cy": "7", "di": "7"}
    assert "1 marked, 3 unchanged" in batch(source, tmp_path / "out").stdout
    assert scores(tmp_path / "out")["ann"] == "7"


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_stopped_run_resumes(handins, out, tmp_path, how):
    orders = write_files(tmp_path / "orders", {"di.wait": ""})
    arguments = map(str, batch_arguments(handins, tmp_path / "again", "--jobs", 1))
    env = os.environ | {"DOUBLER_ORDERS": str(orders)}
    with subprocess.Popen([sys.executable, "-m", "grader", *arguments], env=env) as running:
        try:
            wait_until(lambda: len(list(tmp_path.glob("again/results/[a-z]*.json"))) == 3)
            wait_until((orders / "waiting").exists)
            second = run_grader(*batch_arguments(handins, tmp_path / "again"))
            workers = psutil.Process(running.pid).children()
            running.send_signal(how)
            running.wait()
        finally:
            (orders / "di.wait").unlink()
    assert second.returncode == 2 and "Another grader is marking" in second.stderr
    wait_until(lambda: all(map(has_ended, workers)))
    assert "1 marked, 3 unchanged" in batch(handins, tmp_path / "again").stdout
    assert results(tmp_path / "again") == results(out)
    assert grades(tmp_path / "again") == grades(out)


def has_ended(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_sandbox_is_refused_unless_asked_for(monkeypatch, handins, tmp_path):
    done = batch(handins, tmp_path / "out", "--sandbox", "none")
    assert "no sandbox is in force" in done.stderr
    assert results(tmp_path / "out")["ann"]["sandbox"] == "none"

    from grader.classroom.admission import Source
    from grader.cli.classroom.batch_steps import Marking, mark_class

    monkeypatch.delenv("GRADER_SANDBOX", raising=False)
    monkeypatch.setattr("grader.sandbox._why_not", lambda name: "No." if name != "none" else None)
    with pytest.raises(GraderError, match="--sandbox none"):
        mark_class(
            Source(handins), ClassFolder(tmp_path / "no"), Marking(Course(COURSE), "doubler", 1)
        )
    assert not (tmp_path / "no").exists()


def test_lateness_by_the_due_time(tmp_path):
    download = make_zip(
        tmp_path / "class.zip",
        blackboard_attempt("Jo Doe", "jo", "2026-09-14-23-59-40", {"a.py": program()})
        | blackboard_attempt("Al Roe", "al", "2026-09-15-00-00-02", {}, comments="See my email"),
    )
    batch(download, tmp_path / "out", "--due", "2026-09-14 23:59")
    jo, al = (grades(tmp_path / "out")[student] for student in ("jo", "al"))
    assert (jo["handed_in"], jo["late"], jo["name"]) == ("2026-09-14 23:59:40", "no", "Jo Doe")
    assert (al["late"], al["pending"], al["notes"]) == ("yes", "10", "Comments: See my email")


def test_a_student_who_leaves_the_download_is_withdrawn_only_on_request(handins, out):
    (handins / "bob.py").unlink()
    assert "kept in the class: bob." in batch(handins, out).stderr and scores(out)["bob"] == "3"
    assert "withdrawn: bob." in batch(handins, out, "--withdraw").stderr
    assert "bob" not in grades(out) and "bob" not in results(out)
    assert (out / "withdrawn" / "bob" / "bob.py").read_text() == program(times=3)


def test_edits_to_grades_csv_are_not_lost(handins, out):
    edited = (out / "grades.csv").read_text().replace("7,10,3,4,3,pending", "7,10,3,4,3,2")
    (out / "grades.csv").write_text(edited)
    assert "had been edited" in batch(handins, out).stderr
    assert (
        "1 mark changed" in succeed("review", out, "--from-csv", out / "grades.edited-1.csv").stdout
    )
    assert scores(out)["ann"] == "9"


def test_other_peoples_files_are_not_written_over(handins, tmp_path):
    mine = write_files(tmp_path / "mine", {"grades.csv": "my own"})
    for place, cause in ((mine, "not written by the grader"), (handins, "a folder of its own")):
        done = run_grader(*batch_arguments(handins, place))
        assert done.returncode == 2 and cause in done.stderr
    assert (mine / "grades.csv").read_text() == "my own"


def test_out_may_be_among_the_hand_ins(handins, out):
    inside = shutil.move(out, handins / "marks")
    assert "4 hand-ins" in batch(handins, inside).stdout


def test_students_text_stays_text(tmp_path):
    files = {"=1+1.py": program(3), "<img src=x>.py": program(3), "\x1b[2J.txt": "", "A.py": ""}
    source = write_files(tmp_path / "in", files | {"a/a.py": "", os.fsdecode(b"\xe9.py"): ""})
    done = batch(source, tmp_path / "out")
    assert "\x1b" not in done.stdout + done.stderr and "[2J.txt" in done.stdout
    assert set(grades(tmp_path / "out")) == {"'=1+1", "<img src=x>", "A.py", "a", "_"}
    page = (tmp_path / "out" / "index.html").read_text()
    assert "<img" not in page and "&lt;img src=x&gt;" in page


def test_a_terminal_gets_a_progress_bar(handins, out):
    arguments = ["-m", "grader", *map(str, batch_arguments(handins, out, "--again"))]
    env = os.environ | {"TERM": "xterm"}
    with pexpect.spawn(sys.executable, arguments, env=env, encoding="utf-8", timeout=None) as child:
        shown = child.read()
    assert "Marking" in shown and "4/4" in shown and "4 marked" in shown
