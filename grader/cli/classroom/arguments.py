"""Arguments that the class commands share."""

from pathlib import Path
from typing import Annotated

import typer

ClassPath = Annotated[Path, typer.Argument(metavar="DIR", help="The --out of `grader batch`.")]


def file_option(flag: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="FILE", help=help)
    return option
