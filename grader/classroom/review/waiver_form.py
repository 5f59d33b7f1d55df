"""Waives a student's late penalty, or takes the waiver back."""

from flask import request
from werkzeug import Response

from grader.classroom.review.desk import HANDIN_CHANGED, Desk
from grader.classroom.review.mark_page import MarkPage, standing_asked_for, typed_text
from grader.classroom.store.standings import load_class
from grader.classroom.store.values import Waiver, waiver_of
from grader.errors import GraderError


class WaiverForm:
    def __init__(self, desk: Desk, marks: MarkPage) -> None:
        self._desk = desk
        self._marks = marks

    def waiver(self) -> Response | tuple[str, int]:
        desk, form = self._desk, request.form
        try:
            with desk.folder.deciding() as decisions:
                standing = standing_asked_for(load_class(desk.folder, decisions=decisions))
                entry, act, alone = standing.entry, desk.act(decisions), "alone" in form
                if form.get("digest") != entry.digest:
                    raise GraderError(HANDIN_CHANGED)
                waiver = Waiver(reason=typed_text("reason"), alone=alone, digest=entry.digest)
                value = None if form["action"] == "withdraw" else waiver
                decisions.share(act, entry, waiver_of(standing.student.id), value, alone=alone)
        except GraderError as error:
            return self._marks.refuse(error)
        desk.refresh()
        criterion = request.args.get("criterion")
        return desk.go("mark", student=standing.student.id, criterion=criterion, done=act.id)
