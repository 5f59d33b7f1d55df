"""The Jinja environment of the class page and the review pages."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from grader.classroom.people.names import counted
from grader.reports import printable
from grader.reports.html import add_macros


@cache
def environment() -> Environment:
    pages = Environment(
        loader=PackageLoader("grader.classroom.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    add_macros(pages)
    pages.filters["counted"] = counted
    return pages
