"""Marks again, in the background, the hand-ins that a wording answer applies to."""

import threading
import time

from grader.classroom.batch import course_of, current_scheme, mark_entries, outdated
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.storage import Busy
from grader.classroom.views import refresh_views
from grader.errors import GraderError
from grader.marking.course import Course
from grader.sandbox import choose_sandbox

_PAUSE_IN_SECONDS = 0.25


class Remarker:
    def __init__(self, folder: ClassFolder, course: Course | None = None) -> None:
        self.failure = ""
        self.notices: list[str] = []  # for the pages to show, until they are dismissed
        self.refusals = 0  # in a row, by another grader that is marking here
        self._folder = folder
        self.course = course
        self._lock = threading.Lock()
        self._wanted = False
        self._thread: threading.Thread | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def wake(self) -> None:
        with self._lock:
            self._wanted = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def wait(self) -> None:
        """Until all is marked, or until it is plain that another grader holds the folder."""
        enough = self.refusals + 2
        while (thread := self._thread) and self.refusals < enough:
            thread.join(_PAUSE_IN_SECONDS)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                self._wanted = False
            try:
                self._mark_again()
                self.failure = ""
            except Busy:
                self.refusals += 1
                self._wanted = True
                time.sleep(_PAUSE_IN_SECONDS)
            except GraderError as error:
                self.failure = str(error)
            except Exception as error:
                self.failure = f"{type(error).__name__}: {error}"

    def _mark_again(self) -> None:
        folder = self._folder
        with folder.marking():
            self.refusals = 0
            roster = folder.roster()
            if not outdated(folder, roster, retry_errors=False):
                return
            choose_sandbox(roster.sandbox)
            # If the rubric has been edited since, the whole class is marked by the new one.
            old = roster.scheme
            scheme = current_scheme(self.course or course_of(old), old.assignment, old.seed, old)
            if scheme != old:
                roster = roster.model_copy(update={"scheme": scheme})
                folder.save_roster(roster)
            try:
                mark_entries(folder, roster, outdated(folder, roster, retry_errors=False))
            finally:
                self.notices += refresh_views(folder)[1]
