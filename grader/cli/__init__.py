"""The `grader` command. Each command imports what it needs when it runs, to start quickly."""

import sys

import typer

from grader.cli import authoring, exploring, marking, serving
from grader.cli.classroom import batch, export, review, similar
from grader.errors import GraderError, naming_machine_faults
from grader.memory import collect_less_often
from grader.utf8 import restart_in_utf8

app = typer.Typer(
    help="Marks interactive programs by playing them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(marking.commands)
app.add_typer(authoring.commands)
app.add_typer(batch.commands)
app.add_typer(review.commands)
app.add_typer(export.commands)
app.add_typer(similar.commands)
app.add_typer(serving.commands)
app.add_typer(exploring.commands)


def main() -> None:
    restart_in_utf8()
    collect_less_often()
    try:
        with naming_machine_faults():
            app(prog_name="grader")
    except GraderError as error:
        print(f"grader: {error}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        import traceback

        traceback.print_exc()  # Python's own exit status, 1, would read as "marks were lost"
        sys.exit(2)
