"""`grader export`."""

from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.cli.classroom.arguments import ClassPath, file_option
from grader.errors import GraderError, nearest_name
from grader.marking.course import Course

commands = typer.Typer()


@commands.command()
def export(
    folder: ClassPath,
    gradebook: Annotated[
        Path | None, file_option("--gradebook", "The gradebook downloaded from the LMS.")
    ] = None,
    out: Annotated[Path | None, file_option("--out", "By default, DIR/upload.csv or .xls.")] = None,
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
        Path | None,
        file_option("--matches", "A CSV that pairs students with the gradebook's rows."),
    ] = None,
    scale: Annotated[
        bool | None,
        typer.Option("--scale/--no-scale", help="Convert marks to the column's maximum, or not."),
    ] = None,
    out_of: Annotated[
        float | None,
        typer.Option(
            metavar="N", min=0.01, help="Convert marks to this maximum, if the column gives none."
        ),
    ] = None,
    drafts: Annotated[
        bool, typer.Option("--drafts", help="Grade what Moodle lists as a draft, too.")
    ] = False,
    whole: Annotated[
        bool,
        typer.Option("--whole", help="Keep every row and column: for your own sheet, not an LMS."),
    ] = False,
    course: options.CourseOption = None,
) -> None:
    """Fill in the LMS's gradebook, and write each student's feedback, ready to upload."""
    from grader.classroom.export.filling import Pending
    from grader.classroom.store.folder import ClassFolder
    from grader.cli.classroom.export_steps import Upload, export_class
    from grader.cli.classroom.output import as_a_command

    if pending not in Pending.__members__:
        advice = nearest_name(pending, Pending.__members__)
        raise GraderError(f"--pending cannot be '{pending}'. {advice}")
    if not gradebook and (out or column or matches or out_of or drafts or whole):
        raise GraderError("Give the gradebook that you downloaded, with --gradebook FILE.")
    if out_of is not None and (scale is False or not out_of < 1e9):
        raise GraderError("--out-of takes a number, and cannot go with --no-scale.")
    upload = None
    if gradebook:
        how = (Pending(pending), scale, out_of, drafts, whole)
        upload = Upload(gradebook, out, column, matches, *how)
    marked = ClassFolder(folder)
    with as_a_command():
        marked.roster()
        export_class(marked, upload, Course.at(course) if course else None, Pending(pending))
