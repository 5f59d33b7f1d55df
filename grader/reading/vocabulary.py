"""The rubric's word lists, which say what a class of replies means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from grader.errors import GraderError, nearest_name

_SPACED_SCRIPT = r"[a-z0-9\u0370-\u052f]"
# Unicode does not take these apart into a letter and an accent.
_WITHOUT_STROKES = str.maketrans("’łøđı", "'lodi")


class Vocabulary:
    """Phrases match whole words, whatever their case and accents. `*` stands for any letters."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = {name: tuple(phrases) for name, phrases in lists.items()}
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
        if name not in self._lists:
            raise GraderError(
                f"The rubric's vocabulary has no list '{name}'. {nearest_name(name, self._lists)}"
            )
        return self._lists[name]

    def find(self, name: str, text: str) -> list[re.Match[str]]:
        """Where the list's phrases stand in `fold(text)`; the longest wins at each place."""
        if name not in self._patterns:
            phrases = sorted(map(self.fold, self[name]), key=len, reverse=True)
            self._patterns[name] = re.compile("|".join(map(_pattern, phrases)) or "(?!)")
        return list(self._patterns[name].finditer(self.fold(text)))

    def says(self, name: str, text: str) -> bool:
        return bool(self.find(name, text))


def _pattern(phrase: str) -> str:
    body = r"\s+".join(re.escape(word).replace(r"\*", r"\w*") for word in phrase.split())
    # Scripts written without spaces, such as Chinese, have no word edges to require.
    before = r"(?<![^\W_])" if re.match(_SPACED_SCRIPT, phrase) else ""
    after = r"(?![^\W_])" if re.match(_SPACED_SCRIPT, phrase[-1:]) else ""
    return before + body + after
