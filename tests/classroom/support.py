"""A tiny course's class, and the downloads and gradebooks that each LMS would make of it."""

import csv
import json
import time
import zipfile
from pathlib import Path

from grader.classroom.downloads import open_download
from tests.support import run_grader

FIXTURES = Path(__file__).parent / "fixtures"
COURSE = FIXTURES / "course"


def program(times=2, word="large", tag=""):
    return f"number = int(input('Number? '))\nprint(number * {times})\nprint({word!r})\n# {tag}\n"


def make_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def zip_bytes(tmp_path, files):
    return make_zip(tmp_path / "inner.zip", files).read_bytes()


def read(path, lms=None):
    """What a download holds: {student ids: {file name: text}}, and the download itself."""
    with open_download(path, lms) as download:
        found = {
            " ".join(student.id for student in attempt.students): {
                file.path: file.head(1000).decode() for file in attempt.files
            }
            for attempt in download.attempts
        }
        return found, download


def batch_arguments(source, out, *more, course=COURSE):
    return ["batch", "doubler", source, "--out", out, "--course", course, *more]


def batch(source, out, *more, course=COURSE, **options):
    return succeed(*batch_arguments(source, out, *more, course=course), **options)


def succeed(*arguments, **options):
    done = run_grader(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done


def grades(out):
    with (out / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def scores(out):
    return {student: row["score"] for student, row in grades(out).items()}


def results(out):
    return {path.stem: json.loads(path.read_text()) for path in (out / "results").iterdir()}


def wait_until(condition):
    deadline = time.monotonic() + 180  # only so that a broken test ends
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def receipt(name, user, title, files, comments="There are no student comments for this."):
    listed = "".join(f"\tOriginal filename: {a}\n\tFilename: {b}\n\n" for a, b in files.items())
    return (
        f"Name: {name} ({user})\nAssignment: {title}\n"
        "Date Submitted: Monday, September 14, 2026 9:05:33 PM CDT\n"
        "Current Grade: Needs Grading\n\n"
        "Submission Field:\nThere is no student submission text data for this assignment.\n\n"
        f"Comments:\n{comments}\n\n"
        f"Files:\n{listed or 'No files were attached to this submission.'}"
    )


def blackboard_attempt(name, user, stamp, files, title="Prog 1", **more):
    prefix = f"{title}_{user}_attempt_{stamp}"
    stored = {file: f"{prefix}_{file}" for file in files}
    return {
        f"{prefix}.txt": receipt(name, user, title, stored, **more),
        **{stored[file]: content for file, content in files.items()},
    }
