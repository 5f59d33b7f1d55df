"""The routes of the page and of the API."""

import time
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from flask import Flask, jsonify, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from grader.errors import nearest_name
from grader.intake.limits import megabytes
from grader.languages import LANGUAGES
from grader.marking.result import Result
from grader.reports import html, render
from grader.reports.style import Style
from grader.serving.access import Door
from grader.serving.limits import MOST_FILES, Limits, Refused
from grader.serving.offerings import Offering
from grader.serving.uploads import store
from grader.serving.waiting import Queue, Ticket

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
        "style-src 'self' 'unsafe-inline'; form-action 'none'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Service:
    def __init__(
        self,
        offerings: Mapping[str, Offering],
        door: Door,
        queue: Queue,
        limits: Limits,
        uploads: Path,
    ) -> None:
        self._offerings, self._door, self._queue = offerings, door, queue
        self._limits, self._uploads = limits, uploads

    def app(self) -> Flask:
        app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = self._limits.upload_bytes
        app.config["MAX_FORM_PARTS"] = 2 * MOST_FILES
        for path, (body, kind) in _page_files().items():
            app.add_url_rule(path, path, lambda body=body, kind=kind: Response(body, mimetype=kind))
        app.get("/api/assignments")(self.assignments)
        app.get("/api/starter/<name>/<language>")(self.starter)
        app.post("/api/check/<name>")(self.check)
        app.post("/api/queue/<name>")(self.enqueue)
        app.get("/api/ticket/<key>")(self.progress)
        app.register_error_handler(Refused, _refusal)
        app.register_error_handler(HTTPException, self._explain)
        app.after_request(_protect)
        return app

    def assignments(self) -> Response:
        holder = self._admit()
        return jsonify(
            assignments=[_describe(offering) for offering in self._offerings.values()],
            code=self._door.code,
            new_pass=None if holder else self._door.new_pass(),
            most_bytes=self._limits.upload_bytes,
            most_files=MOST_FILES,
        )

    def starter(self, name: str, language: str) -> Response:
        self._admit()
        starters = self._offering(name).starters
        if language not in starters:
            raise Refused(404, f"There is no such starter. {nearest_name(language, starters)}")
        return Response(starters[language], mimetype="application/zip")

    def check(self, name: str) -> Response:
        ticket = self._queued(name)
        has_left = request.environ.get("waitress.client_disconnected", bool)
        while not ticket.done.wait(1):
            if has_left():
                self._queue.withdraw(ticket, Refused(400, "The connection was closed."))
        return Response(render(self._collect(ticket), "json"), mimetype="application/json")

    def enqueue(self, name: str) -> Response:
        return self._progress(self._queued(name))

    def progress(self, key: str) -> Response:
        holder, ticket = self._admit(), self._queue.find(key)
        if ticket is None or ticket.holder != holder:
            raise Refused(404, "That check is no longer here. Send your work again.")
        ticket.done.wait(0.05)
        return self._progress(ticket)

    def _progress(self, ticket: Ticket) -> Response:
        if not ticket.done.is_set():
            seconds = time.monotonic() - ticket.began if ticket.began else 0
            ahead, usual = self._queue.ahead_of(ticket), self._queue.usual_seconds
            return jsonify(ticket=ticket.id, ahead=ahead, seconds=seconds, usual_seconds=usual)
        result = self._collect(ticket)
        fields = {"id", "title", "status", "points", "max_points"}
        return jsonify(
            report=html.write(result, Style(replays=False)),
            criteria=[criterion.model_dump(include=fields) for criterion in result.criteria],
            **result.model_dump(include={"score", "max_score", "pending"}),
        )

    def _queued(self, name: str) -> Ticket:
        holder = self._admit()
        self._offering(name)
        upload = store(request.files.getlist("handin"), self._uploads)
        self._queue.add(ticket := Ticket(name, upload, request.remote_addr or "", holder))
        return ticket

    def _collect(self, ticket: Ticket) -> Result:
        self._queue.forget(ticket)
        if not isinstance(ticket.outcome, Result):
            raise ticket.outcome or AssertionError
        return ticket.outcome

    def _admit(self) -> str:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        given = secret.strip() if scheme.lower() == "bearer" else ""
        return self._door.admit(given, request.remote_addr or "")

    def _offering(self, name: str) -> Offering:
        if name not in self._offerings:
            open_ones = ", ".join(self._offerings)
            raise Refused(404, f"That assignment is not open here. These are: {open_ones}")
        return self._offerings[name]

    def _explain(self, error: HTTPException) -> Response:
        most = f"{megabytes(self._limits.upload_bytes)} and {MOST_FILES} files"
        too_large = f"An upload is limited to {most}. Send only your own source files."
        message = too_large if error.code == 413 else error.name
        return _refusal(Refused(error.code or 500, message))


def _describe(offering: Offering) -> dict[str, Any]:
    rubric = offering.assignment.rubric
    usual = dict.fromkeys(filter(None, (rubric.language, *offering.starters, *rubric.accepts)))
    return {
        "name": offering.assignment.name,
        "title": rubric.title,
        "description": rubric.description,
        "starters": {n: LANGUAGES[n].title if n in LANGUAGES else n for n in offering.starters},
        "languages": [[n, LANGUAGES[n].title] for n in usual if n in rubric.accepts],
    }


def _page_files() -> dict[str, tuple[bytes, str]]:
    own, reports = files(__package__) / "page", files("grader.reports") / "templates"
    sheets = (reports / "report.css", reports / "macros.css", own / "page.css")
    return {
        "/": ((own / "page.html").read_bytes(), "text/html"),
        "/page.js": ((own / "page.js").read_bytes(), "text/javascript"),
        "/page.css": (b"\n".join(sheet.read_bytes() for sheet in sheets), "text/css"),
    }


def _refusal(refused: Refused) -> Response:
    response = jsonify(error=str(refused))
    response.status_code = refused.status
    if refused.retry_after:
        response.headers["Retry-After"] = str(refused.retry_after)
    if refused.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
