"""Rewrites a beginner's Python 2 for Python 3, keeping every line's number."""

import re
from collections.abc import Iterator, Sequence

import tree_sitter_python
from tree_sitter import Language, Node, Parser

from grader.languages.base import SourceFile

Edit = tuple[int, int, bytes]  # the bytes from, to, and what takes their place

_LIBRARY = b'__import__("classic_builtins").'
_CHANGED = b"raw_input input xrange range map filter zip round cmp reduce long".split()
_OLD_CALL = re.compile(r"^[^#\n'\"]*\b(raw_input|xrange)\s*\(", re.MULTILINE)
_PRINT_STATEMENT = re.compile(r"^[^#\n'\"]*\bprint[ \t]*[\"']|^\s*print\s+\w", re.MULTILINE)
_SUITS_BOTH = re.compile(r"\bsys\.version|\bversion_info|except\s+NameError")
_TRUE_DIVISION = re.compile(rb"^from __future__ import .*\bdivision", re.MULTILINE)


def is_python_2(sources: Sequence[SourceFile], compiles: bool) -> bool:
    """One print without brackets among many with them is a slip in Python 3."""
    text = "\n".join(source.text for source in sources)
    if not compiles and len(_PRINT_STATEMENT.findall(text)) > text.count("print("):
        return True
    call = _OLD_CALL.search(text)
    if not call or _defines(text.encode(), call[1].encode()):
        return False
    return not (compiles and _SUITS_BOTH.search(text))


def as_python_3(text: str) -> str:
    code = re.sub(r"(?m)^[ \t]+", lambda margin: margin[0].expandtabs(8), text).encode()
    root = Parser(Language(tree_sitter_python.language())).parse(code).root_node
    renamed = {name for name in _CHANGED if not _defines(code, name)}
    divides_whole = not _TRUE_DIVISION.search(code)
    edits: list[Edit] = []
    # A node's first edit goes before those of its parts, and its others go after them.
    waiting: list[Node | Edit] = [root]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Node):
            own = list(_edits(item, renamed, divides_whole))
            waiting += reversed([*own[:1], *item.children, *own[1:]])
        else:
            edits.append(item)
    pieces, done = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[0]):
        pieces += [code[done:start], new]
        done = max(done, end)
    return b"".join([*pieces, code[done:]]).decode()


def _defines(code: bytes, name: bytes) -> bool:
    return bool(re.search(rb"\b(def\s+%b\b|%b\s*=[^=])" % (name, name), code))


def _edits(node: Node, renamed: set[bytes], divides_whole: bool) -> Iterator[Edit]:
    parts = node.children
    if node.type in ("print_statement", "expression_statement"):
        yield from _print(node)
    elif node.type == "call" and parts[0].text in renamed:
        yield node.start_byte, node.start_byte, _LIBRARY
    elif node.type == "<>":
        yield _replace(node, b"!=")
    elif node.type == "except_clause":
        yield from (_replace(part, b" as ") for part in parts if part.type == ",")
    elif divides_whole and (sign := node.child_by_field_name("operator")):
        if sign.type == "/":
            yield node.start_byte, node.start_byte, _LIBRARY + b"divide("
            yield _replace(sign, b",")
            yield node.end_byte, node.end_byte, b")"
        elif sign.type == "/=":
            yield _replace(sign, b"= %bdivide(%b," % (_LIBRARY, parts[0].text or b""))
            yield node.end_byte, node.end_byte, b")"


def _print(statement: Node) -> Iterator[Edit]:
    """`print ("%d") % n` is a print statement too, though it parses as an expression."""
    word = statement
    while word.children:
        word = word.children[0]
    parts = statement.children
    is_plain_call = len(parts) == 1 and parts[0].type == "call" and word.parent == parts[0]
    if word.text != b"print" or is_plain_call:
        return
    options = b" end=' '" if parts[-1].type == "," else b""
    start = word.end_byte
    if len(parts) > 1 and parts[1].type == "chevron":
        start = parts[min(2, len(parts) - 1)].end_byte
        comma = b"," if len(parts) > 2 else b""
        options += b"%b file=%b" % (comma, parts[1].children[-1].text or b"")
    yield word.end_byte, start, b"("
    yield statement.end_byte, statement.end_byte, options + b")"


def _replace(node: Node, new: bytes) -> Edit:
    return node.start_byte, node.end_byte, new
