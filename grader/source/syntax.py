"""Syntax trees for every language, including code that does not compile."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from tree_sitter import Language, Node, Parser

COMMENTS = frozenset({"comment", "line_comment", "block_comment"})

_NOT_CODE = re.compile(
    rb"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'""", re.S
)
_PROCESSING_COLOUR = re.compile(rb"#[0-9A-Fa-f]{6}\b")
_PROCESSING_CONVERSION = re.compile(rb"\b(?:int|float|char|byte|boolean)(?=\s*\()")
_FUNCTION_HEADER = re.compile(
    rb"[ \t]*(?!(?:else|return|new|do|case|throw)\b)(?:[\w:<>\[\]]+[ \t*&]+){1,6}"
    rb"(?!(?:if|for|while|switch|catch)\b)\w+[ \t]*\([^;()]*\)[\w \t,]*\{?[ \t]*"
)


@dataclass(frozen=True, eq=False)
class Tree:
    """One parsed file."""

    name: str
    language: str
    data: bytes
    root: Node
    balanced: bool  # whether its braces pair up as written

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
        return self.data[start - node.start_point[1] : start].decode(errors="replace")

    def starts_line(self, node: Node) -> bool:
        return not self.margin(node).strip()

    def _defines(self, node: Node) -> bool:
        return any(child.type in ("def", "class", "{") for child in node.children)


def parse(name: str, text: str, language: str) -> Tree:
    data = re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff").encode(errors="replace")
    # Each rewrite keeps every byte in its place, so the tree also describes the original.
    readable, balanced = data.replace(b"\0", b" ").replace(b"\xc2\xa0", b"  "), True
    if language == "processing":
        readable = _PROCESSING_COLOUR.sub(b"0x00000", readable)
        readable = _PROCESSING_CONVERSION.sub(lambda found: found[0].upper(), readable)
    if language != "python":
        code = _NOT_CODE.sub(lambda found: re.sub(rb"[^\n]", b" ", found[0]), readable)
        unclosed = code.count(b"{") - code.count(b"}")
        balanced = unclosed == 0
        if unclosed > 0:
            readable = _close_functions(readable, code, unclosed)
    grammar = _grammar("java" if language == "processing" else language)
    return Tree(name, language, data, Parser(grammar).parse(readable).root_node, balanced)


@cache
def _grammar(name: str) -> Language:
    return Language(import_module(f"tree_sitter_{name}").language())


def _close_functions(data: bytes, code: bytes, unclosed: int) -> bytes:
    """Put a forgotten `}` into white space before the next function, which it would swallow."""
    mended = bytearray(data)
    depth = offset = code_end = 0
    function_depth: int | None = None
    for line in code.split(b"\n"):
        if len(line) < 300 and _FUNCTION_HEADER.fullmatch(line):
            if function_depth is not None and depth > function_depth and unclosed:
                gap = re.search(rb"\A |(?<=\n)[ \t]", data[code_end : offset + len(line)])
                if gap and not data[code_end : code_end + gap.start()].strip():
                    mended[code_end + gap.start()] = ord("}")
                    depth, unclosed = depth - 1, unclosed - 1
            function_depth = depth
        depth += line.count(b"{") - line.count(b"}")
        if line.strip():
            code_end = offset + len(line.rstrip())
        offset += len(line) + 1
    return bytes(mended) + b"\n" + b"}" * unclosed


def descendants(node: Node, *, skipping: Container[str] = ()) -> Iterator[Node]:
    """Every named node below this one, in source order. Nothing in a skipped kind is entered."""
    waiting = node.named_children[::-1]
    while waiting:
        found = waiting.pop()
        if found.type not in skipping:
            yield found
            waiting += found.named_children[::-1]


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
