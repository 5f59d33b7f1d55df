import pytest

from grader.classroom.export.filling import Pending
from grader.classroom.store.folder import ClassFolder
from grader.cli.classroom.export_steps import Upload, export_class
from grader.cli.classroom.review_steps import read_sheet
from grader.errors import GraderError
from tests.support import run_grader, write_files

BOOK = "Username,Prog 1 Points Grade,End-of-Line Indicator\nann,{},#\nbob,{},#\n"


@pytest.fixture
def folder(out, tmp_path):
    marks = "student,criterion,points,comment\nann,process-work,2,A <b>clear</b> plan\n"
    write_files(tmp_path, {"book.csv": BOOK.format("1", ""), "marks.csv": marks})
    read_sheet(ClassFolder(out), tmp_path / "marks.csv")
    return ClassFolder(out)


def test_pending_points_are_not_exported_as_zero(folder, tmp_path):
    done = run_grader("export", folder.root, "--gradebook", tmp_path / "book.csv")
    assert done.returncode == 2 and "bob: 3 points pending" in done.stderr
    assert not list(folder.root.glob("upload*")) and not folder.feedback.exists()


@pytest.mark.parametrize(("pending", "bob"), [(Pending.skip, ""), (Pending.zero, "bob,3,#\n")])
def test_unless_told(folder, tmp_path, capsys, pending, bob):
    export_class(folder, Upload(tmp_path / "book.csv", pending=pending), None)
    assert (folder.root / "upload.csv").read_text() == BOOK.partition("ann")[0] + f"ann,9,#\n{bob}"
    said = capsys.readouterr().out
    assert "not matched to a row (2):\n  cy: no row fits" in said and "ann: 1 is now 9" in said


def test_the_downloaded_gradebook_is_never_written_over(folder, tmp_path):
    with pytest.raises(GraderError, match="written over"):
        export_class(folder, Upload(tmp_path / "book.csv", out=tmp_path / "book.csv"), None)


def test_feedback_has_peoples_marks_and_no_hidden_input(folder):
    export_class(folder, None, None)
    ann, bob = ((folder.feedback / f"{name}.html").read_text() for name in ("ann", "bob"))
    assert "<strong>9</strong>" in ann and "A &lt;b&gt;clear&lt;/b&gt; plan" in ann
    assert "Twice 21 is 42." in bob and "3 pending" in bob and "7351" not in bob


def test_an_override_stands_beside_the_faults_that_were_found(folder, tmp_path):
    write_files(tmp_path, {"more.csv": "student,criterion,points,comment\nbob,doubles,3,Agreed"})
    read_sheet(folder, tmp_path / "more.csv")
    export_class(folder, None, None)
    bob = (folder.feedback / "bob.html").read_text()
    assert "Agreed" in bob and "3/4" in bob and "Twice 21" in bob
