"""The functions, classes and types that C or C++ sources declare."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tree_sitter import Node

from grader.languages.base import SourceFile
from grader.source.syntax import Tree, parse

# The first five are the kinds of number in runtime.h.
Sort = Literal[
    "i", "u", "f", "b", "c", "void", "enum", "class", "text", "list", "map", "auto", "unknown"
]  # fmt: skip

_WRAPPERS = ("linkage_specification", "declaration_list", "ERROR")
_RECORDS = ("class_specifier", "struct_specifier")
_INTEGER = r"((signed|short|long|int)\b ?)+|signed char|u?int\d+_t|s?size_t|ptrdiff_t"
_SORTS: tuple[tuple[str, Sort], ...] = (
    (r"void", "void"),
    (r"auto", "auto"),
    (r"bool|_Bool", "b"),
    (r"char", "c"),
    (r"float|(long )?double", "f"),
    (r"((long|short) )*unsigned( (char|short|long|int))*|uint\d+_t|size_t", "u"),
    (_INTEGER, "i"),
    (r"string(_view)?", "text"),
    (r"(unordered_)?map<.*", "map"),
    (r"(vector|list|deque|array|pair|(unordered_|multi)?set)<.*", "list"),
    (r"optional<.*", "auto"),
)
_ALIASING_MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+([a-z][\w <>:]*?)[ \t]*$")


@dataclass(frozen=True)
class Type:
    base: str
    depth: int = 0  # of pointers and arrays
    sizes: tuple[str, ...] = ()  # what stands in each pair of square brackets
    is_reference: bool = False


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    is_optional: bool = False


@dataclass(frozen=True)
class Member:
    """A function, a constructor (which has no type) or a field (which has no parameters)."""

    name: str
    type: Type | None
    parameters: tuple[Parameter, ...] | None
    file: str
    text: str = ""
    scope: str = ""  # such as "stats::"
    templated: tuple[str, ...] = ()
    is_static: bool = False


@dataclass
class Record:
    name: str
    spelled: str
    file: str
    templated: tuple[str, ...] = ()
    bases: list[str] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)  # the public ones
    has_constructor: bool = False


class Declarations:
    def __init__(self, sources: Sequence[SourceFile]) -> None:
        self.functions: list[Member] = []
        self.records: dict[str, Record] = {}
        self.enums: dict[str, tuple[str, list[str]]] = {}  # how it is spelled, and its values
        self._aliases: dict[str, Type] = {}
        self._defaults: dict[tuple[str, int], tuple[Parameter, ...]] = {}
        for source in sources:
            self._aliases |= {a: Type(base) for a, base in _ALIASING_MACRO.findall(source.text)}
            self._tree: Tree = parse(source.name, source.text, source.language)
            self._read(self._tree.root.named_children, "")

    def resolved(self, kind: Type) -> Type:
        for _ in range(10):
            if (alias := self._aliases.get(kind.base)) is None or kind.base in self.records:
                break
            kind = replace(
                kind,
                base=alias.base,
                depth=kind.depth + alias.depth,
                sizes=(*kind.sizes, *alias.sizes),
            )
        return kind

    def sort_of(self, kind: Type) -> Sort:
        base = re.sub(r"\bstd::", "", kind.base)
        name = bare_name(base)
        if name in self.enums or name in self.records:
            return "enum" if name in self.enums else "class"
        return next((sort for form, sort in _SORTS if re.fullmatch(form, base)), "unknown")

    def members_of(self, record: Record) -> list[Member]:
        """Its own, then those that it inherits."""
        bases = [self.records[n] for n in record.bases if n in self.records and n != record.name]
        return [*record.members, *(m for base in bases for m in self.members_of(base) if m.type)]

    def _read(self, nodes: Iterable[Node], scope: str, templated: tuple[str, ...] = ()) -> None:
        for node in nodes:
            if node.type in _WRAPPERS or node.type.startswith(("preproc_if", "preproc_el")):
                self._read(node.named_children, scope)
            elif node.type == "namespace_definition":
                name = self._field(node, "name")
                self._read(node.named_children[-1:], f"{scope}{name}::" if name else scope)
            elif node.type == "template_declaration":
                names = re.findall(r"(?:typename|class)\s+(\w+)", self._field(node, "parameters"))
                self._read(node.named_children[1:], scope, tuple(names))
            else:
                self._read_types(node, scope, templated)
                for member in self._declared(node, scope, templated):
                    self._add_function(member, node.type == "function_definition")

    def _add_function(self, member: Member, is_defined: bool) -> None:
        if member.parameters is None or "::" in member.name:
            return
        key = member.name, len(member.parameters)
        if not is_defined:  # only the prototype has the default arguments
            self._defaults[key] = member.parameters
            return
        earlier = self._defaults.get(key, member.parameters)
        parameters = tuple(
            replace(own, is_optional=own.is_optional or other.is_optional)
            for own, other in zip(member.parameters, earlier, strict=True)
        )
        self.functions.append(replace(member, parameters=parameters))

    def _read_types(self, node: Node, scope: str, templated: tuple[str, ...] = ()) -> None:
        if node.type == "alias_declaration":
            self._aliases[self._field(node, "name")] = Type(self._field(node, "type"))
            return
        specifier = node.child_by_field_name("type") or node
        body, name = specifier.child_by_field_name("body"), self._field(specifier, "name")
        aliases = {}
        if node.type == "type_definition":
            aliases = dict(self._typed(node, d) for d in node.children_by_field_name("declarator"))
        plain = [alias for alias, kind in aliases.items() if not kind.depth]
        if not body or specifier.type not in (*_RECORDS, "enum_specifier"):
            self._aliases |= {a: kind for a, kind in aliases.items() if a != bare_name(kind.base)}
            return
        keyword = f"{self._tree.text(specifier.children[0])} " * (self._tree.language == "c")
        spelled = scope + (plain[0] if plain else keyword + name)
        self._aliases |= {
            a: replace(kind, base=spelled) for a, kind in aliases.items() if kind.depth
        }
        record = Record(plain[0] if plain else name, spelled, self._tree.name, templated)
        names = list(filter(None, (name, *plain)))
        if specifier.type == "enum_specifier":
            values = [self._field(e, "name") for e in body.named_children if e.type == "enumerator"]
            self.enums |= dict.fromkeys(names, (spelled, values))
        else:
            self.records |= dict.fromkeys(names, record)
            self._read_record(record, specifier, body)

    def _read_record(self, record: Record, specifier: Node, body: Node) -> None:
        for clause in specifier.named_children:
            if clause.type == "base_class_clause":
                record.bases += re.findall(r"\w+", self._tree.text(clause))
        is_public = specifier.type == "struct_specifier"
        for node in body.named_children:
            if node.type == "access_specifier":
                is_public = self._tree.text(node).startswith("public")
            if node.type == "friend_declaration":
                self._read(node.named_children, "")
            self._read_types(node, f"{record.spelled}::")
            for member in self._declared(node, f"{record.spelled}::", record.templated):
                record.has_constructor |= member.name == record.name
                if is_public and not member.name.startswith("~"):
                    record.members.append(member)

    def _declared(self, node: Node, scope: str, templated: tuple[str, ...]) -> Iterable[Member]:
        if node.type not in ("function_definition", "declaration", "field_declaration"):
            return
        is_static = any(self._tree.text(child) == "static" for child in node.named_children)
        for declarator in node.children_by_field_name("declarator"):
            name, kind = self._typed(node, declarator)
            header, parameters = _function_in(declarator), None
            if header and (listed := header.child_by_field_name("parameters")):
                parameters = tuple(filter(None, map(self._parameter, listed.named_children)))
            text = self._tree.data[node.start_byte : declarator.end_byte].decode(errors="replace")
            yield Member(
                name,
                kind if kind.base else None,
                parameters,
                self._tree.name,
                " ".join(text.split()),
                scope,
                templated,
                is_static,
            )

    def _parameter(self, node: Node) -> Parameter | None:
        if node.type == "comment" or self._tree.text(node) in ("void", "..."):
            return None
        declarator = node.child_by_field_name("declarator")
        name, kind = self._typed(node, declarator)
        if _function_in(declarator):
            kind = Type("a function")
        return Parameter(name, kind, node.type == "optional_parameter_declaration")

    def _typed(self, node: Node, declarator: Node | None) -> tuple[str, Type]:
        depth, is_reference = 0, False
        sizes: list[str] = []
        while declarator is not None and declarator.type.endswith("_declarator"):
            depth += "pointer" in declarator.type or "array" in declarator.type
            is_reference |= "reference" in declarator.type
            if "array" in declarator.type or ("pointer" in declarator.type and sizes):
                # In `int (*rows)[3]` the pointer stands for the first pair of brackets.
                sizes.insert(0, self._field(declarator, "size"))
            declarator = _inner(declarator)
        name = "".join(self._tree.text(declarator).split())
        return name, Type(self._field(node, "type"), depth, tuple(sizes), is_reference)

    def _field(self, node: Node, name: str) -> str:
        return " ".join(self._tree.text(node.child_by_field_name(name)).split())


def bare_name(base: str) -> str:
    """Jar, from `struct Jar`, `kitchen::Jar` or `Jar<T>`."""
    return re.split(r"::| ", base.partition("<")[0].strip())[-1]


def _inner(declarator: Node) -> Node | None:
    if "reference" in declarator.type or "parenthesized" in declarator.type:
        return next(iter(declarator.named_children[-1:]), None)
    return declarator.child_by_field_name("declarator")


def _function_in(declarator: Node | None) -> Node | None:
    while declarator is not None and not declarator.type.endswith("function_declarator"):
        declarator = _inner(declarator) if declarator.type.endswith("_declarator") else None
    return declarator
