"""Splits source into the pieces that a listing colours."""

from tree_sitter import Node

from grader.source.syntax import COMMENTS, parse

Piece = tuple[str, str]  # its kind ("comment", "string", "number", "keyword" or ""), and its text

_STRINGS = {"string", "string_literal", "char_literal", "character_literal", "system_lib_string"}
_KEYWORDS = {"primitive_type", "void_type", "boolean_type", "true", "false", "none", "null_literal"}


def highlighted_lines(text: str, language: str) -> list[list[Piece]]:
    tree = parse("", text, language)
    pieces: list[Piece] = []
    done, waiting = 0, [tree.root]
    while waiting:
        node = waiting.pop()
        if not (kind := _kind(node)):
            waiting += reversed(node.children)
        elif node.start_byte >= done:
            pieces.append(("", tree.data[done : node.start_byte].decode(errors="replace")))
            pieces.append((kind, tree.text(node)))
            done = node.end_byte
    pieces.append(("", tree.data[done:].decode(errors="replace")))
    lines: list[list[Piece]] = [[]]
    for kind, piece in pieces:
        for position, part in enumerate(piece.split("\n")):
            lines += [[]] * bool(position)
            lines[-1] += [(kind, part)] * bool(part)
    return lines


def _kind(node: Node) -> str:
    if node.type in COMMENTS:
        return "comment"
    if node.type in _STRINGS:
        return "string"
    if node.type in _KEYWORDS or (not node.is_named and node.type.lstrip("#").isalpha()):
        return "keyword"
    is_number = node.type in ("number_literal", "integer", "float") or node.type.endswith(
        ("integer_literal", "point_literal")
    )
    return "number" if is_number else ""
