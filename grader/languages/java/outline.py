"""What a Java file declares and mentions. It is read loosely, since it may not compile."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from grader.languages.base import SourceFile
from grader.languages.java.lexing import bare_code

_PACKAGE = re.compile(r"\bpackage\s+([\w$.]+)\s*;")
_IMPORT = re.compile(r"\bimport\s+(?:static\s+)?([\w$.]+\*?)\s*;")
_STRUCTURE = re.compile(
    r"""
      (?P<public>\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*)?
      (?<![.\w$])(?:class|interface|enum|record(?=\s+[\w$]+\s*[(<]))\s+(?P<type>[\w$]+)
    | (?P<main>\bvoid\s+main\s*\(\s*
        (?:(?:final\s+)?(?:java\.lang\.)?String\b[^,()]*[\[.][^,()]*)?\))
    | [{}]
    """,
    re.VERBOSE,
)
_NAME = re.compile(r"[\w$]+")


@dataclass(frozen=True)
class Outline:
    source: SourceFile
    code: str  # without comments or the insides of literals
    package: str
    imports: frozenset[str]
    names: frozenset[str]
    types: tuple[str, ...]  # those at the top level, the public one first
    inner_types: frozenset[str]
    main_class: str | None  # as the JVM names it
    is_classless: bool  # main is outside any class, as Java 25 allows

    @property
    def path(self) -> str:
        """Where javac expects this file, whatever it was handed in as."""
        name = _class_for(self.source) if self.is_classless or not self.types else self.types[0]
        return str(PurePosixPath(*self.package.split("."), f"{name}.java"))

    def qualified(self, name: str) -> str:
        return f"{self.package}.{name}" if self.package else name


def _class_for(source: SourceFile) -> str:
    stem = PurePosixPath(source.name).stem
    return stem if stem.isascii() and stem.isidentifier() else "Main"


@lru_cache(maxsize=256)
def outline(source: SourceFile) -> Outline:
    code = bare_code(source.text)
    package = found[1] if (found := _PACKAGE.search(code)) else ""
    types: list[str] = []
    inner: set[str] = set()
    mains: list[list[str]] = []
    blocks: list[str] = []  # for each open brace, the type that it began, if any
    opening = ""
    for token in _STRUCTURE.finditer(code):
        if token["type"]:
            opening = token["type"]
            if blocks:
                inner.add(opening)
            else:
                types.insert(0 if token["public"] else len(types), opening)
        elif token["main"]:
            mains.append([name for name in blocks if name])
        elif token[0] == "{":
            blocks.append(opening)
            opening = ""
        elif blocks:
            blocks.pop()
    main = min(mains, key=lambda path: (path[:1] != types[:1], len(path)), default=None)
    main_class = None
    if main is not None:
        main_class = ".".join(filter(None, (package, "$".join(main) or _class_for(source))))
    return Outline(
        source,
        code,
        package,
        frozenset(_IMPORT.findall(code)),
        frozenset(_NAME.findall(code)),
        tuple(types),
        frozenset(inner),
        main_class,
        is_classless=main == [],
    )
