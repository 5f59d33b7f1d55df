"""Finds, builds and launches programs. Each language is one folder, imported only when needed."""

from importlib import import_module
from typing import NamedTuple

from grader.intake import HandIn
from grader.languages.base import Language, Project


class Entry(NamedTuple):
    title: str
    suffixes: tuple[str, ...]
    folder: str


LANGUAGES = {
    "c": Entry("C", (".c",), "c"),
    "cpp": Entry("C++", (".cpp", ".cc", ".cxx", ".c++"), "c"),
    "python": Entry("Python", (".py", ".pyw"), "python"),
    "java": Entry("Java", (".java",), "java"),
    "processing": Entry("Processing", (".pde",), "processing"),
}


def language_named(name: str) -> Language:
    module = import_module(f"grader.languages.{LANGUAGES[name].folder}")
    language: Language = getattr(module, name.upper())
    return language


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
