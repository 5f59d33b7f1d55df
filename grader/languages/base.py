"""What a language provides, and the records that it passes on."""

import re
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from grader.errors import GraderError
from grader.intake import HandIn
from grader.sandbox import Limits, Sandbox

Watcher = Literal["", "sanitizer", "valgrind"]  # what watches a C or C++ program's memory

_SET_ASIDE = re.compile(
    r"(?<![a-z])(?:old|backup|bak|copy|test|tests|scratch|draft|temp|tmp|starter)(?![a-z])"
    r"|(?<![A-Z])(?:Old|OLD|Backup|Copy|Test|Draft|Scratch)(?![a-z])"
)


@dataclass(frozen=True)
class SourceFile:
    name: str  # the path inside the hand-in
    text: str
    language: str
    supplied: bool = False  # the course's, and not the student's


@dataclass(frozen=True)
class Project:
    """One program found in a hand-in: its entry point first, then the files that it uses."""

    language: str
    sources: tuple[SourceFile, ...]
    notes: tuple[str, ...] = ()
    driver: SourceFile | None = None  # runs in place of the entry point
    flags: tuple[str, ...] = ()  # for the C or C++ compiler, after the grader's own
    libraries: tuple[Path, ...] = ()  # Java's class path, or folders of Python packages
    watcher: Watcher = ""

    @property
    def own(self) -> tuple[SourceFile, ...]:
        return tuple(source for source in self.sources if not source.supplied)

    @property
    def files(self) -> tuple[SourceFile, ...]:
        """All that is built, with any driver last."""
        return (*self.sources, self.driver) if self.driver else self.sources

    @property
    def leftover_words(self) -> set[str]:
        """Those of its name that set it aside, such as "old"."""
        return {word.lower() for word in _SET_ASIDE.findall(self.main.name)}

    @property
    def main(self) -> SourceFile:
        return self.sources[0]

    @property
    def likelihood(self) -> tuple[bool, int]:
        """Orders a hand-in's programs: the largest that is not named as a leftover comes last."""
        return not self.leftover_words, sum(len(source.text) for source in self.own)


@dataclass(frozen=True)
class Launch:
    """How to start a built program's host, which speaks the protocol in play/protocol.py."""

    argv: tuple[str, ...]
    readable: tuple[Path, ...]
    env: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    notes: tuple[str, ...] = ()
    slowness: int = 1  # how many times longer than usual its turns may take
    forks: bool = False  # whether each game is a process of its own, sharing only files
    # Rewrites a crash report so that it names the student's own files and lines.
    locate: Callable[[str], str] = str
    # Builds it again, with other values in the memory that it never sets. Only C and C++ have any.
    refill: "Callable[[], Launch] | None" = None


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int
    message: str


class BuildFailure(Exception):
    """The student's code does not compile.

    `needs_person` is true when it might on their machine, as with a library that we lack.
    """

    def __init__(
        self, message: str, diagnostics: Iterable[Diagnostic] = (), *, needs_person: bool = False
    ) -> None:
        super().__init__(message)
        self.diagnostics = tuple(diagnostics)
        self.needs_person = needs_person

    def is_in(self, files: Collection[str]) -> bool:
        return any(diagnostic.file in files for diagnostic in self.diagnostics[:1])


@dataclass(frozen=True)
class Tool:
    """Something on the machine that a language needs."""

    name: str
    install: str  # the command that installs it
    locate: Callable[[], Path | None]

    @classmethod
    def on_path(cls, name: str, package: str) -> "Tool":
        def locate() -> Path | None:
            found = shutil.which(name)
            return Path(found) if found else None

        return cls(name, f"sudo apt-get install {package}", locate)

    def require(self) -> Path:
        if (path := self.locate()) is None:
            raise GraderError(f"{self.name} is not installed. Install it with: {self.install}")
        return path


def _takes_no_driver(handin: HandIn, project: Project, driver: SourceFile) -> Project:
    raise BuildFailure("This kind of program cannot be run under a driver.", needs_person=True)


@dataclass(frozen=True)
class Language:
    name: str
    tools: tuple[Tool, ...]
    find: Callable[[HandIn], list[Project]]  # every program of this language in the hand-in
    # Builds in the given empty folder. Raises BuildFailure, HandInError or GraderError.
    build: Callable[[Project, Path, Sandbox], Launch]
    # The project of a file that need not have a main. Empty if no project can start there.
    starting_at: Callable[[HandIn, str], list[Project]] = field(default=lambda *_: [])
    # The project under a driver, with every file that the driver uses.
    driven: Callable[[HandIn, Project, SourceFile], Project] = field(default=_takes_no_driver)
    # Whether a supplied file is the course's main for this project.
    is_main_for: Callable[[HandIn, Project, SourceFile], bool] = field(default=lambda *_: False)


def read_sources(handin: HandIn, language: str, *suffixes: str) -> list[SourceFile]:
    """The student's files with these suffixes, then the course's."""
    supplied = [name for name in handin.supplied if name.lower().endswith(suffixes)]
    return [
        SourceFile(name, handin.read_text(name), language, name in supplied)
        for name in (*handin.with_suffix(*suffixes), *supplied)
    ]


def write_sources(sources: Iterable[SourceFile], folder: Path) -> None:
    """Write the sources as UTF-8, whatever they were handed in as."""
    for source in sources:
        path = folder / source.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.text, encoding="utf-8", errors="replace")
