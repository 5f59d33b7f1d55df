"""Whatever people are called, each LMS's names are read back; and no name breaks a reader."""

import io
from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.classroom.downloads import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader.classroom.downloads.listing import Item, branches
from grader.classroom.people.names import identifier
from tests.classroom.support import blackboard_attempt

words = st.text("abcXYZéßøñ李'", min_size=1, max_size=8)
names = st.lists(words, min_size=1, max_size=4).flatmap(
    lambda parts: st.sampled_from([" ", "-", ", ", ". "]).map(lambda glue: glue.join(parts))
)
numbers = st.integers(1, 10**12).map(str)
logins = st.from_regex(r"[a-z][a-z0-9_.-]{0,10}[a-z0-9]", fullmatch=True)
titles = st.from_regex(r"[A-Z][a-z0-9_ ()#-]{0,14}[a-z0-9]", fullmatch=True)
files = st.from_regex(r"[A-Za-z][a-z0-9_ ()é-]{0,12}[a-z]\.(c|java|zip|tar\.gz)", fullmatch=True)
times = st.datetimes(datetime(2001, 1, 1), datetime(2099, 1, 1))
quick = settings(max_examples=60)


def listing(contents):
    return branches(
        [
            Item(tuple(path.split("/")), len(text), lambda text=text: io.BytesIO(text.encode()))
            for path, text in contents.items()
        ]
    )


def only(download):
    [attempt] = download.attempts
    assert not download.strays
    return attempt.students[0], [file.path for file in attempt.files], attempt


@quick
@given(names, logins, titles, files, times)
def test_blackboard(name, login, title, file, time):
    stored = blackboard_attempt(name, login, f"{time:%Y-%m-%d-%H-%M-%S}", {file: ""}, title)
    student, paths, attempt = only(blackboard.read(listing(stored)))
    assert (student.name, student.id, paths) == (name, login, [file])
    assert attempt.time == time.replace(microsecond=0)


@quick
@given(words, st.booleans(), numbers, numbers, files, st.sampled_from(["", "-1", "-7"]))
def test_canvas(name, late, user, upload, file, reused):
    stored = f"{name}{'_LATE' * late}_{user}_{upload}_{file.replace('.', reused + '.', 1)}"
    student, paths, attempt = only(canvas.read(listing({stored: ""})))
    assert (student.name, student.id, paths, attempt.late) == (name, user, [file], late)


@quick
@given(names, numbers, files, st.sampled_from(["/", "_/", "_"]))
def test_moodle(name, number, file, glue):
    stored = f"{name}_{number}_assignsubmission_file{glue}{file}"
    student, paths, _ = only(moodle.read(listing({stored: ""})))
    assert (student.name, student.id, paths) == (name, number, [file])


@quick
@given(names, numbers, numbers, files, times, st.sampled_from(["/", " - "]))
def test_brightspace(name, user, box, file, time, glue):
    date = f"{time:%b} {time.day}, {time.year} {time.hour % 12 or 12}{time:%M %p}"
    stored = f"{user}-{box} - {name} - {date}{glue}{file}"
    student, paths, attempt = only(brightspace.read(listing({stored: ""})))
    assert (student.name, student.id, paths) == (name, f"{user}-{box}", [file])
    assert attempt.time == time.replace(second=0, microsecond=0)


pieces = st.sampled_from(
    [
        *("_", "__", " - ", "-", ".", "..", "1", "007", "٣", "²", "_LATE", "anon", ".txt", ".zip"),
        *("_attempt_", "2026-09-14-21-05-33", "2026-19-44-21-05-33", "_assignsubmission_file"),
        *("1-2 - ", "Feb 31, 2026 9999 PM", "Sep 14, 2026 905 PM", "submission_1", "_1_2_"),
    ]
)
any_name = st.lists(pieces | words, min_size=1, max_size=9).map("".join)


@settings(max_examples=200)
@given(st.dictionaries(any_name, st.booleans(), max_size=5), st.text(max_size=40))
def test_no_file_is_dropped_in_silence(top, content):
    contents = {f"{name}/a.c" if is_folder else name: content for name, is_folder in top.items()}
    for reader in (blackboard, brightspace, canvas, gradescope, moodle, plain):
        download = reader.read(listing(contents))
        placed = sum(len(attempt.files) for attempt in download.attempts)
        # Blackboard's receipts are read, and not kept.
        receipts = len(download.attempts) if reader is blackboard else 0
        assert len(top) - receipts <= placed + len(download.strays) <= len(top)
        for attempt in download.attempts:
            assert all(
                student.id[0] != "." and "/" not in student.id for student in attempt.students
            )


@quick
@given(st.text(max_size=400))
def test_any_text_makes_a_safe_file_name(text):
    name = identifier(text)
    assert name.strip(". ") and not name.startswith(".")
    assert len(name.encode()) <= 200 and not set(name) & set("/\\\0\n\x1b")
