"""`grader list`, `grader play` and `grader doctor`."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from grader.checks.catalogue import load_assignment
from grader.cli import options
from grader.errors import GraderError, HandInError, nearest_name
from grader.languages import LANGUAGES, language_named, why_not_here
from grader.languages.base import BuildFailure
from grader.languages.python.packages import installed
from grader.marking.assignment import Assignment
from grader.marking.work import reference_work
from grader.marking.workshop import accepted_projects, built_program, open_workshop
from grader.play.program import CannotPlay
from grader.play.script import Script
from grader.play.setup import Setup
from grader.sandbox import Sandbox, choose_sandbox, sandbox_or_none, survey

commands = typer.Typer()


@commands.command("list")
def list_assignments(course: options.CourseOption = None) -> None:
    """List the course's assignments."""
    chosen = options.course_for(course)
    width = max(map(len, chosen.names), default=0)
    broken = False
    for name in chosen.names:
        try:
            rubric = load_assignment(chosen, name).rubric
        except GraderError as error:
            options.warn(str(error))
            broken = True
            continue
        language = f", {LANGUAGES[rubric.language].title}" if rubric.language else ""
        print(f"{name:{width}}  {rubric.title} ({rubric.total:g} points{language})")
    if not chosen.names:
        print("This course has no assignments. Make one with `grader new NAME`.")
    raise typer.Exit(2 if broken else 0)


@commands.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def play(
    context: typer.Context,
    assignment: options.AssignmentName,
    language: Annotated[
        str | None, typer.Option(help="Which reference to play. By default, Python's.")
    ] = None,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Play a reference solution yourself. Other options, such as --stage 3, go to the game."""
    chosen = options.course_for(course, assignment)
    chosen.require(assignment)
    references = chosen.references(assignment)
    if not references:
        raise GraderError(f"This course holds no reference solution for {assignment}.")
    name = language or ("python" if "python" in references else next(iter(references)))
    if name not in references:
        raise GraderError(f"There is no reference in '{name}'. {nearest_name(name, references)}")
    try:
        loaded = load_assignment(chosen, assignment)
        if name == "python" and not (loaded.supplied.is_dir() or loaded.rubric.libraries):
            raise typer.Exit(_run_python(references[name], context.args))
        _converse(loaded, name, Setup(tuple(context.args)), options.sandbox_or_warning(sandbox))
    except (BuildFailure, HandInError, CannotPlay) as error:
        raise GraderError(f"The reference cannot be played. {error}") from error


def _run_python(folder: Path, arguments: list[str]) -> int:
    """The course's own code needs no sandbox, and gets the real terminal."""
    with open_workshop(choose_sandbox("none")) as workshop:
        main = accepted_projects(workshop.unpack(folder), ["python"])[0].main
    if not any(word in main.text for word in ("input(", "stdin", "print(")):
        raise GraderError("This course holds the rules of the game, but no solution to play.")
    # Ctrl-C and Ctrl-D are ordinary ways to leave a game, so they bring no traceback.
    quietly = (
        "import runpy, sys\nsys.argv.pop(0); sys.path.insert(0, sys.argv.pop(0))\n"
        "try: runpy.run_path(sys.argv[0], run_name='__main__')\n"
        "except (EOFError, KeyboardInterrupt): print()"
    )
    script = folder / main.name
    command = [sys.executable, "-B", "-c", quietly, str(script.parent), str(script), *arguments]
    return subprocess.call(command)


def _converse(assignment: Assignment, language: str, setup: Setup, sandbox: Sandbox) -> None:
    with reference_work(assignment, sandbox, language) as work:
        game = work.submission().start(seed=random.getrandbits(32), setup=setup)
        while True:
            print(*game.last.screen, game.last.text, sep="\n", end="", flush=True)
            if not game.running or not (line := sys.stdin.readline()):
                break
            game.send(line.rstrip("\n"))
        print(game.accident or "")


@commands.command()
def doctor(
    language: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Try only this language, which must work. Repeatable."),
    ] = None,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Check the machine, and say how to install what is missing."""
    from grader.checks.suite.needs import require_junit
    from grader.languages.c import watching

    wanted = [name.lower() for name in language or ()]
    for name in wanted:
        if name not in LANGUAGES:
            raise GraderError(f"There is no language '{name}'. {nearest_name(name, LANGUAGES)}")
    in_force = sandbox_or_none(sandbox)
    print(f"Sandbox in force: {in_force.name}")
    for name, reason in survey():
        if name != "none":
            works = "works, but is used only if asked for" if name == "user" else "works"
            print(f"  {name:12}{reason or works}")
    print("Languages")
    problems = {name: _language_problem(name, in_force) for name in wanted or LANGUAGES}
    for name, problem in problems.items():
        print(f"  {LANGUAGES[name].title:12}{problem or 'works'}")
    if problems.get("c") == "":
        lacking = [f"{t.name} is missing: {t.install}" for t in watching.TOOLS if not t.locate()]
        print(f"  {'memory':12}{'; '.join(lacking) or 'can be checked in C and C++'}")
    chosen = options.course_for(course)
    print("Assignments")
    ready = in_force.name != "none" and not any(problems[name] for name in wanted)
    for name in chosen.names:
        try:
            loaded = load_assignment(chosen, name)
            needed = loaded.rubric.language
            if loaded.rubric.libraries:
                installed(loaded.rubric.libraries)
            require_junit(loaded)
            for tool in watching.TOOLS if loaded.checks_memory else ():
                tool.require()
            problem = f"needs {LANGUAGES[needed].title}" if needed and problems.get(needed) else ""
        except GraderError as error:
            problem = str(error)
        ready &= not problem
        print(f"  {name:15} {problem or 'ready'}")
    raise typer.Exit(0 if ready else 1)


def _language_problem(name: str, sandbox: Sandbox) -> str:
    """Why a small program in this language cannot be built and played here, if it cannot."""
    if reason := why_not_here(name):
        return reason
    language = language_named(name)
    if missing := [tool for tool in language.tools if tool.locate() is None]:
        return "; ".join(f"{tool.name} is missing: {tool.install}" for tool in missing)
    entry = LANGUAGES[name]
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, f"Trial{entry.suffixes[0]}")
        trial.write_text(entry.prints_ok)
        try:
            with built_program(trial, [name], sandbox) as program:
                game = program.start(Script())
        except (GraderError, BuildFailure, HandInError, CannotPlay) as error:
            return str(error)
    return "" if "ok" in game.last.lines else game.accident or "a trial program printed nothing"
