"""A download adds to the class that is in the folder."""

import errno
import json
import os
import shutil
import zipfile
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import GraderError
from tests.classroom.course_office import RIGHT, WRONG, Office
from tests.classroom.support import FIXTURES, blackboard_attempt
from tests.support import write_files

MONDAY, TUESDAY = "2026-09-14-21-05-33", "2026-09-15-08-00-02"


def sent(lms, who, day, text):
    name, number = {"ann": ("Ann Ames", 4101), "bob": ("Bob Bell", 4102)}[who]
    return {
        "folder": {f"{who}/a.py": text},
        "blackboard": blackboard_attempt(name, who, f"2026-09-1{day}-10-00-00", {"a.py": text}),
        "canvas": {f"{who}_{number}_9{day}{number}_a.py": text},
        "moodle": {f"{name}_{number}_assignsubmission_file/a.py": text},
        "brightspace": {f"{number}-7 - {name} - Sep 1{day}, 2026 905 PM/a.py": text},
    }[lms]


every_kind = pytest.mark.parametrize(
    "lms", ["folder", "blackboard", "canvas", "moodle", "brightspace"]
)


@pytest.fixture
def office(tmp_path, marked_once):
    return Office.beside(tmp_path, marked_once)


def as_release_1_left_it(office):
    path = office.folder.root / "class.json"
    roster = json.loads(path.read_text().replace('"anonymous"', '"canvas"'))
    for field in ("teams", "due", "earlier_downloads"):
        del roster[field]
    for entry in roster["entries"]:
        del entry["origin"]
    path.write_text(json.dumps(roster))


@every_kind
def test_a_download_of_some_students_adds_to_the_class(office, lms):
    office.batch(sent(lms, "ann", 1, RIGHT), "first")
    [ann] = office.scores
    office.give(ann, 2)
    shutil.rmtree(office.root / "first")
    said = office.batch(sent(lms, "bob", 2, WRONG), "late")
    assert list(office.scores.values()) == [9, 3] and office.standings[ann].is_settled
    assert "kept in the class" in said and "--withdraw" in said

    assert f"withdrawn: {ann}." in office.batch(None, "late", withdraw=True)
    assert list(office.scores.values()) == [3]
    office.batch(sent(lms, "ann", 1, RIGHT), "first")
    assert office.scores[ann] == 9


@every_kind
def test_an_old_download_does_not_undo_a_resubmission(office, lms):
    office.batch(sent(lms, "ann", 1, WRONG) | sent(lms, "bob", 1, WRONG), "first")
    assert "different hand-in now counts" in office.batch(sent(lms, "ann", 2, RIGHT), "second")
    assert [f.read_text() for f in office.folder.root.glob("replaced/**/a.py")] == [WRONG]
    assert "--replace" in office.batch(None, "first")
    assert list(office.scores.values()) == [7, 3]
    office.batch(None, "first", replace=True)
    assert list(office.scores.values()) == [3, 3]


@every_kind
def test_nor_does_one_that_was_never_seen(office, lms):
    office.batch(sent(lms, "ann", 2, RIGHT), "second")
    for path in write_files(office.root / "first", sent(lms, "ann", 1, WRONG)).rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert "--replace" in office.batch(None, "first")
    assert list(office.scores.values()) == [7]


@pytest.mark.slow
@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    st.sampled_from(["blackboard", "canvas", "brightspace"]),
    st.lists(
        st.dictionaries(st.sampled_from(["ann", "bob"]), st.integers(1, 4), min_size=1),
        min_size=2,
        max_size=5,
    ),
)
def test_in_any_order_each_student_has_their_latest(tmp_path_factory, marked_once, lms, downloads):
    office, latest = Office.beside(tmp_path_factory.mktemp("order"), marked_once), {}
    for days in downloads:
        parts = [sent(lms, who, day, f"# {who} {day}") for who, day in days.items()]
        office.batch({name: text for part in parts for name, text in part.items()})
        latest |= {who: max(day, latest.get(who, 0)) for who, day in days.items()}
        assert [office.files(student) for student in office.standings] == [
            {"a.py": f"# {who} {day}"} for who, day in sorted(latest.items())
        ]


def test_a_plain_folder_is_marked_as_it_now_is(office):
    for text, score in ((RIGHT, 7), (WRONG, 3), (RIGHT, 7)):
        office.batch({"ann.py": text}, "in")
        assert office.scores == {"ann": score}


def test_a_later_upload_joins_those_of_an_earlier_download(office):
    start = "51-7 - Ino Velma - Mar 5, 2026 "
    office.batch({f"{start}612 PM - main.py": RIGHT}, "first.zip")
    for _ in range(2):
        office.batch({f"{start}613 PM - helper.py": "h"}, "second.zip")
        assert office.files("51-7") == {"main.py": RIGHT, "helper.py": "h"}
    uploads = office.standings["51-7"].entry.origin.uploads
    assert [upload.time.minute for upload in uploads] == [12, 13]


def test_a_later_document_does_not_hide_the_program(office):
    office.batch(blackboard_attempt("Jo", "jo", MONDAY, {"a.py": RIGHT}), "first.zip")
    for _ in range(2):
        office.batch(blackboard_attempt("Jo", "jo", TUESDAY, {"plan.pdf": "p"}), "second.zip")
        assert office.files("jo") == {"a.py": RIGHT, "added later/plan.pdf": "p"}


@pytest.mark.parametrize("is_old", [False, True])
def test_marks_follow_an_anonymous_student_once_they_are_named(office, is_old):
    files = {"9001_main.py": RIGHT, "9002_helper.py": "h"}
    anonymous = {f"anon_aB3xZ_{name}": text for name, text in files.items()}
    office.batch(anonymous | {"LATE_anon_Qr7Tk_9003_main.py": WRONG})
    office.give("aB3xZ", 1)
    if is_old:
        as_release_1_left_it(office)
    named = {f"velmaino_4101_{name}": text for name, text in files.items()}
    said = office.batch(named | {"tarnoke_LATE_4102_9003_main.py": WRONG}, "posted.zip")
    assert "aB3xZ is now 4101" in said
    for _ in range(2):
        assert office.scores == {"4101": 8, "4102": 3} and office.standings["4101"].is_settled
        office.batch(None)


def test_two_anonymous_students_with_the_same_program_keep_their_own_marks(office):
    office.batch({"anon_aaaaa_9001_a.py": RIGHT, "anon_aaaAA_9002_a.py": RIGHT})
    office.give("aaaaa~2", 1)
    office.batch({"tarnoke_4102_9001_a.py": RIGHT, "velmaino_4101_9002_a.py": RIGHT})
    assert office.scores == {"4101": 7, "4102": 8}


def test_marks_stay_when_moodle_reveals_names(office):
    files = ("a.py", "b.py")
    office.batch({f"Participant_811_assignsubmission_file/{name}": RIGHT for name in files})
    office.give("811", 2)
    office.batch({f"Ino Velma_811_assignsubmission_file/{name}": RIGHT for name in files})
    [standing] = office.standings.values()
    assert (standing.student.label, standing.score) == ("Ino Velma (811)", 9)
    assert standing.is_settled


def test_somebody_else_with_the_same_number_replaces_nobody(office):
    office.batch({"Ino Velma_7_assignsubmission_file/a.py": RIGHT})
    for _ in range(2):
        office.batch({"Red_7_assignsubmission_file/a.py": WRONG})
        assert office.scores == {"7": 7, "7~2": 3}


def test_a_second_hand_in_of_one_name_takes_nobodys_marks(office):
    office.batch({"ann.py": RIGHT}, "in")
    office.give("ann", 2)
    for _ in range(2):
        office.batch({"ann/a.py": WRONG}, "in")
        assert office.scores == {"ann": 9, "ann~2": 3}


def test_another_lms_is_refused(office):
    office.batch(sent("canvas", "ann", 1, RIGHT))
    with pytest.raises(GraderError, match=r"from Moodle.*from Canvas.*--withdraw"):
        office.batch(sent("moodle", "bob", 1, WRONG))
    assert office.scores == {"4101": 7}
    office.batch(None, withdraw=True)
    assert office.scores == {"4102": 3}


def test_a_hand_in_that_came_by_email(office):
    office.batch({"amesann_4101_9001_a.py": WRONG, "bellbob_4102_9002_a.py": WRONG})
    said = office.batch({"4101.py": RIGHT, "Bob Bell.py": RIGHT}, "email")
    assert "Bob Bell was added as a new student. To replace the hand-in of 4102" in said
    office.batch(None)
    assert office.scores == {"4101": 7, "4102": 3, "Bob Bell": 7}
    assert office.standings["4101"].student.keys == {"canvas": "4101"}


def test_a_download_that_is_read_again_as_another_kind_leaves_no_ghost(office):
    office.batch({"ames_101_2026_a.py": RIGHT})
    office.batch(None, lms="folder")
    assert office.scores == {"ames_101_2026_a": 7}


def test_one_late_repository_or_zipped_folder(office):
    office.batch(
        {f"cs-p1-{who}/{f}": WRONG for who in ("a", "b") for f in (".git/x", "a.py")}, "in"
    )
    office.batch({"cs-p1-jo-doe/a.py": RIGHT}, "late")
    office.batch({"a/game.py": RIGHT})
    office.batch({"cy/game.py": "import cards", "cy/cards.py": RIGHT})
    assert office.scores == {"a": 7, "b": 3, "cy": 7, "jo-doe": 7}


def test_the_due_time_is_kept(office):
    office.batch(sent("blackboard", "ann", 1, RIGHT), due=datetime(2026, 9, 12))
    office.batch(sent("blackboard", "bob", 3, RIGHT))
    assert [standing.entry.late for standing in office.standings.values()] == [False, True]


@pytest.mark.parametrize("is_old", [False, True])
def test_partners_follow_a_resubmission_until_they_send_their_own(office, is_old):
    office.batch({"ann.py": WRONG, "bob.py": WRONG}, "a", partners="ann,zoe")
    if is_old:
        as_release_1_left_it(office)
    office.batch({"ann.py": RIGHT}, "b")
    assert office.scores == {"ann": 7, "bob": 3, "zoe": 7}
    office.batch({"zoe/with ann.txt": "t"}, "c")
    assert office.files("zoe") == {"ann.py": RIGHT, "from zoe/with ann.txt": "t"}
    office.batch({"zoe.py": WRONG}, "d")
    assert office.scores == {"ann": 7, "bob": 3, "zoe": 3}


def test_a_partners_file_corrects_the_teams_that_it_names(office):
    files = dict.fromkeys(("ann.py", "bob.py", "cy.py"), RIGHT)
    office.batch(files, "a", partners="ann,zoe\nbob,yan\ncy,xi\ndi,wu")
    said = office.batch({"di.py": WRONG}, "b", partners="ann,vi\ncy")
    assert office.scores == dict.fromkeys(("ann", "vi", "bob", "yan", "cy"), 7) | {"di": 3, "wu": 3}
    assert "withdrawn: xi, zoe." in said


def test_a_teams_marks_go_to_its_members(office):
    office.batch({"Red/a.py": RIGHT, "Blue/a.py": WRONG}, "in")
    office.give("Red", 2)
    for partners in ("team,member,member\nred,ann,zoe", None):
        office.batch(None, "in", partners)
        assert office.scores == {"Blue": 3, "ann": 9, "zoe": 9}
        assert office.standings["zoe"].is_settled


def test_a_team_of_release_1_resubmits(office):
    partners = "team,member,member\nRed,ann,zoe"
    office.batch({"Red_31_assignsubmission_file/a.py": WRONG}, partners=partners)
    as_release_1_left_it(office)
    office.batch({"Red_31_assignsubmission_file/a.py": RIGHT}, partners=partners)
    assert office.scores == {"ann": 7, "zoe": 7}


def test_gradescope_s_partners_may_part(office):
    def export(number, text, *emails):
        people = "".join(f"  - :email: {email}\n" for email in emails)
        metadata = f"submission_{number}:\n  :submitters:\n{people}"
        return {"submission_metadata.yml": metadata, f"submission_{number}/a.py": text}

    office.batch(export(1, WRONG, "a@x", "b@x"))
    office.batch(export(2, RIGHT, "a@x"))
    assert office.scores == {"a@x": 7, "b@x": 3} and office.files("b@x") == {"a.py": WRONG}


def test_the_class_of_release_1_is_added_to(office):
    shutil.copytree(FIXTURES / "format_1", office.folder.root)
    office.batch(blackboard_attempt("Cy Cole", "cy", MONDAY, {"a.py": RIGHT}))
    assert set(office.scores) == {"aroe7", "bpoe", "cy", "jdoe2"}
    assert [partner.id for partner in office.standings["bpoe"].partners] == ["jdoe2"]


@pytest.mark.parametrize("fault", [MemoryError(), OSError(errno.EIO, "Input/output error")])
def test_a_fault_of_the_machine_is_not_taken_for_a_damaged_hand_in(office, monkeypatch, fault):
    def fail(*_):
        raise fault

    office.batch({"ann.py": RIGHT, "bob.py": WRONG})
    monkeypatch.setattr(zipfile.ZipExtFile, "read", fail)
    with pytest.raises(type(fault)):
        office.batch(None)
    assert office.scores == {"ann": 7, "bob": 3}


def test_a_damaged_roster_loses_nobody(office):
    office.batch({"ann.py": RIGHT, "bob.py": RIGHT}, "all")
    (office.folder.root / "class.json").write_text("{")
    with pytest.raises(GraderError, match=r"class\.json.*does not hold bob"):
        office.batch({"ann.py": RIGHT}, "some")
    office.batch(None, "all")
    assert office.scores == {"ann": 7, "bob": 7}


def test_the_instructors_own_files_stay_where_they_are(office):
    office.batch({"ann.py": RIGHT})
    mine = {"results/notes.json": "{}", "handins/notes.txt": "", "handins/ann/ann.py": "edited"}
    write_files(office.folder.root, mine)
    office.batch({"ann.py": WRONG}, withdraw=True)
    assert all((office.folder.root / name).exists() for name in mine)
    assert (office.folder.root / "replaced/ann/ann.py").read_text() == "edited"
