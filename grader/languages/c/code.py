"""Rough reading of C and C++ text, enough to tell which files belong together."""

import re

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL
)
_DEFINITION = re.compile(r"\b([A-Za-z_]\w*)\s*\([^;(){}]*\)\s*(?:const\s*)?\{")
_CALL = re.compile(r"\b([A-Za-z_]\w*)\s*\(")
_KEYWORDS = {"if", "for", "while", "switch", "catch"}
INCLUDE = re.compile(r"""^([ \t]*#[ \t]*include[ \t]*)([<"])([^>"\n]+)[>"]""", re.MULTILINE)


def bare(text: str) -> str:
    """The text with comments and literals blanked out, every position unchanged."""
    return _COMMENT_OR_LITERAL.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def defined_functions(text: str) -> set[str]:
    return set(_DEFINITION.findall(bare(text))) - _KEYWORDS


def named_functions(text: str) -> set[str]:
    return set(_CALL.findall(bare(text))) - _KEYWORDS


def has_main(text: str) -> bool:
    return not named_functions(text).isdisjoint(("main", "_tmain"))


def replace_in_code(pattern: str, replacement: str, text: str) -> str:
    """As re.sub, but never inside a comment, a literal or an #include."""
    searched = INCLUDE.sub(lambda match: " " * len(match[0]), bare(text))
    for match in reversed(list(re.finditer(pattern, searched))):
        text = text[: match.start()] + match.expand(replacement) + text[match.end() :]
    return text
