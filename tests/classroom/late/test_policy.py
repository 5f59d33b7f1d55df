from datetime import datetime

import pytest

from grader.classroom.export.filling import Pending
from grader.classroom.late.options import LateOptions
from grader.classroom.views import refresh_views
from grader.cli.classroom.export_steps import export_class
from grader.cli.classroom.review_steps import read_sheet
from grader.errors import GraderError
from tests.classroom.course_office import RIGHT, WRONG, Office
from tests.classroom.support import batch, blackboard_attempt, grades, make_zip, scores
from tests.support import write_files

DUE = datetime(2026, 10, 2, 23, 59, 59)
BOOK = "Username,Grade\nann,\n"


@pytest.fixture
def office(tmp_path, marked_once):
    return Office.beside(tmp_path, marked_once)


def sent(user, stamp, text=RIGHT):
    return blackboard_attempt(f"{user.title()} Doe", user, f"2026-10-{stamp}", {"a.py": text})


def sheet(office, text, name="sheet.csv"):
    return write_files(office.root, {name: text}) / name


def test_each_started_day_costs_a_share_of_the_maximum(office):
    files = sent("ann", "04-09-00-00") | sent("bob", "02-23-59-59") | sent("cy", "03-23-59-59")
    office.batch(files | sent("di", "09-00-00-00", WRONG), due=DUE, late=LateOptions("10%/day"))
    assert office.scores == {"ann": 5, "bob": 7, "cy": 6, "di": 0}
    export_class(office.folder, None, None)
    ann = grades(office.folder.root)["ann"]
    assert [ann[c] for c in ("score", "raw_score", "late_penalty", "late")] == [
        "5",
        "7",
        "2",
        "yes",
    ]
    page = (office.folder.feedback / "ann.html").read_text()
    assert "33 hours late. Your work earned 7, and the late penalty is 2" in page
    assert "<strong>5</strong> out of 10" in page
    assert "Late work" not in (office.folder.feedback / "bob.html").read_text()


def test_the_policy_is_kept_and_changing_it_plays_nothing(office):
    office.batch(sent("ann", "03-02-10-00"), due=DUE, late=LateOptions("10%/hour"))
    office._crew = None
    for options, score in (
        (LateOptions(), 4),
        (LateOptions(grace="15m"), 5),
        (LateOptions(grace="3h"), 7),
        (LateOptions("none", "0"), 7),
    ):
        office.batch(None, late=options)
        assert office.scores == {"ann": score}


def test_an_edited_grades_sheet_keeps_the_penalty(office):
    office.batch(sent("ann", "04-09-00-00"), due=DUE, late=LateOptions("10%/day"))
    refresh_views(office.folder)
    header, row = office.folder.grades.read_text().splitlines()
    with pytest.raises(GraderError, match="`late_penalty` is the grader's own"):
        read_sheet(office.folder, sheet(office, f"{header}\n{row.replace('yes,7,2', 'yes,7,0')}"))
    read_sheet(office.folder, sheet(office, f"{header}\n{row.replace('pending', '3')}"))
    assert office.scores == {"ann": 8}


def test_an_extension_serves_the_team_and_moves_its_cutoff(office):
    files = sent("ann", "01-09-00-00", WRONG) | sent("ann", "07-09-00-00")
    path = sheet(office, "Extensions\nStudent;Due\n\nBOB;7 Oct 2026\nzed;2026-10-09\n")
    late = LateOptions("10%/day", cutoff="2026-10-05", extensions=path)
    said = office.batch(files | sent("cy", "04-09-00-00"), partners="ann,bob", due=DUE, late=late)
    assert office.scores == {"ann": 7, "bob": 7, "cy": 5}
    assert "No hand-in fits the extension for: zed" in said
    office.batch(None, late=LateOptions(extensions=sheet(office, "Cy Doe,2026-10-03", "more.csv")))
    assert office.scores == {"ann": 7, "bob": 7, "cy": 6}
    office.batch(None, late=LateOptions(extensions=sheet(office, "student,due\n")))
    assert office.scores == {"ann": 3, "bob": 3, "cy": 6}


def test_an_extension_that_only_the_gradebook_can_place_stops_the_export(office):
    path = sheet(office, "student,due\nann@example.edu,2026-10-05\n")
    office.batch(sent("ann", "04-09-00-00"), due=DUE, late=LateOptions("10%/day", extensions=path))
    book = "Username,Email,Grade\nann,ann@example.edu,\n"
    with pytest.raises(GraderError, match=":2: write ann for ann@example"):
        office.export(book)
    office.batch(None, late=LateOptions(extensions=sheet(office, "ann,2026-10-05")))
    assert office.export(book).endswith(",7\n")


def test_a_faulty_sheet_changes_nothing(office):
    office.batch(sent("ann", "04-09-00-00"), due=DUE, late=LateOptions("10%/day"))
    for text, cause in (
        ("student,due\nann,10/05/2026", ":2: '10/05/2026' could have the day or the month"),
        ("student,due\nann,2026-10-05\nAnn Doe,2026-10-06", ":3: line 2 gives"),
        ("student,due\nann,Oct 5, 2026", "more cells than headings"),
        ("student,days\nann,2", "`student` and `due`"),
    ):
        with pytest.raises(GraderError, match=cause):
            office.batch(None, late=LateOptions("50%/day", extensions=sheet(office, text)))
    assert office.scores == {"ann": 5}


def test_the_last_attempt_before_the_cutoff_counts(office):
    files = sent("ann", "01-09-00-00") | sent("ann", "02-09-00-00", WRONG)
    office.batch(files | sent("ann", "06-09-00-00"), due=DUE, late=LateOptions(cutoff="2026-10-05"))
    assert office.scores == {"ann": 3}
    assert "2026-10-06 09:00 came after the cut-off" in office.standings["ann"].late_note
    office.batch(sent("bob", "01-09-00-00"), "bob.zip", late=LateOptions(cutoff="none"))
    assert "no longer past the cut-off" in office.standings["ann"].late_doubt
    office.batch(None)
    assert office.scores == {"ann": 7, "bob": 7} and not office.standings["ann"].flags


def test_with_no_attempt_before_the_cutoff_a_person_rules(office):
    late = LateOptions("10%/day", cutoff="2026-10-05")
    office.batch(sent("ann", "06-09-00-00"), due=DUE, late=late)
    office.give("ann", 3)
    with pytest.raises(GraderError, match="after the cut-off"):
        office.export(BOOK, pending=Pending.refuse)
    path = sheet(office, "student,due,cutoff\nann,2026-10-02,2026-10-06\n")
    office.batch(None, late=LateOptions(extensions=path))
    assert "ann,6" in office.export(BOOK, pending=Pending.refuse)


def test_a_marker_s_zero_settles_work_that_is_past_the_cutoff(office):
    office.batch(sent("ann", "06-09-00-00"), late=LateOptions(cutoff="2026-10-05"))
    read_sheet(office.folder, sheet(office, "student,doubles,verdict,process-work\nann,0,0,0\n"))
    assert "ann,0" in office.export(BOOK, pending=Pending.refuse)


def test_canvas_needs_a_sheet_of_times(office):
    files = {"doeann_4101_901_a.py": RIGHT, "doebob_LATE_4102_902_a.py": RIGHT}
    files["doecy_LATE_4103_903_a.py"] = RIGHT
    with pytest.raises(GraderError, match="gives no hand-in times"):
        office.batch(files, due=DUE, late=LateOptions("10%/day"))
    assert not office.folder.handins.exists()
    times = sheet(office, "student,handed_in\nBob Doe,2026-10-04 09:00\n")
    office.batch(None, due=DUE, late=LateOptions("10%/day", cutoff="2026-10-05", times=times))
    office.batch(None)
    assert office.scores == {"4101": 7, "4102": 5, "4103": 7}
    assert [bool(s.late_doubt) for s in office.standings.values()] == [False, False, True]

    times = sheet(office, "student,handed_in\n4102,2026-10-08 09:00\n4103,2026-10-03 09:00\n")
    said = office.batch(
        {"doebob_LATE_4102_950_a.py": WRONG}, "2.zip", late=LateOptions(times=times)
    )
    assert "the earlier hand-in stays for: doebob" in said
    assert office.scores == {"4101": 7, "4102": 5, "4103": 6}


def test_a_time_does_not_outlive_its_handin(office):
    times = sheet(office, "ann,2026-10-01 09:00\nbob,2026-10-01 09:00\n")
    late = LateOptions("10%/day", times=times)
    office.batch({"ann.py": WRONG, "bob.py": RIGHT}, "in", due=DUE, late=late)
    office.batch({"ann.py": RIGHT}, "in")
    assert [bool(s.late_doubt) for s in office.standings.values()] == [True, False]


def test_gradescope_goes_by_the_zone_of_the_due_time(office):
    metadata = (
        "submission_1:\n  :submitters:\n  - :email: a@example.edu\n"
        "  :created_at: 2026-10-03 04:30:00.000000000 Z\n"
    )
    files = {"submission_metadata.yml": metadata, "submission_1/a.py": RIGHT}
    for zone, score in (("-05:00", 7), ("-04:00", 6)):
        due = datetime.fromisoformat(f"2026-10-02 23:59:59{zone}")
        office.batch(files, due=due, late=LateOptions("10%/day"))
        assert office.scores == {"a@example.edu": score}


def test_from_the_command_line(tmp_path):
    download = make_zip(tmp_path / "class.zip", sent("ann", "04-09-00-00"))
    policy = ("--due", "2026-10-02 23:59", "--late-penalty", "10%/day", "--grace", "5m")
    said = batch(download, tmp_path / "out", *policy, "--cutoff", "2026-10-09").stdout
    assert "Ann Doe (ann): 33 hours late, 2 points off" in said
    assert scores(tmp_path / "out") == {"ann": "5"}
