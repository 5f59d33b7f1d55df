import shutil
from datetime import datetime, timezone

import pytest

from grader.classroom.downloads.brightspace import parse_date
from grader.errors import GraderError
from tests.classroom.support import blackboard_attempt, make_zip, read, receipt, zip_bytes
from tests.support import write_files

MONDAY, TUESDAY = "2026-09-14-21-05-33", "2026-09-15-08-00-02"


@pytest.fixture(params=["zip", "folder", "wrapped"])
def download(request, tmp_path):
    """As it was downloaded, unpacked, or unpacked and zipped again on a Mac."""

    def make(files):
        if request.param == "folder":
            return write_files(tmp_path / "class", files)
        if request.param == "wrapped":
            files = {f"class/{name}": text for name, text in files.items()}
            files |= {"__MACOSX/class/._a": "", "class/.DS_Store": ""}
        return make_zip(tmp_path / "class.zip", files)

    return make


def test_blackboard_takes_the_latest_attempt_under_its_own_names(download):
    found, got = read(
        download(
            blackboard_attempt("Jo Doe", "j_doe", TUESDAY, {"Main.java": "new"}, "Prog_1")
            | blackboard_attempt("Jo Doe", "j_doe", MONDAY, {"Old.java": "old"}, "Prog_1")
            | blackboard_attempt("Al Roe", "aroe7", MONDAY, {"a.c": "a", "b.h": "b"}, "Prog_1")
            | {"stray.txt": ""}
        )
    )
    assert found == {"j_doe": {"Main.java": "new"}, "aroe7": {"a.c": "a", "b.h": "b"}}
    jo = next(attempt for attempt in got.attempts if attempt.students[0].name == "Jo Doe")
    assert jo.time == datetime(2026, 9, 15, 8, 0, 2)
    assert jo.notes == ["Attempt 2 of 2 was marked: it is the latest."]
    assert [upload.name for upload in jo.uploads] == [
        f"Prog_1_j_doe_attempt_{stamp}" for stamp in (MONDAY, TUESDAY)
    ]
    assert (got.lms, got.title) == ("blackboard", "Prog_1")
    assert [file.path for file in got.unplaced] == ["stray.txt"]


def test_blackboard_trusts_a_translated_receipt_over_a_mangled_name(download):
    prefix = f"Opdracht_jdoe2_poging_{MONDAY}"
    text = (
        "Naam: Jo Doe (jdoe2)\r\n\r\nBestanden:\r\n"
        "\tOorspronkelijke bestandsnaam: Caf\xe9 #1.java\r\n"
        f"\tBestandsnaam: {prefix}_Cafe 1.java\r\n"
    )
    found, _ = read(download({f"{prefix}.txt": text, f"{prefix}_Caf_ 1.java": "code"}))
    assert found == {"jdoe2": {"Caf\xe9 #1.java": "code"}}


def test_a_later_attempt_without_a_program_does_not_hide_the_program(download):
    found, got = read(
        download(
            blackboard_attempt("Jo Doe", "jdoe2", MONDAY, {"main.c": "code"})
            | blackboard_attempt("Jo Doe", "jdoe2", TUESDAY, {"plan.pdf": "p"}, comments="Forgot!")
        )
    )
    assert found == {"jdoe2": {"main.c": "code", "added later/plan.pdf": "p"}}
    assert got.attempts[0].notes[1:] == ["Comments: Forgot!"]


def test_a_file_missing_from_the_download_is_not_held_against_the_student(download):
    files = blackboard_attempt("Jo Doe", "jdoe2", MONDAY, {"main.c": "", "table.h": ""})
    del files[f"Prog 1_jdoe2_attempt_{MONDAY}_table.h"]
    assert "table.h" in read(download(files))[1].attempts[0].obstacle


def test_a_comment_cannot_claim_another_students_file(tmp_path):
    theirs = f"Prog 1_aroe7_attempt_{MONDAY}_a.c"
    files = blackboard_attempt("Al Roe", "aroe7", MONDAY, {"a.c": "Al's"})
    files[f"Prog 1_jdoe2_attempt_{MONDAY}.txt"] = receipt(
        "Jo", "jdoe2", "Prog 1", {}, f"\tOriginal filename: a.c\n\tFilename: {theirs}"
    )
    assert read(make_zip(tmp_path / "a.zip", files))[0] == {"aroe7": {"a.c": "Al's"}, "jdoe2": {}}


def test_canvas_renaming_is_undone_and_lateness_kept(download):
    uuid = "0f8fad5b-d9cb-469f-a165-70867728950e"
    found, got = read(
        download(
            {
                "doejo_4101_90001_main.c": '#include "part-1.h"',
                "doejo_4101_90002_part-1.h": "h",
                "roeal_LATE_4102_90003_Main-1.java": "m",
                f"roeal_LATE_4102_90004_p-{uuid}.tar.gz": "t",
                "poebo_4103_90005_a.py": "first",
                "poebo_4103_90006_a-1.py": "second",
                "loedi_4104_link.html": "link",
                "LATE_anon_x9Yz2_90007_my_2_game.py": "g",
            }
        )
    )
    assert found == {
        "4101": {"main.c": '#include "part-1.h"', "part-1.h": "h"},
        "4102": {"Main.java": "m", "p.tar.gz": "t"},
        "4103": {"a.py": "first", "a-1.py": "second"},
        "4104": {"link.html": "link"},
        "x9Yz2": {"my_2_game.py": "g"},
    }
    assert {a.students[0].id for a in got.attempts if a.late} == {"4102", "x9Yz2"}


def test_moodle_in_each_of_its_forms(download):
    found, got = read(
        download(
            {
                "Jo Doe_5501_assignsubmission_file/main.c": "j",
                "Jo Doe_5501_assignsubmission_onlinetext/onlinetext.html": "t",
                "Al Roe_5502_assignsubmission_file_/src/Main.java": "a",
                "Bo Poe_5503_assignsubmission_file_my_main.c": "b",
                "Default group_assignsubmission_file/x.py": "d",
            }
        )
    )
    assert got.lms == "moodle"
    assert found == {
        "5501": {"main.c": "j", "onlinetext.html": "t"},
        "5502": {"src/Main.java": "a"},
        "5503": {"my_main.c": "b"},
        "Default group": {"x.py": "d"},
    }


def test_brightspace_orders_attempts_by_time_and_not_by_name(download):
    found, got = read(
        download(
            {
                "index.html": "",
                "1201-3301 - Jo Doe - Sep 14, 2026 905 PM/main.c": "old",
                "1201-3301 - Jo Doe - Sep 14, 2026 1015 PM/main.c": "new",
                "1201-3301 - Jo Doe - Sep 14, 2026 1230 AM/main.c": "oldest",
                "1202-3301 - Al Roe-Lee - Sep 15, 2026 800 AM - Main - final 2026.java": "a",
            }
        )
    )
    assert found == {"1201-3301": {"main.c": "new"}, "1202-3301": {"Main - final 2026.java": "a"}}
    assert (got.lms, got.unplaced) == ("brightspace", [])


@pytest.mark.parametrize(
    "text",
    [
        "Sep 14, 2026 905 PM",
        "September 14, 2026 9_05 p.m.",
        "14 September 2026 2105",
        "14 sept. 2026 21h05",
        "14 de septiembre de 2026 21_05",
        "2026-09-14 2105",
    ],
)
def test_brightspace_dates(text):
    assert parse_date(text) == datetime(2026, 9, 14, 21, 5)


def test_attempts_are_never_ordered_by_a_guess(download):
    dates = ("01_02_2026 905", "02_01_2026 905")
    _, got = read(download({f"1-2 - Jo Doe - {date}/main.c": "" for date in dates}))
    assert "dates cannot be read" in got.attempts[0].obstacle


METADATA = """\
submission_9001:
  :submitters:
  - &jo
    :name: Jo Doe
    :sid: '1001'
    :email: jdoe2@example.edu
  - :name: Al Roe
    :sid:
    :email: aroe7@example.edu
  :created_at: &1 2026-09-15 02:05:33.000000000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    tests: [{name: a}]
submission_9002:
  :submitters: [{":name": Bo Poe, ":sid": "1003"}]
  :created_at: *1
"""


def test_gradescope_credits_every_submitter(download):
    found, got = read(
        download(
            {
                "submission_metadata.yml": METADATA,
                "submission_9001/main.c": "j",
                "submission_9003/main.c": "?",
            }
        )
    )
    assert found == {
        "jdoe2@example.edu aroe7@example.edu": {"main.c": "j"},
        "1003": {},
        "submission_9003": {"main.c": "?"},
    }
    assert got.attempts[1].time == datetime(2026, 9, 15, 2, 5, 33, tzinfo=timezone.utc)
    assert "lacks" in got.attempts[1].obstacle


def test_a_plain_folder_gives_every_hand_in_a_row(download):
    names = (
        "ann/src/a.c",
        "bob.tar.gz",
        "cy.PY",
        "di.docx",
        "ann.pdf",
        "ed/a.c",
        "ed.zip",
        "x.csv",
    )
    path = download(dict.fromkeys(names, ""))
    found, got = read(path)
    assert set(found) == {"ann", "bob", "cy", "di", "ed", "ed.zip"}
    assert sorted(file.path for file in got.unplaced) == ["ann.pdf", "x.csv"]


def test_repositories_are_named_after_their_owners(tmp_path):
    logins = ("jo-doe", "jroe")
    files = {f"cs1-prog1-{login}/{file}": "" for login in logins for file in (".git/HEAD", "a.c")}
    assert read(write_files(tmp_path / "a", files))[0] == {login: {"a.c": ""} for login in logins}
    alone = write_files(tmp_path / "b", {"prog1-submissions/prog1-jo-doe/a.c": ""})
    assert set(read(alone)[0]) == {"jo-doe"}


def test_dates_in_file_names_are_not_taken_for_canvas_ids(tmp_path):
    folder = write_files(tmp_path, {"ann_2026_09_hw.zip": "", "bob_2026_09_hw.zip": ""})
    assert set(read(folder)[0]) == {"ann_2026_09_hw", "bob_2026_09_hw"}


@pytest.mark.parametrize(
    "pattern",
    [
        "lab_3_2026000{n}_{who}.py",
        "lab_3_100{n}_{who}.py",
        "cs101_3_2026000{n}_{who}.zip",
        "lab_{n}_2026000{n}_{who}.py",
        "hw_2026_09_{who}.py",
        "lab_3_{who}_2026-09-14-21-05-33_main.py",
    ],
)
@pytest.mark.parametrize("people", [["ames"], ["ames", "bell", "cole"]])
def test_a_plain_folder_that_looks_like_an_lms_s(download, pattern, people):
    found, got = read(download({pattern.format(n=n, who=w): "" for n, w in enumerate(people, 1)}))
    assert got.lms == "folder" and len(found) == len(people)


@pytest.mark.parametrize("files", [("ames.py", "bell.py"), ("main.py", "main.py")])
def test_one_student_or_several_is_not_guessed(tmp_path, files):
    write_files(tmp_path, {f"comp_1010_2026000{n}_{file}": "" for n, file in enumerate(files)})
    with pytest.raises(GraderError, match="--lms canvas or --lms folder"):
        read(tmp_path)
    assert [len(read(tmp_path, lms)[0]) for lms in ("canvas", "folder")] == [1, 2]


@pytest.mark.parametrize(
    ("names", "user", "files"),
    [
        (["team_1_4101_9001_main.py", "team_1_4101_9002_2_b.py"], "4101", ["main.py", "2_b.py"]),
        (["team_12_4101_9001_a.py"], "4101", ["a.py"]),
        (["team_101_54101_9001234_a.py"], "54101", ["a.py"]),
        (["cs_2026_54101_9001234_a.py"], "54101", ["a.py"]),
        (["team_1_LATE_4101_9001_a.py"], "4101", ["a.py"]),
        (["team_1_4101_text.html"], "4101", ["text.html"]),
        (["doejo_4101_9001_2026_a.py"], "4101", ["2026_a.py"]),
        (["doejo_4101_90001_20260001_a.py"], "4101", ["20260001_a.py"]),
        (["doejo_41_901_1_a.py"], "41", ["1_a.py"]),
        (["doejo_41_901_2026_a.py", "roeal_42_902_a.py"], "41", ["2026_a.py"]),
        (["doejo_41_901_2026_a.py", "doejo_41_902_main.py"], "41", ["2026_a.py", "main.py"]),
    ],
)
def test_numbers_in_canvas_s_names_of_groups_and_files(tmp_path, names, user, files):
    assert list(read(write_files(tmp_path, dict.fromkeys(names, "")))[0][user]) == files


@pytest.mark.parametrize(
    ("uploads", "files"),
    [
        ([{"main.py": "1"}, {"helper.py": "2"}], {"main.py": "1", "helper.py": "2"}),
        ([{"a.py": "1", "b.py": "1"}, {"A.py": "2"}], {"A.py": "2", "b.py": "1"}),
        ([{"in.txt": "1"}, {"a.py": "2"}], {"in.txt": "1", "a.py": "2"}),
        (
            [{"w.zip": {"w/a.py": "1", "w/b.py": "1"}}, {"b.py": "2"}, {"c.py": "3"}],
            {"w/a.py": "1", "w/b.py": "2", "w/c.py": "3"},
        ),
        ([{"old.py": "1"}, {"w.zip": {"a.py": "2"}}, {"b.py": "3"}], {"a.py": "2", "b.py": "3"}),
    ],
)
def test_brightspace_s_uploads_are_one_program(tmp_path, uploads, files):
    entries = {
        f"51-7 - Ino Velma - Mar 5, 2026 61{minute} PM - {name}": (
            content if isinstance(content, str) else zip_bytes(tmp_path, content)
        )
        for minute, upload in enumerate(uploads)
        for name, content in upload.items()
    }
    found, got = read(make_zip(tmp_path / "class.zip", entries))
    assert found == {"51-7": files} and "uploads were joined" in got.attempts[0].notes[0]


def test_the_lms_can_be_named(tmp_path):
    folder = write_files(tmp_path, {"ann_1_2_hw.py": ""})
    assert set(read(folder)[0]) == {"1"}
    assert set(read(folder, "folder")[0]) == {"ann_1_2_hw"}
    with pytest.raises(GraderError, match="as Moodle names"):
        read(folder, "moodle")


def test_a_download_packed_as_tar(tmp_path):
    folder = write_files(tmp_path / "class", {"doejo_4101_9_a.c": "code"})
    shutil.make_archive(str(folder), "gztar", folder)
    assert read(tmp_path / "class.tar.gz")[0] == {"4101": {"a.c": "code"}}


def test_an_unusable_download_is_named_as_such(tmp_path):
    whole = make_zip(tmp_path / "whole.zip", {"a/b.c": "x" * 99}).read_bytes()
    write_files(tmp_path, {"cut.zip": whole[:40], "one.c": "", "none/notes.txt": ""})
    causes = {"cut.zip": "damaged", "one.c": "grader check", "none": "no hand-ins", "x": "no file"}
    for name, cause in causes.items():
        with pytest.raises(GraderError, match=cause):
            read(tmp_path / name)
