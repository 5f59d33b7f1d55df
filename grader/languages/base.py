"""What a language provides, and the records that it passes on."""

import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from grader.errors import GraderError
from grader.intake import HandIn
from grader.sandbox import Limits, Sandbox

_SET_ASIDE = re.compile(
    r"(?<![a-z])(?:old|backup|bak|copy|test|tests|scratch|draft|temp|tmp|starter)(?![a-z])"
    r"|(?<=[a-z0-9])(?:Old|Backup|Copy|Test|Draft)(?![a-z])|^(?:Old|Test|Copy|Scratch)(?![a-z])"
)


@dataclass(frozen=True)
class SourceFile:
    name: str  # the path inside the hand-in
    text: str
    language: str


@dataclass(frozen=True)
class Project:
    """One program found in a hand-in: its entry point first, then the files that it uses."""

    language: str
    sources: tuple[SourceFile, ...]
    notes: tuple[str, ...] = ()

    @property
    def main(self) -> SourceFile:
        return self.sources[0]

    @property
    def likelihood(self) -> tuple[bool, int]:
        """Orders a hand-in's programs: the largest that is not named as a leftover comes last."""
        set_aside = any(_SET_ASIDE.search(part) for part in PurePosixPath(self.main.name).parts)
        return not set_aside, sum(len(source.text) for source in self.sources)


@dataclass(frozen=True)
class Launch:
    """How to start a built program's host, which speaks the protocol in play/protocol.py."""

    argv: tuple[str, ...]
    readable: tuple[Path, ...]
    env: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    notes: tuple[str, ...] = ()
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


@dataclass(frozen=True)
class Language:
    name: str
    tools: tuple[Tool, ...]
    find: Callable[[HandIn], list[Project]]  # every program of this language in the hand-in
    # Builds in the given empty folder. Raises BuildFailure, HandInError or GraderError.
    build: Callable[[Project, Path, Sandbox], Launch]


def write_sources(sources: Iterable[SourceFile], folder: Path) -> None:
    """Write the sources as UTF-8, whatever they were handed in as."""
    for source in sources:
        path = folder / source.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.text, encoding="utf-8", errors="replace")
