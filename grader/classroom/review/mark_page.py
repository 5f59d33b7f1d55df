"""The page on which one student's marks are given."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import abort, request
from werkzeug import Response

from grader.classroom.review.desk import HANDIN_CHANGED, RUBRIC_CHANGED, Desk
from grader.classroom.review.drafts import Draft
from grader.classroom.review.files import FileBrowser
from grader.classroom.review.source_view import SourceView
from grader.classroom.review.ticks import Offer, offers, with_ticks
from grader.classroom.sheets.table import parse_number
from grader.classroom.store.decisions import Act, Decisions, typed_points
from grader.classroom.store.shares import marker_of, share_of, split_of
from grader.classroom.store.standings import Class, Line, Standing, load_class
from grader.classroom.store.values import MARK, SAVED, Mark, deducted, waiver_of
from grader.errors import GraderError
from grader.marking.result import Points


def standing_asked_for(marked: Class) -> Standing:
    student = request.args.get("student", "")
    return marked.standings.get(student) or abort(404, "There is no such student.")


class MarkPage:
    def __init__(self, desk: Desk, browser: FileBrowser) -> None:
        self._desk = desk
        self._browser = browser

    def mark(self) -> str | Response | tuple[str, int]:
        desk, named = self._desk, request.args.get("criterion", "")
        marked = load_class(desk.folder)
        standing = standing_asked_for(marked)
        here = {"student": standing.student.id, "criterion": named}
        if (line := standing.line(named)) is None:
            line = next((x for x in standing.all_lines if x.pending or x.doubt), standing.lines[0])
            if request.method == "POST":
                mistake = f"Nothing was saved: {named} is not in the rubric now."
                return self._show(marked, standing, line, mistake), 400
            here["criterion"] = line.criterion.id
            return desk.go("mark", **here, done=request.args.get("done"))
        if request.method == "GET":
            return self._show(marked, standing, line)
        action = request.form.get("action", "save")
        if action == "discard":
            self._keep_draft(is_spent=True)
            return desk.go("mark", **here)
        try:
            with desk.folder.deciding() as decisions:
                act = desk.act(decisions)
                _decide(decisions, act, action, load_class(desk.folder, decisions=decisions))
        except GraderError as error:
            return self._show(marked, standing, line, str(error)), 400
        if action in ("save", "full", "zero"):
            self._keep_draft(is_spent=True)
        now = standing_asked_for(desk.refresh())
        if disputed := next((x for x in now.all_lines if _is_disputed_by(x, act)), None):
            return desk.go("mark", student=now.student.id, criterion=disputed.criterion.id)
        goes_on = action == "zero" or (line.question and action != "withdraw")
        return desk.go("next" if goes_on else "mark", **here, done=act.id)

    def refuse(self, error: GraderError) -> tuple[str, int]:
        """The page again, for another of its forms, with what was typed there."""
        marked = load_class(self._desk.folder)
        standing = standing_asked_for(marked)
        line = standing.line(request.args.get("criterion", "")) or standing.lines[0]
        return self._show(marked, standing, line, str(error)), 400

    def draft(self) -> Response:
        self._keep_draft(is_spent=False)
        return Response(status=204)

    def _keep_draft(self, *, is_spent: bool) -> None:
        form = request.form
        if typed_at := form.get("typed_at", 0, type=int):
            draft = Draft(
                student=request.args["student"],
                criterion=request.args["criterion"],
                points="" if is_spent else form.get("points", ""),
                comment="" if is_spent else typed_text("comment"),
                applied=() if is_spent else tuple(form.getlist("applied")),
                start="" if is_spent else form.get("start", ""),
                typed_at=typed_at,
                is_spent=is_spent,
            )
            self._desk.drafts.keep(draft)

    def _show(self, marked: Class, standing: Standing, line: Line, mistake: str = "") -> str:
        desk, student, criterion = self._desk, standing.student.id, line.criterion.id
        result, split = desk.folder.result(student), split_of(marked).value
        found = [c for c in result.criteria if c.id == criterion] if result else []
        drafts, offered = desk.drafts.unsaved(), offers(marked.saved, criterion)
        return desk.render(
            "student.html",
            marked,
            standing=standing,
            line=line,
            result=result,
            checks=[check for c in found for check in c.checks if check.status != "passed"],
            files=self._browser.names(standing.entry),
            typed=_as_typed(line, drafts.get((student, criterion)), offered),
            offers=offered,
            source=SourceView.of(marked, standing, result),
            refused=request.form if request.method == "POST" else {},
            owner=marker_of(split, standing, line) if split else "",
            drafts=drafts,
            mistake=mistake,
            steps=marked.decisions.marking_steps(standing.entry, student, criterion),
            waiver_steps=marked.decisions.history.about(waiver_of(student)),
            here={"student": student, "criterion": criterion},
            left=len(share_of(marked, desk.marker)),
        )


def _as_typed(line: Line, draft: Draft | None, offered: Sequence[Offer]) -> dict[str, Any]:
    """What the form holds: what was just refused, or else the draft, or else the mark."""
    mark, form = line.mark, request.form
    typed: dict[str, Any] = {
        "points": "" if line.pending else str(line.points),
        "comment": mark.comment if mark else "",
        "applied": [comment.id for comment in mark.applied] if mark else [],
        "start": str(mark.start) if mark and mark.applied else "",
        "typed_at": 0,
    }
    if draft:
        typed = draft.model_dump()
    if "points" in form:
        return {name: form.get(name, typed[name]) for name in typed} | {
            "applied": form.getlist("applied")
        }
    if draft and draft.applied and (start := parse_number(draft.start)) is not None:
        ticked = [o.saved.comment for o in offered if o.saved.comment.id in draft.applied]
        typed["points"] = str(deducted(start, ticked, line.criterion.points))
    return typed


def _is_disputed_by(line: Line, act: Act) -> bool:
    return bool(line.decision.dispute) and any(s.action == act.id for s in line.decision.steps)


def typed_text(field: str) -> str:
    return request.form.get(field, "").replace("\r\n", "\n").strip()


def _decide(decisions: Decisions, act: Act, action: str, marked: Class) -> None:
    form, standing = request.form, standing_asked_for(marked)
    entry, line = standing.entry, standing.line(request.args["criterion"])
    if form.get("digest") != entry.digest:
        raise GraderError(HANDIN_CHANGED)
    is_for_a_stray = action in ("move", "drop")
    if (
        line is None
        or line.is_stray != is_for_a_stray
        or form.get("out_of", line.criterion.points, type=float) != line.criterion.points
    ):
        raise GraderError(RUBRIC_CHANGED)

    def give(line: Line, mark: Mark | None, alone: bool = "alone" in form) -> None:
        saw = act.saw if line.criterion.id == request.args["criterion"] else "pending"
        student, criterion = standing.student.id, line.criterion.id
        decisions.give(replace(act, saw=saw), entry, student, criterion, mark, alone=alone)

    def mark_of(line: Line, points: Points) -> Mark:
        out_of, title = line.criterion.points, line.criterion.title
        return Mark(
            points=points,
            comment=typed_text("comment"),
            digest=entry.digest,
            out_of=out_of,
            title=title,
        )

    if is_for_a_stray:
        _settle_stray(decisions, act, marked, standing, line)
    elif action == "withdraw":
        give(line, None)
    elif action == "zero":
        named = form.getlist("open")
        for other in standing.lines:
            if other.criterion.id in named:
                give(other, mark_of(other, 0))
    elif "keep" in form:
        step = next((s for s in line.decision.steps if s.id == form["keep"]), None)
        if step is None:
            raise GraderError("Somebody settled this while the page was open. Look at it again.")
        kept = Mark.model_validate(step.value) if step.value else None
        give(line, kept, bool(kept and kept.alone))
    else:
        typed = str(line.criterion.points) if action == "full" else form.get("points", "").strip()
        mark = mark_of(line, typed_points(typed, line.criterion))
        give(line, with_ticks(mark, marked.saved, line.criterion.id))


def _settle_stray(
    decisions: Decisions, act: Act, marked: Class, standing: Standing, stray: Line
) -> None:
    """Moves or drops a mark whose criterion has gone. A moved mark keeps its own maximum."""
    form, gone = request.form, stray.criterion.id
    target = next((c for c in marked.roster.scheme.criteria if c.id == form.get("target")), None)
    if form["action"] == "move" and target is None:
        raise GraderError("Choose the criterion to which the mark moves.")
    for saved in marked.saved.under(gone) if target and form["action"] == "move" else ():
        # The marks that move need their saved comments, even those that were removed.
        for step in decisions.history.about(saved.subject):
            decisions.copy(step, (SAVED, form["target"], saved.comment.id))
    for other in marked:
        line = other.line(gone)
        is_shared = other.entry == standing.entry and line and line.shared_as == stray.shared_as
        if line and (is_shared or "everyone" in form):
            student, act = other.student.id, replace(act, saw=line.shown)
            decisions.record(act, (MARK, student, gone), None)
            for step in line.decision.steps if form["action"] == "move" else ():
                if target and step.value:
                    moved = Mark.model_validate(step.value | {"title": target.title})
                    # A mark that is there already was not on this page, so it is not replaced.
                    unseen = replace(act, sight=lambda _: False, saw=f"under {gone}")
                    decisions.record(unseen, (MARK, student, target.id), moved)
