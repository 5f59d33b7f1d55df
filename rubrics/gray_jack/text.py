"""Numbers and clauses in a program's output, and how two outputs line up."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from grader import Vocabulary

# Decimals are never cards or totals, and a dash before a number is nearly always decoration.
_TOKEN = re.compile(r"[0-9]+\.[0-9]+|[0-9]{1,9}|[^\W0-9_]+|\n|[:=]")
_NUMBERS = re.compile(r"[0-9]+(?:\.[0-9]+)?(?:[\s,+]+[0-9]+(?![0-9]*[.)=]))*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[！？。])")
_ITEM = re.compile(r"(?<![\w.])\w\.\s+(?=[^\W0-9])")
_MENU = re.compile(r"^\W*\w\.\s|\b1\.\s+\w.*\b[02]\.\s+\w")
_CLAUSE_END = re.compile(r"[\n!！。;,，|]|(?<=[?？])|\.(?![0-9])|\s-+\s|--+(?!>)")
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W0-9_]{2,}|\b[aiI]\b")


@lru_cache(maxsize=4096)
def _tokens(text: str) -> tuple[tuple[str, ...], tuple[int, ...], tuple[int, ...]]:
    """The tokens with numbers masked, the numbers, and where each stands among the tokens."""
    shape, values, places = [], [], []
    for place, token in enumerate(_TOKEN.findall(text)):
        if token.isascii() and token.isdigit():
            values.append(int(token))
            places.append(place)
        shape.append("#" if token[0].isdigit() else "a" if token == "an" else token)
    return tuple(shape), tuple(values), tuple(places)


def numbers(text: str) -> tuple[int, ...]:
    return _tokens(text)[1]


def labelled_numbers(text: str) -> list[tuple[tuple[str, ...], int]]:
    """Each number, with the words on either side of it."""
    shape, values, places = _tokens(text)
    return [
        (shape[max(place - 2, 0) : place + 2], value)
        for place, value in zip(places, values, strict=True)
    ]


def counterparts(text: str, other: str) -> list[int | None]:
    """For each number in `text`, the one that stands in its place in `other`."""
    shape, _, places = _tokens(text)
    other_shape, other_values, other_places = _tokens(other)
    if shape == other_shape:
        return list(other_values)
    matches = _matches(shape[:1500], other_shape[:1500])
    value_at = dict(zip(other_places, other_values, strict=True))
    return [value_at.get(matches.get(place, -1)) for place in places]


@lru_cache(maxsize=1024)
def _matches(shape: tuple[str, ...], other: tuple[str, ...]) -> dict[int, int]:
    blocks = SequenceMatcher(None, shape, other, autojunk=False).get_matching_blocks()
    return {a + step: b + step for a, b, size in blocks if size > 1 for step in range(size)}


def mask(text: str) -> str:
    """Folded text, with `#` for each number or list of numbers."""
    masked = " ".join(_NUMBERS.sub("#", Vocabulary.fold(text)).split())
    return re.sub(r"(# \w+?)s\b", r"\1", masked.replace(" an ", " a "))


def lines(text: str) -> list[str]:
    return [line for piece in text.split("\n") if (line := piece.strip())]


def sentences(text: str) -> list[str]:
    """The full stop of a menu's "1. Hit" ends nothing."""
    found = []
    for line in lines(text):
        if _MENU.search(line):
            line = _ITEM.sub(lambda item: item[0].rstrip() + "\0", line)
        found += [piece.replace("\0", " ") for piece in _SENTENCE_END.split(line) if piece]
    return found


def clauses(text: str) -> list[str]:
    return [clause for piece in _CLAUSE_END.split(text) if (clause := piece.strip())]


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def alike(text: str, other: str) -> float:
    """The share of their words that two texts have in common."""
    ours, theirs = set(words(text.lower())), set(words(other.lower()))
    return len(ours & theirs) / max(len(ours | theirs), 1)


def spoken(values: list[int]) -> str:
    """Numbers as a person would list them: "0", "1 to 9", "2, 4 and 6"."""
    ordered = sorted(set(values))
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]} to {ordered[-1]}"
    *rest, last = map(str, ordered)
    return f"{', '.join(rest)} and {last}" if rest else last
