"""`grader review`."""

from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.cli.classroom.arguments import ClassPath, file_option
from grader.marking.course import Course

commands = typer.Typer()


@commands.command()
def review(
    folder: ClassPath,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="By default, any free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    to_csv: Annotated[
        Path | None, file_option("--to-csv", "Write the marks to give as a sheet.")
    ] = None,
    from_csv: Annotated[Path | None, file_option("--from-csv", "Take marks from a sheet.")] = None,
    marker: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who is marking. By default, your login name."),
    ] = None,
    history: Annotated[
        str | None,
        typer.Option(metavar="STUDENT", help="List the steps taken for a student, or for `all`."),
    ] = None,
    undo: Annotated[
        str | None, typer.Option(metavar="STEP", help="Undo a step that --history lists.")
    ] = None,
    waive: Annotated[
        str | None, typer.Option(metavar="STUDENT", help="Waive a student's late penalty.")
    ] = None,
    recover: Annotated[
        bool, typer.Option("--recover", help="Restore a missing or damaged decisions.json.")
    ] = False,
    course: options.CourseOption = None,
) -> None:
    """Settle open questions and give manual marks, in a browser or a spreadsheet."""
    from grader.classroom.store.folder import ClassFolder
    from grader.classroom.store.markers import marker_name
    from grader.cli.classroom import review_steps as steps
    from grader.cli.classroom.output import as_a_command

    marked = ClassFolder(folder)
    with as_a_command():
        marked.roster()
        name = marker_name(marker)
        if recover:
            steps.recover(marked)
        if undo:
            steps.undo(marked, undo, name)
        if waive:
            steps.waive(marked, waive, name)
        if from_csv:
            steps.read_sheet(marked, from_csv, name)
        if to_csv:
            steps.write_sheet(marked, to_csv, name if marker else "")
        if history:
            steps.list_history(marked, history)
        if not (recover or undo or waive or from_csv or to_csv or history):
            steps.serve_review(marked, Course.at(course) if course else None, port, browser, name)
