"""Finds comments, and tells a student's own words from dead code and an editor's boilerplate."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tree_sitter import Node

from grader.source.syntax import Tree, is_comment, last_line, line_of

_LONGEST_LINE = 300
_MARKERS = re.compile(r"""^(?:\s|[rRuU](?=["']{3})|[/*#!=~_+|-]|["']{3})+|(?:\*/|["']{3})\s*$""")
_WORD = re.compile(r"[^\W\d_]{2,}|[\u3040-\ud7a3]")

_TEMPLATE = re.compile(
    r"to change this (?:license header|template|generated comment)|and open the template in"
    r"|click nbfs:|^(?:window|file) ?[>|-] ?(?:preferences|settings)|the command line arguments$"
    r"|auto-generated \w+ (?:stub|block)|this file contains the 'main' function"
    r"|defines the entry point for|^(?:run|debug) program: |^tips for getting started"
    r"|^\d\. (?:use the \w+ (?:explorer|window|list)|go to project >|in the future, to open)"
    r"|welcome to gdb online|gdb online is an|onlinegdb|^c#, (?:vb|ocaml)|code, compile, run and"
    r"|^online \S+ (?:compiler|interpreter)|write your (?:\S+ )?code (?:here|in this editor)"
    r"|use this editor to write|write python 3 code in this|^(?:insert|put|your) (?:your )?code"
    r"|this is a sample python script|^press (?:shift|ctrl|double|alt|the green|[⌃⇧⌘])|^(?-i:TIP) "
    r"|<(?:shortcut|icon) |^then press enter\. you can|^see pycharm help|^use a breakpoint in"
    r"|^spyder editor|this is a temporary script|write a description of class|\(your name"
    r"|\(a version number|your copyright notice|hello world in c|run this program using the"
    r"|^(?:usr/)?bin/|coding[:=] ?(?:utf|latin|cp|iso|ascii|gb|big)|^(?:pylint|noqa|type):"
    r"|\byour (?:full )?name (?:goes )?here|^[\w ]{1,20}: *(?:[<\[].*[>\]]|your name|_+|\.+)$",
    re.I,
)
_STAMP = re.compile(
    r"^created (?:by .* on |on:? |with )|^@(?:author|version|date|since)\b|^copyright\b"
    r"|^(?:(?:file|name)\s*:\s*)?[\w.-]+\.(?:c|cpp|h|java|py|pde)\s*$",
    re.I,
)
_SAYS_NOTHING = re.compile(
    r"^@(?:param|throws|exception)(?:\s+\S+)?$|^@\w+$|^[\w #/()]{1,24}:$"
    r"|^:(?:param \w+|return|rtype):$",
    re.I,
)
_REMINDER = re.compile(r"(?i:todo:)|TODO\b|FIXME\b")
_CLOSES_BLOCK = re.compile(r"end(?: of)?(?: \S+){0,2}", re.I)
_TARGET = r"[\w.\[\]*]+"
_STATEMENT = re.compile(
    rf"(?:[\w<>\[\]*]+ ){{0,4}}{_TARGET} ?(?:[-+*/%]?=[^=].*|\+\+|--);|[\w.:]+ ?\(.*\) ?;"
    r"|(?:int|long|float|double|char|bool|boolean|String) \w+(?:, ?\w+)*;"
    r"|(?:std::)?c(?:out|in)\b.*;"
    r"|(?:\} ?)?(?:else )?(?:if|for|while|switch|catch) ?\(.*(?:[{;]|[=<>].*\))|[^:]*\) ?\{"
    r"|(?:\} ?)?(?:else|do|try) ?\{?|return(?: \S+(?: \W+ \S+)*)?;|(?:break|continue);?"
    r"|(?:import|package|using) .*;|include ?[<\"].*|case \S+:|(?:public )?class \w+ ?\{"
    r"|(?:public|private|static|void) [\w<>\[\] ]+\(.*\)"
)
_PYTHON_STATEMENT = re.compile(
    rf"{_TARGET}(?:, ?{_TARGET})* ?[-+*/%]?=[^=].*|[\w.]+\(.*\)|def \w+\(.*:|pass|break|continue"
    r"|(?:if|elif|while) .*(?:[=<>(]|True).*:|for \w+ in .*:|import [\w.]+|from [\w.]+ import .*"
    r"|print ['\"].*|return \S+ [-+*/<>=]+ .*"
)
_QUOTED = re.compile(r"""\"[^"]*"|'[^']*'""")
_KEYWORDS = re.compile(r"\b(?:if|elif|else|while|for|in|not|and|or|is|def|import|from|return)\b")


@dataclass(frozen=True)
class Comment:
    """One comment, or a run of them on consecutive lines."""

    line: int
    last_line: int
    start: int  # in bytes
    end: int
    beside_code: bool
    lines: tuple[str, ...]  # without comment markers
    prose: tuple[str, ...]  # those that the student wrote to be read

    @property
    def text(self) -> str:
        return " ".join(self.prose)

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    @property
    def is_stamp(self) -> bool:
        """Whether it has only an author, date or file name, in the form that editors fill in."""
        return any(map(_STAMP.search, self.lines)) and not self.prose

    @property
    def has_template(self) -> bool:
        return any(map(_TEMPLATE.search, self.lines))


def find_comments(tree: Tree) -> list[Comment]:
    runs: list[list[Node]] = []
    for node in filter(is_comment, tree.nodes):
        previous = runs[-1][-1] if runs else None
        if (
            previous is not None
            and line_of(node) == last_line(previous) + 1
            and tree.starts_line(node)
            and tree.starts_line(previous)
        ):
            runs[-1].append(node)
        else:
            runs.append([node])
    return [_comment(tree, run) for run in runs]


def _comment(tree: Tree, run: list[Node]) -> Comment:
    lines = tuple(
        " ".join(_MARKERS.sub("", line[:_LONGEST_LINE]).split()).rstrip("* ")
        for node in run
        for line in tree.text(node).split("\n")
    )
    prose = tuple(line for line in _without_reminders(lines) if _is_prose(line, tree.language))
    stamped = any(line.startswith("Created by") and _STAMP.search(line) for line in lines)
    if stamped and all(" " not in line for line in prose):
        prose = ()  # Xcode adds the project's name
    if tree.margin(run[0]).strip() == "}" and all(map(_CLOSES_BLOCK.fullmatch, prose)):
        prose = ()
    return Comment(
        line_of(run[0]),
        last_line(run[-1]),
        run[0].start_byte,
        run[-1].end_byte,
        not tree.starts_line(run[0]),
        lines,
        prose,
    )


def _without_reminders(lines: Iterable[str]) -> Iterator[str]:
    """A TODO, with the lines that finish its sentence, describes code that is not there."""
    unfinished = False
    for line in lines:
        reminds = bool(_REMINDER.match(line)) or (unfinished and line[:1].islower())
        unfinished = reminds and len(line) > 60 and not line.endswith(".")
        if not reminds:
            yield line


def _is_prose(line: str, language: str) -> bool:
    return bool(_WORD.search(line)) and not (
        _TEMPLATE.search(line)
        or _STAMP.search(line)
        or _SAYS_NOTHING.search(line)
        or _is_code(line, language)
    )


def _is_code(line: str, language: str) -> bool:
    code = re.split(r" ?(?://| #)", _QUOTED.sub('""', line))[0]
    if language != "python":
        return bool(_STATEMENT.fullmatch(code)) and not re.search(r"= ?\w+ \w+ \w+", code)
    two_plain_words = re.search(r"\w \w", _KEYWORDS.sub("+", code))
    return bool(_PYTHON_STATEMENT.fullmatch(code)) and not two_plain_words
