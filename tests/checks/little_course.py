"""A course of one assignment, with a criterion for each check."""

import itertools
import textwrap

from tests.support import mark, write_files

_FILES = {"python": "main.py", "c": "main.c", "cpp": "main.cpp", "java": "Main.java"}


def files_of(language, program):
    named = program if isinstance(program, dict) else {_FILES[language]: program}
    return {name: textwrap.dedent(text) for name, text in named.items()}


class LittleCourse:
    def __init__(self, folder):
        self.root, self._folder = folder / "course", folder
        self._numbers = itertools.count()

    def set(self, reference, *checks, language="python", files=None):
        """Each check is its name, a space, and its options in YAML."""
        self._language = language
        rubric = f"title: Work\ntotal: {len(checks)}\ncriteria:\n"
        for number, check in enumerate(checks):
            name, _, options = check.partition(" ")
            rubric += f"  - id: c{number}\n    title: C{number}\n    points: 1\n    checks:\n"
            rubric += f"      - {{check: {name}, with: {options}}}\n"
        write_files(
            self.root / "rubrics/work", {"rubric.yaml": rubric, **files_of("", files or {})}
        )
        write_files(self.root / "reference/work" / language, files_of(language, reference))
        return self

    def hand_in(self, program, language=None):
        folder = self._folder / "class" / f"student{next(self._numbers)}"
        return write_files(folder, files_of(language or self._language, program))

    def mark(self, program, language=None):
        return mark("work", self.hand_in(program, language), course=self.root)

    def checks(self, program, language=None):
        return [criterion.checks[0] for criterion in self.mark(program, language).criteria]

    def told(self, program, language=None):
        """For each check, "passed", or its status and message."""
        checks = self.checks(program, language)
        return [f"{check.status}: {check.message}".removesuffix(": ") for check in checks]
