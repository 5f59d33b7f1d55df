"""Compares each statement's indentation with its nesting, in whatever style the student uses.

Only lines that begin a statement are judged, so continuation lines, comments and the placing of
braces are free. A statement should be further in than what holds it, and level with its siblings.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from tree_sitter import Node

from grader.source.functions import DEFINITIONS
from grader.source.mending import python_error
from grader.source.syntax import Tree, ancestors, code_in, line_of

_TAB_WIDTHS = (4, 8, 2, 3, 5, 6, 1)
_LONGEST_CHAIN = 60
_TOO_MANY_WIDTHS = 3
_BLOCKS = frozenset({"compound_statement", "block", "constructor_body"})
_MEMBER_LISTS = frozenset({"class_body", "field_declaration_list", "declaration_list"})
_CASES = frozenset({"case_statement", "switch_block_statement_group"})
_CONTROLS = frozenset(
    {"if_statement", "else_clause", "while_statement", "do_statement", "for_statement"}
    | {"enhanced_for_statement", "for_range_loop"}
)
_UNJUDGED = ("preproc", "labeled_", "access_specifier", "switch_label", "ERROR", "case_statement")


@dataclass(frozen=True)
class Slip:
    file: str
    line: int
    message: str
    weight: float = 1  # less for a small slip, or one that only carries on the last
    too_deep: bool = False


@dataclass(frozen=True)
class Indentation:
    judged: int
    slips: tuple[Slip, ...]


@dataclass(frozen=True)
class _Group:
    """Statements that belong side by side."""

    statements: list[Node]
    holder: Node | None  # what they must be further in than


def measure_indentation(tree: Tree) -> Indentation:
    """For languages with braces."""
    judged = 0
    slips: dict[int, Slip] = {}
    for node in (tree.root, *tree.nodes):
        for group in _groups(tree, node):
            if not group.statements:
                continue
            # Partners' editors may differ, so each block gets the tab width that suits it best.
            readings = (_slips(tree, group, width, slips) for width in _TAB_WIDTHS)
            found = min(readings, key=lambda found: sum(slip.weight for slip in found))
            slips.update({slip.line: slip for slip in found})
            judged += len(group.statements) if group.holder else len(found)
    return Indentation(judged, tuple(slips[line] for line in sorted(slips)))


def _groups(tree: Tree, node: Node) -> list[_Group]:
    def starting_lines(nodes: list[Node]) -> list[Node]:
        return [
            child
            for child in nodes
            if tree.starts_line(child)
            and not child.type.startswith(_UNJUDGED)
            and child.type not in _BLOCKS
        ]

    if node == tree.root or node.type in _MEMBER_LISTS:
        return [_Group(starting_lines(code_in(node)), None)]
    if node.type in _BLOCKS:
        return [_Group(starting_lines(code_in(node)), _holder(node))]
    if node.type in _CASES:
        steps = [child for child in code_in(node) if child.type != "break_statement"]
        return [_Group(starting_lines(steps), None)]
    if node.type in _CONTROLS:
        bodies = [node.child_by_field_name(name) for name in ("consequence", "body")]
        otherwise = node.child_by_field_name("alternative")
        if node.type == "else_clause":
            otherwise = next(iter(code_in(node)), None)
        if otherwise and otherwise.type not in ("if_statement", "else_clause"):
            bodies.append(otherwise)
        return [
            _Group([body], _first_if(node)) for body in starting_lines(list(filter(None, bodies)))
        ]
    return []


def _holder(block: Node) -> Node | None:
    parent = block.parent
    if parent is None or parent.type in _BLOCKS | _CASES or parent.is_error:
        return None
    return None if parent.type == "lambda_expression" else _first_if(parent)


def _first_if(node: Node) -> Node:
    """A chain of `else if` is level with its first `if`, however its later lines are set."""
    for parent in islice(ancestors(node), _LONGEST_CHAIN):
        follows_else = parent.child_by_field_name("alternative") == node
        if not follows_else and parent.type != "else_clause":
            break
        node = parent
    return node


def _depth(tree: Tree, node: Node, tab_width: int) -> int:
    line = tree.lines[line_of(node) - 1]
    return len(line[: len(line) - len(line.lstrip())].expandtabs(tab_width))


def _slips(tree: Tree, group: _Group, tab_width: int, known: dict[int, Slip]) -> list[Slip]:
    depths = [_depth(tree, statement, tab_width) for statement in group.statements]
    outer, holder_line = -1, 0
    if group.holder is not None:
        outer, holder_line = _depth(tree, group.holder, tab_width), line_of(group.holder)
        if holder_line in known and known[holder_line].too_deep:
            outer = -1  # one misplaced header must not condemn all that it holds
    usual = Counter(depth for depth in depths if depth > outer).most_common(1)
    # Some leave a function's own statements at the margin, and indent only what those hold.
    flush_weight = 0.5 if group.holder and group.holder.type in DEFINITIONS else 1
    found = []
    for position, (statement, depth) in enumerate(zip(group.statements, depths, strict=True)):
        line = line_of(statement)
        if depth <= outer:
            message = f"This is inside the block of line {holder_line}, so indent it more."
            found.append(Slip(tree.name, line, message, flush_weight))
        elif depth != usual[0][0]:
            model = line_of(group.statements[depths.index(usual[0][0])])
            too_deep = depth > usual[0][0]
            side = "in" if too_deep else "out"
            message = f"This is further {side} than line {model}, which is in the same block."
            slight = abs(depth - usual[0][0]) == 1 or (position and depth == depths[position - 1])
            found.append(Slip(tree.name, line, message, 0.5 if slight else 1, too_deep))
    return found


def uneven_python_blocks(tree: Tree) -> list[Slip]:
    """Those off the usual width, if there are so many widths that the file has none of its own."""
    widths = {
        line_of(first): _depth(tree, first, 8) - _depth(tree, node.parent, 8)
        for node in tree.nodes
        if node.type == "block" and node.parent
        for first in code_in(node)[:1]
        if tree.starts_line(first)
    }
    counts = Counter(widths.values())
    if len(counts) < _TOO_MANY_WIDTHS or 3 * max(counts.values()) > 2 * len(widths):
        return []
    usual = counts.most_common(1)[0][0]
    return [
        Slip(tree.name, line, f"This block is indented by {width}, and others by {usual}.")
        for line, width in widths.items()
        if width != usual
    ]


def python_indentation_error(tree: Tree) -> Slip | None:
    """Python nests by indentation, so the two agree whenever Python can read the file."""
    error = python_error(tree.data.decode())
    if isinstance(error, IndentationError) and not isinstance(error, TabError):
        return Slip(tree.name, error.lineno or 1, f"Python says: {error.msg}.")
    return None
