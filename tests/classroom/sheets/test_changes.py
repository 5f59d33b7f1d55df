"""A sheet carries only what a person changed in it, however old it is and wherever it is from."""

import os
import shutil

import pytest

from grader.classroom.sheets.marks_csv import import_marks
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Student
from grader.errors import GraderError
from tests.classroom.markers import (
    change_criterion,
    change_entry,
    filled,
    grades_sheet,
    mark,
    standing,
    to_text,
    todo,
)

pytestmark = pytest.mark.slow
either_sheet = pytest.mark.parametrize("sheet_of", [todo, grades_sheet])


def bob_is_now_right(out):
    """As when a corrected check is run again."""
    folder = ClassFolder(out)
    changes = {"student": "bob", "marked_from": folder.result("bob").marked_from}
    folder.save_result(folder.result("ann").model_copy(update=changes))


def from_release_1(rows):
    if "criterion" in rows[0]:
        return [row | {"version": row["version"].partition("-")[0]} for row in rows]
    return [{name: cell for name, cell in row.items() if name != "version"} for row in rows]


@either_sheet
@pytest.mark.parametrize("age", [list, from_release_1])
@pytest.mark.quick
def test_untouched_cells_change_nothing(out, kim, sheet_of, age):
    kim.give("ann", "0")
    old = age(sheet_of(out))
    kim.give("ann", "2", "On appeal")
    bob_is_now_right(out)
    assert kim.hand_in(filled(old, "bob", points="1")) == [("bob", "process-work", 1)]
    assert mark(out, "ann") == (2, "On appeal", False) and standing(out, "bob").score == 8


@either_sheet
@pytest.mark.parametrize("age", [list, from_release_1])
@pytest.mark.parametrize("second_name", ["two.csv", "one.csv"])
def test_the_second_of_two_returned_sheets_does_not_erase_the_first(
    out, kim, sheet_of, age, second_name
):
    sheet = age(sheet_of(out))
    kim.hand_in(filled(sheet, "ann", points="1"), "one.csv")
    kim.hand_in(filled(sheet, "ann", points="3"), second_name)
    assert mark(out, "ann") == (1, "", True)
    kim.hand_in(filled(todo(out), "ann", points="1"), "three.csv")
    assert mark(out, "ann") == (1, "", False)


@either_sheet
def test_a_sheet_read_again_carries_only_its_new_edits(out, kim, zoe, sheet_of):
    sheet = filled(filled(sheet_of(out), "ann", points="1"), "bob", points="1")
    kim.hand_in(sheet)
    zoe.give("ann", "3")
    assert kim.hand_in(sheet) == []
    assert kim.hand_in(filled(sheet, "bob", points="2")) == [("bob", "process-work", 2)]
    assert (mark(out, "ann"), mark(out, "bob")) == ((3, "", False), (2, "", False))


@either_sheet
def test_a_mark_from_before_a_change_of_hand_in_or_maximum_is_flagged(out, kim, sheet_of):
    sheet = sheet_of(out)
    change_entry(out, "ann", digest="0" * 32)
    kim.hand_in(filled(sheet, "ann", points="1"))
    assert mark(out, "ann") == (1, "", True)
    change_criterion(out, "process-work", points=6)
    kim.hand_in(filled(sheet, "bob", points="3"), "other.csv")
    assert mark(out, "bob") == (3, "", True)
    assert kim.hand_in(sheet_of(out), "fresh.csv") == []


@either_sheet
def test_saving_it_in_a_spreadsheet_changes_nothing(out, kim, sheet_of):
    kim.give("ann", "2.5", "Dobrze, Łucjo.\n\n- one\n- two")
    kim.give("bob", "1", "=1+1")
    rows = [
        {name.upper(): {"2.5": "2,50", "3": "3,00"}.get(cell, cell) for name, cell in row.items()}
        for row in reversed(filled(sheet_of(out), "cy", points="2.5"))
    ]
    saved = f"Week 1\n\n{to_text(rows, delimiter=';')};;;\n".encode("cp1252", "replace")
    assert kim.hand_in(saved) == [("cy", "process-work", 2.5)]


def test_new_points_keep_a_comment_of_several_lines(out, kim):
    kim.give("ann", "1", "One.\nTwo.")
    kim.hand_in(filled(todo(out), "ann", points="2"))
    assert mark(out, "ann") == (2, "One.\nTwo.", False)


@pytest.mark.quick
def test_a_comment_alone_is_kept(out, kim):
    kim.give("ann", "1", "Old")
    kim.hand_in("student,criterion,points,comment\nann,process-work,,Typed\n")
    assert mark(out, "ann") == (1, "Typed", False)
    kim.hand_in(filled(todo(out), "ann", comment=""))
    assert mark(out, "ann") == (1, "", False)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("student,process-work,dubles\nann,1,4", "column 'dubles'.*Did you mean 'doubles'"),
        ("student,dubles\nann,4", "column 'dubles'"),
        ("student,criterion,points,remark\nann,doubles,1,Good", "column 'remark'"),
        ("student,criterion,points,grade\nann,doubles,1,2", "column 'grade'"),
        ("student,process-work,\nann,1,Good", "'Good', on line 2, has no heading"),
        ("student,process-work,notes\nann,1,Good", "'Good' cannot be used: `notes`"),
        ("student,process-work,comment\nann,,Good", "no mark in the row"),
        ("student,process-work,Process work\nann,1,2", "gives ann process-work another mark"),
    ],
)
def test_what_cannot_be_used_stops_the_file_by_name(out, kim, sheet, cause):
    with pytest.raises(GraderError, match=cause):
        kim.hand_in(sheet)
    assert ClassFolder(out).decisions().marks == {}


@pytest.mark.parametrize(
    ("sheet_of", "column"),
    [(grades_sheet, "score"), (grades_sheet, "notes"), (todo, "max_points"), (todo, "question")],
)
def test_an_edit_to_the_graders_own_column_stops_the_file(out, kim, sheet_of, column):
    with pytest.raises(GraderError, match=f"'9' cannot be used: `{column}`"):
        kim.hand_in(filled(sheet_of(out), "ann", **{column: "9"}))


def test_a_total_that_follows_the_cells_is_no_mistake(out, kim):
    assert kim.hand_in(filled(grades_sheet(out), "ann", points="2", score="9", pending="0"))


@pytest.mark.quick
def test_a_typed_sheet_replaces_its_markers_own_marks_and_disputes_anothers(out, kim, zoe):
    kim.give("ann", "1")
    zoe.give("bob", "1")
    kim.hand_in("student,process-work\nann,2\nbob,2")
    assert (mark(out, "ann"), mark(out, "bob")) == ((2, "", False), (1, "", True))


def test_a_typed_sheet_that_was_saved_before_a_mark_does_not_erase_it(out, kim, tmp_path):
    kim.give("ann", "1")
    (sheet := tmp_path / "old.csv").write_text("student,process-work\nann,2")
    os.utime(sheet, (0, 0))
    import_marks(ClassFolder(out), sheet, "Kim")
    assert mark(out, "ann") == (1, "", True)


def test_a_typed_sheet_that_grows_does_not_bring_old_marks_back(out, kim):
    kim.hand_in("student,process-work\nann,0")
    kim.give("ann", "2")
    assert kim.hand_in("student,process-work\nann,0\nbob,1") == [("bob", "process-work", 1)]
    kim.hand_in("student,process-work\nann,0\nbob,1\ncy,1", "copy.csv")
    assert mark(out, "ann") == (2, "", True)


def test_columns_pasted_from_an_old_grades_csv_are_not_overrides(out, kim):
    bob_is_now_right(out)
    with pytest.raises(GraderError, match="what the grader once gave"):
        kim.hand_in("student,doubles,process-work\nbob,0,2")
    assert kim.hand_in("student,criterion,points\nbob,doubles,0") == [("bob", "doubles", 0)]


def test_an_override_in_a_grades_csv_of_release_1(out, kim):
    sheet = filled(from_release_1(grades_sheet(out)), "bob", "doubles", points="2")
    copy = shutil.copytree(out, out.parent / "copy")
    assert kim.hand_in(sheet) == [("bob", "doubles", 2)] and mark(out, "bob", "doubles") == (
        2,
        "",
        False,
    )
    bob_is_now_right(copy)
    with pytest.raises(GraderError, match="too old to tell whether a person typed 2"):
        import_marks(ClassFolder(copy), out.parent / "sheet.csv")


def test_a_sheet_outlives_the_record_of_its_rows(out, kim):
    kim.give("ann", "0")
    sheet = todo(out)
    kim.give("ann", "2")
    shutil.rmtree(out / ".grader" / "rows")
    assert kim.hand_in(filled(sheet, "bob", points="1")) == [("bob", "process-work", 1)]


def test_a_sheet_settles_the_mark_of_a_renamed_criterion(out, kim):
    kim.give("ann", "2")
    old = todo(out)
    change_criterion(out, "process-work", id="plan")
    assert kim.hand_in(old) == []
    with pytest.raises(GraderError, match="no criterion 'process-work'"):
        kim.hand_in(filled(old, "bob", points="1"))
    kim.hand_in(filled(filled(todo(out), "ann", points="auto"), "ann", "plan", points="2"))
    assert standing(out, "ann").is_settled and standing(out, "ann").score == 9


@pytest.mark.parametrize(
    ("cells", "expected"), [(("2", ""), [2, 2]), (("2", "2"), [2, 2]), (("2", "1"), [2, 1])]
)
def test_partners_share_unless_the_sheet_tells_them_apart(out, kim, cells, expected):
    change_entry(out, "ann", students=(standing(out, "ann").student, Student(id="eve")))
    kim.hand_in("student,process-work\nann,{}\neve,{}".format(*cells))
    assert [mark(out, student) for student in ("ann", "eve")] == [(n, "", False) for n in expected]


@either_sheet
def test_the_untouched_row_of_a_student_who_has_left_is_passed_over(out, kim, sheet_of):
    kim.give("ann", "2")
    sheet = sheet_of(out)
    change_entry(out, "ann", students=(Student(id="eve"),))
    assert kim.hand_in(filled(sheet, "bob", points="1")) == [("bob", "process-work", 1)]
    with pytest.raises(GraderError, match="no student 'ann'"):
        kim.hand_in(filled(sheet, "ann", points="1"))
