"""The page on which a question about wording is answered."""

import contextlib
from pathlib import Path

from flask import abort, request
from werkzeug import Response

from grader.classroom.review.desk import Desk
from grader.classroom.store.decisions import ANSWER, Answer
from grader.classroom.store.questions import WordingQuestion, wording_questions
from grader.classroom.store.standings import load_class
from grader.classroom.store.storage import Damaged, read_record, write_whole
from grader.marking.result import CheckResult, Record, SourceRecord


class Example(Record):
    """A program that asks the question. It is kept, since no result asks once it is answered."""

    student: str
    check: CheckResult | None
    sources: tuple[SourceRecord, ...]


class WordingPage:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def wording(self, question_id: str) -> str | Response:
        desk = self._desk
        marked = load_class(desk.folder)
        question = next((q for q in wording_questions(marked) if q.id == question_id), None)
        if question is None:
            return desk.go(done=request.args.get("done"))
        wording, example = question.wording, self._example(question)
        subject = (ANSWER, wording.key)
        if request.method == "GET":
            result = desk.folder.result(example.student) if example else None
            return desk.render(
                "wording.html",
                marked,
                question=question,
                example=example,
                example_of=marked.standings.get(example.student) if example else None,
                result=result
                and example
                and result.model_copy(update={"sources": example.sources}),
                steps=marked.decisions.history.about(subject),
            )
        choices = {str(index): choice for index, choice in enumerate(wording.choices)}
        if (chosen := request.form["choice"]) not in ("", *choices):
            abort(400, "That is not one of the answers.")
        if example and example.check:
            write_whole(self._kept(question), example.model_dump_json())
        with desk.folder.deciding() as decisions:
            act = desk.act(decisions)
            answer = Answer(choice=choices[chosen], **dict(wording)) if chosen else None
            decisions.record(act, subject, answer)
        desk.remarker.wake()
        if desk.refresh().decisions.answer_to(wording.key).dispute:
            return desk.go(f"wording/{question.id}")
        return desk.go("next", done=act.id)

    def _kept(self, question: WordingQuestion) -> Path:
        return self._desk.folder.internal / "questions" / f"{question.id}.json"

    def _example(self, question: WordingQuestion) -> Example | None:
        with contextlib.suppress(Damaged):
            if kept := read_record(self._kept(question), Example):
                return kept
        unasked = None
        for standing in question.standings:
            if result := self._desk.folder.result(standing.student.id):
                checks = (check for criterion in result.criteria for check in criterion.checks)
                check = next((c for c in checks if c.wording == question.wording), None)
                example = Example(student=result.student, check=check, sources=result.sources)
                if check or question.answer:
                    return example
                unasked = unasked or example
        return unasked
