"""Which comments describe a function, and which one opens a file."""

import re
from bisect import bisect_left
from operator import attrgetter
from typing import Literal

from tree_sitter import Node

from grader.source.code import Code, File
from grader.source.comments import Comment
from grader.source.functions import CLASSES, Function
from grader.source.syntax import code_in, last_line, line_of

Presence = Literal["present", "doubtful", "absent"]

_PREAMBLE = re.compile(r"import|package|using|preproc_(?:include|def|call)")
_INTRODUCES = re.compile(
    r"\b(?:authors?\b|name ?:|date ?:|due\b|assignment|homework|hw ?\d|lab\b|project|course\b"
    r"|student|purpose ?:|description ?:|(?:this|a|my) (?:program|sketch|script|game|app)\b"
    r"|program (?:that|to|which)|20[0-4]\d\b|\d+[/.-]\d+[/.-]\d+|[a-z]{1,4} ?#\d"
    r"|(?:written|made|created) by)",
    re.I,
)
_WORD_OF_A_NAME = re.compile(r"[A-Z]?[a-z]{3,}")
_TITLE = re.compile(r"(?<!the )\b(?:game|program)\b|(?-i:\b[A-Z][\w.]* [A-Z][a-z]+)", re.I)
_ABOUT_PROGRAM = re.compile(r"\b(?:game|program|user|player)\b", re.I)
_ABOUT_IMPORTS = re.compile(r"\b(?:import|librar|module|package|need(?:ed)? (?:for|to))", re.I)
_SECTION_WORD = re.compile(
    r"globa(?:l\w*|is|ux)|vars?|vari[aá]\w+|[ck]onstant\w*|imports?|importa[cz]\w+|importing"
    r"|includes?|librar(?:y|ies)|librer[ií]as?|bibliot\w+|modules?|d[eé][ck]lar\w+|ini[tc]iali[sz]\w+"
    r"|setup|main|m[eé]th?od\w*|f[uo]n[ck]t?ion\w*|fun[çz]\w+|prototypes?|fields?|headers?"
    r"|helpers?|settings|state",
    re.I,
)
_FILLER = re.compile(
    r"the|all|my|some|and|for|of|set|up|needed|random|game|program|d[aeio]s?|del|der|l[aeo]s?|y|et|und",
    re.I,
)
_TELLS_INPUT = re.compile(
    r"param|arg|input|\bin\b|take|given|gets|receiv|accept|pass|need|expect|from|using", re.I
)
_TELLS_OUTPUT = re.compile(r"return|output|\bout\b|give|result|back|yield|produce|->|true", re.I)


def comments_by(function: Function, code: Code) -> list[Comment]:
    """Those above or beside it, first inside it, or by its prototype."""
    file = _file_of(function, code)
    steps = code_in(function.body)
    first_step = steps[0].start_byte if steps else function.body.end_byte
    found = _around(function.node, file) + _between(function.node.start_byte, first_step, file)
    for other in code.files:
        for prototype in other.prototypes.get(function.name, ()):
            found += _around(prototype, other)
    return [comment for comment in found if comment.prose]


def function_comment(function: Function, code: Code) -> Presence:
    """Doubtful if it only has the file's heading, a comment further in, or a mention elsewhere."""
    if comments := comments_by(function, code):
        return "doubtful" if _is_the_files_heading(comments, function, code) else "present"
    file, node = _file_of(function, code), function.node
    inside = any(comment.prose for comment in _between(node.start_byte, node.end_byte, file))
    return "doubtful" if inside or function.name in file.listed_names else "absent"


def untold_parts(function: Function, code: Code) -> list[str]:
    """What its comment seems not to say. The cues are English, so other alphabets are spared."""
    text = " ".join(comment.text for comment in comments_by(function, code))
    if not text or any(letter.isalpha() and not letter.isascii() for letter in text):
        return []
    header = function.tree.data[function.node.start_byte : function.body.start_byte]
    parameters = re.findall(r"(\w{2,})\s*[,)=:\[]", header.decode().partition("(")[2])
    names_input = _TELLS_INPUT.search(text) or set(parameters) & set(re.findall(r"\w+", text))
    lacks = {
        "what it does": len(text.split()) < 2,
        "what goes in": function.parameters > 0 and not names_input,
        "what comes out": function.returns_value and not _TELLS_OUTPUT.search(text),
    }
    return [part for part, lacking in lacks.items() if lacking]


def _is_the_files_heading(comments: list[Comment], function: Function, code: Code) -> bool:
    """Whether they introduce the file, and have no word of the function's name."""
    file = _file_of(function, code)
    first = next(node for node in code_in(file.tree.root) if not _PREAMBLE.match(node.type))
    early = [comment for comment in file.comments if comment.start < first.start_byte]
    if not all(comment in early for comment in comments):
        return False
    prose = " ".join(line for comment in comments for line in comment.prose)
    name = {word.lower() for word in _WORD_OF_A_NAME.findall(function.name)}
    introduces = any(_before_code(comment, first, file) == "present" for comment in comments)
    return introduces and name.isdisjoint(re.findall(r"\w+", prose.lower()))


def _file_of(function: Function, code: Code) -> File:
    return next(file for file in code.files if file.tree is function.tree)


def _between(start: int, end: int, file: File) -> list[Comment]:
    first, last = (bisect_left(file.comments, at, key=attrgetter("start")) for at in (start, end))
    return file.comments[first:last]


def _around(node: Node, file: File) -> list[Comment]:
    """The comments that lead up to the node, share its last line, or hang directly under it."""
    tree, found, edge = file.tree, [], node.start_byte
    for comment in reversed(_between(0, edge, file)):
        if tree.data[comment.end : edge].strip() or comment.beside_code:
            break
        found.append(comment)
        edge = comment.start
    for comment in _between(node.start_byte, len(tree.data), file):
        if comment.line > last_line(node) + 1:
            break
        beside = comment.line == last_line(node) and comment.beside_code
        if beside and (line_of(node) == comment.line or len(comment.words) > 3):
            found.append(comment)
        elif comment.line == last_line(node) + 1 and not comment.beside_code:
            following = "".join(tree.lines[comment.last_line : comment.last_line + 1])
            if following.strip() in ("", "}"):
                found.append(comment)
    return found


def opening_comment(file: File) -> tuple[Presence, int]:
    """Whether a comment introduces the file, and its line."""
    code = (node for node in code_in(file.tree.root) if not _PREAMBLE.match(node.type))
    first = next(code, None)
    early = [comment for comment in file.comments if not first or comment.start < first.start_byte]
    verdicts = [(_before_code(comment, first, file), comment.line) for comment in early]
    if not any(comment.has_template for comment in early):
        verdicts += [("doubtful", comment.line) for comment in early if comment.is_stamp]
    if first:
        later = file.comments[len(early) :]
        verdicts += [(_within_code(comment, first, file), comment.line) for comment in later]
    for wanted in ("present", "doubtful"):
        for verdict in verdicts:
            if verdict[0] == wanted:
                return verdict
    return "absent", 1


def _before_code(comment: Comment, first: Node | None, file: File) -> Presence:
    if not comment.prose or _labels_a_section(comment):
        return "absent"
    if _INTRODUCES.search(comment.text) or any("@author" in line for line in comment.lines):
        return "present"
    if comment.beside_code:
        return "absent"
    at_top = not file.tree.data[: comment.start].strip()
    if _TITLE.search(comment.text) or (at_top and len(comment.prose) > 1):
        return "present"
    # It may be about nothing more than the line under it.
    attached = first and comment.last_line + 1 >= line_of(first) and first.type not in CLASSES
    return "doubtful" if attached or _ABOUT_IMPORTS.search(comment.text) else "present"


def _within_code(comment: Comment, first: Node, file: File) -> Presence:
    if not comment.prose or comment.line > line_of(first) + 20 or _labels_a_section(comment):
        return "absent"
    introduces, is_long = _INTRODUCES.search(comment.text), len(comment.prose) > 1
    if not _only_headers(file, first.start_byte, comment):
        return "doubtful" if introduces and not comment.beside_code else "absent"
    if introduces or _TITLE.search(comment.text):
        return "present"
    return "doubtful" if is_long or _ABOUT_PROGRAM.search(comment.text) else "absent"


def _labels_a_section(comment: Comment) -> bool:
    words = [word for word in comment.words if not _FILLER.fullmatch(word)]
    return bool(words) and all(map(_SECTION_WORD.fullmatch, words))


def _only_headers(file: File, start: int, comment: Comment) -> bool:
    """Whether only the first lines of a class and of its main lie between `start` and it."""
    between = file.tree.data[start : comment.start].decode(errors="replace").split("\n")
    return all(re.search(r"\b(?:class|main|setup)\b|^\W*$", line) for line in between)
