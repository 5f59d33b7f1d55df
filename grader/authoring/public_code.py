"""The part of a course's Python that its public checks need, and no more."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.util import resolve_name
from pathlib import Path
from symtable import SymbolTable, symtable

from grader.errors import GraderError

_PACKAGES = ("rubrics", "reference")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_EVERYTHING = "*"


@dataclass
class Module:
    name: str
    path: Path
    tree: ast.Module
    needed: set[str] = field(default_factory=set)  # its top-level names that public code uses
    kept: set[ast.stmt] = field(default_factory=set)

    def origin(self, statement: ast.ImportFrom) -> str:
        package = self.name if self.path.name == "__init__.py" else self.name.rpartition(".")[0]
        return resolve_name("." * statement.level + (statement.module or ""), package)

    @property
    def is_program(self) -> bool:
        """Whether it reads input, as a solution that could be handed in must."""
        nodes = list(ast.walk(self.tree))
        called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
        mentioned = {getattr(node, "attr", None) or getattr(node, "id", None) for node in nodes}
        return "input" in called or "stdin" in mentioned


class PublicCode:
    """Follows names from the public checks, through imports, to all that they can reach."""

    def __init__(self, root: Path, module: str, public: Iterable[str]) -> None:
        self._root = root
        self.modules: dict[str, Module] = {}
        self._attributes: set[str] = set()  # named anywhere in what is kept
        self._waiting: list[tuple[Module, ast.FunctionDef]] = []  # methods that nothing names yet
        for name in public:
            self._need(module, name)
        while named := [(m, f) for m, f in self._waiting if f.name in self._attributes]:
            self._waiting = [entry for entry in self._waiting if entry not in named]
            for owner, method in named:
                self._follow(owner, method)

    def reaches(self, function: str) -> bool:
        return any(
            isinstance(statement, ast.FunctionDef) and statement.name == function
            for module in self.modules.values()
            if module.name.startswith("rubrics.")
            for statement in module.kept
        )

    def text(self, module: Module) -> str:
        """The module without the rest, and without comments, which may speak of the rest."""
        unnamed = {method for _, method in self._waiting}
        body = [statement for statement in module.tree.body if statement in module.kept]
        for statement in body:
            if isinstance(statement, ast.ClassDef):
                statement.body = [s for s in statement.body if s not in unnamed] or [ast.Pass()]
            elif isinstance(statement, ast.Import | ast.ImportFrom) and not _is_future(statement):
                wanted = {*module.needed, _EVERYTHING}
                used = [alias for alias in statement.names if _bound_by(alias) in wanted]
                statement.names = statement.names if _EVERYTHING in module.needed else used
        return ast.unparse(ast.Module(body, [])) + "\n"

    def strings(self) -> set[str]:
        """Every string in the code that is kept, among which are the names of its data files."""
        return {
            node.value
            for module in self.modules.values()
            for node in ast.walk(ast.parse(self.text(module)))
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }

    def _load(self, name: str) -> Module | None:
        if name in self.modules or name.partition(".")[0] not in _PACKAGES:
            return self.modules.get(name)
        base = self._root.joinpath(*name.split("."))
        path = next(
            (p for p in (base / "__init__.py", base.with_suffix(".py")) if p.is_file()), None
        )
        if path is None:
            return None
        try:
            module = self.modules[name] = Module(name, path, ast.parse(path.read_bytes()))
        except SyntaxError as error:
            raise GraderError(f"{path}:{error.lineno}: {error.msg}") from error
        module.kept.update(filter(_is_future, module.tree.body))
        return module

    def _need(self, module_name: str, name: str) -> None:
        module = self._load(module_name)
        if module is None or name in module.needed:
            return
        module.needed.add(name)
        for statement in module.tree.body:
            bound = set(_names_set_by(statement))
            if isinstance(statement, ast.ImportFrom) and _EVERYTHING in bound:
                module.kept.add(statement)
                self._need(module.origin(statement), name)
            elif name not in bound and name != _EVERYTHING:
                continue
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                module.kept.add(statement)
                self._follow_import(module, statement, name)
            elif statement not in module.kept:
                module.kept.add(statement)
                self._follow(module, statement)

    def _follow_import(
        self, module: Module, statement: ast.Import | ast.ImportFrom, name: str
    ) -> None:
        for alias in statement.names:
            if name not in (_bound_by(alias), _EVERYTHING):
                continue
            target = alias.name
            if isinstance(statement, ast.ImportFrom):
                self._need(module.origin(statement), alias.name)
                target = f"{module.origin(statement)}.{alias.name}"
            if self._load(target) and name == _EVERYTHING:
                self._need(target, _EVERYTHING)

    def _follow(self, module: Module, statement: ast.stmt) -> None:
        nodes = list(self._walk(module, statement))
        outer = set(_outer_names(symtable(ast.unparse(statement), module.name, "exec")))
        dotted = {node.value: node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self._attributes.update(dotted.values())
        aliases = _imported_names(module, [*module.tree.body, *nodes])
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    self._follow_import(module, node, _bound_by(alias))
            elif isinstance(node, ast.Name | ast.Attribute):
                if isinstance(node, ast.Name) and node.id in outer:
                    self._need(module.name, node.id)
                if target := aliases.get(ast.unparse(node)):
                    self._need(target, dotted.get(node, _EVERYTHING))
        for name in _quoted_annotations(nodes):
            self._need(module.name, name)

    def _walk(self, module: Module, statement: ast.stmt) -> Iterator[ast.AST]:
        """All of the statement but its plain methods, which wait until something names them."""
        if not isinstance(statement, ast.ClassDef) or statement.bases:
            yield from ast.walk(statement)  # a base class may call any method
            return
        for part in (*statement.decorator_list, *statement.keywords, *statement.body):
            if isinstance(part, ast.FunctionDef) and not part.name.startswith("__"):
                self._waiting.append((module, part))
            else:
                yield from ast.walk(part)
                if isinstance(part, ast.Assign):  # as in `size = property(get_size)`
                    self._attributes.update(re.findall(r"\w+", ast.unparse(part)))


def _is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _outer_names(scope: SymbolTable) -> Iterator[str]:
    """The names that some code takes from its module, and not from its own functions."""
    at_top = scope.get_type() == "module"
    yield from (each.get_name() for each in scope.get_symbols() if at_top or each.is_global())
    for inner in scope.get_children():
        yield from _outer_names(inner)


def _quoted_annotations(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if note := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield from re.findall(r"\w+", ast.unparse(note))


def _imported_names(module: Module, nodes: Iterable[ast.AST]) -> dict[str, str]:
    """The full name behind each imported one, in case it is a module."""
    names: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{module.origin(node)}." if isinstance(node, ast.ImportFrom) else ""
            names |= {alias.asname or alias.name: origin + alias.name for alias in node.names}
    return names


def _names_set_by(node: ast.AST) -> Iterator[str]:
    """The top-level names that a statement binds, or changes, as `CASES.append(1)` does."""
    if isinstance(node, _DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield _bound_by(node)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        if isinstance(node.value.func, ast.Attribute):
            yield from _leftmost_name(node.value.func)
    elif isinstance(getattr(node, "ctx", None), ast.Store) and not isinstance(node, ast.Tuple):
        yield from _leftmost_name(node)
    elif not isinstance(node, ast.comprehension | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _names_set_by(child)


def _leftmost_name(node: ast.AST) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Starred):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id
