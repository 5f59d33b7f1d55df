"""Where comments are put on lines of source, saved for other students, and changed."""

from collections.abc import Callable

from flask import request
from werkzeug import Response

from grader.classroom.review.desk import HANDIN_CHANGED, RUBRIC_CHANGED, Desk
from grader.classroom.review.mark_page import MarkPage, standing_asked_for, typed_text
from grader.classroom.review.source_view import SourceView
from grader.classroom.store.comments import Saved, comment_id
from grader.classroom.store.decisions import Act, typed_points
from grader.classroom.store.records import Heading
from grader.classroom.store.standings import Class, Standing, load_class
from grader.classroom.store.values import LINE, SAVED, LineComment, Revision
from grader.errors import GraderError


class CommentPages:
    def __init__(self, desk: Desk, marks: MarkPage) -> None:
        self._desk = desk
        self._marks = marks

    def line(self) -> Response | tuple[str, int]:
        return self._from_a_mark_page(self._comment_on_a_line)

    def new(self) -> Response | tuple[str, int]:
        return self._from_a_mark_page(lambda marked, act: _save_new(marked, act, "new_"))

    def _from_a_mark_page(self, decide: Callable[[Class, Act], str]) -> Response | tuple[str, int]:
        """`decide` gives the id of a saved comment that the page then ticks, if there is one."""
        desk = self._desk
        try:
            with desk.folder.deciding() as decisions:
                act = desk.act(decisions)
                tick = decide(load_class(desk.folder, decisions=decisions), act)
        except GraderError as error:
            return self._marks.refuse(error)
        is_flagged = standing_asked_for(desk.refresh()).other_doubts
        here = {name: request.args[name] for name in ("student", "criterion")}
        response = desk.go("mark", **here, done=act.id, tick=tick)
        place = [request.form.get(name, 0, type=int) for name in ("position", "line")]
        if all(place) and not (tick or is_flagged):
            response.location += "#L{}-{}".format(*place)
        return response

    def _comment_on_a_line(self, marked: Class, act: Act) -> str:
        form, standing, criterion = (
            request.form,
            standing_asked_for(marked),
            request.args["criterion"],
        )
        entry, student, decisions = standing.entry, standing.student.id, marked.decisions
        old = next((each for each in standing.annotations if each.id == form.get("id")), None)
        if "remove" in form:
            decisions.share(act, entry, (LINE, student, form["remove"]), None)
            return ""
        if "keep" in form:
            steps = old.decision.steps if old else ()
            if (step := next((step for step in steps if step.id == form["keep"]), None)) is None:
                raise GraderError("Somebody settled this while the page was open.")
            kept = LineComment.model_validate(step.value) if step.value else None
            decisions.share(act, entry, (LINE, student, form["id"]), kept)
            return ""
        file, number, code = self._line_asked_for(marked, standing)
        text, tick = typed_text("text"), form.get("saved", "")
        if tick:
            if (saved := marked.saved.get(criterion, tick)) is None or saved.is_removed:
                raise GraderError("That saved comment was removed while this page was open.")
            text = saved.comment.text
        elif not text:
            raise GraderError("Write a comment, or choose a saved one.")
        elif "keeps" in form or form.get("costs", "").strip():
            tick = _save_new(marked, act)
        follows = old.comment.saved if old and old.comment.text == text else None
        comment = LineComment(
            file=file,
            line=number,
            text=text,
            saved=(criterion, tick) if tick else follows,
            digest=entry.digest,
            code=code,
        )
        name = form.get("id") or comment_id(act.by, form.get("seen"), comment)
        decisions.share(act, entry, (LINE, student, name), comment)
        return tick

    def _line_asked_for(self, marked: Class, standing: Standing) -> tuple[str, int, str]:
        form = request.form
        source = SourceView.of(marked, standing, self._desk.folder.result(standing.student.id))
        if form.get("digest") != standing.entry.digest or not source.files:
            raise GraderError(HANDIN_CHANGED)
        position, number = form.get("position", 1, type=int), form.get("line", 0, type=int)
        if not 0 < number <= len(lines := source.lines_of(position)):
            raise GraderError(f"Choose a line from 1 to {len(lines)} for the comment.")
        return source.files[position - 1].name, number, lines[number - 1][:1000]

    def saved(self) -> str | Response | tuple[str, int]:
        desk = self._desk
        if request.method == "GET":
            return self._show_saved()
        try:
            with desk.folder.deciding() as decisions:
                act = desk.act(decisions)
                _revise(load_class(desk.folder, decisions=decisions), act)
        except GraderError as error:
            return self._show_saved(str(error)), 400
        desk.refresh()
        return desk.go("comments", done=act.id, student=request.args.get("student"))

    def _show_saved(self, mistake: str = "") -> str:
        marked = load_class(self._desk.folder)
        return self._desk.render(
            "comments.html",
            marked,
            saved=marked.saved,
            history_of=marked.decisions.history.about,
            holders=_holders(marked),
            came_from=marked.standings.get(request.args.get("student", "")),
            mistake=mistake,
            refused=request.form,
            asked=request.args.get("criterion"),
        )


def _holders(marked: Class) -> dict[tuple[str, str], list[Standing]]:
    """Who has each saved comment, with a mark or on a line."""
    found: dict[tuple[str, str], list[Standing]] = {}
    for standing in marked:
        marks = ((line.criterion.id, line.mark) for line in standing.lines)
        keys = {(criterion, c.id) for criterion, mark in marks if mark for c in mark.applied}
        for key in keys | {a.comment.saved for a in standing.annotations if a.comment.saved}:
            found.setdefault(key, []).append(standing)
    return found


def _criterion_asked_for(marked: Class) -> Heading:
    criteria = (c for c in marked.roster.scheme.criteria if c.id == request.args["criterion"])
    if (criterion := next(criteria, None)) is None:
        raise GraderError(RUBRIC_CHANGED)
    return criterion


def _typed_revision(criterion: Heading, saved: Saved | None, prefix: str = "") -> Revision:
    if not (text := typed_text(f"{prefix}text")):
        raise GraderError("A saved comment needs some text.")
    typed = request.form.get(f"{prefix}costs", "").strip().lstrip("-−–").strip()
    costs = typed_points(typed or "0", criterion)
    return Revision(text=text, costs=costs, listed=saved.listed if saved else None)


def _save_new(marked: Class, act: Act, prefix: str = "") -> str:
    """Gives its id. One that is there already is not saved twice."""
    criterion = _criterion_asked_for(marked)
    revision = _typed_revision(criterion, None, prefix)
    others = marked.saved.under(criterion.id)
    for saved in others:
        is_same = (saved.comment.text, saved.comment.costs) == (revision.text, revision.costs)
        if is_same and not saved.is_removed:
            return saved.comment.id
    name = comment_id(criterion.id, len(others), revision)
    marked.decisions.record(act, (SAVED, criterion.id, name), revision)
    return name


def _revise(marked: Class, act: Act) -> None:
    criterion, form = _criterion_asked_for(marked), request.form
    if (saved := marked.saved.get(criterion.id, form["id"])) is None:
        raise GraderError(RUBRIC_CHANGED)
    revision = None if "remove" in form else _typed_revision(criterion, saved)
    marked.decisions.record(act, saved.subject, revision)
