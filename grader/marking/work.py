"""One program of a hand-in or of the reference, which a check can have built in its own way."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from grader.errors import GraderError, HandInError
from grader.intake import HandIn, decode_text
from grader.languages import LANGUAGES, language_named, language_of
from grader.languages.base import BuildFailure, Project, SourceFile, read_sources
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Finding, Objection, Unsure
from grader.marking.naming import candidates
from grader.marking.submission import Source, Submission
from grader.marking.workshop import Workshop, open_workshop
from grader.play.program import Disguise, Program
from grader.play.script import Target
from grader.sandbox import Sandbox

_MOST_HOSTS = 3


@dataclass
class Builds:
    """All that has been built from one hand-in."""

    workshop: Workshop
    handin: HandIn
    assignment: Assignment
    disguise: Disguise | None = None  # for a program that runs its own main
    programs: dict[tuple[Project, Target], Program] = field(default_factory=dict)
    failures: dict[Project, Exception] = field(default_factory=dict)

    @classmethod
    def of(cls, workshop: Workshop, path: Path, assignment: Assignment) -> "Builds":
        return cls(workshop, workshop.unpack(path, assignment.supplied), assignment)

    def program(self, project: Project, target: Target) -> Program:
        """Raises BuildFailure, HandInError or GraderError."""
        if project in self.failures:
            raise self.failures[project]
        if (project, target) not in self.programs:
            for earlier in list(self.programs.values())[: 1 - _MOST_HOSTS]:
                earlier.close()
            try:
                program, _ = self.workshop.build(self.handin, self._with_libraries(project))
            except (BuildFailure, HandInError) as failure:
                self.failures[project] = failure
                raise
            program.target = target
            program.today = self.assignment.rubric.today
            program.turn_seconds = self.assignment.rubric.turn_seconds
            program.disguise = None if project.driver or target.purpose else self.disguise
            self.programs[project, target] = program
        return self.programs[project, target]

    def _with_libraries(self, project: Project) -> Project:
        if project.language != "python" or not self.assignment.rubric.libraries:
            return project
        from grader.languages.python.packages import installed

        folder = installed(self.assignment.rubric.libraries)
        return replace(project, libraries=(*project.libraries, folder))


@dataclass
class Work:
    """A check that asks for this, and not for a Submission, needs no `main` of the student's."""

    builds: Builds
    project: Project  # as it was handed in
    target: Target
    seed: int = 0
    answers: Mapping[str, str] = field(default_factory=dict)
    name: str = ""  # the reference's folder. Empty for a student's work.
    submissions: dict[Program, Submission] = field(default_factory=dict)

    @property
    def handin(self) -> HandIn:
        return self.builds.handin

    @cached_property
    def source(self) -> Source:
        paths = tuple(sorted((*self.handin.files, *self.handin.ignored)))
        return Source(self.handin.name, self.project.language, self.project.own, paths)

    def code(self, *suffixes: str) -> list[SourceFile]:
        """Every such file, the course's too, whether or not the program uses it."""
        return read_sources(self.handin, self.project.language, *suffixes)

    def driven_by(self, driver: SourceFile) -> Project:
        """The project with `driver` run in place of its main, and with all that the driver uses."""
        return language_named(self.project.language).driven(self.handin, self.project, driver)

    @property
    def played(self) -> Project:
        """What an ordinary check plays: under its `driver`, or the course's main, or alone."""
        if self.target.driver:
            return self.driven_by(self._driver())
        language = language_named(self.project.language)
        for source in self.code(*LANGUAGES[self.project.language].suffixes):
            is_apart = source.supplied and source not in self.project.sources
            if is_apart and language.is_main_for(self.handin, self.project, source):
                return self.driven_by(source)
        return self.project

    def submission(self) -> Submission:
        return self.build(self.played, "")

    def build(self, project: Project, purpose: str) -> Submission:
        """Raises BuildFailure for a student's work. A replay finds it again by `purpose`."""
        try:
            program = self.builds.program(project, replace(self.target, purpose=purpose))
        except (BuildFailure, HandInError) as failure:
            if self.name:
                raise GraderError(
                    f"{self.name} cannot be built. {objection_to(failure)} Run `grader verify`."
                ) from failure
            raise
        if program not in self.submissions:
            self.submissions[program] = Submission(
                program, project.language, self.seed, self.answers
            )
        return self.submissions[program]

    def _driver(self) -> SourceFile:
        """The named file, or its namesake in the program's language."""
        drivers, language = (
            self.builds.assignment.drivers(self.target.driver),
            self.project.language,
        )
        by_language = {language_of(path.name): path for path in reversed(drivers)}
        fits = (language, {"c": "cpp", "cpp": "c"}.get(language))
        if (found := next((name for name in fits if name in by_language), None)) is None:
            raise BuildFailure(
                f"This is a {LANGUAGES[language].title} program, and the course's driver for it, "
                f"{self.target.driver}, is not.",
                needs_person=True,
            )
        path = by_language[found]
        is_taken = path.name in (*self.handin.files, *self.handin.supplied)
        name = f"course_{path.name}" if is_taken else path.name
        return SourceFile(name, decode_text(path.read_bytes()), found)


def objection_to(failure: BuildFailure | HandInError) -> Objection:
    findings = findings_of(failure)
    where = "".join(f" {f.file}:{f.line}: {f.message}" for f in findings[:1])
    kind = Unsure if failure.needs_person else Failed
    return kind(f"{failure}{where}", fault="The program could not be built.")


def findings_of(failure: Exception) -> list[Finding]:
    return [Finding(d.file, d.line, d.message) for d in getattr(failure, "diagnostics", ())]


def reference_folder(assignment: Assignment, language: str | None = None) -> Path | None:
    """In `language` or the driver's; else Python's, whose draws say their ranges; else any."""
    references = assignment.course.references(assignment.name)
    driver = assignment.target.driver
    driven = [language_of(path.name) for path in assignment.drivers(driver)] if driver else []
    preferred = (language, *driven, "python", assignment.rubric.language, *references)
    return next((references[name] for name in preferred if name in references), None)


def reference_stamp(assignment: Assignment) -> object:
    """Changes whenever what the reference does could, so that its games can be remembered."""
    course, name = assignment.course, assignment.name
    code = [path for folder in course.references(name).values() for path in folder.rglob("*")]
    given = [path for path in course.rubric_folder(name).rglob("*") if path.suffix != ".pyc"]
    return (
        assignment.target,
        (assignment.rubric.today, assignment.rubric.turn_seconds, *assignment.rubric.libraries),
        frozenset((path, path.read_bytes()) for path in code if path.is_file()),
        frozenset(
            (path, path.stat().st_size, path.stat().st_mtime_ns) for path in given if path.is_file()
        ),
    )


@contextmanager
def reference_work(
    assignment: Assignment, sandbox: Sandbox, language: str | None = None
) -> Iterator[Work]:
    if (folder := reference_folder(assignment, language)) is None:
        raise GraderError(
            f"There is nothing to compare with. Put a solution in "
            f"reference/{assignment.name}/<language>/."
        )
    name = str(PurePosixPath("reference", assignment.name, folder.name))
    with open_workshop(sandbox) as workshop:
        try:
            builds = Builds.of(workshop, folder, assignment)
            found = candidates(builds.handin, assignment, assignment.target.program, LANGUAGES)
        except HandInError as failure:
            raise GraderError(f"{name} cannot be built. {failure}") from failure
        if not found:
            raise GraderError(f"{name} has no program named {assignment.target.program}.")
        yield Work(builds, found[0], assignment.target, name=name)
