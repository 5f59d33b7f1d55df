"""Builds a student's code under another main: a check's driver, or the course's own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.languages.base import Project, SourceFile
from grader.languages.c import code
from grader.languages.c.finding import COMPILED, included_files, resolve, with_includes

_WRAPPER = ".driven"
_CLASH = re.compile(r"redefinition|redeclar|defined twice|ambiguous")

Unit = tuple[str, str]  # a file to compile, and its language


def arranged(
    project: Project, sources: Sequence[SourceFile], joined: bool
) -> tuple[list[SourceFile], list[Unit]]:
    """The files to write and to compile. A `joined` driver sees the program's globals and types.

    `sources` are the project's as adapted, with its driver last.
    """
    units = list(_units(project))
    if project.driver is None:
        return list(sources), units
    *files, driver = sources
    text = f'#define main program_main\n#include "{project.main.name}"\n#undef main\n'
    if joined:
        driver = _without_includes(driver, files)
        text += f'#include "{driver.name}"\n'
    else:
        units.append((driver.name, "cpp" if project.language == "cpp" else "c"))
    units[0] = _WRAPPER, "cpp" if driver.language == "cpp" else project.main.language
    return [*files, driver, SourceFile(_WRAPPER, text, project.language)], units


def is_a_clash(message: str) -> bool:
    """Whether the student has only chosen a name that the driver uses too."""
    return _CLASH.search(message) is not None


def _units(project: Project) -> Iterator[Unit]:
    """Not headers, nor a source file that another one includes."""
    names = [source.name for source in project.sources]
    included = {f for s in project.sources for f in included_files(s.name, s.text, names)}
    for source in project.sources:
        if source is project.main or (
            source.name.lower().endswith(COMPILED) and source.name not in included
        ):
            yield source.name, source.language


def _without_includes(driver: SourceFile, files: Sequence[SourceFile]) -> SourceFile:
    """A course's headers often have no guards, so none is included twice."""
    texts = {source.name: source.text for source in files}
    seen = with_includes([files[0].name], texts)

    def include(match: re.Match[str]) -> str:
        return "" if resolve(match[3], driver.name, texts) in seen else match[0]

    return replace(driver, text=code.INCLUDE.sub(include, driver.text))
