"""Arguments and options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from grader.checks.catalogue import load_assignment
from grader.marking.assignment import Assignment
from grader.marking.course import Course
from grader.sandbox import Sandbox, choose_sandbox

AssignmentName = Annotated[
    str, typer.Argument(metavar="ASSIGNMENT", help="A name from `grader list`.")
]
HandInPath = Annotated[Path, typer.Argument(metavar="PATH", help="A file, folder or archive.")]
CourseOption = Annotated[
    Path | None,
    typer.Option(
        "--course", metavar="DIR", envvar="GRADER_COURSE", help="Use this course's assignments."
    ),
]
SeedOption = Annotated[int, typer.Option("--seed", metavar="N", help="Chooses the games played.")]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, help="Hand-ins marked at once. By default, one a core."
    ),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Mark on this Dask cluster.")
]
SandboxOption = Annotated[
    str | None,
    typer.Option(
        "--sandbox",
        metavar="NAME",
        envvar="GRADER_SANDBOX",
        help="bubblewrap, landlock, user or none. The last two are used only if named.",
    ),
]


def warn(message: str) -> None:
    print(f"grader: {message}", file=sys.stderr)


def course_for(folder: Path | None, name: str | None = None) -> Course:
    """The course given; else the current folder's, if it is one; else the bundled course.

    A bundled name never goes to the current folder unasked: that might be a student's, and
    a course's checks run outside the sandbox.
    """
    if folder is not None:
        return Course.at(folder)
    here, bundled = Course(Path.cwd().resolve()), Course.bundled()
    if name in bundled.names:
        if name in here.names and here != bundled:
            warn(f"using the bundled {name}. For this folder's, add: --course .")
        return bundled
    return here if here.names else bundled


def open_assignment(folder: Path | None, name: str) -> Assignment:
    return load_assignment(course_for(folder, name), name)


def sandbox_or_warning(name: str | None) -> Sandbox:
    sandbox = choose_sandbox(name)
    if sandbox.name == "none":
        warn("no sandbox is in force: the program can do all that you can. See `grader doctor`.")
    return sandbox
