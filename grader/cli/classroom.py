"""`grader batch`, `grader review` and `grader export`."""

from datetime import datetime, time
from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.errors import GraderError, nearest_name
from grader.marking.course import Course
from grader.marking.marker import DEFAULT_SEED

commands = typer.Typer()

ClassPath = Annotated[Path, typer.Argument(metavar="DIR", help="The --out of `grader batch`.")]


def _file(flag: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="FILE", help=help)
    return option


@commands.command()
def batch(
    assignment: options.AssignmentName,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="An LMS's download, or a folder of hand-ins.")
    ],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the marks are kept.")],
    partners: Annotated[Path | None, _file("--partners", "A CSV with a row for each team.")] = None,
    due: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="Record hand-ins after this as late: 2026-09-14 23:59."),
    ] = None,
    lms: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="blackboard, brightspace, canvas, gradescope, moodle or folder. "
            "By default it is recognised.",
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Hand-ins marked at once. By default, one a core."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Mark on this Dask cluster.")
    ] = None,
    again: Annotated[bool, typer.Option("--again", help="Mark even what has not changed.")] = False,
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Mark a class. Run it again to resume, or to mark what has changed."""
    from grader.classroom.batch import Source
    from grader.classroom.commands import Marking, mark_class
    from grader.classroom.folder import ClassFolder
    from grader.classroom.terminal import as_a_command

    source = Source(path, lms and lms.lower(), partners, _due_time(due) if due else None)
    chosen = options.course_for(course, assignment)
    with as_a_command():
        how = Marking(chosen, assignment, seed, sandbox, jobs, scheduler, again)
        mark_class(source, ClassFolder(out), how)


def _due_time(text: str) -> datetime:
    """The whole of the minute or day that is named is still on time."""
    try:
        due = datetime.fromisoformat(text.strip().replace("Z", "+00:00"))
    except ValueError:
        raise GraderError(f"--due takes a time such as '2026-09-14 23:59', not '{text}'.") from None
    if ":" not in text:
        return datetime.combine(due, time.max)
    return due if due.second else due.replace(second=59)


@commands.command()
def review(
    folder: ClassPath,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="By default, any free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    to_csv: Annotated[Path | None, _file("--to-csv", "Write the marks to give as a sheet.")] = None,
    from_csv: Annotated[Path | None, _file("--from-csv", "Take marks from a sheet.")] = None,
    course: options.CourseOption = None,
) -> None:
    """Settle open questions and give manual marks, in a browser or a spreadsheet."""
    from grader.classroom.commands import read_sheet, serve_review, write_sheet
    from grader.classroom.folder import ClassFolder
    from grader.classroom.terminal import as_a_command

    marked = ClassFolder(folder)
    with as_a_command():
        marked.roster()
        if from_csv:
            read_sheet(marked, from_csv)
        if to_csv:
            write_sheet(marked, to_csv)
        if not (from_csv or to_csv):
            serve_review(marked, Course.at(course) if course else None, port, browser)


@commands.command()
def export(
    folder: ClassPath,
    gradebook: Annotated[
        Path | None, _file("--gradebook", "The gradebook downloaded from the LMS.")
    ] = None,
    out: Annotated[Path | None, _file("--out", "By default, DIR/upload.csv or .xls.")] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The gradebook's column to fill.")
    ] = None,
    pending: Annotated[
        str,
        typer.Option(
            metavar="ACTION",
            help="With points pending: refuse, skip those students, or zero the points.",
        ),
    ] = "refuse",
    matches: Annotated[
        Path | None, _file("--matches", "A CSV that pairs students with the gradebook's rows.")
    ] = None,
    scale: Annotated[
        bool | None,
        typer.Option("--scale/--no-scale", help="Convert marks to the column's maximum, or not."),
    ] = None,
    course: options.CourseOption = None,
) -> None:
    """Fill in the LMS's gradebook, and write each student's feedback page."""
    from grader.classroom.commands import Upload, export_class
    from grader.classroom.export.filling import Pending
    from grader.classroom.folder import ClassFolder
    from grader.classroom.terminal import as_a_command

    if pending not in Pending.__members__:
        advice = nearest_name(pending, Pending.__members__)
        raise GraderError(f"--pending cannot be '{pending}'. {advice}")
    if not gradebook and (out or column or matches):
        raise GraderError("Give the gradebook that you downloaded, with --gradebook FILE.")
    upload = Upload(gradebook, out, column, matches, Pending(pending), scale) if gradebook else None
    marked = ClassFolder(folder)
    with as_a_command():
        marked.roster()
        export_class(marked, upload, Course.at(course) if course else None)
