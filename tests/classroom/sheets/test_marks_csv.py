import pytest

from grader.classroom.sheets.marks_csv import import_marks
from grader.classroom.store.folder import ClassFolder
from grader.errors import GraderError
from tests.classroom.support import batch, grades, program, results, scores, succeed
from tests.support import run_grader, write_files


@pytest.fixture
def take(out, tmp_path):
    def run(content):
        changes = import_marks(
            ClassFolder(out), write_files(tmp_path, {"m.csv": content}) / "m.csv"
        ).changes
        return [(*c.cell.key, c.mark and c.mark.points) for c in changes]

    return run


@pytest.mark.parametrize(
    "content",
    [
        "student,criterion,points\nann,process-work,2.5\nbob,process-work,\n",
        "\ufeffMarks, week 1\r\n\r\n Student ;CRITERION;Points\r\n;;\r\nANN;Process work;2,5\r\n",
        "sep=;\nstudent;process-work\nann;2,50\n",
        'Student,Process Work,doubles\nann,"2,5",4\n',
        "student\tcriterion\tmark\rann\tprocess-work\t2.5/3".encode("utf-16"),
        "student\tcriterion\tmark\nann\tprocess-work\t2.5".encode("utf-16-be"),
    ],
)
def test_however_it_is_saved(take, content):
    assert take(content) == [("ann", "process-work", 2.5)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("ann,process-work,4", "from 0 to 3"),
        ("ann,process-work,nan", "not a number"),
        ("ann,process-work,2/4", "not a number of points out of 3"),
        ("ann,proces-work,1", "Did you mean 'process-work'"),
        ("anne,process-work,1", "no student 'anne'"),
        ("bob,process-work,1", "line 2 gives bob process-work another mark"),
        ("ann,process-work,2,5,Good", "more cells than headings"),
        ("ann,process-work,,Good", "a comment but no points"),
        ('ann,process-work,2,"Good', "never closed"),
    ],
)
def test_one_mistake_changes_nothing(take, out, row, cause):
    with pytest.raises(GraderError, match=f"m.csv:3: .*{cause}"):
        take(f"student,criterion,points,comment\nbob,process-work,3\n{row}\n")
    assert ClassFolder(out).decisions().marks == {}


def test_a_mark_can_be_taken_back(take):
    take("student,doubles\nbob,4")
    assert take("student,doubles\nbob,auto") == [("bob", "doubles", None)]


def test_marks_survive_a_run_and_are_flagged_once_the_hand_in_changes(handins, out, tmp_path):
    sheet, automatic = tmp_path / "marks.csv", results(out)
    succeed("review", out, "--to-csv", sheet)
    filled = sheet.read_text().replace("ann,,process-work,,3,", "ann,,process-work,2,3,Tidy")
    sheet.write_text(filled + "bob,,doubles,1,,Nearly\n")
    succeed("review", out, "--from-csv", sheet)
    assert results(out) == automatic
    assert run_grader("review", out, "--to-csv", sheet).returncode == 2

    write_files(handins, {"ann/main.py": program(times=5)})
    assert "ann, process-work: The hand-in has changed" in batch(handins, out, "--again").stdout
    assert (scores(out)["ann"], scores(out)["bob"], grades(out)["bob"]["flags"]) == ("5", "4", "")

    succeed("review", out, "--from-csv", sheet)  # made for the earlier hand-in
    assert "has changed" in grades(out)["ann"]["flags"]
    sheet.write_text("student,criterion,points\nann,process-work,2\n")
    succeed("review", out, "--from-csv", sheet)
    assert grades(out)["ann"]["flags"] == ""
    assert ClassFolder(out).decisions().marks["ann"]["process-work"].comment == "Tidy"


def test_damaged_decisions_are_never_written_over(take, out):
    (out / "decisions.json").write_text("{")
    with pytest.raises(GraderError, match=r"decisions\.json is damaged"):
        take("student,doubles\nbob,4")
    assert (out / "decisions.json").read_text() == "{"
