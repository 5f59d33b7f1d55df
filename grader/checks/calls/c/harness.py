"""The harness of a C or C++ program, which is written to fit its declarations."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from grader.checks.calls.c.binding import Binder, Binding, Entry, Refusal
from grader.checks.calls.c.declarations import Declarations, Parameter
from grader.checks.calls.c.entries import EntryWriter
from grader.checks.calls.harness import NAME, Request, Spellings, project_with
from grader.checks.calls.plan import Call, Case
from grader.checks.calls.spelling import literal, variable_for
from grader.checks.calls.values import Value, as_tokens, inside, kind_of
from grader.languages.base import SourceFile
from grader.languages.c import code
from grader.languages.c.finding import COMPILED
from grader.marking.work import Work

_HERE = Path(__file__).parent
_HEADERS = (".h", ".hpp", ".hh", ".hxx")
_MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)")
_declarations = lru_cache(maxsize=8)(Declarations)


class CHarness:
    def __init__(
        self, work: Work, spellings: Spellings, own: Sequence[Case], others: Sequence[Case]
    ) -> None:
        """It makes the `others` too, if they lie in the same file, so that one build serves all."""
        names = spellings(own[0].calls[0])
        project = project_with(work, names, (*COMPILED, *_HEADERS))
        self._language, self._spellings = project.language, spellings
        self._found = _declarations(project.sources)
        self._defined = code.defined_functions("\n".join(source.text for source in project.own))
        self._writer = EntryWriter(self._found, project.language == "cpp")
        self._binder = Binder(self._found, spellings, [c for case in own for c in case.calls])
        self._macros = sorted({m for file in project.sources for m in _MACRO.findall(file.text)})
        self._bodies: dict[Entry, str] = {}
        self._is_built = False
        home = self._file_of(own[0])
        for case in (*(case for case in others if self._file_of(case) == home), *own):
            for call in case.calls:
                self.request(call, case.calls[0].name)
        self._is_built = True
        name = f"{NAME}.{project.language}"
        driver = SourceFile(name, self._text(), project.language)
        self.project = work.driven_by(driver)

    def request(self, call: Call, owner: str) -> Request:
        try:
            binding = self._binder.bind(call, owner)
            line = f"\x01{as_tokens(self._sent(binding))}"
            statement = self._statement(binding, variable_for(owner) if owner else "")
        except Refusal as refusal:
            unread = "missing" in refusal.answer and call.kind == "function"
            if unread and self._defined.intersection(self._spellings(call)):
                return Request(known={"unsupported": "the grader cannot read its declaration"})
            return Request(known=refusal.answer)
        member = binding.entry.member
        known = {"name": member.name, "code": statement}
        if binding.entry.style == "field":
            known["form"] = "attribute"
        return Request(line, known, binding.doubt, binding.places)

    def _file_of(self, case: Case) -> str:
        with suppress(Refusal):
            return self._binder.bind(case.calls[0], "").entry.member.file
        return ""

    def _sent(self, binding: Binding) -> Value:
        entry = binding.entry
        if entry not in self._bodies:
            body = self._writer.body(entry)
            if self._is_built:
                raise Refusal(unsupported="it takes other overloads than the calls before it")
            self._bodies[entry] = body
        values = []
        for parameter, value in zip(_parameters(entry), binding.values, strict=True):
            if kind_of(value) == "new":
                values.append(self._sent(self._binder.bind(Call("new", *inside(value)), "")))
            elif self._found.sort_of(parameter.type) == "enum":
                values.append(self._binder.position_in_enum(parameter.type, value))
            else:
                values.append(value)
        return {"new": [list(self._bodies).index(entry), values]}

    def _text(self) -> str:
        is_cpp = self._language == "cpp"
        headers = {e.member.file for e in self._bodies if e.member.file.lower().endswith(_HEADERS)}
        runtime = [_HERE / "runtime.h", *[_HERE / "runtime.hpp"] * is_cpp]
        # The student's macros would rewrite the runtime's own words.
        macros = self._macros
        entries = (
            f"if (grader_entry == {number}) {{\n    {body}\n}}"
            for number, body in enumerate(self._bodies.values())
        )
        lines = [
            *(f'#include "{header}"' for header in sorted(headers)),
            *(f'#pragma push_macro("{name}")\n#undef {name}' for name in macros),
            *["#include <sstream>"] * self._writer.uses_streams,
            *(path.read_text() for path in runtime),
            f"int main(void) {{ grader_serve({'grader_try' if is_cpp else 'grader_call'}); }}",
            "static void *grader_enter(long long grader_entry, grader_value *grader_arguments,",
            "                          int grader_told) {",
            *(f'#pragma pop_macro("{name}")' for name in macros),
            "void *grader_made = 0;",
            *entries,
            "return grader_made;\n}\n",
        ]
        return "\n".join(lines)

    def _statement(self, binding: Binding, variable: str) -> str:
        """The call as the student could write it, after the variables that it needs."""
        entry, before, passed = binding.entry, [], []
        member, style = entry.member, entry.style
        for at, (parameter, value) in enumerate(
            zip(_parameters(entry), binding.values, strict=True)
        ):
            declared, argument = self._argument(parameter, parameter.name or f"p{at}", value)
            before += [declared] if declared else []
            passed.append(argument)
        is_pointer = self._is_held_by_pointer(entry.owner)
        if style in ("free", "init"):
            wants_pointer = bool((member.parameters or ())[0].type.depth)
            sign = "" if wants_pointer == is_pointer else "&" if wants_pointer else "*"
            passed.insert(0, sign + variable)
        listed, own = ", ".join(passed), f"{variable}{'->' if is_pointer else '.'}{member.name}"
        call = f"{member.scope}{member.name}({listed})"
        statement = {
            "construct": f"{entry.owner} {variable}" + f"({listed})" * bool(passed),
            "braces": f"{entry.owner} {variable}" + f" = {{{listed}}}" * bool(passed),
            "factory": f"{entry.owner} {'*' * is_pointer}{variable} = {call}",
            "init": f"{entry.owner} {variable}; {call}",
            "method": f"{own}({listed})",
            "field": own,
            "assign": f"{own[:-1]} = {listed}",
            "<<": f"std::cout << {variable}",
        }.get(style, call)
        return " ".join([*before, statement])

    def _is_held_by_pointer(self, owner: str) -> bool:
        makers = [e.member for e in self._bodies if (e.style, e.owner) == ("factory", owner)]
        return any(maker.type and maker.type.depth for maker in makers)

    def _argument(self, parameter: Parameter, name: str, value: Value) -> tuple[str, str]:
        kind, sort = parameter.type, self._found.sort_of(parameter.type)
        written = literal(value, self._language)
        if kind_of(value) == "new":
            made = self._binder.bind(Call("new", *inside(value)), "")
            steps = self._is_held_by_pointer(made.entry.owner) - bool(kind.depth)
            return f"{self._statement(made, name)};", {1: "*", 0: "", -1: "&"}[steps] + name
        if sort == "enum":
            spelled, names = self._found.enums[kind.base.split()[-1].rpartition(":")[2]]
            written = names[self._binder.position_in_enum(kind, value) or 0]
            written = f"{spelled}::{written}" if self._language == "cpp" else written
        is_array = isinstance(inside(value), list) or (sort == "c" and isinstance(value, str))
        if isinstance(value, str) and sort in "ciu" and not (kind.depth and is_array):
            written = "'\\''" if value == "'" else f"'{written[1:-1]}'"
        elif re.search(r"\bchar\b(?!$)", kind.base) or (sort == "c" and kind_of(value) == "list"):
            written = re.sub(r'"([^"\\\'])"', r"'\1'", written) if kind.depth < 2 else written
        if value is None or not (kind.depth or kind.is_reference):
            return "", written
        if not (kind.depth and is_array):
            return f"{kind.base} {name} = {written};", "&" * kind.depth + name
        if len(kind.sizes) == 2:
            width = kind.sizes[1]
            if not width.isdigit() and width not in self._macros:
                width = str(max((len(inside(row)) for row in inside(value)), default=0))
            return f"{kind.base} {name}[][{width}] = {written};", name
        if kind.depth == 2 and sort != "c":
            rows = (f"({kind.base}[]){literal(row, 'c')}" for row in inside(value))
            written = f"{{{', '.join(rows)}}}"
        size = "1" if written == "{}" else ""
        return f"{kind.base} {'*' * (kind.depth - 1)}{name}[{size}] = {written};", name


def _parameters(entry: Entry) -> Sequence[Parameter]:
    return (entry.member.parameters or ())[entry.style in ("free", "init") :]
