"""The page on which the queue is split between markers."""

import re
from collections import Counter

from flask import request
from werkzeug import Response

from grader.classroom.review.desk import Desk
from grader.classroom.store.markers import marker_name
from grader.classroom.store.questions import mark_questions
from grader.classroom.store.shares import QUEUE, dealt, marker_of, marker_of_part, split_of
from grader.classroom.store.standings import Class, load_class
from grader.classroom.store.values import Split
from grader.errors import GraderError


class SplitPage:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def split(self) -> str | Response | tuple[str, int]:
        desk = self._desk
        if request.method == "GET":
            return self._show()
        try:
            with desk.folder.deciding() as decisions:
                act = desk.act(decisions)
                split = _split_asked_for(load_class(desk.folder, decisions=decisions))
                decisions.record(act, QUEUE, split)
        except GraderError as error:
            return self._show(str(error)), 400
        return desk.go("split", done=act.id)

    def _show(self, mistake: str = "") -> str:
        marked = load_class(self._desk.folder)
        decision, questions = split_of(marked), mark_questions(marked)
        split = decision.value
        usual = "\n".join(split.markers if split else [self._desk.marker])
        return self._desk.render(
            "split.html",
            marked,
            decision=decision,
            names=request.form.get("markers", usual),
            by=request.form.get("by", split.by if split else "student"),
            loads=Counter(marker_of(split, q.standing, q.line) for q in questions if split),
            sizes=Counter(question.line.criterion.id for question in questions),
            marker_of_part=marker_of_part,
            steps=marked.decisions.history.about(QUEUE),
            mistake=mistake,
        )


def _split_asked_for(marked: Class) -> Split | None:
    form = request.form
    if form["action"] == "end":
        return None
    typed = (marker_name(name) for name in form.get("markers", "").splitlines() if name.strip())
    markers = list({name.casefold(): name for name in typed}.values())
    if len(markers) == 1:  # a list on one line
        markers = [name for name in re.split(r" ?[,;] ?", markers[0]) if name]
    if len(markers) < 2:
        raise GraderError("Name two markers or more, each on a line of their own.")
    if form["action"] == "assign":
        chosen = {c.id: form.get(f"share:{c.id}", "") for c in marked.roster.scheme.criteria}
        shares = {criterion: name for criterion, name in chosen.items() if name in markers}
        return Split(by="criterion", markers=tuple(markers), shares=shares)
    return dealt(marked, "criterion" if form.get("by") == "criterion" else "student", markers)
