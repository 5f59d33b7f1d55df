"""The tests in a file, and the file with only some of them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache

from grader.languages.base import SourceFile
from grader.source.functions import CLASSES, Function, find_functions
from grader.source.syntax import ancestors, is_comment, parse

_ANNOTATED = re.compile(r"@(?:[\w.]+\.)?\w*Test(?:Factory|Template)?\b")
_DESCRIBED = re.compile(
    r'@DisplayName\(\s*"(.*?)"\s*\)|\A\s*[rR]?("""|\'\'\'|"|\')\s*(.*?)(?:\2|\n)'
)


@dataclass(frozen=True)
class ListedTest:
    name: str
    owner: str  # its class, if it has one
    description: str
    start: int  # in bytes, with the comments above it
    end: int

    @property
    def full_name(self) -> str:
        return f"{self.owner}.{self.name}".removeprefix(".")

    def is_meant_by(self, pattern: str) -> bool:
        pattern = pattern.replace("::", ".")
        return any(
            fnmatchcase(name, pattern) for name in (self.name, self.owner, self.full_name) if name
        )


@lru_cache(maxsize=64)
def tests_in(file: SourceFile) -> tuple[ListedTest, ...]:
    functions = find_functions(parse(file.name, file.text, file.language))
    return tuple(_listed(function) for function in functions if _is_test(function))


def is_tests(file: SourceFile) -> bool:
    """A program may have a function such as `test_divisor`, and that does not make it tests."""
    name = file.name.rpartition("/")[2].lower()
    is_meant = "test" in name or re.search(
        r"\b(?:import|from)\s.*(?:pytest|unittest|junit)", file.text
    )
    return bool(is_meant and tests_in(file))


def selected(file: SourceFile, select: Sequence[str] | None) -> list[ListedTest]:
    return [t for t in tests_in(file) if not select or any(map(t.is_meant_by, select))]


def with_only(file: SourceFile, kept: Collection[ListedTest]) -> SourceFile:
    """The others leave no trace, and every line keeps its number."""
    data = parse(file.name, file.text, file.language).data
    for test in reversed(tests_in(file)):
        if test not in kept:
            stub = b"pass" if file.language == "python" and test.owner else b""
            blank = b"\n" * data.count(b"\n", test.start, test.end)
            data = data[: test.start] + stub + blank + data[test.end :]
    return replace(file, text=data.decode())


def _is_test(function: Function) -> bool:
    tree = function.tree
    if tree.language == "python":
        is_fixture = (
            "fixture"
            in tree.data[function.node.start_byte : function.body.start_byte]
            .decode()
            .partition("def ")[0]
        )
        return function.name.startswith("test") and function.role != "inner" and not is_fixture
    is_junit_3 = function.name.startswith("test") and b"TestCase" in tree.data
    return bool(_ANNOTATED.search(tree.text(function.node.children[0]))) or (
        is_junit_3 and not function.parameters
    )


def _listed(function: Function) -> ListedTest:
    tree, first = function.tree, function.node
    owner = next((node for node in ancestors(first) if node.type in CLASSES), None)
    while above := first.prev_named_sibling or (first.parent and first.parent.prev_named_sibling):
        is_attached = above.end_point[0] + 1 >= first.start_point[0]
        if not (is_comment(above) and is_attached and tree.margin(above) == tree.margin(first)):
            break
        first = above
    words = function.body if tree.language == "python" else function.node.children[0]
    described = _DESCRIBED.search(tree.text(words))
    return ListedTest(
        function.name,
        tree.text(owner.child_by_field_name("name")) if owner else "",
        (described[1] or described[3]).strip().rstrip(".") if described else "",
        first.start_byte,
        function.node.end_byte,
    )
