"""decisions.json as text: format 2 is the history, and format 1 is migrated as it is read."""

import json
from datetime import datetime, timezone
from pathlib import Path

from pydantic import ConfigDict

from grader.classroom.store.decisions import value_of
from grader.classroom.store.history import Step, Subject
from grader.classroom.store.storage import Damaged, digest_of, later_format, understanding
from grader.classroom.store.values import ANSWER, KINDS, MARK, Answer, Mark
from grader.errors import GraderError
from grader.marking.result import Record

FORMAT = 2


class _Format2(Record):
    steps: tuple[Step, ...]


class _TimedMark(Mark):
    time: datetime | None = None


class _Format1(Record):
    model_config = ConfigDict(extra="forbid")

    format: int
    marks: dict[str, dict[str, _TimedMark]]
    answers: dict[str, Answer]


def to_text(steps: list[Step]) -> bytes:
    """A step to a line, so that it can be searched and compared."""
    lines = ",\n".join(step.model_dump_json() for step in steps)
    return f'{{"format": {FORMAT}, "steps": [\n{lines}\n]}}\n'.encode()


def from_text(content: bytes, path: Path) -> tuple[int, tuple[Step, ...]]:
    """Gives the format that it was in, and the steps."""
    with understanding(path):
        data = json.loads(content)
        found = data.get("format") if isinstance(data, dict) else None
        if found == 1:
            return 1, _migrated(_Format1.model_validate(data))
        if found is None:
            raise Damaged(path, "it names no format")
        if found != FORMAT:
            raise later_format(path, found, FORMAT)
        steps = _Format2.model_validate(data).steps
        _check(steps, path)
        return FORMAT, steps


def _check(steps: tuple[Step, ...], path: Path) -> None:
    earlier: set[str] = set()
    for step in steps:
        kind, *parts = step.subject
        if kind not in KINDS:  # to pass over it might give a wrong mark
            raise GraderError(f"{path} holds a decision of the kind '{kind}'. Upgrade the grader.")
        if len(parts) != KINDS[kind].parts or step.id in earlier:
            raise Damaged(path, f"step {step.id} is not well formed")
        if not earlier.issuperset(step.replaces):
            raise Damaged(path, f"step {step.id} follows one that is not there")
        value_of(step)
        earlier.add(step.id)


def _migrated(old: _Format1) -> tuple[Step, ...]:
    marks = [
        _step((MARK, student, criterion), mark, mark.time and mark.time.astimezone(timezone.utc))
        for student, given in old.marks.items()
        for criterion, mark in given.items()
    ]
    marks.sort(key=lambda step: step.time.timestamp() if step.time else 0)
    return (*(_step((ANSWER, key), answer, None) for key, answer in old.answers.items()), *marks)


def _step(subject: Subject, record: Record, time: datetime | None) -> Step:
    """Its id follows from its content, so that a backup in format 1 gives the same steps."""
    value = record.model_dump(mode="json", exclude={"time"}, exclude_defaults=True)
    step_id = digest_of(json.dumps([subject, value, str(time)], sort_keys=True))[:12]
    return Step(id=step_id, action=step_id, time=time, by="", subject=subject, value=value)
