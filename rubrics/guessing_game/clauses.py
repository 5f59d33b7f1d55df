"""Cuts what a program shows into clauses that can be compared between games."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from grader import Vocabulary

_BREAK = re.compile(
    r"(?<=[.!?,;])\s+|(?<=[。！？，；])|(?<=[^\W\d][.!?,])(?=[^\W\d])|\s[-–—|]+\s|\s\("
)
_SPACED_ENDING = re.compile(r"(?<=\w) (?=\((?:e?s|ies)\))", re.IGNORECASE)
LETTERS = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_ARROWS = re.compile("[↑↓⬆⬇🔼🔽⏫⏬👆👇]")
_STRETCHED = re.compile(r"(.)\1\1+")
_CRY = re.compile(r"[¡¿]?[^\W\d_]{2,9} ?[!?！？]+")  # Booo!
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")


@dataclass(frozen=True)
class Clause:
    text: str
    key: str  # its words alone, so empty for a bar or a bare number


def is_word(letters: str) -> bool:
    """False for letters that draw something, such as OOOOxxxx."""
    if len(letters) == 1:
        return not letters.isascii() or letters in "aiAI"
    return len(set(letters.lower())) > 1 and not (
        _STRETCHED.search(letters) and len(set(letters)) < 4
    )


@lru_cache(maxsize=4096)
def _cut(line: str) -> tuple[Clause, ...]:
    pieces = (piece.strip() for piece in _BREAK.split(_SPACED_ENDING.sub("", line)))
    return tuple(Clause(piece, _key(piece)) for piece in pieces if piece)


def _key(text: str) -> str:
    folded = _ORDINAL_ENDING.sub("", Vocabulary.fold(text))
    words = [word for word in LETTERS.findall(folded) if is_word(word) or _CRY.fullmatch(text)]
    return " ".join(words + sorted(set(_ARROWS.findall(text))))


def clauses_of(lines: Iterable[str]) -> tuple[Clause, ...]:
    return tuple(clause for line in lines for clause in _cut(line))


def quote(clauses: Iterable[Clause], longest: int = 120) -> str:
    """The clauses as one short quotation."""
    text = " ".join(dict.fromkeys(clause.text for clause in clauses))
    return f'"{text}"' if len(text) <= longest else f'"{text[:longest]}..."'


@dataclass(frozen=True)
class Spot:
    """Where a phrase of the vocabulary list `name` stands in a folded text."""

    start: int
    end: int
    name: str


def spot(vocabulary: Vocabulary, text: str, *names: str) -> list[Spot]:
    """The phrases of several lists, in order. Where two overlap, the longer is kept."""
    found = [Spot(*match.span(), name) for name in names for match in vocabulary.find(name, text)]
    kept: list[Spot] = []
    for one in sorted(found, key=lambda one: one.start - one.end):
        if all(one.end <= other.start or other.end <= one.start for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def affirms(vocabulary: Vocabulary, name: str, clauses: Iterable[Clause]) -> bool:
    """Whether a clause uses a phrase of the list, with no "not" before it."""
    return any(
        not vocabulary.says("negation", Vocabulary.fold(clause.text)[: match.start()])
        for clause in clauses
        for match in vocabulary.find(name, clause.text)
    )
