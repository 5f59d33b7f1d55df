"""Finds each sketch in a hand-in, and the tabs that belong to it."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader.intake import HandIn
from grader.languages.base import Project, SourceFile
from grader.languages.java.lexing import bare_code
from grader.languages.processing.preprocessor import functions

_OUR_INPUT = Path(__file__).with_name("Input.pde")
INPUT_FUNCTIONS = frozenset(
    ("prompt", "getString", "getInt", "getLong", "getFloat", "getDouble", "getChar")
)
_CALLED_BY_PROCESSING = re.compile(r"setup|draw|settings|(?:key|mouse)[A-Z][a-z]+")
_DECLARED = re.compile(r"\b(?:class|interface|enum)\s+([\w$]+)|[\w$\]>,]\s*\b([\w$]+)\s*(?=[=;,(])")
_NAME = re.compile(r"[\w$]+")


@dataclass(frozen=True)
class SketchProject(Project):
    helpers: tuple[SourceFile, ...] = ()  # Input.pde, which is not the student's own work


class _Tab:
    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.path = PurePosixPath(source.name)
        self.code = bare_code(source.text)
        found = functions(source.text)
        self.functions = {function.name for function in found}
        self.signatures = {
            (f.name, *re.sub(r"[\w$]+\s*(,|$)", " ", f.parameters).split()) for f in found
        }
        self.mentions = set(_NAME.findall(self.code))
        self.declares = {a or b for a, b in _DECLARED.findall(_outermost(self.code))}
        self.has_callbacks = any(map(_CALLED_BY_PROCESSING.fullmatch, self.functions))

    @property
    def is_input_helper(self) -> bool:
        offered = self.functions & INPUT_FUNCTIONS
        if self.has_callbacks or not offered:
            return False
        return "input" in self.path.stem.lower() or (offered == self.functions and len(offered) > 2)


def _outermost(code: str) -> str:
    """The code that is outside every pair of braces or brackets, and each opening one."""
    kept, depth = [], 0
    for piece in re.split(r"([{}()])", code):
        if depth == 0:
            kept.append(piece)
        depth = max(0, depth + (piece in ("{", "(")) - (piece in ("}", ")")))
    return "".join(kept)


def find(handin: HandIn) -> list[Project]:
    def read(suffix: str, language: str) -> list[SourceFile]:
        return [SourceFile(n, handin.read_text(n), language) for n in handin.with_suffix(suffix)]

    tabs = [_Tab(source) for source in read(".pde", "processing")]
    helpers = [tab for tab in tabs if tab.is_input_helper]
    own = [tab for tab in tabs if tab not in helpers]
    java = read(".java", "java")
    projects: list[Project] = []
    for folder in dict.fromkeys(tab.path.parent for tab in own):
        here = [tab for tab in own if tab.path.parent == folder]
        mains = _mains(here)
        for main in mains:
            used = _tabs_used(main, [tab for tab in here if tab not in mains])
            # Processing puts the tab that is named after the folder first.
            used.sort(key=lambda tab: (tab.path.stem != folder.name, tab is not main))
            sources = (*(tab.source for tab in used), *_java_tabs(used, java))
            projects.append(SketchProject("processing", sources, helpers=_input(used, helpers)))
    return projects


def _mains(tabs: list[_Tab]) -> list[_Tab]:
    for name in ("setup", "draw"):
        if found := [tab for tab in tabs if name in tab.functions]:
            return found
    return [max(tabs, key=lambda tab: (not tab.functions, len(tab.code.split())))]


def _tabs_used(main: _Tab, others: list[_Tab]) -> list[_Tab]:
    """Leaves out a scratch tab that nothing uses, and a second copy of a tab."""
    used = [main]
    for user in used:
        for tab in sorted(others, key=lambda tab: (len(tab.path.stem), tab.path)):
            wanted = tab.has_callbacks or not tab.code.strip() or tab.declares & user.mentions
            is_copy = any(tab.signatures & t.signatures or tab.code == t.code for t in used)
            if wanted and not is_copy and tab not in used:
                used.append(tab)
    return sorted(used, key=lambda tab: tab.path)


def _java_tabs(used: list[_Tab], files: list[SourceFile]) -> list[SourceFile]:
    """Those beside the sketch, apart from Processing's own translation of it."""
    beside = [file for file in files if PurePosixPath(file.name).parent == used[0].path.parent]
    mentions = {name for tab in used for name in tab.mentions}
    found: list[SourceFile] = []
    while more := [
        file
        for file in beside
        if file not in found
        and PurePosixPath(file.name).stem in mentions
        and "extends PApplet" not in file.text
    ]:
        found += more
        mentions.update(name for file in more for name in _NAME.findall(bare_code(file.text)))
    return found


def _input(used: list[_Tab], helpers: list[_Tab]) -> tuple[SourceFile, ...]:
    """The Input.pde that was handed in, or else those functions of ours that the sketch lacks."""
    defined = {name for tab in used for name in tab.functions}
    signatures = {signature for tab in used for signature in tab.signatures}
    mentions = {name for tab in used for name in tab.mentions}
    for helper in sorted(helpers, key=lambda tab: tab.path.parent != used[0].path.parent):
        if helper.signatures.isdisjoint(signatures):
            return (helper.source,)
    if (mentions & INPUT_FUNCTIONS) <= defined:
        return ()
    paragraphs = _OUR_INPUT.read_text(encoding="utf-8").split("\n\n")
    needed = (text for text in paragraphs if defined.isdisjoint(f.name for f in functions(text)))
    return (SourceFile(_OUR_INPUT.name, "\n\n".join(needed), "processing"),)
