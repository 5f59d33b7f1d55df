"""The names that a student chose, and which of them say nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from grader.source.code import File
from grader.source.syntax import ancestors, line_of

# Counters, coordinates, sizes and colours go by one letter in every textbook.
_CONVENTIONAL = re.compile(r"[ijknxyzwhe_]|[xy]\d")
_VAGUE = re.compile(r"[a-z]\d*|([a-z])\1+|(?:var|thing|stuff|foo|asdf|blah|func|method)\d*", re.I)
_NAMING_FIELD = {
    "variable_declarator": "name",
    "formal_parameter": "name",
    "init_declarator": "declarator",
    "array_declarator": "declarator",
    "pointer_declarator": "declarator",
    "parameter_declaration": "declarator",
    "declaration": "declarator",
    "assignment": "left",
}


@dataclass(frozen=True)
class Name:
    text: str
    file: str
    line: int

    @property
    def is_vague(self) -> bool:
        return bool(_VAGUE.fullmatch(self.text)) and not _CONVENTIONAL.fullmatch(self.text)


def chosen_names(file: File) -> list[Name]:
    """Each variable, parameter and function, once. A `for` loop's own counter is left out."""
    tree = file.tree
    names = [Name(f.name, tree.name, f.line) for f in file.functions if f.role == "ordinary"]
    for node in tree.nodes:
        names += [Name(tree.text(name), tree.name, line_of(name)) for name in _declared(node)]
    first = {name.text: name for name in sorted(names, key=lambda name: -name.line)}
    return sorted(first.values(), key=lambda name: name.line)


def _declared(node: Node) -> Iterator[Node]:
    if node.type in ("parameters", "pattern_list"):
        candidates = node.named_children
    elif node.type in _NAMING_FIELD and not _in_loop_header(node):
        candidates = node.children_by_field_name(_NAMING_FIELD[node.type])
    else:
        return
    yield from (child for child in candidates if child.type == "identifier")


def _in_loop_header(node: Node) -> bool:
    holder = next((parent for parent in ancestors(node) if "declarat" not in parent.type), None)
    return holder is not None and holder.type == "for_statement"
