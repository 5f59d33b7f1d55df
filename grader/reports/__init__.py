"""A result, written out for a person or a program. See docs/results.md.

To embed transcripts, frames and source in another page, see `grader.reports.html.add_macros`.
"""

from importlib import import_module
from pathlib import Path
from typing import Literal, get_args

from grader.errors import GraderError, nearest_name
from grader.marking.result import Result
from grader.reports.safe import printable
from grader.reports.student import for_student
from grader.reports.style import Style
from grader.reports.transcript import render_transcript

__all__ = ["FORMATS", "Format", "for_student", "printable", "render", "render_transcript"]

Format = Literal["text", "json", "html", "junit", "gradescope"]
FORMATS: tuple[str, ...] = get_args(Format)


def render(
    result: Result,
    format: str = "text",
    *,
    path: str | Path | None = None,
    course: str | Path | None = None,
    colour: bool = False,
) -> str:
    """The whole report, ending in a newline.

    `path` and `course` are as the user typed them, for the replay commands. `colour` is for text.
    Hidden checks are shown unless the result went through `for_student`, or the format is
    gradescope, which students always read.
    """
    if format not in FORMATS:
        raise GraderError(f"There is no format '{format}'. {nearest_name(format, FORMATS)}")
    style = Style(str(path or ""), str(course or ""), colour and format == "text")
    report: str = import_module(f"grader.reports.{format}").write(result, style)
    return report
