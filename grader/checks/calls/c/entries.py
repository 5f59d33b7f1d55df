"""Writes the C or C++ that makes one kind of call and tells its result."""

import json
import re
from dataclasses import dataclass

from grader.checks.calls.c.binding import NUMBERS, Entry, Refusal
from grader.checks.calls.c.declarations import Declarations, Parameter, Type, bare_name
from grader.checks.calls.names import TEXT_FORM


@dataclass(frozen=True)
class Variable:
    declaration: str
    passed: str
    shown: str


def say(text: str) -> str:
    return f"grader_printf({json.dumps(text)});".replace("\\u0002", "\\002")


def _answer(key: str, shown: str) -> str:
    opening, closing = say(f'\x02{{"{key}":'), say("}\n")
    return f"if (grader_told) {{ {opening} {shown} {closing} }}"


class EntryWriter:
    def __init__(self, found: Declarations, is_cpp: bool) -> None:
        self._found, self._is_cpp = found, is_cpp
        self.uses_streams = False

    def body(self, entry: Entry) -> str:
        """Raises Refusal."""
        parameters = (entry.member.parameters or ())[entry.style in ("free", "init") :]
        variables = [self._variable(p, at, parameters) for at, p in enumerate(parameters)]
        shown = say(",").join(variable.shown for variable in variables)
        listed = f"{say('[')} {shown} {say(']')}"
        lines = [
            *(variable.declaration for variable in variables),
            _answer("before", listed),
            self._call(entry, [variable.passed for variable in variables]),
            _answer("after", listed),
        ]
        return "\n    ".join(lines)

    def _call(self, entry: Entry, passed: list[str]) -> str:
        member, owner, style = entry.member, entry.owner, entry.style
        subject = f"(({owner} *)grader_subject)"
        if style in ("free", "init"):
            own = f"(({owner} *)grader_made)" if style == "init" else subject
            passed = [f"{'*' * (not (member.parameters or ())[0].type.depth)}{own}", *passed]
        arguments = ", ".join(passed)
        call = f"{member.scope}{member.name}({arguments})"
        if not self._is_cpp:  # or the compiler may put its own `abs` or `strlen` in its place
            call = f"({{ __typeof__({member.name}) *volatile grader_f = {member.name}; "
            call += f"grader_f({arguments}); }})"
        blank = f"new {owner}()" if self._is_cpp else f"grader_calloc(1, sizeof({owner}))"
        if style == "construct":
            return f"grader_made = new {owner}({arguments});"
        if style == "init":
            return f"grader_made = {blank}; {call};"
        if style == "factory" and member.type and member.type.depth:
            return f"grader_made = (void *){call};"
        if style in ("factory", "braces"):
            made = call if style == "factory" else f"({owner}){{{arguments or '0'}}}"
            filled = f" *({owner} *)grader_made = {made};" * (style == "factory" or bool(passed))
            return f"grader_made = {blank};{filled}"
        if style == "assign":
            return f"{subject}->{member.name} {arguments};"
        if style == "<<":
            return _answer("value", self._streamed(f"*{subject}"))
        if style in ("field", "method"):
            call = f"{subject}->{member.name}" + f"({arguments})" * (style == "method")
        return self._result(member.type or Type("int"), call)

    def _result(self, kind: Type, call: str) -> str:
        if self._found.sort_of(kind) == "void" and not kind.depth:
            return f"{call};"
        held = "auto &&grader_result" if self._is_cpp else "__auto_type grader_result"
        if (shown := self._shown(kind, "grader_result")) is None:
            raise Refusal(unsupported=f"the grader cannot read a `{kind.base}{'*' * kind.depth}`")
        return f"{held} = {call};\n    {_answer('value', shown)}"

    def _shown(self, kind: Type, name: str, with_objects: bool = True) -> str | None:
        sort = self._found.sort_of(kind)
        if sort == "class" and kind.depth < 2 and with_objects:
            address = name if kind.depth else f"&{name}"
            itself = say('{"self":null}')
            return (
                f"if (!{address}) {say('null')} else if ({address} == grader_subject) {itself} "
                f"else {{ {self._object(kind, f'(*{address})')} }}"
            )
        if kind.depth:
            return f"grader_put_text({name});" if (sort, kind.depth) == ("c", 1) else None
        if sort in NUMBERS:
            return f"grader_put_number('{sort}', sizeof {name}, &{name});"
        if sort == "enum":
            tests = (
                f"if ({name} == {value}) {say(json.dumps({'enum': bare_name(value)}))} else "
                for value in self._enumerators(kind)
            )
            return f'{"".join(tests)} grader_printf("%d", (int){name});'
        holds_objects = not self._found.records.keys().isdisjoint(re.findall(r"\w+", kind.base))
        is_known = sort in ("text", "list", "map", "auto") and not holds_objects
        return f"grader_put({name});" if is_known and self._is_cpp else None

    def _object(self, kind: Type, name: str) -> str:
        record = self._found.records[bare_name(kind.base)]
        text, fields = say("null"), []
        for member in self._found.members_of(record):
            own = self._found.resolved(member.type or Type(""))
            if member.name in TEXT_FORM and member.parameters == ():
                text = f"grader_put(const_cast<{kind.base} &>({name}).{member.name}());"
            elif member.parameters is None and not member.is_static:
                shown = self._shown(own, f"{name}.{member.name}", with_objects=False)
                fields += [say(f'"{member.name}":') + shown] if shown else []
        for function in self._found.functions:
            types = [bare_name(parameter.type.base) for parameter in function.parameters or ()]
            if function.name == "operator<<" and record.name in types:
                text = self._streamed(f"const_cast<{kind.base} &>({name})")
        opening = say(f'{{"object":{{"class":"{record.name}","text":')
        middle = say(',"fields":{')
        return f"{opening} {text} {middle} {say(',').join(fields)} {say('}}}')}"

    def _streamed(self, name: str) -> str:
        self.uses_streams = True
        written = f"std::ostringstream grader_out; grader_out << {name};"
        return f"{{ {written} grader_put(grader_out.str()); }}"

    def _enumerators(self, kind: Type) -> list[str]:
        spelled, names = self._found.enums[bare_name(kind.base)]
        return [f"{spelled}::{name}" if self._is_cpp else name for name in names]

    def _variable(self, parameter: Parameter, at: int, every: tuple[Parameter, ...]) -> Variable:
        kind, name, value = parameter.type, f"grader_{at}", f"grader_arguments[{at}]"
        sort, base = self._found.sort_of(kind), kind.base
        if sort == "class":
            declared = f"{base} *{name} = ({base} *)grader_new({value});"
            shown = self._shown(Type(base, 1), name)
            return Variable(declared, name if kind.depth else f"*{name}", shown or "")
        if kind.depth and sort == "text":
            declared = f"{base} *{name} = grader_array<{base}>({value});"
            return Variable(declared, name, f"grader_put_array({name}, {value});")
        if kind.depth:
            return self._array(kind, name, value, [each.name for each in every])
        if sort in NUMBERS:
            declared = f"{base} {name}; grader_store({value}, '{sort}', sizeof {name}, &{name});"
        elif sort == "enum":
            base, values = self._found.enums[bare_name(base)][0], ", ".join(self._enumerators(kind))
            declared = f"{base} {name}s[] = {{{values}}}, {name} = {name}s[grader_whole({value})];"
        else:
            declared = f"{base} {name} = grader_from<{base} >({value});"
        return Variable(declared, name, self._shown(kind, name) or say("null"))

    def _array(self, kind: Type, name: str, value: str, parameters: list[str]) -> Variable:
        base, stride, pointer, guard = kind.base, "0", f"{kind.base} {'*' * kind.depth}", ""
        if len(kind.sizes) == 2:
            width = f"grader_width({value})"
            if set(parameters).isdisjoint(re.findall(r"\w+", kind.sizes[1])):
                narrow = say('\x02{"unsupported":"its rows are too short for this call"}\n')
                guard = f"if ({width} > ({kind.sizes[1]})) {{ {narrow} return 0; }} "
                width = f"({kind.sizes[1]})"
            stride, pointer = f"{width} * sizeof({base})", f"{base} (*)[{width}]"
        how = f"{value}, {kind.depth}, '{self._found.sort_of(kind)}', sizeof({base}), {stride}"
        return Variable(
            f"{guard}void *{name} = grader_make({how});",
            f"({pointer}){name}" if self._is_cpp else name,
            f"grader_put_made({how}, {name});",
        )
