"""Finds what a call means in a C or C++ program, and which parameter takes each argument."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Literal

from grader.checks.calls.c.declarations import (
    Declarations,
    Member,
    Parameter,
    Record,
    Type,
    bare_name,
)
from grader.checks.calls.harness import Spellings
from grader.checks.calls.names import TEXT_FORM
from grader.checks.calls.plan import Call
from grader.checks.calls.values import Value, inside, is_collection, kind_of, leaves

# In C, a "factory" or an "init" function makes a struct, and a "free" one takes it first.
Style = Literal[
    "function", "construct", "braces", "factory", "init", "method", "free", "field", "assign", "<<"
]  # fmt: skip
NUMBERS = ("i", "u", "f", "b", "c")

_MAKERS = ("new", "create", "make", "init", "initialize", "initialise", "construct", "")
_PLAINLY_A_LENGTH = re.compile(r"size|len|rows|col|width|height|elem|items|^sz$", re.IGNORECASE)
_OFTEN_A_LENGTH = re.compile(r"count|^num.|^[nmrc]\d?$", re.IGNORECASE)
_TYPE_FOR = {"str": "std::string", "float": "double", "bool": "bool"}


class Refusal(Exception):
    """The call cannot be made. It holds the answer that a harness would give."""

    def __init__(self, **answer: Any) -> None:
        super().__init__(answer)
        self.answer = answer


@dataclass(frozen=True)
class Entry:
    """What a harness has to compile for a call."""

    style: Style
    member: Member  # with no type left to resolve, and only the parameters that are given
    owner: str = ""  # how its class is spelled


@dataclass(frozen=True)
class Binding:
    entry: Entry
    values: tuple[Value, ...]  # one for each parameter: arguments, and the lengths of arrays
    places: tuple[int, ...]
    doubt: str = ""


class Binder:
    def __init__(self, found: Declarations, spellings: Spellings, calls: Sequence[Call]) -> None:
        self._found, self._spellings = found, spellings
        self._of_class_templates = _type_for([c.arguments for c in calls if c.kind == "method"])

    def bind(self, call: Call, owner: str) -> Binding:
        """Raises Refusal."""
        names = self._spellings(call)
        if call.kind == "function":
            entries = self._functions(call.name.rpartition(".")[0], names)
        elif call.kind == "new":
            entries = self._makers(self.record(names))
        else:
            entries = self._methods(self.record([owner]), names)
        fitting: list[tuple[tuple[int, int, int], Binding]] = []
        refusal = Refusal(unfit=entries[0].member.text)
        for entry in entries:
            try:
                fitting += self._bindings(entry, call.arguments)
            except Refusal as unsupported:
                refusal = unsupported
        if not fitting:
            raise refusal
        (cost, best), *others = sorted(fitting, key=lambda found: found[0])
        if any(c[:2] == cost[:2] and other.entry == best.entry for c, other in others):
            doubt = f"it is not clear which parameter of `{best.entry.member.text}` is a length"
            return replace(best, doubt=doubt)
        return best

    def record(self, names: Sequence[str]) -> Record:
        records = self._found.records
        if name := next((name for name in names if name in records), None):
            return records[name]
        raise Refusal(missing=list(records), wanted=["class", names[0]])

    def _spelled(self, record: Record) -> str:
        chosen = ", ".join(self._of_class_templates for _ in record.templated)
        return f"{record.spelled}<{chosen}>" if chosen else record.spelled

    def _functions(self, within: str, names: Sequence[str]) -> list[Entry]:
        record = self._found.records.get(within)
        offered = [m for m in record.members if m.is_static] if record else self._found.functions
        return _named([Entry("function", member) for member in offered], names)

    def _makers(self, record: Record) -> list[Entry]:
        owner = self._spelled(record)
        if record.has_constructor:
            made = [m for m in record.members if m.name == record.name]
            if not made:
                raise Refusal(unfit=f"{record.name}(...), which is private")
            return [Entry("construct", member, owner) for member in made]
        entries = []
        for function in self._found.functions:
            if _without(record, function.name) in _MAKERS:
                if function.type and self._is(record, function.type):
                    entries.append(Entry("factory", function, owner))
                elif self._takes_first(record, function):
                    entries.append(Entry("init", function, owner))
        fields = [m for m in record.members if m.parameters is None and not m.is_static]
        parameters = tuple(Parameter(m.name, m.type, True) for m in fields if m.type)
        whole = Member(record.name, None, parameters, record.file, f"{record.name}()")
        return entries or [Entry("braces", whole, owner)]

    def _methods(self, record: Record, names: Sequence[str]) -> list[Entry]:
        owner, entries = self._spelled(record), []
        for member in self._found.members_of(record):
            if member.type and member.parameters is not None:
                entries.append(Entry("method", member, owner))
        for function in self._found.functions:
            if function.name == "operator<<" and names[0] in TEXT_FORM:
                if any(self._is(record, each.type) for each in function.parameters or ()):
                    entries.append(Entry("<<", replace(function, parameters=()), owner))
            elif self._takes_first(record, function):
                entries.append(Entry("free", function, owner))
        for member in self._found.members_of(record):
            if member.type and member.parameters is None:
                given = (Parameter(member.name, member.type),)
                setter = replace(member, name=f"{member.name}=", type=None, parameters=given)
                entries += [Entry("field", member, owner), Entry("assign", setter, owner)]
        wanted = {_without(record, name) for name in names}
        free = [e.member.name for e in entries if e.style in ("free", "<<")]
        also = [name for name in free if _without(record, name) in wanted or name == "operator<<"]
        return _named(entries, [*names, *also])

    def _is(self, record: Record, kind: Type) -> bool:
        return self._found.records.get(bare_name(self._found.resolved(kind).base)) is record

    def _takes_first(self, record: Record, function: Member) -> bool:
        return any(self._is(record, first.type) for first in (function.parameters or ())[:1])

    def _bindings(
        self, entry: Entry, arguments: list[Value]
    ) -> Iterator[tuple[tuple[int, int, int], Binding]]:
        """Each way to fit them, with how far types, names and places speak against it."""
        member = self._concrete(entry, arguments)
        own = int(entry.style in ("free", "init"))
        first, every = (member.parameters or ())[:own], (member.parameters or ())[own:]
        required = sum(not parameter.is_optional for parameter in every)
        parameters = every[: max(required, len(arguments))]
        entry = replace(entry, member=replace(member, parameters=(*first, *parameters)))
        for places in combinations(range(len(parameters)), len(arguments)):
            costs = [
                self._cost(parameters[p].type, a) for p, a in zip(places, arguments, strict=True)
            ]
            extra = [place for place in range(len(parameters)) if place not in places]
            values = dict(zip(places, arguments, strict=True))
            if None in costs or not all(self._is_length(parameters[p].type) for p in extra):
                continue
            arrays = [p for p in places if parameters[p].type.depth and _sizes(values[p])]
            if (lengths := _lengths([values[p] for p in arrays], len(extra))) is None:
                continue
            names = [parameters[place].name for place in extra]
            if len(names) == 2 and re.search("(?i)col|width", names[0]):
                lengths.reverse()
            values |= zip(extra, lengths, strict=True)
            cost = (
                sum(filter(None, costs)),
                sum(
                    2 * (not _PLAINLY_A_LENGTH.search(n)) - bool(_OFTEN_A_LENGTH.search(n))
                    for n in names
                ),
                sum(place - 1 not in arrays for place in extra),
            )
            yield cost, Binding(entry, tuple(values[p] for p in sorted(values)), places)

    def _concrete(self, entry: Entry, arguments: list[Value]) -> Member:
        member = entry.member
        given = zip(member.parameters or (), arguments, strict=False)
        templated = re.compile(rf"\b({'|'.join(member.templated) or '(?!)'})\b")
        chosen = self._of_class_templates
        if not entry.owner:
            chosen = _type_for([value for each, value in given if templated.search(each.type.base)])

        def concrete(kind: Type) -> Type:
            return self._found.resolved(replace(kind, base=templated.sub(chosen, kind.base)))

        parameters = tuple(replace(p, type=concrete(p.type)) for p in member.parameters or ())
        return replace(member, type=member.type and concrete(member.type), parameters=parameters)

    def _is_length(self, kind: Type) -> bool:
        return self._found.sort_of(kind) in ("i", "u") and not (kind.depth or kind.is_reference)

    def _cost(self, kind: Type, value: Value) -> int | None:
        """How far the value has to be stretched to fit. None if it cannot be."""
        sort, given = self._found.sort_of(kind), kind_of(value)
        is_plain = sort in NUMBERS and (len(kind.sizes) < 2 or kind.depth == 2)
        if sort in ("unknown", "void", "auto") or (
            kind.depth > (sort in ("text", "class")) and not is_plain
        ):
            raise Refusal(unsupported=f"the grader cannot make a `{kind.base}{'*' * kind.depth}`")
        if sort == "class":
            if given == "new" or (given == "none" and kind.depth):
                return 0
            raise Refusal(unsupported=f"the grader cannot fill in a `{kind.base}`")
        if kind.depth:
            if given == "none" or (given == "str" and sort == "c" and kind.depth == 1):
                return 0
            inner = replace(kind, depth=kind.depth - 1, sizes=())
            if is_collection(value):
                return _worst([self._cost(inner, item) for item in inside(value)])
            return self._cost(inner, value) if kind.depth == 1 and sort != "text" else None
        if sort in ("list", "map"):
            return self._cost_of_items(kind, value)
        if sort == "enum":
            return 1 if self.position_in_enum(kind, value) is not None else None
        if given == "str":
            return (
                0 if sort == "text" else 1 if sort in "ciu" and len(value.encode()) == 1 else None
            )
        return {
            "int": {"i": 0, "u": 1, "f": 2, "c": 3, "b": 4},
            "float": {"f": int(kind.base == "float")},
            "bool": {"b": 0, "i": 1, "u": 1},
        }.get(given, {}).get(sort)

    def _cost_of_items(self, kind: Type, value: Value) -> int | None:
        name, parts = bare_name(kind.base), _template_arguments(kind.base)
        types = [self._found.resolved(Type(part.rstrip("* "), part.count("*"))) for part in parts]
        items = inside(value)
        if any(t.depth or self._found.sort_of(t) in ("class", "enum") for t in types):
            raise Refusal(unsupported=f"the grader cannot make a `{kind.base}`")
        if name.endswith("map") != (kind_of(value) == "dict") or not isinstance(items, list):
            return None
        if name == "pair" or name.endswith("map"):
            pairs = [items] if name == "pair" else items
            fits = all(len(pair) == 2 for pair in pairs)
            return _worst([c for p in pairs for c in map(self._cost, types, p)]) if fits else None
        return _worst([self._cost(types[0], item) for item in items])

    def position_in_enum(self, kind: Type, value: Value) -> int | None:
        names = [name.lower() for name in self._found.enums[bare_name(kind.base)][1]]
        if isinstance(value, int):
            return int(value) if 0 <= value < len(names) else None
        name = str(inside(value)).rpartition(".")[2].lower()
        return names.index(name) if name in names else None


def _named(entries: list[Entry], names: Sequence[str]) -> list[Entry]:
    for name in names:
        if found := [entry for entry in entries if entry.member.name == name]:
            return found
    raise Refusal(missing=[entry.member.name for entry in entries])


def _without(record: Record, name: str) -> str:
    """deposit, from jar_deposit or depositJar."""
    return name.lower().replace("_", "").replace(record.name.lower().replace("_", ""), "", 1)


def _type_for(values: list[Value]) -> str:
    kinds = set(map(kind_of, leaves(values)))
    return next((name for kind, name in _TYPE_FOR.items() if kind in kinds), "int")


def _worst(costs: list[int | None]) -> int | None:
    return None if None in costs else max(filter(None, costs), default=0)


def _sizes(value: Value) -> list[int]:
    if isinstance(value, str):
        return [len(value.encode())]
    items = inside(value) if is_collection(value) else None
    if items is None:
        return []
    return [len(items), *(_sizes(items[0])[:1] if items and is_collection(items[0]) else ())]


def _lengths(arrays: list[Value], count: int) -> list[int] | None:
    """Every size of every array; or those of the lists alone; or what the arrays share."""
    lists = [array for array in arrays if not isinstance(array, str)]
    for chosen in (arrays, lists):
        if len(sizes := [size for array in chosen for size in _sizes(array)]) == count:
            return sizes
    if not count or not arrays:
        return None if count else []
    sizes = _sizes((lists or arrays)[0])
    return (sizes * 2)[:count] if count <= len(sizes) or (sizes, count) == ([0], 2) else None


def _template_arguments(base: str) -> list[str]:
    parts, depth = [""], 0
    for letter in base.partition("<")[2].rpartition(">")[0]:
        depth += (letter == "<") - (letter == ">")
        if letter == "," and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip().removeprefix("const ") for part in parts]
