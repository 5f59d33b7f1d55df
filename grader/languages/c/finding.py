"""Works out which files make up each C or C++ program in a hand-in."""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from grader.intake import HandIn
from grader.languages import LANGUAGES
from grader.languages.base import Project, SourceFile, read_sources
from grader.languages.c import code

_CPP = LANGUAGES["cpp"].suffixes
COMPILED = (*LANGUAGES["c"].suffixes, *_CPP)
_HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc")
_PLAINLY_CPP = re.compile(r"^\s*(#\s*include\s*<iostream|using\s+namespace\s)", re.MULTILINE)


def find_programs(handin: HandIn) -> list[Project]:
    texts = _texts(handin)
    units = handin.with_suffix(*COMPILED)
    mains = [name for name in units if code.has_main(texts[name])]
    listed = [
        sorted(names, key=lambda name: name not in mains)
        for names in _source_lists(handin, units)
        if sum(name in mains for name in names) == 1
    ]
    helpers = _helpers(texts)
    supplied = [name for name in helpers if name in handin.supplied]
    programs = (
        [_with_helpers(names, supplied, handin, texts) for names in listed]
        or [_with_helpers([main], helpers, handin, texts) for main in mains]
        or [_with_helpers(units, supplied, handin, texts)]
    )
    return list(dict.fromkeys(_project(names, handin, texts) for names in programs))


def starting_at(handin: HandIn, name: str) -> list[Project]:
    texts = _texts(handin)
    return [_project(_with_helpers([name], _helpers(texts), handin, texts), handin, texts)]


def driven(handin: HandIn, project: Project, driver: SourceFile) -> Project:
    """It starts at the student's file that defines most of what the driver calls."""
    texts = _texts(handin) | {driver.name: driver.text}
    helpers = [name for name in _helpers(texts) if name != driver.name]
    wanted = code.named_functions(driver.text) - code.defined_functions(driver.text)
    own = [source.name for source in project.own if source.name.lower().endswith(COMPILED)]
    own += [name for name in helpers if name not in handin.supplied]
    entry = max(own, key=lambda name: len(wanted & code.defined_functions(texts[name])))
    found = _project(_with_helpers([entry, driver.name], helpers, handin, texts), handin, texts)
    sources = tuple(source for source in found.sources if source.name != driver.name)
    return replace(project, language=found.language, sources=sources, driver=driver)


def is_main_for(handin: HandIn, project: Project, source: SourceFile) -> bool:
    own = {name for file in project.own for name in code.defined_functions(file.text)}
    wanted = code.named_functions(source.text) - code.defined_functions(source.text)
    is_needed = not code.has_main(project.main.text) or not own.isdisjoint(wanted)
    return is_needed and code.has_main(source.text)


def _texts(handin: HandIn) -> dict[str, str]:
    return {source.name: source.text for source in read_sources(handin, "", *COMPILED, *_HEADERS)}


def _helpers(texts: dict[str, str]) -> list[str]:
    return [
        n for n, text in texts.items() if n.lower().endswith(COMPILED) and not code.has_main(text)
    ]


def resolve(name: str, beside: str, files: Collection[str]) -> str | None:
    """The file that `beside` means by `name`, on a system that ignores case and slash style."""
    name = name.replace("\\", "/").lower()
    exact = posixpath.normpath(posixpath.join(posixpath.dirname(beside).lower(), name))
    same_name = [f for f in files if posixpath.basename(f).lower() == posixpath.basename(name)]
    same_name.sort(key=lambda file: (file.lower() != exact, -_closeness(file, beside)))
    return same_name[0] if same_name else None


def included_files(name: str, text: str, files: Collection[str]) -> list[str]:
    found = (resolve(target, name, files) for _, _, target in code.INCLUDE.findall(text))
    return [file for file in found if file]


def _closeness(file: str, other: str) -> int:
    shared = posixpath.commonpath([f"/{file}", f"/{other}"])
    return 2 * len(PurePosixPath(shared).parts) - len(PurePosixPath(file).parts)


def _source_lists(handin: HandIn, units: list[str]) -> Iterator[list[str]]:
    """The sources that each project file names. It is read, never run."""
    for file in handin.with_suffix(".pro", "cmakelists.txt"):
        text = re.sub(r"#[^\n]*", "", handin.read_text(file))
        if file.lower().endswith(".pro"):
            lines = re.findall(r"(?m)^\s*SOURCES\s*[+*]?=(.*)", re.sub(r"\\[ \t]*\n", " ", text))
            lists = [" ".join(lines)]
        else:
            for variable, value in re.findall(r"(?i)\bset\s*\(\s*(\w+)([^)]*)\)", text):
                text = text.replace(f"${{{variable}}}", value)
            more = " ".join(re.findall(r"(?i)target_sources\s*\(([^)]*)\)", text))
            lists = [f"{t} {more}" for t in re.findall(r"(?i)add_executable\s*\(([^)]*)\)", text)]
            if re.search(r"(?i)add_library|\bGLOB", text):
                continue  # more is built than the target lists
        for listing in lists:
            words = [quoted or plain for quoted, plain in re.findall(r'"([^"]*)"|(\S+)', listing)]
            names = (resolve(word, file, units) for word in words)
            yield list(dict.fromkeys(name for name in names if name))


def _with_helpers(
    first: list[str], helpers: list[str], handin: HandIn, texts: dict[str, str]
) -> list[str]:
    """These files, and each other that defines something which those chosen lack."""
    chosen = list(first)
    waiting = sorted(helpers, key=lambda n: (n in handin.supplied, -_closeness(n, first[0])))
    while True:
        files = with_includes(chosen, texts)
        text = "\n".join(texts[name] for name in files)
        missing = code.named_functions(text) - code.defined_functions(text)
        have = {PurePosixPath(name).stem.lower() for name in chosen}
        wanted = {PurePosixPath(name).stem.lower() for name in files} - have
        for name in waiting:
            by_header = PurePosixPath(name).stem.lower() in wanted
            if name not in files and (by_header or missing & code.defined_functions(texts[name])):
                chosen.append(name)
                break
        else:
            return chosen


def with_includes(names: list[str], texts: dict[str, str]) -> list[str]:
    files = list(names)
    for name in files:
        files += [
            f for f in dict.fromkeys(included_files(name, texts[name], texts)) if f not in files
        ]
    return files


def _project(units: list[str], handin: HandIn, texts: dict[str, str]) -> Project:
    def language_of(name: str) -> str:
        return "cpp" if name.lower().endswith(_CPP) or _PLAINLY_CPP.search(texts[name]) else "c"

    language = "cpp" if "cpp" in map(language_of, units) else "c"
    sources = (
        SourceFile(
            name,
            texts[name],
            language_of(name) if name in units else language,
            name in handin.supplied,
        )
        for name in with_includes(units, texts)
    )
    return Project(language, tuple(sources))
