"""`grader serve`."""

import contextlib
import signal
import sys
from typing import Annotated

import typer

from grader.cli import options
from grader.errors import GraderError
from grader.marking.marker import DEFAULT_SEED

commands = typer.Typer()


@commands.command()
def serve(
    assignments: Annotated[
        list[str] | None,
        typer.Option("--open", metavar="ASSIGNMENT", help="One to offer. Repeat it for more."),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 is any free one.")
    ] = 8000,
    code: Annotated[
        str | None,
        typer.Option(
            metavar="WORD", envvar="GRADER_CODE", help="By default, a strong one is made."
        ),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    jobs: options.JobsOption = None,
    scheduler: options.SchedulerOption = None,
    most_megabytes: Annotated[int, typer.Option(metavar="N", min=1, help="Of one upload.")] = 10,
    most_waiting: Annotated[
        int, typer.Option(metavar="N", min=1, max=600, help="In the queue.")
    ] = 200,
    most_seconds: Annotated[int, typer.Option(metavar="N", min=1, help="To mark one.")] = 120,
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Run a page at which students check their own work."""
    from grader.intake.limits import MB
    from grader.serving.access import new_code
    from grader.serving.limits import Limits
    from grader.serving.server import Plan, open_service

    found = options.course_for(course, assignments[0] if assignments else None)
    if not assignments:
        raise GraderError(f"Name each assignment to offer with --open: {', '.join(found.names)}")
    limits = Limits(most_megabytes * MB, most_waiting, most_seconds)
    word = new_code() if code is None else code
    plan = Plan(found, assignments, word, host, port, seed, sandbox, jobs, scheduler, limits)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), open_service(plan) as (address, run):
        print(address + (f"\nClass code: {word}" if code is None else ""), flush=True)
        print("Give students the address and the code. Ctrl-C stops.", file=sys.stderr)
        run()
