"""Cuts what a program shows into pieces that can be compared between games."""

import re
from dataclasses import dataclass
from functools import lru_cache

from grader.reading.vocabulary import Vocabulary

_NUMBERS = re.compile(r"[0-9]+(?:\.[0-9]+)?(?:[\s,+]+[0-9]+(?![0-9]*[.)=]))*")
_PLURAL = re.compile(r"(# \w+?)s\b")
_CLAUSE_END = re.compile(r"[\n!！。;,，|]|(?<=[?？])|\.(?![0-9])|\s[-–—]+\s|--+(?!>)")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b\w\.)\s+|(?<=[！？。])")  # but not in "1. Hit"
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W0-9_]{2,}|\b[aiI]\b")


@dataclass(frozen=True)
class Clause:
    text: str
    key: str  # the same for clauses that differ only in numbers, case and accents


@lru_cache(maxsize=4096)
def mask(text: str) -> str:
    """Folded text, with `#` for each number or list of numbers."""
    masked = " ".join(_NUMBERS.sub("#", Vocabulary.fold(text)).split())
    return _PLURAL.sub(r"\1", masked.replace(" an ", " a "))


@lru_cache(maxsize=4096)
def clauses_in(text: str) -> tuple[Clause, ...]:
    pieces = (piece.strip() for piece in _CLAUSE_END.split(text))
    return tuple(Clause(piece, mask(piece)) for piece in pieces if any(map(str.isalnum, piece)))


def lines_in(text: str) -> list[str]:
    return [line for piece in text.split("\n") if (line := piece.strip())]


def sentences_in(text: str) -> list[str]:
    return [piece for line in lines_in(text) for piece in _SENTENCE_END.split(line) if piece]


def words_in(text: str) -> list[str]:
    """The words, in any script."""
    return _WORD.findall(text)


def likeness(text: str, other: str) -> float:
    """The share of their words that two texts have in common."""
    ours, theirs = set(words_in(text.lower())), set(words_in(other.lower()))
    return len(ours & theirs) / max(len(ours | theirs), 1)


def without_word(text: str, *typed: str) -> str:
    """The text with a mark in place of each echo of what was typed."""
    echoes = "|".join(re.escape(word) for word in typed if word)
    return re.sub(rf"(?i)(?<!\w)(?:{echoes})(?!\w)", "§", text) if echoes else text
