"""A whole program: the student's own files, without those that the course supplied."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from tree_sitter import Node

from grader.languages.base import SourceFile
from grader.source.comments import Comment, find_comments
from grader.source.functions import Function, count_statements, find_functions, find_prototypes
from grader.source.mending import completed
from grader.source.syntax import Tree, code_in, line_of, parse, plain_lines

_TYPED_READER = re.compile(
    r"(?:get|read|next|input|prompt)_?(?:line)?_?"
    r"(int|integer|long|short|byte|float|double|char|string|word|line|bool|boolean)",
    re.I,
)


@dataclass(frozen=True, eq=False)
class File:
    tree: Tree

    @cached_property
    def functions(self) -> list[Function]:
        return find_functions(self.tree)

    @cached_property
    def comments(self) -> list[Comment]:
        return find_comments(self.tree)

    @cached_property
    def prototypes(self) -> dict[str, list[Node]]:
        return find_prototypes(self.tree)

    @cached_property
    def listed_names(self) -> set[str]:
        """Names that begin a line of a comment, as in a list of functions at the top."""
        lines = (line for comment in self.comments for line in comment.prose)
        return {found[1] for line in lines if (found := re.match(r"(\w+) ?[-:(]", line))}

    @property
    def is_input_library(self) -> bool:
        """Textbooks' keyboard classes have a reader for each type, even those never needed."""
        readers = [_TYPED_READER.fullmatch(function.name) for function in self.functions]
        types = {reader[1].lower() for reader in readers if reader}
        return len(types) >= 3 and not types.isdisjoint({"float", "double", "long"})


@dataclass(frozen=True)
class Main:
    """Where the program starts."""

    title: str
    file: str
    line: int
    statements: int


@dataclass(frozen=True)
class Code:
    files: tuple[File, ...]  # the entry point first

    @property
    def noun(self) -> str:
        return "method" if self.files[0].tree.language == "java" else "function"

    @property
    def helpers(self) -> list[Function]:
        """Every function but main."""
        return [f for file in self.files for f in file.functions if f.role != "main"]

    def is_used(self, function: Function) -> bool:
        return function.role in ("constructor", "callback") or self._mentions[function.name] > 0

    def mains(self) -> list[Main]:
        """A sketch has setup and draw. A Python script has its top level, and perhaps a main."""
        entry = self.files[0]
        found = [f for f in entry.functions if f.role == "main"] or [
            f for file in self.files for f in file.functions if f.role == "main"
        ]
        mains = [Main(f.name, f.tree.name, f.line, count_statements(f.tree, f.body)) for f in found]
        tree = entry.tree
        if tree.language == "python" or (tree.language == "processing" and not mains):
            steps = [node for node in code_in(tree.root) if not re.search("import|def", node.type)]
            line = line_of(steps[0]) if steps else 1
            size = count_statements(tree, tree.root)
            mains.append(Main("The code outside your functions", tree.name, line, size))
        return mains

    @cached_property
    def _mentions(self) -> Counter[str]:
        """How often each name occurs, other than where a function is defined."""
        mentions = Counter(
            file.tree.text(node)
            for file in self.files
            for node in file.tree.nodes
            if node.type in ("identifier", "field_identifier")
        )
        mentions.subtract(function.name for function in self.helpers)
        return mentions


def read_code(sources: Sequence[SourceFile], supplied: Sequence[str] = ()) -> Code:
    """`supplied` has patterns for the names of files that are not the student's work."""
    files = [_read(source) for source in sources]
    own = [
        file
        for file in files
        if not any(matches(file.tree.name, pattern) for pattern in supplied)
        and (file is files[0] or not file.is_input_library)
    ]
    return Code(tuple(own or files))


def matches(path: str, pattern: str) -> bool:
    """Whether the pattern fits the path or any tail of it, in any case."""
    parts = PurePosixPath(path.lower()).parts
    return any(fnmatchcase("/".join(parts[at:]), pattern.lower()) for at in range(len(parts)))


@lru_cache(maxsize=32)
def _read(source: SourceFile) -> File:
    text = completed(plain_lines(source.text), source.language)
    return File(parse(source.name, text, source.language))
