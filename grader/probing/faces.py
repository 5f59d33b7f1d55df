"""Reads which value a draw gave, from games that differ in nothing else."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Protocol

from grader.probing.reply import Face
from grader.reading.actions import Actions
from grader.reading.measures import counts_in
from grader.reading.vocabulary import Vocabulary

_TOKEN = re.compile(r"[0-9]{1,9}|[^\W\d_]+")
_NUMBERS_NEAR_A_VALUE = 3


class FaceReader(Protocol):
    def read(self, texts: Sequence[str]) -> dict[str, Face | None]:
        """The face that each of these texts shows. Empty if they do not differ in one."""

    def parting(self, one: str, other: str) -> Face | None:
        """What `one` shows where the two first differ, if both show something like a face."""

    def moves(self, one: str, other: str, faces: tuple[Face, Face]) -> bool:
        """Whether a draw that was changed from one of these faces to the other was a face."""


class NumberFaces:
    def __init__(self, faces: Sequence[Face], words: Vocabulary) -> None:
        self._faces, self._words = faces, words

    def read(self, texts: Sequence[str]) -> dict[str, Face | None]:
        plain = self._read({text: _tokens(text) for text in texts})
        if plain and None not in plain.values() and set(plain.values()) <= set(self._faces):
            return plain
        spelt = self._read({text: _tokens(self._words.with_digits(text)) for text in texts})
        return spelt if set(spelt.values()) == set(self._faces) else plain

    def parting(self, one: str, other: str) -> Face | None:
        pair = _parting(*map(self._words.with_digits, (one, other)))
        most = max(map(int, self._faces)) + 1
        return int(pair[0]) if all(word.isdigit() and int(word) <= most for word in pair) else None

    def moves(self, one: str, other: str, faces: tuple[Face, Face]) -> bool:
        one, other = self._words.with_digits(one), self._words.with_digits(other)
        pairs = zip(counts_in(one), counts_in(other), strict=False)
        if (changed := next(((a, b) for a, b in pairs if a != b), None)) is None:
            return False
        # A taunt with a number in it changes some words first.
        is_first = all(map(str.isdigit, _parting(one, other)))
        return is_first or changed[1] - changed[0] == int(faces[1]) - int(faces[0])

    def _read(self, tokens: Mapping[str, list[str]]) -> dict[str, Face | None]:
        if len({tuple(filter(str.isdigit, found)) for found in tokens.values()}) < 2:
            return {}
        read: dict[str, Face | None] = {}
        lone: dict[str, list[int]] = {}
        for text, own in tokens.items():
            rivals = (other for other in tokens.values() if other != own)
            nearest = max(rivals, key=lambda other: _shared(own, other))
            place = _shared(own, nearest)
            if "".join(own[place : place + 1]).isdigit() and "".join(nearest[place:][:1]).isdigit():
                read[text] = int(own[place])
            else:  # as a bust is, it is told in words of its own
                lone[text] = [int(t) for t in own[place:] if t.isdigit()][:_NUMBERS_NEAR_A_VALUE]
        unclaimed = [face for face in self._faces if face not in read.values()]
        for text, numbers in lone.items():
            by_elimination = unclaimed[0] if len(unclaimed) == len(lone) == 1 else None
            read[text] = next((n for n in numbers if n in unclaimed), by_elimination)
        doubles = Counter(read[text] for text in lone)
        return {t: None if t in lone and doubles[face] > 1 else face for t, face in read.items()}


class WordFaces:
    def __init__(self, names: Actions, own: Face | None, keys: Mapping[str, str]) -> None:
        """`own` is the face that the user chose, and `keys` are what the program calls each."""
        self._names, self._own = names, own
        self._by_key = {key.lower(): name for name, key in keys.items() if name in list(names)}

    def read(self, texts: Sequence[str]) -> dict[str, Face | None]:
        counts = {text: self._counts(text) for text in texts}
        usual = Counter({face: min(c[face] for c in counts.values()) for face in self._names})
        extra = {text: found - usual for text, found in counts.items()}
        if not any(extra.values()):
            return self._by_their_keys(texts)
        others = {
            t: [f for f, _ in found.most_common() if f != self._own] for t, found in extra.items()
        }
        # The user's own pick is named in every reply, so it is what is left when no other is.
        left = [text for text in texts if not others[text]]
        named = [text for text in left if extra[text]]
        own = left if len(left) == 1 else named
        return {t: others[t][0] if others[t] else self._own if t in own else None for t in texts}

    def parting(self, one: str, other: str) -> Face | None:
        return None  # the first to be named may be either side's, as in "Paper covers rock"

    def moves(self, one: str, other: str, faces: tuple[Face, Face]) -> bool:
        return bool(self.read([one, other]))

    def _counts(self, text: str) -> Counter[str]:
        return Counter(mention.action for mention in self._names.mentions(text))

    def _by_their_keys(self, texts: Sequence[str]) -> dict[str, Face | None]:
        """As in "Computer chose 2"."""
        tokens = [_tokens(text) for text in texts]
        place = min((_shared(tokens[0], other) for other in tokens[1:]), default=0)
        shown = [self._by_key.get("".join(own[place : place + 1])) for own in tokens]
        is_clear = None not in shown and len(set(shown)) > 1
        return dict(zip(texts, shown, strict=True)) if is_clear else {}


def _parting(one: str, other: str) -> tuple[str, str]:
    """The first word or number in which two texts differ."""
    pairs = zip(_tokens(one), _tokens(other), strict=False)
    return next(((a, b) for a, b in pairs if a != b), ("", ""))


def _tokens(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text.lower()) if token != "an" and token != "a"]


def _shared(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
