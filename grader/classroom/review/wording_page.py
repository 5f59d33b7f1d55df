"""The page on which a question about wording is answered."""

from typing import Any

from flask import abort, request
from werkzeug import Response

from grader.classroom.review.desk import Desk
from grader.classroom.review.examples import Example, keep_example, kept_example, present_example
from grader.classroom.store.questions import WordingQuestion, wording_questions
from grader.classroom.store.standings import Class, load_class
from grader.classroom.store.values import ANSWER, Answer


class WordingPage:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def wording(self, question_id: str) -> str | Response:
        desk = self._desk
        marked = load_class(desk.folder)
        if (question := question_named(marked, question_id)) is None:
            return desk.go(done=request.args.get("done"))
        if question.wording.is_played:
            if request.method == "POST":
                abort(400, "This question is answered by playing the program.")
            return desk.go(f"play/{question.id}", done=request.args.get("done"))
        example = kept_example(desk.folder, question) or present_example(desk.folder, question)
        if request.method == "GET":
            return render_question(desk, "wording.html", marked, question, example)
        choices = {str(index): choice for index, choice in enumerate(question.wording.choices)}
        if (chosen := request.form["choice"]) not in ("", *choices):
            abort(400, "That is not one of the answers.")
        return save_answer(desk, question, example, choices.get(chosen))


def question_named(marked: Class, question_id: str) -> WordingQuestion | None:
    return next((q for q in wording_questions(marked) if q.id == question_id), None)


def render_question(
    desk: Desk,
    template: str,
    marked: Class,
    question: WordingQuestion,
    example: Example | None,
    **values: Any,
) -> str:
    result = desk.folder.result(example.student) if example else None
    return desk.render(
        template,
        marked,
        question=question,
        example=example,
        example_of=marked.standings.get(example.student) if example else None,
        result=result and example and result.model_copy(update={"sources": example.sources}),
        steps=marked.decisions.history.about((ANSWER, question.wording.key)),
        **values,
    )


def save_answer(
    desk: Desk, question: WordingQuestion, example: Example | None, choice: str | None
) -> Response:
    """None takes the answer back."""
    wording = question.wording
    keep_example(desk.folder, question, example)
    with desk.folder.deciding() as decisions:
        act = desk.act(decisions)
        answer = None if choice is None else Answer(choice=choice, **dict(wording))
        decisions.record(act, (ANSWER, wording.key), answer)
    desk.remarker.wake()
    if desk.refresh().decisions.answer_to(wording.key).dispute:
        return desk.go(f"wording/{question.id}")
    return desk.go("next", done=act.id)
