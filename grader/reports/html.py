"""One self-contained page, and the parts of it that other pages can use."""

from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from grader.languages import LANGUAGES
from grader.marking.result import Evidence, Result
from grader.reports.listing import listings
from grader.reports.outline import KIT_WORK_FOLDER, Outline, place
from grader.reports.safe import printable
from grader.reports.style import Style
from grader.reports.transcript import Step, lay_out

_MOST_FRAMES = 8


def write(result: Result, style: Style) -> str:
    outline = Outline.of(result, style)
    language = LANGUAGES.get(result.language or "")
    return (
        _environment()
        .get_template("reports/report.html")
        .render(
            outline=outline,
            result=outline.result,
            language=language,
            place=place,
            work=KIT_WORK_FOLDER,
        )
    )


def add_macros(environment: Environment) -> None:
    """Let an autoescaping environment's templates `{% import "reports/macros.html" as report %}`.

    The macros are `transcript(evidence)`, `frames(evidence)`, `game(evidence)` (both of those)
    and `sources(result)`. They need `stylesheet()`. The filter `printable` is for any other text
    of a student's.
    """
    ours = PrefixLoader({"reports": PackageLoader("grader.reports")})
    environment.loader = ChoiceLoader([*filter(None, [environment.loader]), ours])
    environment.globals.update(lay_out=lay_out, frames_of=_frames, listings=listings)
    environment.filters["printable"] = printable


def stylesheet() -> str:
    """Styles the macros' output. It touches only their classes, which start with `gr-`."""
    return (files("grader.reports") / "templates" / "macros.css").read_text(encoding="utf-8")


def _frames(evidence: Evidence) -> list[Step]:
    """The opening picture, and those that lead up to the end."""
    frames = [step for step in lay_out(evidence).steps if step.picture]
    return frames[:1] + frames[1:][1 - _MOST_FRAMES :]


@cache
def _environment() -> Environment:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    add_macros(environment)
    return environment
