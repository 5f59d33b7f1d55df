"""Everything besides the hand-in that a mark depends on."""

import hashlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

import grader
from grader.marking.course import Course

_COURSE_FOLDERS = ("rubrics", "reference", "student_template")
# These read source and pictures, or run tests. pyproject.toml allows several versions of each.
_LIBRARIES_THAT_JUDGE = ("tree-sitter", "pillow", "pytest")
_IMPORTED = re.compile(rb"(?:rubrics|reference)(?:\.|/|\s+import\s+)(\w+)|from\s+\.\.(\w+)")


def marking_digest(course: Course, assignment: str) -> str:
    files = _digest(course.root, course_files(course, assignment))
    return hashlib.sha256(f"{grader_digest()} {files}".encode()).hexdigest()[:32]


@cache
def grader_digest() -> str:
    """Of the source itself, since a checkout changes without changing its version number, and of
    the Python that runs students' programs. So no class is marked in two ways."""
    package = Path(grader.__file__).parent
    versions = [*sys.version_info[:2], *map(metadata.version, _LIBRARIES_THAT_JUDGE)]
    return f"{_digest(package, _files_in(package, skip={'bundled'}))} {versions}"


def course_files(course: Course, assignment: str) -> list[Path]:
    """The assignment's own, those that assignments share, and those of any that it imports."""
    unused = set(course.names) - {assignment}
    while True:
        files = [f for name in _COURSE_FOLDERS for f in _files_in(course.root / name, unused)]
        code = b"\n".join(file.read_bytes() for file in files if file.suffix == ".py")
        imported = {b"".join(found).decode() for found in _IMPORTED.findall(code)}
        if unused.isdisjoint(imported):
            return files
        unused -= imported


def _files_in(folder: Path, skip: set[str]) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        left_out = {"__pycache__", *(skip if parent == str(folder) else ())}
        folders[:] = [name for name in folders if name not in left_out and name[0] != "."]
        paths = (Path(parent, name) for name in names if name[0] != "." and name[-1] != "~")
        yield from filter(Path.is_file, paths)


def _digest(root: Path, files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for name in sorted(str(file).removeprefix(str(root)) for file in files):
        with open(f"{root}{name}", "rb") as file:
            digest.update(os.fsencode(name) + hashlib.sha256(file.read()).digest())
    return digest.hexdigest()[:32]
