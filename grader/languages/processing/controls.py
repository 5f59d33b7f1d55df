"""Reads from a sketch's source how it expects to be played. shim/Controls.java takes it on."""

import re
from collections.abc import Iterable

from grader.languages.base import SourceFile
from grader.languages.java.lexing import without_prose
from grader.languages.processing.preprocessor import functions

_ASKS = r"\bshow(?:Input|Confirm|Option)Dialog\b|\bSystem\s*\.\s*in\b"
_KEY = r"(?:key|keyCode|\w+\.getKey(?:Code)?\(\))"
_COLLECTS = re.compile(
    rf"""
      \+=?\s*(?:\(\w+\)\s*)?{_KEY}(?![\w(]) | \b{_KEY}\s*[-+] | [\w\]]\s*=\s*key\s*;
    | \b(?!if\b|switch\b|while\b|print|text\b|to(?:Lower|Upper)Case)\w+\s*\(\s*key\s*[,)]
    | \b{_KEY}\s*[<>]=?\s*(?:'[0-9/:]'|4[78]|5[78]) | '[0-9]'\s*<=?\s*key
    | (?:==|case)\s*'[7-9]'
    """,
    re.VERBOSE,
)
_ENTER = re.compile(
    r"\b(?:VK_)?(?:ENTER|RETURN)\b|'\\[nr]'|(?:\b(?:key|keyCode)\)?\s*[=!]=|\bcase)\s*1[03]\b"
)
_NAMED_KEY = re.compile(r"(?:==|\bcase)\s*'([A-Za-z0-9])'")
_USUALLY_QUIT_OR_RESTART = "rnqx"


def host_arguments(tabs: Iterable[SourceFile], helpers: Iterable[SourceFile]) -> tuple[str, str]:
    """The sketch's traits, and the keys that it names in the order in which to try them."""
    code = "\n".join(without_prose(tab.text) for tab in tabs)
    calls = [rf"(?<![\w.]){f.name}\s*\(" for helper in helpers for f in functions(helper.text)]
    traits = {
        "asks": re.search("|".join((_ASKS, *calls)), code),
        "collects": _COLLECTS.search(code),
        "enter": _ENTER.search(code),
    }
    keys = dict.fromkeys(_NAMED_KEY.findall(code))
    ordered = sorted(keys, key=lambda key: key.lower() in _USUALLY_QUIT_OR_RESTART)
    return ",".join(name for name, found in traits.items() if found), "".join(ordered)
