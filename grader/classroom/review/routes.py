"""The review's addresses, and its pages that belong to no one question."""

from importlib.resources import files
from pathlib import PurePosixPath
from urllib.parse import quote

from flask import Blueprint, abort, jsonify, redirect, request
from werkzeug import Response

from grader.classroom.pages.class_page import class_page
from grader.classroom.review.comment_pages import CommentPages
from grader.classroom.review.desk import Desk
from grader.classroom.review.files import FileBrowser
from grader.classroom.review.mark_page import MarkPage, standing_asked_for
from grader.classroom.review.play_page import PlayPage
from grader.classroom.review.player import Player
from grader.classroom.review.similar_pages import SimilarPages
from grader.classroom.review.split_page import SplitPage
from grader.classroom.review.waiver_form import WaiverForm
from grader.classroom.review.wording_page import WordingPage
from grader.classroom.store.decisions import student_of
from grader.classroom.store.history import Step
from grader.classroom.store.questions import mark_questions, question_id, wording_questions
from grader.classroom.store.shares import has_a_share, share_of, split_of
from grader.classroom.store.standings import load_class
from grader.classroom.store.values import ANSWER, KINDS, MARK, SAVED
from grader.errors import GraderError
from grader.intake import decode_text

_SHOWN_INLINE = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
}
_LONGEST_TEXT = 2_000_000


class Review:
    def __init__(self, desk: Desk, browser: FileBrowser, player: Player) -> None:
        self._player = player
        self._desk = desk
        self._folder = desk.folder
        self._browser = browser

    def blueprint(self) -> Blueprint:
        pages = Blueprint("review", __name__, url_prefix=self._desk.base.rstrip("/"))
        marks, both = MarkPage(self._desk, self._browser), ["GET", "POST"]
        pages.get("/")(self.queue)
        pages.get("/class")(self.students)
        pages.get("/next")(self.next)
        pages.get("/status")(self.status)
        pages.get("/<any(review, comments):name>.js")(self.script)
        pages.get("/file")(self.file)
        pages.route("/wording/<question_id>", methods=both)(WordingPage(self._desk).wording)
        pages.route("/play/<question_id>", methods=both)(PlayPage(self._desk, self._player).play)
        pages.route("/mark", methods=both)(marks.mark)
        comments = CommentPages(self._desk, marks)
        pages.post("/comment-line")(comments.line)
        pages.post("/comment-new")(comments.new)
        pages.route("/comments", methods=both)(comments.saved)
        pages.route("/split", methods=both)(SplitPage(self._desk).split)
        pages.post("/waiver")(WaiverForm(self._desk, marks).waiver)
        similar = SimilarPages(self._desk)
        pages.get("/similar")(similar.similar)
        pages.get("/pair")(similar.pair)
        pages.post("/draft")(marks.draft)
        pages.post("/undo")(self.undo)
        pages.post("/marker")(self.marker)
        pages.post("/dismiss")(self.dismiss)
        return pages

    def queue(self) -> str:
        remarker = self._desk.remarker
        busy = remarker.is_busy  # read first, so that a finish in between is not missed
        marked = load_class(self._folder)
        drafts = [
            (standing, line)
            for student, criterion in self._desk.drafts.unsaved()
            if (standing := marked.standings.get(student)) and (line := standing.line(criterion))
        ]
        return self._desk.render(
            "queue.html",
            marked,
            wordings=wording_questions(marked),
            marks=share_of(marked, self._desk.marker),
            waiting=len(mark_questions(marked)),
            split=(split := split_of(marked)),
            has_a_share=has_a_share(split.value, self._desk.marker),
            drafts=drafts,
            unmarked=sum(standing.summary is None for standing in marked),
            busy=busy,
            remarker=remarker,
            folder=str(self._folder.root),
        )

    def students(self) -> str:
        marked = load_class(self._folder)
        return class_page(marked, self._desk.shared(marked))

    def status(self) -> Response:
        return jsonify(busy=self._desk.remarker.is_busy)

    def script(self, name: str) -> Response:
        script = files("grader.classroom.review") / f"{name}.js"
        return Response(script.read_bytes(), mimetype="text/javascript")

    def next(self) -> Response:
        """The queue's next page after the one named, or its previous; past the end, the queue."""
        marked, args, url = load_class(self._folder), request.args, self._desk.url
        done = args.get("done")
        places = {student: place for place, student in enumerate(marked.standings)}
        criteria = {criterion.id: i for i, criterion in enumerate(marked.roster.scheme.criteria)}

        def place_of(student: str, criterion: str) -> tuple[int, int, str]:
            return places[student], criteria.get(criterion, len(criteria)), criterion

        waiting = [question.id for question in wording_questions(marked) if question.is_open]
        stops = [((-1, i, ""), url(f"wording/{id_}", done=done)) for i, id_ in enumerate(waiting)]
        for question in share_of(marked, self._desk.marker):
            student, criterion = question.standing.student.id, question.line.criterion.id
            page = url("mark", student=student, criterion=criterion, done=done)
            stops.append((place_of(student, criterion), page))
        here = (-1, waiting.index(args["after"]) if args.get("after") in waiting else -1, "")
        if args.get("student") in places and "criterion" in args:
            here = place_of(args["student"], args["criterion"])
        if "back" in args:
            ahead = [page for place, page in reversed(stops) if place < here]
        else:
            ahead = [page for place, page in stops if place > here]
        return redirect(ahead[0] if ahead else url(done=done), 303)

    def undo(self) -> Response:
        """From a student's page, an action on the whole class is undone for that hand-in alone."""
        standing = load_class(self._folder).standings.get(request.form.get("student", ""))

        def is_meant(step: Step) -> bool:
            return not standing or student_of(step) in {s.id for s in standing.entry.students}

        with self._folder.deciding() as decisions:
            act = self._desk.act(decisions)
            if not (undone := decisions.undo(act, request.form["action"], is_meant)):
                abort(404, "There is no such step.")
        kind, *about = undone[0].subject
        if kind == ANSWER:
            self._desk.remarker.wake()
        marked = self._desk.refresh()
        if kind == ANSWER:
            return self._desk.go(f"wording/{question_id(about[0])}", done=act.id)
        if not KINDS[kind].is_personal:
            return self._desk.go("comments" if kind == SAVED else "split", done=act.id)
        student = standing.student.id if standing else about[0]
        if student not in marked.standings:
            return self._desk.go(done=act.id)
        criterion = about[1] if kind == MARK else None
        return self._desk.go("mark", student=student, criterion=criterion, done=act.id)

    def marker(self) -> Response:
        response = self._back()
        try:
            self._desk.remember_marker(response, request.form["name"])
        except GraderError as error:
            abort(400, str(error))
        return response

    def dismiss(self) -> Response:
        del self._desk.remarker.notices[: request.form.get("count", 0, type=int)]
        return self._back()

    def _back(self) -> Response:
        path, base = request.form.get("path", ""), self._desk.base
        return redirect(path if path.startswith(base) and path.isprintable() else base, 303)

    def file(self) -> Response:
        """Pictures and text are shown; all else is saved. Nothing of a student's runs here."""
        name = request.args.get("name", "")
        content = self._browser.read(standing_asked_for(load_class(self._folder)).entry, name)
        if content is None:
            abort(404, "The hand-in has no such file.")
        path = PurePosixPath(name)
        if picture := _SHOWN_INLINE.get(path.suffix.lower()):
            return Response(content, mimetype=picture)
        if len(content) < _LONGEST_TEXT and not content.startswith((b"%PDF", b"PK", b"{\\rtf")):
            text = decode_text(content)
            if "\0" not in text:
                return Response(text.encode(errors="replace"), mimetype="text/plain")
        saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}"}
        return Response(content, mimetype="application/octet-stream", headers=saved_as)
