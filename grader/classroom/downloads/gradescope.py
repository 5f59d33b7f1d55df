"""Gradescope: a `submission_<id>` folder each, and submission_metadata.yml to say whose."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import IO

import yaml

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch
from grader.classroom.people.names import identifier
from grader.classroom.store.records import KeyKind, Student, Upload
from grader.errors import GraderError, is_machine_fault

_METADATA = "submission_metadata.yml"
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:\d\d)?")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read(top: Sequence[Branch]) -> Download:
    metadata = next((b.file for b in top if b.name == _METADATA and b.file), None)
    if not (metadata and metadata.open):
        return Download("gradescope", strays=list(top))
    try:
        with metadata.open() as file:
            attempts = _described(file)
    except Exception as error:  # from YAML, or from any of the zip's decompressors
        if is_machine_fault(error):
            raise
        cause = " ".join(str(error).split())
        raise GraderError(f"{_METADATA} is damaged ({cause}). Export it again.") from error
    download = Download("gradescope")
    for branch in top:
        if branch.file is None and re.fullmatch(r"submission_[0-9]+", branch.name):
            attempts.setdefault(branch.name, Attempt(()))
        if branch.name in attempts:
            attempts[branch.name].items = [branch.file] if branch.file else list(branch.items)
        elif branch.name != _METADATA:
            download.strays.append(branch)
    present = {branch.name for branch in top}
    for name, attempt in attempts.items():
        attempt.uploads = [Upload(name=name, time=attempt.time)]
        if name not in present:
            attempt.obstacle = f"{_METADATA} lists {name}, which the download lacks."
        if not attempt.students:
            attempt.students = (Student(id=identifier(name)),)
            attempt.notes.append(f"{_METADATA} does not say whose this is.")
    download.attempts = list(attempts.values())
    return download


def _described(file: IO[bytes]) -> dict[str, Attempt]:
    attempts: dict[str, Attempt] = {}
    people: dict[str, dict[str, dict[str, str]]] = {}
    for (submission, *path), value in _scalars(file):
        attempt = attempts.setdefault(submission, Attempt(()))
        if path == ["created_at"]:
            attempt.time = _time(value)
        elif len(path) == 3 and path[0] == "submitters":
            people.setdefault(submission, {}).setdefault(path[1], {})[path[2]] = value
    for submission, submitters in people.items():
        attempts[submission].students = tuple(map(_student, submitters.values()))
    return attempts


def _scalars(file: IO[bytes]) -> Iterator[tuple[list[str], str]]:
    """Streams each value with the keys that lead to it: the file holds every past result."""
    path: list[str | int | None] = []  # an index in a list; in a mapping, None awaits a key
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(file, Loader=_Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
        elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent) and path:
            if isinstance(event, yaml.ScalarEvent):
                anchors[event.anchor] = event.value
            value = anchors.get(event.anchor, "")
            if path[-1] is None:
                path[-1] = value.lstrip(":")
                continue
            if 2 <= len(path) <= 4:
                yield [str(step) for step in path], value
        if path:
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None


def _student(details: dict[str, str]) -> Student:
    given = {key: value for key, value in details.items() if value not in ("", "~", "null")}
    fields: dict[KeyKind, str] = {"email": "email", "number": "sid"}
    keys = {kind: given[field] for kind, field in fields.items() if field in given}
    name = given.get("name", "")
    return Student(id=identifier(next(iter(keys.values()), name)), name=name, keys=keys)


def _time(text: str) -> datetime | None:
    found = _TIME.fullmatch(text)
    if not found:
        return None
    zone = "+00:00" if found[3] in (None, "Z") else found[3]
    try:
        return datetime.fromisoformat(f"{found[1]}T{found[2]}{zone}")
    except ValueError:
        return None
