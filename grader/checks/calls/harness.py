r"""What each language's harness does.

A harness is an ordinary program, built with the student's code and played like any other. Each
line typed to it asks for one call. It answers on lines of their own, each \x02 and a JSON object.
Those of one turn are merged. The first turn has an empty one.

    code          the call, as the student could write it, if only the harness can tell
    name, form    the name that was found, and "attribute" if it was read and not called
    before, after the arguments
    value         what was returned
    raised        {"types": [its class, then each parent], "message", "where", "deliberate"}
    missing       the names that there are, with `wanted` if that is not the call's own
    unfit         the signature that does not take these arguments
    unsupported   why the harness cannot make this call

It is never told what is expected, so a program gains nothing by printing answers of its own.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from grader.checks.calls.plan import Call, Case
from grader.checks.calls.values import Value, inside, kind_of, leaves
from grader.languages import language_named
from grader.languages.base import Project
from grader.marking.work import Work

MARK = "\x02"
NAME = "grader_calls"  # of the entry point's file


@dataclass(frozen=True)
class Request:
    line: str = ""  # empty if the answer is known without a call
    known: Mapping[str, Any] = field(default_factory=dict)  # merged with the harness's answers
    doubt: str = ""  # why a wrong result might be the harness's misreading
    places: Sequence[int] | None = None  # each argument's parameter, if there are more of those


class Harness(Protocol):
    project: Project

    def request(self, call: Call, owner: str) -> Request:
        """`owner` is the class of the last object made."""


class Spellings(Protocol):
    def __call__(self, call: Call) -> list[str]:
        """The names that will do for this call, the best first."""


def classes_in(cases: Sequence[Case]) -> list[str]:
    """Those that the arguments are made of."""

    def named(values: list[Value]) -> list[str]:
        names = []
        for value in leaves(values):
            if kind_of(value) == "new":
                names += [inside(value)[0], *named(inside(value)[1])]
            elif kind_of(value) == "enum":
                names.append(inside(value).partition(".")[0])
        return names

    return sorted(set(named([call.arguments for case in cases for call in case.calls])))


def project_with(work: Work, names: Sequence[str], suffixes: Sequence[str]) -> Project:
    """The program, unless only a file that its main never uses defines one of these names."""
    name = f"(?:{'|'.join(map(re.escape, names))})"
    defines = re.compile(
        rf"\b(?:class|struct|enum|record)\s+{name}\b|\}}\s*{name}\s*;|\b{name}\s*\([^;{{}}]*\{{"
    )
    if not any(defines.search(source.text) for source in work.project.sources):
        files = sorted(work.code(*suffixes), key=lambda file: file.name.lower().endswith(".h"))
        for source in files:
            if not source.supplied and defines.search(source.text):
                language = language_named(work.project.language)
                return next(iter(language.starting_at(work.handin, source.name)), work.project)
    return work.project
