"""Finds, builds and launches programs. Each language is one folder, imported only when needed."""

import sys
from importlib import import_module
from typing import NamedTuple

from grader.intake import HandIn
from grader.languages.base import Language, Project


class Entry(NamedTuple):
    title: str
    suffixes: tuple[str, ...]
    folder: str
    prints_ok: str  # a program for `grader doctor` to try


LANGUAGES = {
    "c": Entry("C", (".c",), "c", '#include <stdio.h>\nint main() { puts("ok"); }'),
    "cpp": Entry(
        "C++",
        (".cpp", ".cc", ".cxx", ".c++"),
        "c",
        '#include <iostream>\nint main() { std::cout << "ok"; }',
    ),
    "python": Entry("Python", (".py", ".pyw"), "python", 'print("ok")'),
    "java": Entry(
        "Java",
        (".java",),
        "java",
        'class Trial { public static void main(String[] a) { System.out.print("ok"); } }',
    ),
    "processing": Entry(
        "Processing", (".pde",), "processing", 'background(0); text("ok", 20, 20);'
    ),
}
# The C shim needs glibc and the GNU linker, and Processing's needs Linux's font folders.
NEED_LINUX = ("c", "cpp", "processing")


def why_not_here(name: str) -> str | None:
    """Why no install can make this language work on this operating system, if none can."""
    if sys.platform == "linux" or name not in NEED_LINUX:
        return None
    return (
        f"{LANGUAGES[name].title} programs can be marked only on Linux. Use your course's "
        "self-check page, or push your kit to a private GitHub repository, whose workflow "
        "marks your work."
    )


def language_named(name: str) -> Language:
    module = import_module(f"grader.languages.{LANGUAGES[name].folder}")
    language: Language = getattr(module, name.upper())
    return language


def language_of(file: str) -> str:
    """By its suffix. Empty for a header, or a file that is not source."""
    return next((n for n, entry in LANGUAGES.items() if file.lower().endswith(entry.suffixes)), "")


def find_projects(handin: HandIn) -> list[Project]:
    """Every program in the hand-in, the likeliest to be the assignment first."""
    # By folder, since a file named .c may hold C++.
    folders = {entry.folder for entry in LANGUAGES.values() if handin.with_suffix(*entry.suffixes)}
    projects = [
        project
        for name, entry in LANGUAGES.items()
        if entry.folder in folders
        for project in language_named(name).find(handin)
    ]
    return sorted(projects, key=lambda project: project.likelihood, reverse=True)
