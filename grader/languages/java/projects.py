"""Finds each main in a hand-in, and the files that it uses."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from grader.intake import HandIn
from grader.languages.base import Project, SourceFile, read_sources
from grader.languages.java.outline import Outline, outline

_TEST_LIBRARIES = ("org.junit", "junit.", "org.testng")
_NOT_PROGRAMS = ("module-info.java", "package-info.java", "MavenWrapperDownloader.java")


def find(handin: HandIn) -> list[Project]:
    own = [file for file in _outlines(handin) if not file.source.supplied]
    mains = [file for file in own if file.main_class]
    if programs := [file for file in mains if not _is_test(file)] or mains:
        return [_project(main, handin) for main in programs]
    # Without a main there is still source to read, and a reason to give.
    rest = [_project(file, handin) for file in [f for f in own if not _is_test(f)] or own]
    return sorted(rest, key=lambda project: project.likelihood)[-1:]


def starting_at(handin: HandIn, name: str) -> list[Project]:
    return [_project(file, handin) for file in _outlines(handin) if file.source.name == name]


def driven(handin: HandIn, project: Project, driver: SourceFile) -> Project:
    """Only the student's classes that the driver names are built, if it names any."""
    main = outline(project.main)
    driver = _in_package(outline(driver), main.package).source
    beside_main = replace(driver, name=str(PurePosixPath(project.main.name).with_name("-.java")))
    _, *used = _project(outline(beside_main), handin).sources
    if all(source.supplied for source in used):
        used += project.sources
    used = [source for source in dict.fromkeys(used) if source.name != driver.name]
    used.sort(key=lambda source: (source.supplied, source != project.main))
    return replace(project, sources=tuple(used), driver=driver)


def is_main_for(handin: HandIn, project: Project, source: SourceFile) -> bool:
    file = _in_package(outline(source), outline(project.main).package)
    if not file.main_class or source.name in [used.name for used in project.sources]:
        return False
    uses_it = any(any(_types_used(file, outline(own))) for own in project.own)
    return uses_it or outline(project.main).main_class is None


def _outlines(handin: HandIn) -> list[Outline]:
    sketch_folders = {PurePosixPath(name).parent for name in handin.with_suffix(".pde")}
    files = [
        outline(source)
        for source in read_sources(handin, "java", ".java")
        if PurePosixPath(source.name).name not in _NOT_PROGRAMS
    ]
    return [file for file in files if not _belongs_to_sketch(file, sketch_folders)]


def _in_package(file: Outline, package: str) -> Outline:
    """The course's file, moved into the package that an IDE gave the student's."""
    if file.package or not package:
        return file
    return outline(replace(file.source, text=f"package {package}; {file.source.text}"))


def _is_test(file: Outline) -> bool:
    return "Test" in file.names and any(name.startswith(_TEST_LIBRARIES) for name in file.imports)


def _belongs_to_sketch(file: Outline, sketch_folders: set[PurePosixPath]) -> bool:
    """A .java tab, or the translation that Processing leaves when it exports a sketch."""
    is_tab = PurePosixPath(file.source.name).parent in sketch_folders and not file.main_class
    return is_tab or (bool(sketch_folders) and "PApplet" in file.names)


def _project(main: Outline, handin: HandIn) -> Project:
    files = [_in_package(f, main.package) if f.source.supplied else f for f in _outlines(handin)]
    used = [main]
    declared = {main.qualified(name) for name in main.types}
    for user in used:
        for file in sorted(
            files, key=lambda file: (not file.source.supplied, _distance(user, file))
        ):
            offered = {file.qualified(name) for name in file.types}
            if declared.isdisjoint(offered) and any(_types_used(user, file)):
                used.append(file)
                declared |= offered
    return Project("java", tuple(file.source for file in used), libraries=handin.compiled)


def _distance(user: Outline, file: Outline) -> tuple[int, int, bool, int]:
    """Orders the copies of a class: the nearest first, then the one that is named after it."""
    here, there = (PurePosixPath(each.source.name) for each in (user, file))
    shared = len(set(here.parents) & set(there.parents))
    return -shared, len(there.parts), there.stem not in file.types, -len(file.code)


def _types_used(user: Outline, file: Outline) -> Iterator[str]:
    for name in file.types:
        if name not in user.names or name in user.inner_types:
            continue
        is_another_class = any(full.endswith(f".{name}") for full in user.imports)
        in_scope = file.package == user.package or f"{file.package}.*" in user.imports
        named_in_full = file.package and file.qualified(name) in user.code
        if named_in_full or (in_scope and not is_another_class and _names_a_type(name, user.code)):
            yield name


def _names_a_type(name: str, code: str) -> bool:
    """A variable or method may share its name with a scratch class, such as `game` or `Test`."""
    word = rf"(?<![\w$.]){re.escape(name)}(?![\w$])"
    if re.search(rf"\bnew\s+{word}|{word}(?:\s*\[\s*\])*\s+(?!instanceof\b)[\w$]", code):
        return True
    declared = re.search(rf"[\w$\]>]\s+{word}\s*[=;,:)]", code)
    is_variable = declared and not name[0].isupper()
    is_parent = re.search(rf"\b(?:extends|implements|throws)\s+{word}", code)
    return bool(is_parent or (not is_variable and re.search(rf"{word}(?!\s*\()", code)))
