"""`grader check`."""

import sys
from typing import Annotated

import typer

from grader.cli import options
from grader.marking.marker import DEFAULT_SEED, Marker

commands = typer.Typer()


@commands.command()
def check(
    assignment: options.AssignmentName,
    path: options.HandInPath,
    report_format: Annotated[str, typer.Option("--format")] = "text",
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Mark one file, folder or archive."""
    marker = Marker(
        options.open_assignment(course, assignment), options.sandbox_or_warning(sandbox), seed
    )
    result = marker.mark(path)
    if report_format == "json":
        print(result.model_dump_json(indent=2))
    else:
        for criterion in result.criteria:
            print(criterion.id, criterion.status, criterion.points, criterion.message)
    sys.exit(result.exit_code)
