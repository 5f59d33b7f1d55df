"""`grader check` and `grader replay`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.errors import GraderError, HandInError, nearest_name
from grader.languages.base import BuildFailure
from grader.marking.marker import DEFAULT_SEED, Marker
from grader.marking.result import Evidence, Result
from grader.play.program import CannotPlay
from grader.play.script import Script
from grader.reports import Format, for_student, printable, render, render_transcript

commands = typer.Typer()

ShowHidden = Annotated[
    bool, typer.Option("--show-hidden", help="For instructors: show hidden checks in full.")
]


def _wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def _marker(assignment: str, course: Path | None, sandbox: str | None, seed: int) -> Marker:
    with ThreadPoolExecutor(1) as meanwhile:  # choosing a sandbox waits for a trial run
        chosen = meanwhile.submit(options.sandbox_or_warning, sandbox)
        return Marker(options.open_assignment(course, assignment), chosen.result(), seed)


def _print(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.flush()


@commands.command()
def check(
    assignment: options.AssignmentName,
    path: options.HandInPath,
    report_format: Annotated[Format, typer.Option("--format", help="The report's form.")] = "text",
    seed: options.SeedOption = DEFAULT_SEED,
    watch: Annotated[bool, typer.Option("--watch", help="Mark again on every save.")] = False,
    show_hidden: ShowHidden = False,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Mark one file, folder or archive."""
    marker = _marker(assignment, course, sandbox, seed)

    def mark() -> int:
        result = marker.mark(path)
        shown = result if show_hidden else for_student(result)
        _print(render(shown, report_format, path=path, course=course, colour=_wants_colour()))
        return result.exit_code

    if watch:
        from grader.authoring.watch import watch as mark_on_save

        raise typer.Exit(mark_on_save(path, mark))
    raise typer.Exit(mark())


@commands.command()
def replay(
    assignment: options.AssignmentName,
    path: options.HandInPath,
    game: Annotated[
        str | None,
        typer.Argument(
            help="A game's code from a report, or a criterion's id. By default, every failing game."
        ),
    ] = None,
    seed: options.SeedOption = DEFAULT_SEED,
    show_hidden: ShowHidden = False,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Play a failing game again, with the same input and the same chance."""
    marker = _marker(assignment, course, sandbox, seed)
    if game and Script.is_code(game):
        games = [("", _play_script(marker, path, Script.from_code(game)))]
    else:
        ids = [criterion.id for criterion in marker.assignment.rubric.criteria]
        if game and game not in ids:
            raise GraderError(f"There is no criterion '{game}'. {nearest_name(game, ids)}")
        result = marker.mark(path)
        if result.problem:
            raise GraderError(f"There is nothing to play. {result.problem.message}")
        games = _failing_games(result if show_hidden else for_student(result), game)
    for heading, evidence in games:
        _print(f"{heading}{render_transcript(evidence, colour=_wants_colour())}\n")
    if not games:
        print("There is no failing game to play again.")


def _play_script(marker: Marker, path: Path, script: Script) -> Evidence:
    try:
        if script.target.purpose == "calls":
            from grader.checks.calls.replaying import replay_calls

            with marker.work_on(path, script.target) as (work, _):
                return replay_calls(work, script)
        if script.target.purpose == "suite":
            from grader.checks.suite.instructors import replay_test

            with marker.work_on(path, script.target) as (work, _):
                return replay_test(work, script)
        return marker.replay(path, script)
    except (BuildFailure, HandInError, CannotPlay) as error:
        raise GraderError(f"There is nothing to play. {error} See `grader check`.") from error


def _failing_games(result: Result, only: str | None) -> list[tuple[str, Evidence]]:
    return [
        (printable(f"{criterion.title}: {check.message}") + "\n", evidence)
        for criterion in result.criteria
        if only in (None, criterion.id)
        for check in criterion.checks
        for evidence in check.evidence
    ]
