"""The numbers in a reply, with their signs, decimals and labels."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

# A dash is a minus sign unless it joins two things, as in "1-10", or ends a rule, as in "---3".
_SIGN = r"(?P<minus>(?<![\w\-−])[-−][$€£]?)?"
_POWER = r"(?P<power>[eE][-+][0-9]{1,3}|(?(part)(?-i:E)[0-9]{1,3}\b|(?!)))?"  # Java's is 1.5E10
_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_WORDS = _SPELT.split()
_GROUPED = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])"
_POINT = r"(?:\.(?P<part>[0-9]+))?"

# The ways to read a text, likeliest first: 1,234.5; 1,234 as two numbers; 1.234,5; and "twelve".
STYLES = tuple(
    re.compile(_SIGN + body + _POWER, re.IGNORECASE)
    for body in (
        rf"(?P<whole>{_GROUPED}|[0-9]+|(?<![\w.])(?=\.[0-9])){_POINT}",
        rf"(?P<whole>[0-9]+){_POINT}",
        r"(?P<whole>[0-9]{1,3}(?:[. ][0-9]{3})+(?![0-9])|[0-9]+)(?:,(?P<part>[0-9]+))?",
        rf"(?P<whole>[0-9]+|\b(?:{'|'.join(_WORDS)})\b){_POINT}",
    )
)

Slot = tuple[str, int]  # a line with its numbers masked, and a position among them


@dataclass(frozen=True, eq=False)
class Figure:
    shown: str
    value: int | float
    decimals: int
    slot: Slot
    line: str
    label: frozenset[str]  # the stems of the words that name it
    around: frozenset[str]  # those of all the words on either side of it


@lru_cache(maxsize=4096)
def figures_in(text: str, style: re.Pattern[str] = STYLES[0]) -> tuple[Figure, ...]:
    return tuple(figure for line in text.split("\n") for figure in _on_line(line.strip(), style))


def _on_line(line: str, style: re.Pattern[str]) -> Iterator[Figure]:
    found = list(style.finditer(line))
    between = style.sub("\0", line).casefold().split("\0")
    template = " ".join("#".join(between).split())
    named_after = any(map(str.isalpha, between[-1]))  # "2 dimes", not "dimes: 2"
    for position, match in enumerate(found):
        whole, part = match["whole"].lower(), match["part"] or ""
        value: int | float = (
            _WORDS.index(whole) if whole in _WORDS else int(re.sub(r"\D", "", whole)[:300] or 0)
        )
        decimals = len(part)
        if part or match["power"]:
            value = min(float(f"{value}.{part}{match['power'] or ''}"), sys.float_info.max)
            decimals = min(decimals - int((match["power"] or "e0")[1:]), 300)
        words = template if len(found) == 1 else between[position + named_after]
        around = " ".join(between[position : position + 2])
        signed = -value if match["minus"] else value
        yield Figure(
            match[0], signed, decimals, (template, position), line, _stems(words), _stems(around)
        )


def _stems(words: str) -> frozenset[str]:
    return frozenset(word[:4] for word in re.findall(r"[^\W\d_]{3,}", words))
