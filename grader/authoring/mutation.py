"""Makes small faults in a program: operators, bounds, constants and dropped statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from grader.checks.suite.listing import is_tests
from grader.intake import decode_text
from grader.languages import LANGUAGES
from grader.languages.base import SourceFile
from grader.source.syntax import parse

_HEADERS = {".h": "cpp", ".hpp": "cpp"}
_OPERATORS = {
    "<": ("<=", ">="),
    "<=": ("<", ">"),
    ">": (">=", "<="),
    ">=": (">", "<"),
    "==": ("!=",),
    "!=": ("==",),
    "+": ("-",),
    "-": ("+",),
    "*": ("/",),
    "/": ("*",),
    "//": ("%",),
    "%": ("*",),
    "+=": ("-=",),
    "-=": ("+=",),
    "*=": ("+=",),
    "/=": ("*=",),
    "%=": ("-=",),
    "++": ("--",),
    "--": ("++",),
    "&&": ("||",),
    "||": ("&&",),
    "and": ("or",),
    "or": ("and",),
    "in": ("not in",),
    "not in": ("in",),
    "is": ("is not",),
    "is not": ("is",),
    "!": ("",),
    "not": ("",),
}
_EXPRESSIONS = {
    "assignment_expression",
    "augmented_assignment",
    "binary_expression",
    "binary_operator",
    "boolean_operator",
    "comparison_operator",
    "not_operator",
    "unary_expression",
    "unary_operator",
    "update_expression",
}
_NUMBERS = {
    "decimal_floating_point_literal",
    "decimal_integer_literal",
    "float",
    "integer",
    "number_literal",
    "preproc_arg",
}
_TRUTHS = {"true": "false", "false": "true", "True": "False", "False": "True"}
_STATEMENTS = {"expression_statement", "break_statement", "continue_statement"}
_FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]*))(\.[0-9]*[fF]?|[lLuU]*)(\s*(?://.*|/\*.*)?)")


@dataclass(frozen=True)
class Mutant:
    file: str  # below the solution's folder
    line: int
    function: str  # empty outside any
    was: str  # the line, with its spacing evened out
    becomes: str
    text: str  # the whole file, with the fault


def mutants_in(folder: Path) -> list[Mutant]:
    languages = {suffix: name for name, entry in LANGUAGES.items() for suffix in entry.suffixes}
    languages |= _HEADERS
    return [
        mutant
        for path in sorted(folder.rglob("*"))
        if path.is_file() and (language := languages.get(path.suffix.lower()))
        for text in [decode_text(path.read_bytes())]
        if language not in ("python", "java") or not is_tests(SourceFile(path.name, text, language))
        for mutant in mutants_of(path.relative_to(folder).as_posix(), text, language)
    ]


def mutants_of(file: str, text: str, language: str) -> Iterator[Mutant]:
    tree = parse(file, text, language)
    source, pending = tree.data, [tree.root]
    while pending:
        node = pending.pop()
        pending += reversed(node.children)
        before, after = source[: node.start_byte], source[node.end_byte :]
        for replacement in _replacements(node, language):
            start, end = before.rpartition(b"\n")[2], after.partition(b"\n")[0]
            yield Mutant(
                file,
                before.count(b"\n") + 1,
                _function_around(node),
                was=" ".join(
                    (start + source[node.start_byte : node.end_byte] + end).decode().split()
                ),
                becomes=" ".join((start + replacement.encode() + end).decode().split()),
                text=(before + replacement.encode() + after).decode(),
            )


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _replacements(node: Node, language: str) -> tuple[str, ...]:
    if node.type in _OPERATORS and node.parent and node.parent.type in _EXPRESSIONS:
        joins_text = node.type == "+" and any("string" in n.type for n in node.parent.children)
        return () if joins_text else _OPERATORS[node.type]
    if node.type in _NUMBERS and (number := _NUMBER.fullmatch(_text(node))):
        return tuple(f"{int(number[1]) + step}{number[2]}{number[3]}" for step in (1, -1))
    if node.type in ("true", "false") and _text(node) in _TRUTHS:
        return (_TRUTHS[_text(node)],)
    if node.type in _STATEMENTS and _does_something(node):
        return ("pass" if language == "python" else ";",)
    return ()


def _does_something(statement: Node) -> bool:
    """False for docstrings, empty statements and declarations of a field."""
    if statement.type != "expression_statement":
        return True
    if not statement.named_children:
        return False
    expression = statement.named_children[0]
    only_declares = expression.type == "assignment" and not expression.child_by_field_name("right")
    return expression.type not in ("string", "ellipsis") and not only_declares


def _function_around(node: Node) -> str:
    outer = node.parent
    while outer and outer.type not in _FUNCTIONS:
        outer = outer.parent
    if outer is None:
        return ""
    while inner := outer.child_by_field_name("declarator"):
        outer = inner
    return _text(outer.child_by_field_name("name") or outer)
