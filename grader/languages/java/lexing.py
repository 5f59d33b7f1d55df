"""Tells Java code from its comments and literals, whether or not it compiles."""

import re

_NOT_CODE = re.compile(
    r"""
      //[^\n]*
    | /\*.*?(?:\*/|\Z)
    | \"\"\"[ \t]*\n(?:\\.|[^\\])*?(?:\"\"\"|\Z)
    | "(?:\\[^\n]|[^"\\\n])*"?
    | '(?:\\[^\n]|[^'\\\n])*'?
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_NEWLINE = re.compile(r"[^\n]")


def blank(text: str) -> str:
    """Spaces in place of the text, on the same lines."""
    return _NOT_NEWLINE.sub(" ", text)


def bare_code(text: str) -> str:
    """The text with comments and the insides of literals blanked. Nothing moves."""

    def hide(match: re.Match[str]) -> str:
        found = match[0]
        if found[0] == "/" or len(found) == 1 or found[-1] != found[0]:
            return blank(found)
        return found[0] + blank(found[1:-1]) + found[-1]

    return _NOT_CODE.sub(hide, text)


def without_prose(text: str) -> str:
    """The text with comments and strings blanked, but its character literals kept."""
    return _NOT_CODE.sub(lambda match: match[0] if match[0][0] == "'" else blank(match[0]), text)
