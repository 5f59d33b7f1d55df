"""The harness of a Java program, which finds its methods by reflection."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.checks.calls.harness import Request, Spellings, classes_in, project_with
from grader.checks.calls.plan import Call, Case
from grader.checks.calls.spelling import variable_for
from grader.checks.calls.values import as_tokens
from grader.languages.base import SourceFile
from grader.languages.java.jdk import find_jdk
from grader.languages.java.outline import outline
from grader.marking.work import Work

_ENTRY = """package gradercalls;
public class GraderEntry {
    public static void main(String[] arguments) throws Exception {
        new Calls(GraderEntry.class.getClassLoader(), NAMES).serve();
    }
}
"""


class JavaHarness:
    def __init__(self, work: Work, spellings: Spellings, cases: Sequence[Case]) -> None:
        self._spellings = spellings
        first = cases[0].calls[0]
        within = first.name.rpartition(".")[0]
        wanted = [[within] * bool(within), spellings(first), *([n] for n in classes_in(cases))]
        projects = [project_with(work, names, (".java",)) for names in wanted if names]
        sources = tuple(dict.fromkeys(s for project in projects for s in project.sources))
        files = [outline(source) for source in sources]
        names = ", ".join(json.dumps(f.qualified(name)) for f in files for name in f.types)
        entry = SourceFile("GraderEntry.java", _ENTRY.replace("NAMES", names or '""'), "java")
        jar = find_jdk().shim_jar("java-calls", [Path(__file__).with_name("classes")])
        libraries = (jar, *projects[0].libraries)
        self.project = replace(projects[0], sources=sources, driver=entry, libraries=libraries)

    def request(self, call: Call, owner: str) -> Request:
        within, variable = call.name.rpartition(".")[0], variable_for(owner) if owner else ""
        names = self._spellings(call)
        return Request(as_tokens([call.kind, names, within, variable, call.arguments]))
