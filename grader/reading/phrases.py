"""What a reply says, compared by words alone, so that numbers, bars and marks are no message."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from grader.reading.vocabulary import Vocabulary

LETTERS = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_BREAK = re.compile(
    r"(?<=[.!?,;])\s+|(?<=[。！？，；])|(?<=[^\W\d][.!?,])(?=[^\W\d])|\s[-–—|]+\s|\s\("
)
_SPACED_ENDING = re.compile(r"(?<=\w) (?=\((?:e?s|ies)\))", re.IGNORECASE)
_ARROWS = re.compile("[↑↓⬆⬇🔼🔽⏫⏬👆👇]")
_STRETCHED = re.compile(r"(.)\1\1+")
_CRY = re.compile(r"[¡¿]?[^\W\d_]{2,9} ?[!?！？]+")  # Booo!
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class Phrase:
    text: str
    key: str  # its words alone, so empty for a bar or a bare number


class Said(Counter[str]):
    """How often each phrase comes, by its key. So `a - b` is what one reply adds to another."""

    def __init__(self, lines: Iterable[str], words: Vocabulary) -> None:
        self.phrases = tuple(phrase for line in lines for phrase in _cut(line))
        self._words = words
        super().__init__(phrase.key for phrase in self.phrases if phrase.key)

    def beyond(self, *others: Iterable[str]) -> set[str]:
        """The keys that none of the others has at all."""
        return set(self).difference(*others)

    def texts(self, keys: Collection[str]) -> list[str]:
        return [phrase.text for phrase in self.phrases if phrase.key in keys]

    def quote(self, keys: Collection[str]) -> str:
        text = " ".join(dict.fromkeys(self.texts(keys)))
        return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'

    def using(self, name: str, keys: Collection[str]) -> set[str]:
        """Those of the keys whose phrase has words of this list."""
        return {p.key for p in self.phrases if p.key in keys and self._words.says(name, p.text)}

    def affirms(self, name: str, keys: Collection[str]) -> bool:
        """Whether one of these phrases has words of the list, with no "not" before them."""
        return any(
            not self._words.says("negation", Vocabulary.fold(text)[: match.start()])
            for text in self.texts(keys)
            for match in self._words.find(name, text)
        )

    @property
    def last(self) -> str:
        """The key of the last words, which are mostly the prompt."""
        return next((phrase.key for phrase in reversed(self.phrases) if phrase.key), "")

    @cached_property
    def signs(self) -> set[str]:
        """Its characters, other than those of numbers."""
        return set(re.sub(r"-?\d+|\s", "", "".join(phrase.text for phrase in self.phrases)))


def is_word(letters: str) -> bool:
    """False for letters that draw something, such as OOOOxxxx."""
    if len(letters) == 1:
        return not letters.isascii() or letters in "aiAI"
    return len(set(letters.lower())) > 1 and not (
        _STRETCHED.search(letters) and len(set(letters)) < 4
    )


@lru_cache(maxsize=4096)
def _cut(line: str) -> tuple[Phrase, ...]:
    pieces = (piece.strip() for piece in _BREAK.split(_SPACED_ENDING.sub("", line)))
    return tuple(Phrase(piece, _key(piece)) for piece in pieces if piece)


def _key(text: str) -> str:
    folded = _ORDINAL_ENDING.sub("", Vocabulary.fold(text))
    words = [word for word in LETTERS.findall(folded) if is_word(word) or _CRY.fullmatch(text)]
    return " ".join(words + sorted(set(_ARROWS.findall(text))))
