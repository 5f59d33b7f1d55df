"""A program that asks a question. It is kept, since no result asks once the answer is in."""

import contextlib
from pathlib import Path

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.questions import WordingQuestion
from grader.classroom.store.storage import Damaged, read_record, write_whole
from grader.marking.result import CheckResult, Record, SourceRecord


class Example(Record):
    student: str
    check: CheckResult | None
    sources: tuple[SourceRecord, ...]


def _place(folder: ClassFolder, question: WordingQuestion) -> Path:
    return folder.internal / "questions" / f"{question.id}.json"


def keep_example(folder: ClassFolder, question: WordingQuestion, example: Example | None) -> None:
    if example and example.check:
        write_whole(_place(folder, question), example.model_dump_json())


def kept_example(folder: ClassFolder, question: WordingQuestion) -> Example | None:
    with contextlib.suppress(Damaged):
        return read_record(_place(folder, question), Example)
    return None


def present_example(folder: ClassFolder, question: WordingQuestion) -> Example | None:
    unasked = None
    for standing in question.standings:
        if result := folder.result(standing.student.id):
            checks = (check for criterion in result.criteria for check in criterion.checks)
            check = next((c for c in checks if c.wording == question.wording), None)
            example = Example(student=result.student, check=check, sources=result.sources)
            if check or question.answer:
                return example
            unasked = unasked or example
    return unasked
