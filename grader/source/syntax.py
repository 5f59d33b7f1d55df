"""Syntax trees for every language, including code that does not compile."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from tree_sitter import Language, Node, Parser

from grader.source.mending import mended_in_place

LARGEST_FILE = 100_000  # characters. Recovery from syntax errors is slow on much more.
COMMENTS = frozenset({"comment", "line_comment", "block_comment"})
_WIDEST_MARGIN = 500


@dataclass(frozen=True, eq=False)
class Tree:
    """One parsed file."""

    name: str
    language: str
    data: bytes
    root: Node
    balanced: bool  # whether its braces and quotes pair up as written

    @cached_property
    def lines(self) -> list[str]:
        return self.data.decode().split("\n")

    @cached_property
    def nodes(self) -> list[Node]:
        return list(descendants(self.root))

    @cached_property
    def garbled(self) -> bool:
        """Whether syntax errors may hide part of its structure, as a lost semicolon does not."""
        return not self.balanced or any(
            node.is_error and (last_line(node) - line_of(node) > 1 or self._defines(node))
            for node in (self.nodes if self.root.has_error else ())
        )

    def text(self, node: Node | None) -> str:
        return self.data[node.start_byte : node.end_byte].decode(errors="replace") if node else ""

    def margin(self, node: Node) -> str:
        """All that stands before the node on its line."""
        start = node.start_byte
        return self.data[start - min(node.start_point[1], _WIDEST_MARGIN) : start].decode(
            errors="replace"
        )

    def starts_line(self, node: Node) -> bool:
        return not self.margin(node).strip()

    def _defines(self, node: Node) -> bool:
        return any(child.type in ("def", "class", "{") for child in node.children)


def plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff")


def parse(name: str, text: str, language: str) -> Tree:
    data = plain_lines(text).encode(errors="replace")
    readable, balanced = mended_in_place(data, language)
    grammar = _grammar("java" if language == "processing" else language)
    return Tree(name, language, data, Parser(grammar).parse(readable).root_node, balanced)


@cache
def _grammar(name: str) -> Language:
    return Language(import_module(f"tree_sitter_{name}").language())


def descendants(node: Node, *, skipping: Container[str] = ()) -> Iterator[Node]:
    """Every named node below this one, in source order. Nothing in a skipped kind is entered."""
    waiting = node.named_children[::-1]
    while waiting:
        found = waiting.pop()
        if found.type not in skipping:
            yield found
            waiting += found.named_children[::-1]


def statements_in(tree: Tree) -> list[str]:
    code = bytearray(tree.data)
    for node in tree.nodes:
        if node.type in COMMENTS or node.type in ("string", "string_literal"):
            code[node.start_byte : node.end_byte] = b" " * (node.end_byte - node.start_byte)
    pieces = re.split(r"[\n;{}]", code.decode(errors="replace"))
    return [statement for piece in pieces if (statement := "".join(piece.split()))]


def ancestors(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent is not None:
        yield parent
        parent = parent.parent


def code_in(node: Node) -> list[Node]:
    """The node's named children, without comments and docstrings."""
    return [child for child in node.named_children if not is_comment(child)]


def is_comment(node: Node) -> bool:
    """Python's free-standing strings count: students use them as comments anywhere."""
    if node.type == "expression_statement" and node.child_count == 1:
        return node.children[0].type in ("string", "concatenated_string")
    return node.type in COMMENTS


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def last_line(node: Node) -> int:
    row, column = node.end_point
    return row if column == 0 and row > node.start_point[0] else row + 1
