"""Works out which files make up each Python program in a hand-in."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from grader.intake import HandIn
from grader.languages.base import Project, SourceFile, read_sources

_IMPORT = re.compile(r"^([ \t]*)(?:from\s+([\w.]+)\s+import\s+(.*)|import\s+(.*))", re.MULTILINE)
_BY_NAME = re.compile(r"""\b(?:run_module|import_module)\(\s*["'](\w+)["']""")
_HOLDS_TESTS = re.compile(r"^def test|^class \w+\(.*TestCase\)|^class Test", re.MULTILINE)
_AN_ACTION = re.compile(r"^(?:if|for|while|try|with|[\w.]+\()|^\w+ *=.*\binput\(", re.MULTILINE)

Files = dict[str, SourceFile]


def find(handin: HandIn) -> list[Project]:
    files = _files(handin)
    own = [source for source in files.values() if not source.supplied]
    own = [source for source in own if not _is_tests(source)] or own
    imported = {used.name for source in own for used in _local_imports(source, files)}
    mains = [main for main in own if main.name not in imported or "__main__" in main.text]
    return [Project("python", _with_imports([main], files)) for main in mains or own]


def starting_at(handin: HandIn, name: str) -> list[Project]:
    files = _files(handin)
    return [Project("python", _with_imports([files[name]], files))]


def driven(handin: HandIn, project: Project, driver: SourceFile) -> Project:
    files = _files(handin)
    by_name = {module_name(source).lower(): source for source in reversed(files.values())}
    by_name |= {module_name(source).lower(): source for source in project.sources}
    named = [by_name[name.lower()] for name in imports(driver) if name.lower() in by_name]
    used = [project.main, *named, *_local_imports(driver, files)]
    sources = tuple(s for s in _with_imports(used, files) if s.name != driver.name)
    return replace(project, sources=sources, driver=driver)


def is_main_for(handin: HandIn, project: Project, source: SourceFile) -> bool:
    """It imports the student's module, or a missing one while theirs does nothing by itself."""
    wanted = {name.lower() for name in required_modules([source])} - sys.stdlib_module_names
    if wanted & {module_name(own).lower() for own in project.own}:
        return True
    wanted -= {module_name(file).lower() for file in _files(handin).values()}
    return len(wanted) == 1 and "/" not in source.name and not _AN_ACTION.search(project.main.text)


def module_name(source: SourceFile) -> str:
    return PurePosixPath(source.name).stem


def imports(source: SourceFile) -> Iterator[str]:
    """Every dotted name that might be a module which the file imports."""
    for _, package, members, modules in _IMPORT.findall(source.text):
        names = [name for part in (members or modules).split(",") for name in part.split()[:1]]
        yield from [package, *(f"{package}.{name}" for name in names)] if package else names
    yield from _BY_NAME.findall(source.text)


def required_modules(sources: Iterable[SourceFile]) -> set[str]:
    """The top-level modules that are imported outside any block."""
    needed: set[str] = set()
    for source in sources:
        code = re.sub(r"(?s)\"\"\".*?\"\"\"|'''.*?'''|#[^\n]*", "", source.text).replace(";", "\n")
        for indent, package, _, modules in _IMPORT.findall(code):
            if not indent:
                names = [package] if package else modules.split(",")
                needed.update(re.split(r"[.\s]", name.strip())[0] for name in names)
    return needed - {""}


def _files(handin: HandIn) -> Files:
    return {source.name: source for source in read_sources(handin, "python", ".py", ".pyw")}


def _is_tests(source: SourceFile) -> bool:
    stem = module_name(source).lower()
    return stem == "conftest" or ("test" in stem and bool(_HOLDS_TESTS.search(source.text)))


def _with_imports(first: Iterable[SourceFile], files: Files) -> tuple[SourceFile, ...]:
    sources = list(dict.fromkeys(first))
    for source in sources:
        sources += [u for u in dict.fromkeys(_local_imports(source, files)) if u not in sources]
    return tuple(sources)


def _local_imports(source: SourceFile, files: Files) -> list[SourceFile]:
    folders = PurePosixPath(source.name).parents
    candidates = (
        str(folder / (name.strip(".").replace(".", "/") + ending))
        for name in imports(source)
        for folder in folders
        for ending in (".py", "/__init__.py")
    )
    return [files[name] for name in candidates if name in files and name != source.name]
