"""Lets code that builds on Windows, or on an older compiler, build here. Lines never move."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.languages.base import Project, SourceFile
from grader.languages.c import code
from grader.languages.c.finding import resolve

_STAND_INS = {
    **dict.fromkeys(("stdafx.h", "pch.h", "tchar.h", "dos.h", "process.h"), "grader_legacy.h"),
    **dict.fromkeys(("iostream.h", "iomanip.h"), "iostream.h"),
    **dict.fromkeys(("qcoreapplication", "qtcore/qcoreapplication"), "QCoreApplication"),
    **{name: name for name in ("conio.h", "windows.h")},
}
_MICROSOFT_NAMES = re.compile(
    r"\b(scanf_s|printf_s|gets_s|strcpy_s|strcat_s|sprintf_s|_countof|_?stricmp|strcmpi|strupr"
    r"|strlwr|_sleep)\s*\("
)
_BORLAND_NAMES = {"clrscr", "gotoxy", "textcolor", "textbackground", "delay"}
_ENGINES = re.compile(r"\b(random_device|default_random_engine|mt19937|minstd_rand)")
_VOID_MAIN = r"\bvoid(\s+main\s*\()"
_WINDOWS_COMMAND = re.compile(r"""\bsystem\s*\(\s*"(pause|cls)\b""", re.IGNORECASE)
# Linux's headers declare these; Windows leaves them free for a student's own names.
_LINUX_ONLY_NAMES = "random|index|select|getline|pause|link|sync|y0|y1|yn|j0|j1|jn|gamma|uint|ulong"


def adapted(project: Project) -> list[SourceFile]:
    names = [source.name for source in project.files]

    def adapt(source: SourceFile) -> SourceFile:
        def include(match: re.Match[str]) -> str:
            directive, bracket, target = match.groups()
            if own := resolve(target, source.name, names):
                folder = posixpath.dirname(f"/{source.name}")
                return f'{directive}"{posixpath.relpath(f"/{own}", folder)}"'
            target = target.replace("\\", "/").strip()
            if stand_in := _STAND_INS.get(target.lower()):
                return f"{directive}<{stand_in}>"
            return f"{directive}<{target.lower()}>" if bracket == "<" else match[0]

        text = code.INCLUDE.sub(include, source.text).replace("\x1a", " ")  # DOS's end of file
        return replace(source, text=code.replace_in_code(_VOID_MAIN, r"int \1", text))

    return [adapt(source) for source in project.files]


def clear_of_linux_names(sources: Sequence[SourceFile], errors: str) -> list[SourceFile]:
    """The sources with each name that the compiler says clashes with one of Linux's changed."""
    lines = re.findall(r"(?m)^.*error: .*(?:redeclared|conflicting|ambiguous).*$", errors)
    clashes = set(re.findall(rf"\b(?:{_LINUX_ONLY_NAMES})\b", "\n".join(lines)))
    if not clashes:
        return list(sources)
    pattern = rf"\b({'|'.join(sorted(clashes))})\b"
    return [replace(s, text=code.replace_in_code(pattern, r"\1_", s.text)) for s in sources]


def extra_flags(project: Project) -> Iterator[str]:
    text = "\n".join(source.text for source in project.files)
    bare, defined = code.bare(text), code.defined_functions(text)
    if set(_MICROSOFT_NAMES.findall(bare)) - defined:
        yield from ("-include", "grader_windows.h")
    if project.language == "cpp" and _ENGINES.search(bare):
        yield from ("-include", "grader_random.h")
    if code.named_functions(text) & _BORLAND_NAMES and not defined & _BORLAND_NAMES:
        yield "-DGRADER_BORLAND"


def notes(project: Project, warnings: str) -> tuple[str, ...]:
    text = "\n".join(source.text for source in project.own)
    headers = {target.lower() for _, _, target in code.INCLUDE.findall(text)}
    undeclared = re.findall(r"implicit declaration of function '(\w+)'", warnings)
    undeclared = [name for name in undeclared if name in code.named_functions(text)]
    habits = [
        *sorted(headers & {"conio.h", "windows.h", "dos.h", "iostream.h"}),
        *sorted(set(_MICROSOFT_NAMES.findall(code.bare(text)))),
        *(["void main"] if re.search(_VOID_MAIN, code.bare(text)) else []),
        *sorted({f'system("{name.lower()}")' for name in _WINDOWS_COMMAND.findall(text)}),
        *(f"{name}() without declaring it first" for name in dict.fromkeys(undeclared)),
    ]
    if not habits:
        return ()
    return (
        f"Your program uses {', '.join(habits[:8])}. That works only on Windows or with some "
        "compilers. It was marked on how it behaves there.",
    )
