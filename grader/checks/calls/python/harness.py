"""The harness of a Python program."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from grader.checks.calls.harness import NAME, Request, Spellings, classes_in
from grader.checks.calls.names import EQUALITY, TEXT_FORM, near_miss
from grader.checks.calls.plan import Call, Case
from grader.checks.calls.spelling import literal, variable_for
from grader.languages.base import SourceFile
from grader.marking.work import Work

_DEFINED = re.compile(r"^[ \t]*(?:def|class)[ \t]+(\w+)|^(\w+)[ \t]*=", re.MULTILINE)


@cache
def _driver() -> SourceFile:
    return SourceFile(f"{NAME}.py", Path(__file__).with_name(f"{NAME}.py").read_text(), "python")


class PythonHarness:
    def __init__(self, work: Work, spellings: Spellings, cases: Sequence[Case]) -> None:
        self._spellings = spellings
        self.project = replace(work.project, driver=_driver())
        self._homes = {
            "".join(name): source.name
            for source in reversed(self.project.sources)
            for name in _DEFINED.findall(source.text)
        }
        self._files = {name: self._home([name]) for name in classes_in(cases)}

    def request(self, call: Call, owner: str) -> Request:
        names, within = self._spellings(call), call.name.rpartition(".")[0]
        if call.kind == "method" and call.name in (*TEXT_FORM, *EQUALITY):
            names = ["str" if call.name in TEXT_FORM else "=="]
        home = {} if call.kind == "method" else {"": self._home([within, *names])}
        request = {"kind": call.kind, "names": names, "within": within, "arguments": call.arguments}
        return Request(json.dumps({**request, "files": self._files | home}))

    def _home(self, names: Sequence[str]) -> str:
        for name in (*names, near_miss(names[-1], self._homes)):
            if name in self._homes:
                return self._homes[name]
        return self.project.main.name


def python_code(call: Call, owner: str, name: str, is_attribute: bool) -> str:
    """`name` is what the program calls it."""
    listed = ", ".join(literal(argument, "python") for argument in call.arguments)
    if call.kind == "function":
        return f"{name}({listed})"
    variable = variable_for(owner)
    if call.kind == "new":
        return f"{variable} = {name}({listed})"
    if call.name in (*TEXT_FORM, *EQUALITY):
        return f"str({variable})" if call.name in TEXT_FORM else f"{variable} == {listed}"
    if name.endswith("="):
        return f"{variable}.{name[:-1]} = {listed}"
    return f"{variable}.{name}" + f"({listed})" * (not is_attribute)
