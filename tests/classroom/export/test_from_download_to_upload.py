"""From each LMS's download to the very bytes that are uploaded to it."""

from dataclasses import dataclass

import pytest

from tests.classroom.support import (
    batch,
    blackboard_attempt,
    grades,
    make_zip,
    program,
    succeed,
    zip_bytes,
)
from tests.support import ROOT, run_grader

RIGHT, WRONG = program(), program(times=3)


@dataclass
class Lms:
    download: dict
    gradebook: str  # Bo handed in nothing
    upload: str
    encoding: str = "utf-8"
    suffix: str = ".csv"


def cases(tmp_path):
    zipped = zip_bytes(tmp_path, {"project/inner.zip": zip_bytes(tmp_path, {"main.py": RIGHT})})
    blackboard = (
        blackboard_attempt("Jo Doe", "jdoe2", "2026-09-13-10-00-00", {"main.py": WRONG})
        | blackboard_attempt("Jo Doe", "jdoe2", "2026-09-14-21-05-33", {"jdoe2.zip": zipped})
        | blackboard_attempt("Al Roé", "aroe7", "2026-09-15-08-00-02", {"main.py": WRONG})
    )
    grade_center = (
        '"Last Name","First Name","Username","Total [Total Pts: up to 30 Score] |1",'
        '"Quiz [Total Pts: 10] |2","Prog 1 [Total Pts: 10 Score] |3"\r\n'
        '"Doe","Jo","jdoe2","8.00","8.00",""\r\n'
        '"Poe","Bo","bpoe","","",""\r\n'
        '"Roé","Al","aroe7","7.00","7.00",""\r\n'
    )
    moodle = {
        "Jo Doe_5501_assignsubmission_file/work.zip": zipped,
        "Al Roé_5502_assignsubmission_file_/src/main.py": WRONG,
    }
    canvas_book = (
        "Student;ID;SIS User ID;SIS Login ID;Section;Quiz (770);Doubler (771);Final Score\n"
        ";;;;;;Manual Posting;\n"
        "    Points Possible;;;;;5,00;10,00;(read only)\n"
        "Doe, Jo;4101;;jdoe2;Lab A;4,50;;90,00\n"
        "Poe, Bo;4103;;bpoe;Lab A;;;\n"
        "Roé, Al;4102;;aroe7;Lab A;3,00;;60,00\n"
        "Student, Test;4199;;;Lab A;;;\n"
    )
    to_blackboard = (
        '"Last Name","First Name","Username","Prog 1 [Total Pts: 10 Score] |3"\r\n'
        '"Doe","Jo","jdoe2","9.5"\r\n"Roé","Al","aroe7","4"\r\n'
    )
    to_canvas = (
        "Student;ID;SIS User ID;SIS Login ID;Section;Doubler (771)\n"
        "Doe, Jo;4101;;jdoe2;Lab A;9,5\nRoé, Al;4102;;aroe7;Lab A;4\n"
    )
    tabbed = (text.replace(",", "\t") for text in (grade_center, to_blackboard))
    return {
        "blackboard": Lms(blackboard, grade_center, to_blackboard, "utf-8-sig"),
        "blackboard xls": Lms(blackboard, *tabbed, "utf-16", suffix=".xls"),
        "canvas": Lms(
            {"doejo_4101_90001_work-1.zip": zipped, "roéal_LATE_4102_90002_main-2.py": WRONG},
            canvas_book,
            to_canvas,
            "utf-8-sig",
        ),
        "moodle": Lms(
            moodle,
            'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade",'
            '"Grade can be changed","Last modified (grade)","Feedback comments"\n'
            '"Participant 5501","Jo Doe",jdoe2@example.edu,Submitted,,10.00,Yes,-,"Two\nlines"\n'
            '"Participant 5502","Al Roé",aroe7@example.edu,Submitted,,10.00,Yes,-,\n'
            '"Participant 5503","Bo Poe",bpoe@example.edu,"No submission",,10.00,Yes,-,\n',
            'Identifier,Grade,"Last modified (grade)"\n'
            '"Participant 5501",9.5,-\n"Participant 5502",4,-\n',
        ),
        "brightspace": Lms(
            {
                "index.html": "",
                "1201-3301 - Jo Doe - Sep 14, 2026 905 PM/work.zip": zip_bytes(
                    tmp_path, {"main.py": WRONG}
                ),
                "1201-3301 - Jo Doe - Sep 14, 2026 1005 PM/work.zip": zipped,
                "1202-3301 - Al Roé - Sep 15, 2026 800 AM - main.py": WRONG,
            },
            "OrgDefinedId,Username,Last Name,First Name,"
            "Prog 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\r\n"
            "#1202,#jdoe2,Doe,Jo,,#\r\n#1201,#aroe7,Roé,Al,,#\r\n#3,#bpoe,Poe,Bo,,#\r\n",
            "OrgDefinedId,Username,Prog 1 Points Grade <Numeric MaxPoints:10>,"
            "End-of-Line Indicator\r\n#1202,#jdoe2,9.5,#\r\n#1201,#aroe7,4,#\r\n",
            "cp1252",
        ),
        "gradescope to canvas": Lms(
            {
                "assignment_7_export/submission_metadata.yml": (
                    "submission_1:\n  :submitters:\n  - :name: Jo Doe\n"
                    "    :email: jdoe2@example.edu\n"
                    "submission_2:\n  :submitters:\n  - :name: Al Roé\n    :email: al@example.org\n"
                ),
                "assignment_7_export/submission_1/main.py": RIGHT,
                "assignment_7_export/submission_2/main.py": WRONG,
            },
            canvas_book,
            to_canvas,
        ),
    }


@pytest.mark.parametrize(
    "name",
    ["blackboard", "blackboard xls", "canvas", "moodle", "brightspace", "gradescope to canvas"],
)
def test_from_download_to_upload(tmp_path, name):
    lms, out = cases(tmp_path)[name], tmp_path / "out"
    gradebook, marks = tmp_path / f"gradebook{lms.suffix}", tmp_path / "marks.csv"
    gradebook.write_bytes(lms.gradebook.encode(lms.encoding))
    marks.write_text("student,criterion,points\nJo Doe,process-work,2.5\nAl Roe,process-work,1\n")

    batch(make_zip(tmp_path / "download.zip", lms.download), out)
    succeed("review", out, "--from-csv", marks)
    said = succeed("export", out, "--gradebook", gradebook).stdout

    expected = lms.upload.encode(lms.encoding)
    assert (out / f"upload{lms.suffix}").read_bytes() == expected
    assert "In the gradebook, with no mark (1):" in said and "Poe" in said
    assert {page.stem for page in (out / "feedback").iterdir()} == set(grades(out))


def test_a_bundled_assignment_in_c(tmp_path):
    sources = {p.name: p.read_bytes() for p in (ROOT / "reference" / "guess01" / "c").iterdir()}
    download = {f"doejo_4101_9{i}_{name}": text for i, (name, text) in enumerate(sources.items())}
    download["roeal_4102_80_main-1.c"] = "int main(void) { return 0 }"
    book = "Student,ID,Section,Prog 1 (771)\nPoints Possible,,,100\nJo,4101,A,{}\nAl,4102,A,{}\n"
    (tmp_path / "book.csv").write_text(book.format("", "EX"))
    out = tmp_path / "out"

    succeed("batch", "guess01", make_zip(tmp_path / "submissions.zip", download), "--out", out)
    assert [row["score"] for row in grades(out).values()] == ["55", "0"]
    refused = run_grader("export", out, "--gradebook", tmp_path / "book.csv")
    assert refused.returncode == 2 and "out of 100, and the rubric is out of 55" in refused.stderr
    assert (
        "excused" in succeed("export", out, "--gradebook", tmp_path / "book.csv", "--scale").stdout
    )
    assert (out / "upload.csv").read_text() == "Student,ID,Section,Prog 1 (771)\nJo,4101,A,100\n"
