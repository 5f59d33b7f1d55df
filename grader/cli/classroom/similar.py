"""`grader similar`."""

from pathlib import Path
from typing import Annotated

import typer

from grader.cli import options
from grader.cli.classroom.arguments import ClassPath
from grader.errors import GraderError, nearest_name
from grader.marking.course import Course

commands = typer.Typer()
_FORMATS = ("text", "json")


@commands.command()
def similar(
    folder: ClassPath,
    also: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="An earlier term's marks or hand-ins. Can be repeated."),
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="Pairs to describe.")] = 20,
    form: Annotated[str, typer.Option("--format", metavar="FORM", help="text or json.")] = "text",
    course: options.CourseOption = None,
) -> None:
    """Rank the pairs of hand-ins that are most alike. No mark is changed."""
    from grader.classroom.store.folder import ClassFolder
    from grader.cli.classroom.output import as_a_command
    from grader.cli.classroom.similar_steps import rank_pairs

    if form.lower() not in _FORMATS:
        raise GraderError(f"--format cannot be '{form}'. {nearest_name(form, _FORMATS)}")
    with as_a_command():
        chosen = Course.at(course) if course else None
        rank_pairs(ClassFolder(folder), also or [], chosen, top, as_json=form.lower() == "json")
