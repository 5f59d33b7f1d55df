"""What all the review's pages share: who is marking, what they had seen, and what they just did."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote, urlencode

from flask import redirect, request
from werkzeug import Response

from grader.classroom.pages.environment import environment
from grader.classroom.review.drafts import Drafts
from grader.classroom.review.remarker import Remarker
from grader.classroom.store import telling
from grader.classroom.store.decisions import Act, Decisions
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.history import sees_all
from grader.classroom.store.markers import marker_name
from grader.classroom.store.questions import question_id
from grader.classroom.store.records import Heading, Student
from grader.classroom.store.standings import Class
from grader.classroom.store.storage import digest_of
from grader.classroom.views import refresh_views
from grader.errors import GraderError
from grader.marking.result import Wording

HANDIN_CHANGED = "The hand-in changed while this page was open. Look at it again."
RUBRIC_CHANGED = "The rubric changed while this page was open. Look at it again."
_TERM_IN_SECONDS = 180 * 24 * 3600


@dataclass(frozen=True)
class Desk:
    folder: ClassFolder
    remarker: Remarker
    base: str
    usual_marker: str

    @property
    def _cookie(self) -> str:
        """Named after the server's marker, so that another --marker starts afresh."""
        return f"marker-{digest_of(self.usual_marker)[:8]}"

    @property
    def marker(self) -> str:
        return marker_name(unquote(request.cookies.get(self._cookie, "")) or self.usual_marker)

    def remember_marker(self, response: Response, name: str) -> None:
        value = quote(marker_name(name.strip() or self.usual_marker))
        response.set_cookie(self._cookie, value, _TERM_IN_SECONDS, httponly=True, samesite="Strict")

    @property
    def drafts(self) -> Drafts:
        return Drafts(self.folder, self.marker)

    def act(self, decisions: Decisions) -> Act:
        """A form says how far the history went when its page was made. A script's need not."""
        seen = request.form.get("seen")
        sight = sees_all if seen is None else decisions.history.as_far_as(seen)
        return Act(self.marker, sight, saw=request.form.get("saw", ""))

    def refresh(self) -> Class:
        """The decision is saved by now, so a failure here must not read as its loss."""
        try:
            marked, warnings = refresh_views(self.folder)
        except GraderError as error:
            raise GraderError(f"Your decision was saved, but: {error}") from error
        self.remarker.notices.extend(warnings)
        return marked

    def url(self, page: str = "", **query: str | None) -> str:
        given = {name: value for name, value in query.items() if value}
        return f"{self.base}{page}" + (f"?{urlencode(given)}" if given else "")

    def mark_url(self, student: Student, criterion: Heading | None = None) -> str:
        return self.url("mark", student=student.id, criterion=criterion.id if criterion else None)

    def wording_url(self, wording: Wording) -> str:
        return self.url(f"wording/{question_id(wording.key)}")

    def go(self, page: str = "", **query: str | None) -> Response:
        return redirect(self.url(page, **query), 303)

    def shared(self, marked: Class) -> dict[str, Any]:
        history, done = marked.decisions.history, request.args.get("done")
        return {
            "scheme": marked.roster.scheme,
            "base": self.base,
            "url": self.url,
            "mark_url": self.mark_url,
            "wording_url": self.wording_url,
            "marker": self.marker,
            "seen": history.latest(),
            "done": [step for step in history.steps if step.action == done] if done else [],
            "notices": list(self.remarker.notices),
            "telling": telling,
            "path": request.full_path,
        }

    def render(self, template: str, marked: Class, **values: Any) -> str:
        return environment().get_template(template).render(**self.shared(marked), **values)
