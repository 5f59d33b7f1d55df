"""The page on which one student's marks are given."""

from dataclasses import replace

from flask import abort, request
from werkzeug import Response

from grader.classroom.review.desk import Desk
from grader.classroom.review.drafts import Draft
from grader.classroom.review.files import FileBrowser
from grader.classroom.store.decisions import MARK, Act, Decisions, Mark, typed_points
from grader.classroom.store.questions import mark_questions
from grader.classroom.store.standings import Class, Line, Standing, load_class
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
                comment="" if is_spent else _comment(),
                typed_at=typed_at,
                is_spent=is_spent,
            )
            self._desk.drafts.keep(draft)

    def _show(self, marked: Class, standing: Standing, line: Line, mistake: str = "") -> str:
        desk, student, criterion = self._desk, standing.student.id, line.criterion.id
        result = desk.folder.result(student)
        found = [c for c in result.criteria if c.id == criterion] if result else []
        saved = {
            "points": "" if line.pending else str(line.points),
            "comment": line.mark.comment if line.mark else "",
            "typed_at": 0,
        }
        drafts = desk.drafts.unsaved()
        draft = drafts.get((student, criterion))
        typed = draft.model_dump() if draft else saved
        return desk.render(
            "student.html",
            marked,
            standing=standing,
            line=line,
            result=result,
            checks=[check for c in found for check in c.checks if check.status != "passed"],
            files=self._browser.names(standing.entry),
            typed={name: request.form.get(name, typed[name]) for name in saved},
            drafts=drafts,
            mistake=mistake,
            steps=marked.decisions.marking_steps(standing.entry, student, criterion),
            here={"student": student, "criterion": criterion},
            left=len(mark_questions(marked)),
        )


def _is_disputed_by(line: Line, act: Act) -> bool:
    return bool(line.decision.dispute) and any(s.action == act.id for s in line.decision.steps)


def _comment() -> str:
    return request.form.get("comment", "").replace("\r\n", "\n").strip()


def _decide(decisions: Decisions, act: Act, action: str, marked: Class) -> None:
    form, standing = request.form, standing_asked_for(marked)
    entry, line = standing.entry, standing.line(request.args["criterion"])
    if form.get("digest") != entry.digest:
        raise GraderError("The hand-in changed while this page was open. Look at it again.")
    is_for_a_stray = action in ("move", "drop")
    if (
        line is None
        or line.is_stray != is_for_a_stray
        or form.get("out_of", line.criterion.points, type=float) != line.criterion.points
    ):
        raise GraderError("The rubric changed while this page was open. Look at it again.")

    def give(line: Line, mark: Mark | None, alone: bool = "alone" in form) -> None:
        saw = act.saw if line.criterion.id == request.args["criterion"] else "pending"
        student, criterion = standing.student.id, line.criterion.id
        decisions.give(replace(act, saw=saw), entry, student, criterion, mark, alone=alone)

    def mark_of(line: Line, points: Points) -> Mark:
        out_of, title = line.criterion.points, line.criterion.title
        return Mark(
            points=points, comment=_comment(), digest=entry.digest, out_of=out_of, title=title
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
        give(line, mark_of(line, typed_points(typed, line.criterion)))


def _settle_stray(
    decisions: Decisions, act: Act, marked: Class, standing: Standing, stray: Line
) -> None:
    """Moves or drops a mark whose criterion has gone. A moved mark keeps its own maximum."""
    form, gone = request.form, stray.criterion.id
    target = next((c for c in marked.roster.scheme.criteria if c.id == form.get("target")), None)
    if form["action"] == "move" and target is None:
        raise GraderError("Choose the criterion to which the mark moves.")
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
