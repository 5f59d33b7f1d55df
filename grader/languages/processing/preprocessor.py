"""Turns a sketch's tabs into one Java class. No line moves within its tab, so errors map back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from grader.languages.base import SourceFile
from grader.languages.java.lexing import bare_code, blank

_DEFAULT_IMPORTS = (
    *(f"processing.{name}.*" for name in ("core", "data", "event", "opengl")),
    *("java.util.HashMap", "java.util.ArrayList", "java.io.File", "java.io.BufferedReader"),
    *("java.io.PrintWriter", "java.io.InputStream", "java.io.OutputStream", "java.io.IOException"),
)
_IMPORT = re.compile(r"(?<![\w$.])import\s+(?:static\s+)?[\w$]+(?:\s*\.\s*(?:[\w$]+|\*))+\s*;")
_DIALECT = re.compile(
    r"""
      \#(?P<hex>[0-9A-Fa-f]{8}|[0-9A-Fa-f]{6})(?![\w$])
    | (?<![\w$.])(?:
        (?P<conversion>int|float|boolean|byte|char)(?=\s*\()
      | (?P<color>color)(?=\s+(?!instanceof\b)[^\W\d]|\s*[\[$]|\s*\.\.\.|\s*\)\s*[\w(\#])
      | (?P<decimal>(?:\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)(?![\w$.])
    )
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(r"[(){};]")
_BODY_FOLLOWS = re.compile(r"\s*(?:\[\s*\]\s*)*(?:throws\s[\w$.,\s]+)?\{")
_ANNOTATION = re.compile(r"@[\w.]+(?:\s*\([^()]*\))?")
_HEADER = re.compile(r"[\w$<][\w$<>\[\],.?&\s]*")
_NOT_IN_A_HEADER = {"new", "else", "do", "return", "throw", "record", "if", "for", "while"}
_NOT_IN_A_HEADER |= {"switch", "catch", "try", "case"}
_ACCESS = {"public", "protected", "private"}
_LONGEST_HEADER = 300
_WHOLE_CLASS = re.compile(r"\bclass\s+([\w$]+)\s+extends\s+PApplet\b")
_FIXED_SIZE = re.compile(r"(?<![\w$.])(size\s*\(\s*\d+\s*,\s*\d+|fullScreen\s*\()")


@dataclass(frozen=True)
class Method:
    name: str
    parameters: str
    start: int  # of its first modifier, or else its type
    depth: int  # 0 for a function of the sketch itself
    has_access: bool


@dataclass(frozen=True)
class Translation:
    class_name: str
    java: str
    origins: tuple[tuple[str, int] | None, ...]  # the student's tab and line, for each line


def methods(code: str) -> Iterator[Method]:
    """The methods that bare code defines, as far as can be told if it does not compile."""
    depth = statement = 0
    brackets: list[tuple[int, int]] = []
    for token in _PUNCTUATION.finditer(code):
        if token[0] == "(":
            brackets.append((statement, token.start()))
        elif token[0] != ")":
            depth = max(0, depth + (token[0] == "{") - (token[0] == "}"))
            statement = token.end()
        elif brackets:
            start, opening = brackets.pop()
            if not _BODY_FOLLOWS.match(code, token.end()):
                continue
            written = code[start:opening].lstrip()
            if len(squeezed := " ".join(written.split())) > _LONGEST_HEADER:
                continue
            header = _ANNOTATION.sub("", squeezed).strip()
            words = re.findall(r"[\w$]+", header)
            is_header = _HEADER.fullmatch(header) and not re.search(r"[,.]\s*[\w$]+$", header)
            if is_header and len(words) > 1 and _NOT_IN_A_HEADER.isdisjoint(words):
                parameters = code[opening + 1 : token.start()]
                has_access = not _ACCESS.isdisjoint(words)
                yield Method(words[-1], parameters, opening - len(written), depth, has_access)


def functions(text: str) -> list[Method]:
    return [method for method in methods(_without_imports(bare_code(text))) if method.depth == 0]


def _without_imports(code: str) -> str:
    return _IMPORT.sub(lambda match: blank(match[0]), code)


def to_java(text: str) -> str:
    """One tab in Java's own words, with its imports left out."""
    code = bare_code(text)
    edits = [(found.start(), found.end(), blank(found[0])) for found in _IMPORT.finditer(code)]
    code = _without_imports(code)
    edits += [(m.start, m.start, "public ") for m in methods(code) if not m.has_access]
    edits += [(found.start(), found.end(), _in_java(found)) for found in _DIALECT.finditer(code)]
    pieces, done = [], 0
    for start, end, replacement in sorted(edits):
        pieces += [text[done:start], replacement]
        done = max(done, end)
    return "".join((*pieces, text[done:]))


def _in_java(found: re.Match[str]) -> str:
    if found["hex"]:
        return "0x" + found["hex"].rjust(8, "F")
    if found["conversion"]:
        return f"PApplet.parse{found[0].title()}"
    return "int" if found["color"] else f"{found[0]}f"


def translate(tabs: Sequence[SourceFile], helpers: Sequence[SourceFile] = ()) -> Translation:
    """`tabs` are the student's own, main first. A line of `helpers` is never blamed."""
    lines: list[tuple[str, tuple[str, int] | None]] = []

    def add(tab: SourceFile) -> None:
        for number, line in enumerate(to_java(tab.text).split("\n"), 1):
            lines.append((line, (tab.name, number) if tab in tabs else None))

    lines.append((" ".join(f"import {name};" for name in _DEFAULT_IMPORTS), None))
    for tab in (*tabs, *helpers):
        for found in _IMPORT.finditer(bare_code(tab.text)):
            origin = (tab.name, tab.text.count("\n", 0, found.start()) + 1)
            lines.append((" ".join(found[0].split()), origin if tab in tabs else None))
    code = "\n".join(bare_code(tab.text) for tab in tabs)
    own = {function.name for tab in tabs for function in functions(tab.text)}
    if not own and (whole := _WHOLE_CLASS.search(code)):
        name = whole[1]
        for tab in tabs:
            add(tab)
    else:
        name = _class_name(tabs[0], code)
        lines.append((f"public class {name} extends PApplet {{", None))
        lines.append((_settings(code, own) + _old_frame(code), None))
        for helper in helpers:
            add(helper)
        is_script = not own  # Processing's "static mode": statements that run once
        lines.append(("public void setup() { noLoop();" if is_script else "", None))
        for tab in tabs:
            add(tab)
        last = (tabs[-1].name, tabs[-1].text.rstrip().count("\n") + 1)
        lines.append(("}}" if is_script else "}", last))
    java = "".join(f"{line}\n" for line, _ in lines)
    return Translation(name, java, tuple(origin for _, origin in lines))


def _class_name(main: SourceFile, code: str) -> str:
    """Processing names the class after the sketch. That matters only to code which says so."""
    stem = PurePosixPath(main.name).stem
    named = stem.isidentifier() and re.search(
        rf"\b{stem}\.this\b|\b{stem}\s+\w+\s*=\s*this\b", code
    )
    return stem if named and not re.search(rf"\bclass\s+{stem}\b", code) else "StudentSketch"


def _settings(code: str, own: set[str]) -> str:
    """The window has its size before setup() starts, wherever in it size() is called."""
    size = _FIXED_SIZE.search(code)
    if size is None or not own.isdisjoint(("settings", "size")):
        return ""
    return f" public void settings() {{ {' '.join(size[1].split())}); }}"


def _old_frame(code: str) -> str:
    """Before version 4, a sketch could name its window `frame`, often as a dialog's parent."""
    used = re.search(r"(?<![\w$.])(?:this\.)?frame\s*[.,]", code)
    declared = re.search(r"[\w$\]>]\s+frame\s*[=;,)]|,\s*frame\s*[=;]", code)
    return " javax.swing.JFrame frame = new javax.swing.JFrame();" if used and not declared else ""
