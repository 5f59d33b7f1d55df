"""Serves the review to this machine alone, and only to whoever has its address."""

import logging
import secrets
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from flask import Flask, abort, request
from werkzeug import Response
from werkzeug.serving import BaseWSGIServer, make_server

from grader.classroom.review.desk import Desk
from grader.classroom.review.files import FileBrowser
from grader.classroom.review.player import Player
from grader.classroom.review.remarker import Remarker
from grader.classroom.review.routes import Review
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.markers import marker_name
from grader.errors import GraderError

LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 100_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
        "style-src 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(
    folder: ClassFolder,
    remarker: Remarker,
    browser: FileBrowser,
    player: Player,
    token: str,
    marker: str | None = None,
) -> Flask:
    """The token begins every path. A cookie would also go to every other port of this machine."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    desk = Desk(folder, remarker, f"/{token}/", marker_name(marker))
    app.register_blueprint(Review(desk, browser, player).blueprint())

    @app.before_request
    def guard() -> None:
        # Any port will do, as through an SSH tunnel; another name for this machine will not.
        if urlsplit(f"//{request.host}").hostname not in (LOOPBACK, "localhost"):
            abort(403, "The review answers only at 127.0.0.1.")
        origin = request.headers.get("Origin", f"http://{request.host}")
        site = request.headers.get("Sec-Fetch-Site", "none")
        if origin != f"http://{request.host}" or site not in ("none", "same-origin"):
            abort(403, "Requests from other sites are refused. Paste the address in yourself.")
        given = request.path.lstrip("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
            abort(403, "Open the whole address that `grader review` printed.")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(GraderError)
    def explain(error: GraderError) -> Response:
        return Response(str(error).encode(errors="replace"), 500, mimetype="text/plain")

    return app


@contextmanager
def open_server(
    folder: ClassFolder, remarker: Remarker, port: int = 0, marker: str | None = None
) -> Iterator[tuple[BaseWSGIServer, str]]:
    """A server that is listening but not yet serving, and the address to open."""
    token = secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # each line would hold the token
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise GraderError(f"Port {port} cannot be used: {error.strerror}.") from error
    player = Player(folder, remarker.course)
    with listener, closing(FileBrowser(folder)) as browser, closing(player):
        app = create_app(folder, remarker, browser, player, token, marker)
        with make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno()) as server:
            yield server, f"http://{LOOPBACK}:{listener.getsockname()[1]}/{token}/"
