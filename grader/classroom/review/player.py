"""Plays a hand-in's program for a person, in the sandbox and with the draws that marking gave."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from grader.checks.catalogue import load_assignment
from grader.classroom.batch import course_of
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry
from grader.errors import GraderError, HandInError
from grader.languages.base import BuildFailure
from grader.marking.course import Course
from grader.marking.marker import Marker
from grader.marking.naming import candidates
from grader.marking.work import Builds, Work
from grader.marking.workshop import accepted_projects, open_workshop
from grader.play.game import Game
from grader.play.program import CannotPlay, Program
from grader.play.script import Script, Step
from grader.sandbox import choose_sandbox


class Player:
    """Keeps one program built: the one being played."""

    def __init__(self, folder: ClassFolder, course: Course | None) -> None:
        self._folder = folder
        self._course = course
        # A sandbox dies with the thread that started it, and a request's thread is short-lived.
        self._thread = ThreadPoolExecutor(1)
        self._cleanup = ExitStack()
        self._built: tuple[object, Program] | None = None

    def play(self, entry: Entry, sources: Sequence[str], code: str, typed: Sequence[str]) -> Game:
        """`code` replays a game of the program whose files are `sources`. This one starts alike."""
        script = replace(Script.from_code(code), steps=tuple(map(Step, typed)))
        return self._thread.submit(self._play, entry, sources, script).result()

    def close(self) -> None:
        self._thread.submit(self._clear).result()
        self._thread.shutdown()

    def _clear(self) -> None:
        self._built = None
        self._cleanup.close()

    def _play(self, entry: Entry, sources: Sequence[str], script: Script) -> Game:
        wanted = (entry.id, entry.digest, sources, script.target)
        try:
            if self._built is None or self._built[0] != wanted:
                self._clear()
                self._built = wanted, self._build(self._folder.handin(entry), sources, script)
            return self._built[1].start(script, pictures=True)
        except (BuildFailure, HandInError, CannotPlay) as failure:
            self._clear()
            raise GraderError(str(failure)) from failure

    def _build(self, path: Path, sources: Sequence[str], script: Script) -> Program:
        roster, target = self._folder.roster(), script.target
        course = self._course or course_of(roster.scheme)
        assignment = load_assignment(course, roster.scheme.assignment)
        downloads = map(Path, (roster.download, *roster.earlier_downloads))
        sandbox = choose_sandbox(roster.sandbox).hiding(self._folder.root.resolve(), *downloads)
        workshop = open_workshop(Marker(assignment, sandbox).sandbox_for(path))
        builds = Builds.of(self._cleanup.enter_context(workshop), path, assignment)
        accepts = assignment.rubric.accepts
        projects = candidates(builds.handin, assignment, target.program, accepts)
        projects = projects or accepted_projects(builds.handin, accepts)
        marked = (project for name in sources for project in projects if project.main.name == name)
        return builds.program(Work(builds, next(marked, projects[0]), target).played, target)
