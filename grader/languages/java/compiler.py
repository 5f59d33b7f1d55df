"""Runs javac on students' code, and tells their mistakes from what this machine lacks."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from grader.languages.base import BuildFailure, Diagnostic, SourceFile, write_sources
from grader.languages.java.jdk import LIMITS, Jdk
from grader.languages.java.lexing import bare_code
from grader.sandbox import Job, Sandbox
from grader.sandbox.shortages import require_fair_compile

# From a compiled file and line to the student's own, or None if the line is not theirs.
Origin = Callable[[str, int], tuple[str, int] | None]

_ERROR = re.compile(r"^source/(.+\.java):(\d+): error: (.*)((?:\n(?!source/).*)*)", re.MULTILINE)
_SYMBOL = re.compile(r"^\s+symbol:\s+(\w+) ([\w$]+)", re.MULTILINE)
_NO_PACKAGE = re.compile(r"package ([\w.]+) does not exist")
_CLASS_NAME = re.compile(r"[A-Z]\w*[a-z]\w*|[A-Z]{2,3}")
# Misspelling one of these, or not importing it, is a mistake on any machine.
_EVERYDAY_CLASSES = (
    *("Scanner", "Random", "String", "System", "Math", "Integer", "Double", "Boolean", "Thread"),
    *("Character", "ArrayList", "List", "Arrays", "Collections", "HashMap", "Map", "IOException"),
    *("BufferedReader", "InputStreamReader", "JOptionPane", "InputMismatchException", "Exception"),
    *("ThreadLocalRandom", "SecureRandom", "TimeUnit", "Int", "StringBuilder"),
)
_NEWER_METHODS = {"getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast"}
_NEWER_METHODS |= {"reversed", "clamp", "repeat", "ceilDiv"}
_NEWER_SYNTAX = re.compile(r"preview feature|not supported in -source|'_' is a keyword")


@dataclass(frozen=True)
class Compiled:
    classes: Path
    origin: Origin

    def locate(self, stack: str) -> str:
        """The innermost of the host's "file:line" entries that is the student's own."""
        for file, line in re.findall(r"(.+):(\d+)", stack):
            if place := self.origin(file, int(line)):
                return f"{place[0]}:{place[1]}"
        return ""


def compile_sources(
    jdk: Jdk,
    files: Mapping[str, str],
    origin: Origin,
    folder: Path,
    sandbox: Sandbox,
    libraries: Sequence[Path] = (),
) -> Compiled:
    """Compile {path: text} in the sandbox. Raises BuildFailure."""
    write_sources(
        (SourceFile(name, text, "java") for name, text in files.items()), folder / "source"
    )
    archive = jdk.javac_archive()
    argv = (*jdk.javac(archive, libraries), "-d", "classes", *(f"source/{name}" for name in files))
    readable = (*jdk.readable, archive, *libraries)
    done = sandbox.run(Job(argv, folder, readable, limits=LIMITS, keep_output=True))
    if done.status == 0:
        return Compiled(folder / "classes", origin)
    require_fair_compile(done, files.values())
    errors = _ERROR.findall(done.output)
    if not errors:
        said = "it ran out of time" if done.out_of_time else done.output.strip()[:300]
        raise BuildFailure(f"The Java compiler gave up: {said}", needs_person=True)
    code = bare_code("\n".join(files.values()))
    diagnostics, excuses = [], []
    for file, line, message, details in errors:
        place = origin(file, int(line)) or (file, int(line))
        symbol = _SYMBOL.search(details)
        text = f"{message}: {symbol[1]} {symbol[2]}" if symbol else message
        diagnostics.append(Diagnostic(place[0], place[1], text))
        excuses.append(_what_we_lack(jdk, message, symbol, code))
    if lack := next(filter(None, excuses), None):
        raise BuildFailure(lack, diagnostics, needs_person=True)
    raise BuildFailure("Your program does not compile.", diagnostics)


def needs_newer_java(jdk: Jdk) -> str:
    return f"Your program may need a newer Java than the grader's, which is Java {jdk.version}."


def _what_we_lack(jdk: Jdk, message: str, symbol: re.Match[str] | None, code: str) -> str | None:
    """Why this error might not happen on the student's own machine."""
    kind, name = symbol.groups() if symbol else ("", "")
    if _NEWER_SYNTAX.search(message) or (kind == "method" and name in _NEWER_METHODS):
        return needs_newer_java(jdk)
    if package := _NO_PACKAGE.match(message):
        name = package[1]
        imported = re.search(rf"\bimport\s+(?:static\s+)?{re.escape(name)}\.", code)
        missing = (
            not name.lower().startswith("java.") if imported else _is_outside_class(name, code)
        )
    else:
        missing = kind in ("class", "variable") and _is_outside_class(name, code)
    if missing or "is not visible" in message:
        return (
            f"Your program uses {name or 'a part of Java'}, which is not in the hand-in and which "
            "the grader does not have. Hand in the source of every class that you use."
        )
    return None


def _is_outside_class(name: str, code: str) -> bool:
    if not _CLASS_NAME.fullmatch(name):
        return False
    word = re.escape(name)
    if re.search(rf"\bimport\s+(?!java\.)[\w.]+\.{word}\s*;", code):
        return True
    used_as_class = re.search(
        rf"\b(?:new|extends|implements)\s+{word}\b|\b{word}(?:\.|\s+\w)", code
    )
    own = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
    is_slip = get_close_matches(name, (*_EVERYDAY_CLASSES, *own), cutoff=0.85)
    is_variable = re.search(rf"\w\s+(?i:{word})\s*=", code) and not re.search(
        rf"\b{word}\s+\w", code
    )
    return bool(used_as_class and not is_slip and not is_variable)
