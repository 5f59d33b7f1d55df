"""Moodle: `<name>_<participant id>_assignsubmission_<kind>`, as a folder or before a file name."""

import re
from collections.abc import Sequence

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch
from grader.classroom.people.names import identifier, squeezed
from grader.classroom.store.records import Student, Upload

# The default group has no id.
_NAME = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>[0-9]+))?_assignsubmission_(?P<kind>[a-z]+)(?:_(?P<file>.*))?", re.S
)
_PARTICIPANT = (
    *("participant", "participante", "partecipante", "teilnehmer", "teilnehmerin", "deelnemer"),
    *("deltagare", "deltager", "deltaker", "osallistuja", "uczestnik", "участник", "参加者"),
)


def is_blind(name: str) -> bool:
    """Under blind marking, one word stands for every name."""
    return squeezed(name) in _PARTICIPANT


def read(top: Sequence[Branch]) -> Download:
    download = Download("moodle")
    attempts: dict[tuple[str, str], Attempt] = {}
    for branch in top:
        found = _NAME.fullmatch(branch.name)
        if not found or (branch.file and not found["file"]):
            download.strays.append(branch)
            continue
        name, number = found["name"], found["id"]
        student = Student(
            id=identifier(number or name), name=name, keys={"moodle": number} if number else {}
        )
        attempt = attempts.setdefault((name, number), Attempt((student,)))
        attempt.uploads.append(Upload(name=branch.name))
        within = (found["file"],) if found["file"] else ()
        attempt.items += [branch.file.named(*within)] if branch.file else []
        attempt.items += [item.named(*within, *item.parts) for item in branch.items]
    download.attempts = list(attempts.values())
    return download
