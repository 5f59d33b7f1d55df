"""What each page of the review shows and does."""

from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, urlencode

from flask import Blueprint, abort, jsonify, redirect, request
from werkzeug import Response

from grader.classroom.pages.class_page import class_page
from grader.classroom.pages.environment import environment
from grader.classroom.review.files import FileBrowser
from grader.classroom.review.remarker import Remarker
from grader.classroom.store.decisions import Answer, Mark, typed_points
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.questions import mark_questions, wording_questions
from grader.classroom.store.records import Heading, Student
from grader.classroom.store.standings import Class, Line, Standing, load_class
from grader.classroom.views import refresh_views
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
    def __init__(self, folder: ClassFolder, remarker: Remarker, browser: FileBrowser, base: str):
        self._folder = folder
        self._remarker = remarker
        self._browser = browser
        self._base = base

    def blueprint(self) -> Blueprint:
        pages = Blueprint("review", __name__, url_prefix=self._base.rstrip("/"))
        pages.get("/")(self.queue)
        pages.get("/class")(self.students)
        pages.get("/next")(self.next)
        pages.get("/status")(self.status)
        pages.get("/review.js")(self.script)
        pages.get("/file")(self.file)
        pages.route("/wording/<question_id>", methods=["GET", "POST"])(self.wording)
        pages.route("/mark", methods=["GET", "POST"])(self.mark)
        return pages

    def queue(self) -> str:
        busy = self._remarker.is_busy  # read first, so that a finish in between is not missed
        marked = load_class(self._folder)
        return self._render(
            "queue.html",
            marked,
            wordings=wording_questions(marked),
            marks=mark_questions(marked),
            unmarked=sum(standing.summary is None for standing in marked),
            busy=busy,
            remarker=self._remarker,
            folder=str(self._folder.root),
        )

    def students(self) -> str:
        return class_page(load_class(self._folder), self._mark_url)

    def status(self) -> Response:
        return jsonify(busy=self._remarker.is_busy)

    def script(self) -> Response:
        script = files("grader.classroom.review") / "review.js"
        return Response(script.read_bytes(), mimetype="text/javascript")

    def next(self) -> Response:
        """The queue's next page after the one named, or its previous; past the end, the queue."""
        marked, args = load_class(self._folder), request.args
        places = {student: place for place, student in enumerate(marked.standings)}
        criteria = [criterion.id for criterion in marked.roster.scheme.criteria]
        waiting = [question.id for question in wording_questions(marked) if not question.answer]
        stops = [((-1, i), f"{self._base}wording/{id_}") for i, id_ in enumerate(waiting)]
        for question in mark_questions(marked):
            student, criterion = question.standing.student, question.line.criterion
            place = (places[student.id], criteria.index(criterion.id))
            stops.append((place, self._mark_url(student, criterion)))
        here = (-1, waiting.index(args["after"]) if args.get("after") in waiting else -1)
        if args.get("student") in places and args.get("criterion") in criteria:
            here = (places[args["student"]], criteria.index(args["criterion"]))
        if "back" in args:
            ahead = [url for place, url in reversed(stops) if place < here]
        else:
            ahead = [url for place, url in stops if place > here]
        return redirect(ahead[0] if ahead else self._base, 303)

    def wording(self, question_id: str) -> str | Response:
        marked = load_class(self._folder)
        question = next((q for q in wording_questions(marked) if q.id == question_id), None)
        if question is None:
            return redirect(self._base, 303)
        wording = question.wording
        if request.method == "POST":
            choices = {str(index): choice for index, choice in enumerate(wording.choices)}
            if (chosen := request.form["choice"]) not in ("", *choices):
                abort(400, "That is not one of the answers.")
            with self._folder.deciding() as decisions:
                decisions.answers.pop(wording.key, None)
                if chosen:
                    decisions.answers[wording.key] = Answer(choice=choices[chosen], **dict(wording))
            self._remarker.wake()
            return redirect(f"{self._base}next", 303)
        result = next((self._folder.result(s.student.id) for s in question.standings), None)
        checks = [check for c in result.criteria for check in c.checks] if result else []
        check = next((c for c in checks if c.wording and c.wording.key == wording.key), None)
        return self._render("wording.html", marked, question=question, result=result, check=check)

    def mark(self) -> str | Response | tuple[str, int]:
        marked = load_class(self._folder)
        standing = self._standing(marked)
        lines = {line.criterion.id: line for line in standing.lines}
        first_open = next((line for line in standing.lines if line.pending or line.doubt), None)
        line = lines.get(request.args.get("criterion", "")) or first_open or standing.lines[0]
        if "criterion" not in request.args or line.criterion.id != request.args["criterion"]:
            return redirect(self._mark_url(standing.student, line.criterion), 303)
        if request.method == "GET":
            return self._mark_page(marked, standing, line)
        try:
            self._save(standing, line)
        except GraderError as error:
            return self._mark_page(marked, standing, line, str(error)), 400
        refresh_views(self._folder)
        if line.question and request.form.get("action") != "withdraw":
            return redirect(f"{self._base}next?{request.query_string.decode()}", 303)
        return redirect(self._mark_url(standing.student, line.criterion), 303)

    def _save(self, standing: Standing, line: Line) -> None:
        form, criterion, entry = request.form, line.criterion, standing.entry
        if form.get("digest") != entry.digest:
            raise GraderError("The hand-in changed while this page was open. Look at it again.")
        action, alone = form.get("action"), "alone" in form
        student = standing.student.id
        with self._folder.deciding() as decisions:
            shared = decisions.marks.get(student, {}).get(criterion.id)
            for partner in standing.partners:
                theirs = decisions.marks.get(partner.id, {}).get(criterion.id)
                if alone and shared and not shared.alone and not theirs:
                    decisions.give(partner.id, criterion.id, shared)  # they keep what they had
                elif not alone and theirs and not theirs.alone:
                    decisions.withdraw(partner.id, criterion.id)
            if action == "withdraw":
                decisions.withdraw(student, criterion.id)
                return
            typed = str(criterion.points) if action == "full" else form.get("points", "").strip()
            mark = Mark(
                points=typed_points(typed, criterion),
                out_of=criterion.points,
                comment=form.get("comment", "").strip(),
                digest=entry.digest,
                alone=alone,
            )
            decisions.give(student, criterion.id, mark)

    def _mark_page(self, marked: Class, standing: Standing, line: Line, mistake: str = "") -> str:
        result = self._folder.result(standing.student.id)
        found = [c for c in result.criteria if c.id == line.criterion.id] if result else []
        typed = {
            "points": request.form.get("points", "" if line.pending else line.points),
            "comment": request.form.get("comment", line.mark.comment if line.mark else ""),
        }
        return self._render(
            "student.html",
            marked,
            standing=standing,
            line=line,
            result=result,
            checks=[check for c in found for check in c.checks if check.status != "passed"],
            files=self._browser.names(standing.entry),
            file_url=self._file_url,
            typed=typed,
            mistake=mistake,
            here={"student": standing.student.id, "criterion": line.criterion.id},
            left=len(mark_questions(marked)),
        )

    def file(self) -> Response:
        """Pictures and text are shown; all else is saved. Nothing of a student's runs here."""
        name = request.args.get("name", "")
        content = self._browser.read(self._standing(load_class(self._folder)).entry, name)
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

    def _standing(self, marked: Class) -> Standing:
        student = request.args.get("student", "")
        return marked.standings.get(student) or abort(404, "There is no such student.")

    def _mark_url(self, student: Student, criterion: Heading | None = None) -> str:
        query = {"student": student.id} | ({"criterion": criterion.id} if criterion else {})
        return f"{self._base}mark?{urlencode(query)}"

    def _file_url(self, student: Student, name: str) -> str:
        return f"{self._base}file?{urlencode({'student': student.id, 'name': name})}"

    def _render(self, template: str, marked: Class, **values: Any) -> str:
        shared = {"scheme": marked.roster.scheme, "base": self._base, "mark_url": self._mark_url}
        return environment().get_template(template).render(**shared, **values)
