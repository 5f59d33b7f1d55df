"""C and C++, built with GCC and linked against the shim in shim/."""

from grader.languages.base import Language, Tool
from grader.languages.c.compiling import GCC, GXX, build
from grader.languages.c.finding import driven, find_programs, is_main_for, starting_at


def _language(name: str, *tools: Tool) -> Language:
    return Language(
        name,
        tools,
        lambda handin: [project for project in find_programs(handin) if project.language == name],
        build,
        starting_at,
        driven,
        is_main_for,
    )


C = _language("c", GCC)
CPP = _language("cpp", GCC, GXX)
