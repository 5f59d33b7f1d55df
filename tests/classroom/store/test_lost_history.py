import shutil

import pytest

from grader.classroom.store.folder import ClassFolder
from grader.classroom.views import refresh_views
from grader.cli.classroom.review_steps import recover
from grader.errors import GraderError
from tests.classroom.markers import mark
from tests.classroom.support import FIXTURES, batch_arguments, grades
from tests.support import run_grader


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "harm",
    [
        lambda now, backup: None,
        lambda now, backup: b"",
        lambda now, backup: b"{}",
        lambda now, backup: now[:-20],
        lambda now, backup: backup,
        lambda now, backup: now.replace(b'"points":2', b'"points":3'),
        lambda now, backup: now.replace(b'"points":2', b'"points":"two"'),
        lambda now, backup: b"Username,Grade\nann,\xff\n",
    ],
)
def test_it_is_noticed_before_anything_is_written_and_can_be_recovered(out, kim, harm):
    path = out / "decisions.json"
    kim.give("ann", "1")
    backup = path.read_bytes()
    kim.give("bob", "2")
    harmed = harm(path.read_bytes(), backup)
    path.unlink()
    if harmed is not None:
        path.write_bytes(harmed)
    before = contents(out)
    with pytest.raises(GraderError, match=r"decisions\.json .*nothing was changed.*--recover"):
        refresh_views(ClassFolder(out))
    assert "--recover" in kim.open().text and contents(out) == before

    recover(ClassFolder(out))
    assert (mark(out, "ann"), mark(out, "bob")) == ((1, "", False), (2, "", False))
    assert harmed is None or (out / "decisions.replaced-1.json").read_bytes() == harmed


def test_batch_writes_nothing_without_the_history(handins, out, kim):
    kim.give("ann", "1")
    (out / "decisions.json").unlink()
    (handins / "ed.py").write_text("print(1)")
    before = contents(out)
    done = run_grader(*batch_arguments(handins, out))
    assert done.returncode == 2 and "is missing" in done.stderr and contents(out) == before


@pytest.mark.parametrize("also", [".grader/decisions.spare.json", ".grader"])
def test_without_the_spare_the_marks_in_grades_csv_tell(out, kim, also):
    kim.give("ann", "1")
    last_copy = (out / "grades.csv").read_bytes()
    (out / "decisions.json").unlink()
    (out / also).rename(out.parent / "gone")
    with pytest.raises(GraderError, match=r"is missing.*from a backup"):
        refresh_views(ClassFolder(out))
    recover(ClassFolder(out))
    assert (out / "grades.edited-1.csv").read_bytes() == last_copy
    assert grades(out)["ann"]["process-work"] == "pending"


def test_its_loss_from_a_folder_in_format_1_is_noticed(tmp_path):
    sample = shutil.copytree(FIXTURES / "format_1", tmp_path / "sample")
    (sample / "decisions.json").unlink()
    with pytest.raises(GraderError, match="is missing"):
        refresh_views(ClassFolder(sample))


def test_a_history_that_grew_in_a_copy_of_the_folder_is_joined(out, kim, zoe, tmp_path):
    kim.give("ann", "1")
    shared = contents(out)
    zoe.give("ann", "3")
    zoe.give("bob", "2")
    theirs = (out / "decisions.json").read_bytes()
    for path, content in shared.items():
        path.write_bytes(content)
    kim.give("ann", "2")
    (out / "decisions.json").write_bytes(theirs)
    recover(ClassFolder(out))
    assert (mark(out, "ann"), mark(out, "bob")) == ((2, "", True), (2, "", False))
