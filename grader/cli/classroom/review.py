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
    course: options.CourseOption = None,
) -> None:
    """Settle open questions and give manual marks, in a browser or a spreadsheet."""
    from grader.classroom.store.folder import ClassFolder
    from grader.cli.classroom.output import as_a_command
    from grader.cli.classroom.review_steps import read_sheet, serve_review, write_sheet

    marked = ClassFolder(folder)
    with as_a_command():
        marked.roster()
        if from_csv:
            read_sheet(marked, from_csv)
        if to_csv:
            write_sheet(marked, to_csv)
        if not (from_csv or to_csv):
            serve_review(marked, Course.at(course) if course else None, port, browser)
