"""A class of each LMS, from its download to both uploads.

Jo is on time. Al is 33 hours late. Bo is as late, but has an extension. Cy has copied Jo.
"""

import csv
import io
import json
import zipfile
from datetime import datetime

import pytest

from tests.classroom.markers import Person, to_text
from tests.classroom.support import batch, blackboard_attempt, grades, make_zip, program, succeed
from tests.support import write_files

ON_TIME, LATE = datetime(2026, 10, 2, 21, 5), datetime(2026, 10, 4, 9, 0)
OWN = """def twice(value):
    parts = [value for _ in range(2)]
    return sum(part for part in parts)

def verdict(value):
    return ["large", "large"][value % 2]

number = int(input('Number? '))
print(twice(number))
print(verdict(number))
"""
COPY = "# All my own work\n" + OWN.replace("value", "x").replace("twice", "f").replace("part", "p")
CLASS = [
    (1, "Jo Doe", ON_TIME, OWN),
    (2, "Al Roe", LATE, program()),
    (3, "Bo Poe", LATE, program(times=3)),
    (4, "Cy Loe", ON_TIME, COPY),
]
GRADES = {"Jo Doe": "10", "Al Roe": "7", "Bo Poe": "4", "Cy Loe": "9.5"}


def canvas(number, name, time, text):
    first, last = name.split()
    prefix = f"{last}{first}".lower() + "_LATE" * (time == LATE) + f"_410{number}_900{number}_"
    row = {"Student": f"{last}, {first}", "ID": f"410{number}", "Section": "A", "Doubler (7)": ""}
    return {f"{prefix}a.py": text}, row, f"{prefix}feedback.html"


def moodle(number, name, time, text):
    folder = f"{name}_550{number}_assignsubmission_file"
    row = {
        "Identifier": f"Participant 550{number}",
        "Full name": name,
        "Grade": "",
        "Maximum Grade": "10.00",
        "Last modified (submission)": f"{time:%A, %d %B %Y, %I:%M %p}",
        "Last modified (grade)": "-",
    }
    return {f"{folder}/a.py": text}, row, f"{folder}/feedback.html"


def brightspace(number, name, time, text):
    folder = f"120{number}-3301 - {name} - {time:%b %d, %Y %I%M %p}"
    row = dict(zip(("First Name", "Last Name"), name.split(), strict=True))
    row = {"Username": f"#u{number}", **row, "Doubler Points Grade <Numeric MaxPoints:10>": ""}
    return {f"{folder}/a.py": text}, row, f"{folder}/feedback.html"


def blackboard(number, name, time, text):
    files = blackboard_attempt(name, f"u{number}", f"{time:%Y-%m-%d-%H-%M-%S}", {"a.py": text})
    comments = ("Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format")
    blank = dict.fromkeys(("Prog 1 [Total Pts: 10 Score] |3", *comments), "")
    return files, {"Username": f"u{number}", **blank}, None


@pytest.mark.parametrize("lms", [canvas, moodle, brightspace, blackboard])
def test_from_the_download_to_both_uploads(tmp_path, lms):
    files, rows, addresses = zip(*(lms(*student) for student in CLASS), strict=True)
    sheets = {
        "book.csv": to_text(rows),
        "extensions.csv": "student,due\nBo Poe,2026-10-05\n",
        "times.csv": f"student,handed_in\nAl Roe,{LATE}\nBo Poe,{LATE}\n",
    }
    write_files(tmp_path, sheets)
    download = make_zip(tmp_path / "class.zip", {n: t for own in files for n, t in own.items()})
    out, book = tmp_path / "marks", tmp_path / "book.csv"
    times = {canvas: ["--times", tmp_path / "times.csv"], moodle: ["--times", book]}.get(lms, [])
    policy = [
        "--due",
        "2026-10-02 23:59",
        "--late-penalty",
        "10%/day",
        "--cutoff",
        "2026-10-04 12:00",
    ]

    batch(
        download, out, *policy, "--extensions", tmp_path / "extensions.csv", *times, "--jobs", "1"
    )
    jo, al, bo, cy = ids = [
        next(student for student, row in grades(out).items() if last in row["name"].lower())
        for last in ("doe", "roe", "poe", "loe")
    ]
    kim, zoe = Person(out, "Kim"), Person(out, "Zoë")
    for marker, student, points in ((kim, jo, 3), (zoe, al, 2), (kim, bo, 1), (zoe, cy, 2.5)):
        marker.give(student, str(points), f"For {student} alone.")
    kim.close()
    zoe.close()
    pairs = json.loads(succeed("similar", out, "--format", "json").stdout)["pairs"]
    said = succeed("export", out, "--gradebook", book).stdout

    assert set(pairs[0]["students"]) == {jo, cy}
    assert (grades(out)[al]["raw_score"], grades(out)[al]["late_penalty"]) == ("9", "2")
    uploaded = list(csv.DictReader(io.StringIO((out / "upload.csv").read_text())))
    key, column = next(iter(rows[0])), next(title for title, cell in rows[0].items() if not cell)
    expected = [(row[key], grade) for row, grade in zip(rows, GRADES.values(), strict=True)]
    assert [(row[key], row[column]) for row in uploaded] == expected
    if lms is blackboard:
        feedback = [row["Feedback to Learner"] for row in uploaded]
    else:
        with zipfile.ZipFile(out / "feedback.zip") as archive:
            assert sorted(archive.namelist()) == sorted(addresses)
            feedback = [archive.read(address).decode() for address in addresses]
    assert f"to {lms.__name__.title()}: " in said
    for student, page in zip(ids, feedback, strict=True):
        assert [other for other in ids if f"For {other} alone." in page] == [student]
        assert ("the late penalty is 2" in page) == (student == al)
        assert "7351" not in page  # typed by the hidden check, which Bo fails
