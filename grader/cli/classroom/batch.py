"""`grader batch`."""

from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.cli.classroom.arguments import file_option
from grader.marking.marker import DEFAULT_SEED

commands = typer.Typer()


@commands.command()
def batch(
    assignment: options.AssignmentName,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="An LMS's download, or a folder of hand-ins.")
    ],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the marks are kept.")],
    partners: Annotated[
        Path | None, file_option("--partners", "A CSV with a row for each team.")
    ] = None,
    due: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="Hand-ins after this are late: 2026-09-14 23:59."),
    ] = None,
    late_penalty: Annotated[
        str | None,
        typer.Option(
            metavar="RATE", help="Of the maximum, for each started day or hour: 10%/day, or none."
        ),
    ] = None,
    grace: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Free time after --due: 15m, 2h or 1d.")
    ] = None,
    cutoff: Annotated[
        str | None, typer.Option(metavar="TIME", help="Attempts after this do not count; or none.")
    ] = None,
    extensions: Annotated[Path | None, file_option("--extensions", "A CSV of student,due.")] = None,
    times: Annotated[
        Path | None,
        file_option("--times", "Hand-in times: Moodle's worksheet, or a CSV of student,handed_in."),
    ] = None,
    lms: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="blackboard, brightspace, canvas, gradescope, moodle or folder. "
            "By default it is recognised.",
        ),
    ] = None,
    withdraw: Annotated[
        bool,
        typer.Option("--withdraw", help="Remove from the class all who are not in this download."),
    ] = False,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Mark these hand-ins even where the class has later ones."),
    ] = False,
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    again: Annotated[bool, typer.Option("--again", help="Mark even what has not changed.")] = False,
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Mark a class. Run it again to resume, to mark what has changed, or to add students."""
    from grader.classroom.admission import Source
    from grader.classroom.late.options import LateOptions, deadline
    from grader.classroom.store.folder import ClassFolder
    from grader.cli.classroom.batch_steps import Marking, mark_class
    from grader.cli.classroom.output import as_a_command

    due_time = deadline("--due", due) if due else None
    late = LateOptions(late_penalty, grace, cutoff, extensions, times)
    source = Source(path, lms and lms.lower(), partners, due_time, withdraw, replace, late)
    chosen = options.course_for(course, assignment)
    with as_a_command():
        how = Marking(chosen, assignment, seed, sandbox, jobs, scheduler, again)
        mark_class(source, ClassFolder(out), how)
