"""From a path to a program that can be played, in a temporary folder."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import TypeVar

from grader.errors import GraderError, HandInError, naming_machine_faults
from grader.intake import HandIn, open_handin
from grader.intake.kinds import is_source
from grader.intake.supplied import with_supplied
from grader.languages import LANGUAGES, find_projects, language_named, why_not_here
from grader.languages.base import Launch, Project
from grader.play.program import Program
from grader.sandbox import Sandbox

Kept = TypeVar("Kept")

_DATA_SUFFIXES = (".txt", ".csv", ".dat", ".json", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".vlw")


class Workshop:
    def __init__(self, folder: Path, sandbox: Sandbox, cleanup: ExitStack) -> None:
        self._folder = folder
        self._sandbox = sandbox
        self._cleanup = cleanup

    def unpack(self, path: Path, supplied: Path | None = None) -> HandIn:
        handin = open_handin(path, self.new_folder() / "handin")
        return with_supplied(handin, supplied) if supplied else handin

    def build(self, handin: HandIn, project: Project) -> tuple[Program, Launch]:
        """Raises BuildFailure, HandInError or GraderError."""
        if reason := why_not_here(project.language):
            raise GraderError(reason)
        launch = language_named(project.language).build(project, self.new_folder(), self._sandbox)
        program = Program(launch, self._sandbox, self._folder, _data_files(handin, project))
        self._cleanup.callback(program.close)
        return program, launch

    def keep(self, resource: AbstractContextManager[Kept]) -> Kept:
        """Opens it until the workshop closes."""
        return self._cleanup.enter_context(resource)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._folder))


@contextmanager
def open_workshop(sandbox: Sandbox) -> Iterator[Workshop]:
    with (
        naming_machine_faults(),
        tempfile.TemporaryDirectory(prefix="grader-", ignore_cleanup_errors=True) as folder,
        ExitStack() as cleanup,
    ):
        yield Workshop(Path(folder).resolve(), sandbox, cleanup)


@contextmanager
def built_program(path: Path, accepts: Sequence[str], sandbox: Sandbox) -> Iterator[Program]:
    """The likeliest program at `path`, ready to play."""
    with open_workshop(sandbox) as workshop:
        handin = workshop.unpack(path)
        yield workshop.build(handin, accepted_projects(handin, accepts)[0])[0]


def accepted_projects(handin: HandIn, accepts: Sequence[str]) -> list[Project]:
    """The hand-in's programs, likeliest first. Raises HandInError if there is none."""
    projects = find_projects(handin)
    if accepted := [project for project in projects if project.language in accepts]:
        return accepted
    wanted = " or ".join(LANGUAGES[name].title for name in accepts)
    if projects:
        found = LANGUAGES[projects[0].language].title
        raise HandInError(
            f"This is a {found} program, and the assignment accepts only {wanted}.",
            needs_person=False,
        )
    raise HandInError(f"No program was found. Hand in your {wanted} source files.")


def _data_files(handin: HandIn, project: Project) -> dict[str, Path]:
    """Files that the program may open, as seen from its own folder and each one above."""
    data: dict[str, Path] = {}
    text = "\n".join(source.text for source in project.sources).lower()
    names = [
        name
        for name in handin.files
        if name.lower().endswith(_DATA_SUFFIXES)
        or (not is_source(name) and PurePosixPath(name).name.lower() in text)
    ]
    for folder in reversed(PurePosixPath(project.main.name).parents):
        for name in names:
            if PurePosixPath(name).is_relative_to(folder):
                data[str(PurePosixPath(name).relative_to(folder))] = handin.root / name
    return data | dict(handin.supplied)
