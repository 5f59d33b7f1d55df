"""Brightspace: `<id>-<id> - <name> - <date>`, as a folder or before ` - <file>`."""

import re
from collections.abc import Sequence
from datetime import datetime

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch
from grader.classroom.people.names import words_of
from grader.classroom.store.records import Student, Upload

_NAME = re.compile(
    r"(?P<id>[0-9]{1,20}-[0-9]{1,20}) ?- (?P<name>.+?) ?- "
    r"(?P<date>(?:(?! - ).){0,30}?(?:19|20)[0-9]{2}(?:(?! - ).){0,30}?)(?: - (?P<file>.+))?",
    re.S,
)
_CLOCK = re.compile(
    r"(?<![0-9])(?P<hour>[0-9]{1,2})[_:.h ]{0,3}(?P<minute>[0-9]{2})\s*"
    r"(?:(?P<half>[ap])\.?\s?m\.?)?(?:\s*\([0-9]+\))?\s*$",
    re.I,
)
# How each month begins in English, French, Spanish, Portuguese, German and Dutch.
_MONTHS = (
    "jan ene",
    "feb fev",
    "mar mrt maa",
    "apr avr abr",
    "may mai mei",
    "jun juin",
    "jul juil",
    "aug aou ago",
    "sep set",
    "oct okt out",
    "nov",
    "dec dic dez",
)


def read(top: Sequence[Branch]) -> Download:
    download = Download("brightspace")
    attempts: dict[tuple[str, str, str], Attempt] = {}
    for branch in top:
        found = _NAME.fullmatch(branch.name)
        if found and (found["file"] or not branch.file):
            student = Student(id=found["id"], name=found["name"])
            attempt = attempts.setdefault(
                (found["id"], found["name"], found["date"]),
                Attempt((student,), time=parse_date(found["date"])),
            )
            attempt.uploads.append(Upload(name=branch.name, time=attempt.time))
            within = (found["file"],) if found["file"] else ()
            attempt.items += [branch.file.named(*within)] if branch.file else []
            attempt.items += [item.named(*within, *item.parts) for item in branch.items]
        elif branch.name != "index.html":  # Brightspace's own list of the hand-ins
            download.strays.append(branch)
    download.attempts = list(attempts.values())
    return download


def folder_of(name: str) -> tuple[str, str] | None:
    """The numbers in a downloaded name, and that name without any file's."""
    found = _NAME.fullmatch(name)
    return (found["id"], name[: found.end("date")]) if found else None


def months_in(words: Sequence[str]) -> list[int]:
    """The last is the one meant, as a weekday such as `mardi` may come before it."""
    return [
        month
        for word in words
        for month, beginnings in enumerate(_MONTHS, 1)
        if word.startswith(tuple(beginnings.split()))
    ]


def parse_date(text: str) -> datetime | None:
    """`Sep 14, 2026 905 PM` and its like. None where the order of day and month is a guess."""
    clock = _CLOCK.search(text)
    if not clock:
        return None
    words = words_of(text[: clock.start()])
    numbers = [int(word) for word in words if re.fullmatch("[0-9]+", word)]
    months = months_in(words)
    if months and len(numbers) == 2:
        year, month, day = max(numbers), months[-1], min(numbers)
    elif len(numbers) == 3 and numbers[0] > 31:
        year, month, day = numbers
    else:
        return None
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    try:
        return datetime(year, month, day, hour, int(clock["minute"]))
    except (ValueError, OverflowError):
        return None
