"""Word lists, the rubric's and the engine's, which say what a class of replies means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from grader.errors import GraderError, nearest_name
from grader.reading.lexicon import ENGLISH, OTHERS, Lexicon, lexicons

_SPACED_SCRIPT = r"[a-z0-9\u0370-\u052f]"
# Unicode does not take these apart into a letter and an accent.
_WITHOUT_STROKES = str.maketrans("’łøđı", "'lodi")
_LETTERS = re.compile(r"[^\W\d_]+")
_FEWEST_MARKERS = 3


class Span(NamedTuple):
    start: int
    end: int
    name: str  # of the list


class Vocabulary:
    """Phrases match whole words, whatever their case and accents. `*` stands for any letters."""

    def __init__(self, lists: Mapping[str, Sequence[str]], sample: str | None = None) -> None:
        """The engine's lists come in English and the language of `sample`, or else in all."""
        self._own = {name: tuple(phrases) for name, phrases in lists.items()}
        self._sample = sample
        self._patterns: dict[str, re.Pattern[str]] = {}

    @staticmethod
    def fold(text: str) -> str:
        """Lower case, without accents, with plain apostrophes."""
        text = text.casefold()
        if text.isascii():
            return text
        letters = unicodedata.normalize("NFKD", text.translate(_WITHOUT_STROKES))
        return "".join(letter for letter in letters if not unicodedata.combining(letter))

    def __getitem__(self, name: str) -> tuple[str, ...]:
        known = lexicons()[ENGLISH].lists
        if name not in self._own and name not in known:
            advice = nearest_name(name, [*self._own, *known])
            raise GraderError(f"The rubric's vocabulary has no list '{name}'. {advice}")
        if name not in known:
            return self._own[name]
        english, *others = self._lexicons
        # "I" is an article in Italian, so it does not name the speaker there.
        shadowed = {p for one in others[:1] if self._is_foreign for p in one.lists["shadows"]}
        return (
            *self._own.get(name, ()),
            *(phrase for phrase in english.lists[name] if phrase not in shadowed),
            *(phrase for one in others for phrase in one.lists.get(name, ())),
        )

    def get(self, name: str) -> tuple[str, ...]:
        """The rubric's own list, which is empty if there is none."""
        return self._own.get(name, ())

    def aliased(self, names: Mapping[str, str]) -> "Vocabulary":
        """Each of the engine's lists among `names` gains the rubric's list of that other name."""
        more = {name: (*self.get(name), *self.get(own)) for name, own in names.items()}
        return Vocabulary({**self._own, **more}, self._sample)

    def find(self, name: str, text: str) -> list[re.Match[str]]:
        """Where the list's phrases stand in `fold(text)`; the longest wins at each place."""
        return list(self._matcher(name).finditer(self.fold(text)))

    def says(self, name: str, text: str) -> bool:
        return self._matcher(name).search(self.fold(text)) is not None

    def spans(self, text: str, *names: str) -> list[Span]:
        """Where several lists' phrases stand in `fold(text)`. Of two that overlap, the longer."""
        found = [Span(*match.span(), name) for name in names for match in self.find(name, text)]
        kept: list[Span] = []
        for one in sorted(found, key=lambda one: one.start - one.end):
            if all(one.end <= other.start or other.end <= one.start for other in kept):
                kept.append(one)
        return sorted(kept)

    def is_just(self, name: str, text: str) -> bool:
        """Whether the whole of the text is one of the list's phrases."""
        return self._matcher(name).fullmatch(self.fold(text)) is not None

    def in_language(self, code: str | None) -> "Vocabulary":
        """With the engine's words of that language, or of all, whatever the program speaks."""
        other = Vocabulary(self._own, None if code is None else "")
        if code is not None:
            other._lexicons = [lexicons()[each] for each in (ENGLISH, code, OTHERS)]
        return other

    def translations(self, term: str) -> list[str]:
        """Other words for an action that many programs have, such as "quit"."""
        return [word for one in self._lexicons for word in one.terms.get(term, ())]

    def with_digits(self, text: str) -> str:
        """The text with 3 in place of "three"."""
        return _LETTERS.sub(lambda word: self._spelt.get(self.fold(word[0]), word[0]), text)

    def _matcher(self, name: str) -> re.Pattern[str]:
        if name not in self._patterns:
            self._patterns[name] = matcher(self[name])
        return self._patterns[name]

    @cached_property
    def _spelt(self) -> dict[str, str]:
        numbers = (enumerate(one.lists.get("number_word", ())) for one in self._lexicons)
        return {self.fold(word): str(value) for words in numbers for value, word in words}

    @property
    def _is_foreign(self) -> bool:
        return self._sample is not None and len(self._lexicons) > 2

    @cached_property
    def _lexicons(self) -> list[Lexicon]:
        every = lexicons()
        if self._sample is None:
            return list(every.values())
        sample = self.fold(self._sample)
        markers = {
            code: len(set(matcher(tuple(one.lists["marker"])).findall(sample)))
            for code, one in every.items()
            if "marker" in one.lists
        }
        likeliest = max(markers, key=markers.__getitem__)
        spoken = [likeliest] if markers[likeliest] >= _FEWEST_MARKERS else []
        return [every[code] for code in (ENGLISH, *spoken, OTHERS)]


@lru_cache(maxsize=512)
def matcher(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the phrases in folded text."""
    longest_first = sorted(map(Vocabulary.fold, phrases), key=len, reverse=True)
    # Neighbours share their edges, which cost more to compile than the words do.
    runs = (
        f"{before}(?:{'|'.join(map(_pattern, run))}){after}"
        for (before, after), run in groupby(longest_first, _edges)
    )
    return re.compile("|".join(runs) or "(?!)")


def _pattern(phrase: str) -> str:
    return r"\s+".join(re.escape(word).replace(r"\*", r"\w*") for word in phrase.split())


def _edges(phrase: str) -> tuple[str, str]:
    """Scripts written without spaces, such as Chinese, have no word edges to require."""
    before = r"(?<![^\W_])" if re.match(_SPACED_SCRIPT, phrase) else ""
    is_open = phrase.endswith("*") and bool(before)  # it runs to the word's end anyway
    return before, r"(?![^\W_])" if is_open or re.match(_SPACED_SCRIPT, phrase[-1:]) else ""
