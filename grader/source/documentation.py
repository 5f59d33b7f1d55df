"""Which comments describe a function, and which one opens a file."""

import re
from typing import Literal

from tree_sitter import Node

from grader.source.code import Code, File
from grader.source.comments import Comment
from grader.source.functions import CLASSES, DECLARATIONS, Function, name_in, signature
from grader.source.syntax import code_in, last_line, line_of

Presence = Literal["present", "doubtful", "absent"]

_PREAMBLE = re.compile(r"import|package|using|preproc_(?:include|def|call)")
_INTRODUCES = re.compile(
    r"\b(?:author|name ?:|date ?:|due|assignment|homework|hw ?\d|lab|project|course|student|period"
    r"|purpose|description|(?:this|the|a|my) (?:program|sketch|script|game|app)|program that"
    r"|(?:19|20)\d\d|\d+[/.-]\d+[/.-]\d+|[a-z]{1,4} ?#\d|(?:written|made|created) by)",
    re.I,
)
_TITLE = re.compile(r"\b(?:game|program)\b|(?-i:\b[A-Z][\w.]* [A-Z][a-z]+)", re.I)
_SECTION_WORDS = re.compile(
    r"(?:the|all|my|some|and|for|of|up|needed|global|globals|vars?|variables?|constants?|imports?"
    r"|importing|includes?|librar(?:y|ies)|modules?|random|declar\w+|initiali[sz]\w+|set|setup"
    r"|main|methods?|functions?|prototypes?|fields?|headers?|settings|state)",
    re.I,
)


def comments_by(function: Function, code: Code) -> list[Comment]:
    """Those above or beside it, first inside it, or by its prototype."""
    file = _file_of(function, code)
    steps = code_in(function.body)
    first_step = steps[0].start_byte if steps else function.body.end_byte
    found = _around(function.node, file) + [
        comment
        for comment in file.comments
        if function.node.start_byte <= comment.start < first_step
    ]
    for other in code.files:
        for prototype in _prototypes(function.name, other):
            found += _around(prototype, other)
    return [comment for comment in found if comment.prose]


def function_comment(function: Function, code: Code) -> Presence:
    """Doubtful if it is only commented further in, or named in a comment elsewhere."""
    if comments_by(function, code):
        return "present"
    node = function.node
    listed = re.compile(rf"{re.escape(function.name)} ?[-:(]")
    for comment in _file_of(function, code).comments:
        inside = node.start_byte < comment.start < node.end_byte
        if (inside and comment.prose) or any(map(listed.match, comment.prose)):
            return "doubtful"
    return "absent"


def _file_of(function: Function, code: Code) -> File:
    return next(file for file in code.files if file.tree is function.tree)


def _prototypes(name: str, file: File) -> list[Node]:
    return [
        node
        for node in file.tree.nodes
        if node.type in DECLARATIONS
        or (node.type == "method_declaration" and not node.child_by_field_name("body"))
        if (header := signature(node)) and file.tree.text(name_in(header)) == name
    ]


def _around(node: Node, file: File) -> list[Comment]:
    """The comments that lead up to the node, share its last line, or hang directly under it."""
    tree, found, edge = file.tree, [], node.start_byte
    for comment in reversed(file.comments):
        if comment.end <= edge:
            if tree.data[comment.end : edge].strip() or comment.beside_code:
                break
            found.append(comment)
            edge = comment.start
    for comment in file.comments:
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
    code = [node for node in code_in(file.tree.root) if not _PREAMBLE.match(node.type)]
    start = code[0].start_byte if code else len(file.tree.data)
    leading = [comment for comment in file.comments if comment.start < start]
    doubts = []
    for comment in leading:
        if all(map(_SECTION_WORDS.fullmatch, comment.words)):
            continue
        if _INTRODUCES.search(comment.text):
            return "present", comment.line
        if comment.beside_code:
            continue
        attached = bool(code) and comment.last_line + 1 >= line_of(code[0])
        on_one_thing = attached and code[0].type not in CLASSES
        at_top = not file.tree.data[: comment.start].strip()
        if not on_one_thing or _TITLE.search(comment.text) or (at_top and len(comment.prose) > 1):
            return "present", comment.line
        doubts.append(comment)
    if not any(comment.has_template for comment in leading):
        doubts += [comment for comment in leading if comment.is_stamp]
    for comment in file.comments[len(leading) :]:
        if not comment.prose or comment.beside_code:
            continue
        first_inside = bool(code) and _only_headers(file, start, comment)
        if _INTRODUCES.search(comment.text) or (first_inside and _TITLE.search(comment.text)):
            if first_inside:
                return "present", comment.line
            if comment.line <= 20 and len(comment.prose) > 1:
                doubts.append(comment)
        elif first_inside and len(comment.prose) > 1:
            doubts.append(comment)
    return ("doubtful", doubts[0].line) if doubts else ("absent", 1)


def _only_headers(file: File, start: int, comment: Comment) -> bool:
    """Whether only the first lines of a class and of its main lie between `start` and it."""
    between = file.tree.data[start : comment.start].decode(errors="replace").split("\n")
    return all(re.search(r"\b(?:class|main|setup)\b|^\W*$", line) for line in between)
