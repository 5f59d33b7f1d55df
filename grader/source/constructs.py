"""Where a program uses a construct of its language, or calls a function."""

import re
from collections.abc import Iterator
from typing import Literal

from tree_sitter import Node

from grader.source.code import File
from grader.source.functions import CALLS, CLASSES, DECLARATIONS, DEFINITIONS, signature
from grader.source.syntax import Tree, ancestors, code_in, descendants, line_of

Construct = Literal[
    "loop", "for", "while", "do-while", "nested-loop", "if", "switch", "break", "continue", "goto",
    "array", "class", "try", "recursion", "global-variable",
]  # fmt: skip

_FOR = {"for_statement", "enhanced_for_statement", "for_range_loop", "for_in_clause"}
_LOOPS = _FOR | {"while_statement", "do_statement"}
_SWITCHES = {"switch_statement", "switch_expression", "match_statement"}
_KINDS: dict[Construct, set[str]] = {
    "loop": _LOOPS,
    "for": _FOR,
    "while": {"while_statement"},
    "do-while": {"do_statement"},
    "if": {"if_statement", "conditional_expression", "ternary_expression"},
    "switch": _SWITCHES,
    "continue": {"continue_statement"},
    "goto": {"goto_statement"},
    "class": {*CLASSES, "struct_specifier", "record_declaration"},
    "try": {"try_statement", "try_with_resources_statement"},
}
_ARRAYS = {"array_declarator", "dimensions", "array_creation_expression", "list"}
_LIST_TYPES = re.compile(r"(?:vector|array|ArrayList|List|LinkedList)\b|list\(|\[")
_CONSTANT = re.compile(r"\b(?:const|constexpr|final)\b")

TITLES: dict[Construct, str] = {
    "loop": "a loop",
    "for": "a for loop",
    "while": "a while loop",
    "do-while": "a do-while loop",
    "nested-loop": "a loop inside a loop",
    "if": "an if statement",
    "switch": "a switch or match statement",
    "break": "break to leave a loop",
    "continue": "continue",
    "goto": "goto",
    "array": "an array or list",
    "class": "a class or struct",
    "try": "a try statement",
    "recursion": "recursion",
    "global-variable": "a global variable",
}


def lines_using(file: File, construct: Construct) -> list[int]:
    if construct == "recursion":
        nodes = list(_recursive_calls(file))
    else:
        nodes = [node for node in file.tree.nodes if _is(construct, node, file.tree)]
    return sorted(set(map(line_of, nodes)))


def lines_calling(file: File, name: str) -> list[int]:
    """`sqrt` also finds `Math.sqrt` and `std::sqrt`; `Math.sqrt` finds only that."""
    wanted = f".{name.replace('::', '.')}"
    calls = (node for node in file.tree.nodes if node.type in CALLS)
    return sorted({line_of(c) for c in calls if f".{_callee(file.tree, c)}".endswith(wanted)})


def _callee(tree: Tree, call: Node) -> str:
    parts = (call.child_by_field_name(field) for field in ("object", "name", "function"))
    written = ".".join(tree.text(part) for part in parts if part)
    return re.sub(r"::|->", ".", "".join(written.split()))


def _is(construct: Construct, node: Node, tree: Tree) -> bool:
    if construct == "nested-loop":
        return node.type in _LOOPS and any(parent.type in _LOOPS for parent in ancestors(node))
    if construct == "break":
        if node.type != "break_statement":
            return False
        leaves = _LOOPS if tree.language == "python" else _LOOPS | _SWITCHES
        return next((p.type for p in ancestors(node) if p.type in leaves), "") in _LOOPS
    if construct == "array":
        return _is_array(node, tree)
    if construct == "global-variable":
        return _is_global(node, tree)
    return node.type in _KINDS[construct]


def _is_array(node: Node, tree: Tree) -> bool:
    if node.type in ("template_type", "generic_type", "call", "list_comprehension"):
        return bool(_LIST_TYPES.match(tree.text(node)))
    if node.type not in _ARRAYS:
        return False
    parameter = next((p for p in ancestors(node) if "parameter" in p.type), None)
    return not re.search(r"\barg[sv]\b", tree.text(parameter))  # main's own is no choice


def _is_global(node: Node, tree: Tree) -> bool:
    if node.type not in DECLARATIONS:
        return node.type == "global_statement"
    declared = tree.text(node).partition("=")[0]
    if signature(node) or _CONSTANT.search(declared):
        return False
    if tree.language == "java":
        return "static" in declared.split() and not re.search(r"\b(?:Scanner|Random)\b", declared)
    return node.parent == tree.root


def _recursive_calls(file: File) -> Iterator[Node]:
    """Calls that lead back to the function that makes them, directly or through others."""
    tree = file.tree
    overloaded = len({f.name for f in file.functions}) < len(file.functions)
    calls: dict[tuple[str, int], list[tuple[tuple[str, int], Node]]] = {}
    for function in file.functions:
        made = calls.setdefault((function.name, function.parameters if overloaded else 0), [])
        for node in descendants(function.body, skipping=DEFINITIONS):
            if node.type in CALLS:
                name = re.sub(r"^(?:this|self)\.", "", _callee(tree, node))
                arguments = node.child_by_field_name("arguments")
                count = len(code_in(arguments)) if arguments and overloaded else 0
                made.append(((name, count), node))
    for caller, made in calls.items():
        for callee, node in made:
            reached, waiting = set(), [callee]
            while waiting:
                if (current := waiting.pop()) not in reached:
                    reached.add(current)
                    waiting += [target for target, _ in calls.get(current, ())]
            if caller in reached:
                yield node
