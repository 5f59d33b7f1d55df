"""The functions and methods of a file, and the size of a piece of code."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from tree_sitter import Node

from grader.source.syntax import Tree, ancestors, code_in, descendants, is_comment, line_of

# main: where the program starts. callback: called by the language or a library, by a fixed name.
Role = Literal["main", "callback", "constructor", "accessor", "inner", "ordinary"]

DEFINITIONS = frozenset({"function_definition", "method_declaration", "constructor_declaration"})
CLASSES = frozenset({"class_definition", "class_declaration", "class_specifier"})
CALLS = frozenset({"call", "call_expression", "method_invocation"})
DECLARATIONS = frozenset({"declaration", "local_variable_declaration", "field_declaration"})

_SKETCH_MAINS = ("setup", "draw", "settings")
_SKETCH_EVENT = re.compile(r"(?:key|mouse)(?:Pressed|Released|Typed|Clicked|Moved|Dragged|Wheel)")
_CALLBACK = re.compile(r"__\w+__|toString|equals|hashCode|compareTo|actionPerformed|operator\W.*")
_PRINTS = re.compile(r"(?:System\.out\.|std::)?(?:print(?:ln|f)?|puts|cout)\b")
_FIELD = r"(?:(?:this|self)(?:\.|->))?(?!\d)\w+"
_ACCESSES = re.compile(rf"return {_FIELD} ?;?|{_FIELD} ?= ?\w+ ?;?")
_NOT_STEPS = frozenset(
    {"compound_statement", "import_statement", "import_from_statement", "future_import_statement"}
    | {"global_statement", "pass_statement", "break_statement", "case_statement"}
)


@dataclass(frozen=True, eq=False)
class Function:
    tree: Tree
    name: str
    node: Node  # with its decorators or template line
    body: Node
    line: int
    role: Role
    parameters: int
    returns_value: bool

    @property
    def is_empty(self) -> bool:
        return all(self.tree.text(node) in ("pass", "...", ";") for node in code_in(self.body))


def find_functions(tree: Tree) -> list[Function]:
    found = []
    for node in tree.nodes:
        if node.type not in DEFINITIONS:
            continue
        body, header = node.child_by_field_name("body"), signature(node)
        name_node = _name_in(header) if header else None
        if body is None or header is None or name_node is None:
            continue
        name = tree.text(name_node).rpartition("::")[2]
        if name in ("if", "for", "while", "switch", "catch"):  # misread after a syntax error
            continue
        wrapped = node.parent and node.parent.type in (
            "decorated_definition",
            "template_declaration",
        )
        found.append(
            Function(
                tree,
                name,
                node.parent if node.parent and wrapped else node,
                body,
                line_of(name_node),
                _role(tree, node, tree.text(name_node), body),
                _count_parameters(tree, header),
                _returns_value(tree, node, body),
            )
        )
    return found


def find_prototypes(tree: Tree) -> dict[str, list[Node]]:
    """Declarations without a body, by the function's name."""
    found: dict[str, list[Node]] = {}
    for node in tree.nodes:
        abstract = node.type == "method_declaration" and not node.child_by_field_name("body")
        if (abstract or node.type in DECLARATIONS) and (header := signature(node)):
            found.setdefault(tree.text(_name_in(header)), []).append(node)
    return found


def signature(node: Node) -> Node | None:
    """The node that holds a function's name and parameters. In C it is nested in declarators."""
    current: Node | None = node
    while current is not None and current.child_by_field_name("parameters") is None:
        inner = current.child_by_field_name("declarator")
        if inner is None and current.type == "reference_declarator":
            inner = current.named_children[-1]
        current = inner
    return current


def _name_in(header: Node) -> Node | None:
    return header.child_by_field_name("name") or header.child_by_field_name("declarator")


def _role(tree: Tree, node: Node, name: str, body: Node) -> Role:
    around = [parent.type for parent in ancestors(node)]
    in_class = "::" in name or any(kind in CLASSES or kind == "struct_specifier" for kind in around)
    if name in ("main", "_tmain") or (tree.language == "python" and name.lower() == "main"):
        return "main"
    if tree.language == "processing" and not in_class and name in _SKETCH_MAINS:
        return "main"
    untyped_member = tree.language == "cpp" and in_class and not node.child_by_field_name("type")
    if node.type == "constructor_declaration" or name == "__init__" or untyped_member:
        return "constructor"
    if _CALLBACK.fullmatch(name) or tree.text(node).startswith("@Override"):
        return "callback"
    if tree.language == "processing" and _SKETCH_EVENT.fullmatch(name):
        return "callback"
    if "object_creation_expression" in around:
        return "callback"
    if tree.language == "python" and "function_definition" in around:
        return "inner"
    steps = code_in(body)
    if in_class and len(steps) == 1 and _ACCESSES.fullmatch(tree.text(steps[0])):
        return "accessor"
    return "ordinary"


def _count_parameters(tree: Tree, header: Node) -> int:
    parameters = header.child_by_field_name("parameters")
    names = map(tree.text, code_in(parameters) if parameters else ())
    return sum(name not in ("void", "self", "cls") for name in names)


def _returns_value(tree: Tree, node: Node, body: Node) -> bool:
    if tree.language in ("java", "processing"):
        return tree.text(node.child_by_field_name("type")) not in ("void", "")
    return any(
        step.type in ("return_statement", "yield")
        and any(value.type != "none" for value in code_in(step))
        for step in descendants(body, skipping=DEFINITIONS)
    )


def count_statements(tree: Tree, body: Node) -> int:
    """How much the code does. Plain declarations are free, and a run of prints counts once."""
    count, printing = 0, None
    for node in _statements(body):
        if _PRINTS.match(tree.text(node)[:30]):
            count += printing is None or printing != _previous_code(node)
            printing = node
        elif not _only_declares(tree, node, body):
            count += 1
    return count


def _statements(body: Node) -> Iterator[Node]:
    for node in descendants(body, skipping=DEFINITIONS | CLASSES):
        is_step = node.type.endswith("_statement") or node.type in DECLARATIONS
        is_step = is_step or node.type in ("elif_clause", "for_range_loop", "switch_expression")
        in_loop_header = node.type in DECLARATIONS and node.parent and "for" in node.parent.type
        if is_step and node.type not in _NOT_STEPS and not in_loop_header and not is_comment(node):
            yield node


def _previous_code(node: Node) -> Node | None:
    previous = node.prev_named_sibling
    while previous is not None and is_comment(previous):
        previous = previous.prev_named_sibling
    return previous


def _only_declares(tree: Tree, node: Node, body: Node) -> bool:
    if tree.language == "python":
        declares = node.parent == body and _has(node.named_children, {"assignment"})
    else:
        declares = node.type in DECLARATIONS
    return declares and not _has(descendants(node), CALLS)


def _has(nodes: Iterable[Node], kinds: Iterable[str]) -> bool:
    return not {node.type for node in nodes}.isdisjoint(kinds)
