"""The numbers that a reply mentions, in digits or in words, with the words around them."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grader import Vocabulary
from rubrics.guessing_game.clauses import LETTERS, Clause, spot

_DIGITS = re.compile(
    r"(?<![\d.])(\d{1,9})(?:\.0+(?!\d)|\.\d+)?(?P<ending>(?:[a-z]{1,3}|°)(?![a-z]))?"
)
_WORD_LISTS = ("number_words", "ordinal_words", "one", "first")


@dataclass(frozen=True)
class Mention:
    value: int
    ordinal: str  # the ending of "3rd", or the whole word "third"
    before: str
    after: str
    text: str
    at_win: bool  # its words are said at the win only
    noun: str  # the word for guesses that follows it
    labelled: bool  # a word for guesses comes before it, as in "Guesses: 3"
    aside: bool  # it is a best score, the guesses left, or the like

    @property
    def of_guesses(self) -> bool:
        return bool(self.noun) or self.labelled


def mentions_in(
    vocabulary: Vocabulary, clauses: Sequence[Clause], win_keys: Collection[str]
) -> list[Mention]:
    found: list[Mention] = []
    for place, clause in enumerate(clauses):
        parts = [clause]
        if not clause.key:
            # A sketch may draw "It took you", the number and "guesses" as three pieces.
            if not clause.text.strip("!.").isdigit():
                continue
            parts = [
                one for one in clauses[max(place - 1, 0) : place + 2] if one.key or one is clause
            ]
            parts = [one for one in parts if one is clause or not _DIGITS.search(one.text)]
            if len(parts) == 1:
                continue
        elif clause.text[-1].isdigit():
            nouns = (*vocabulary["singular"], *vocabulary["plural"])
            parts += [one for one in clauses[place + 1 : place + 2] if one.key in nouns]
        text = " ".join(part.text for part in parts)
        at_win = any(part.key in win_keys for part in parts)
        found += (
            mention
            for mention in _mentions(vocabulary, text, at_win)
            if clause.key or at_win or mention.of_guesses
        )
    return found


def _numbers(vocabulary: Vocabulary, text: str) -> list[tuple[int, int, int, str]]:
    """Start, end, value and ordinal ending."""
    numbers = [(*m.span(), int(m[1]), m["ending"] or "") for m in _DIGITS.finditer(text)]
    for one in spot(vocabulary, text, *_WORD_LISTS):
        word = text[one.start : one.end]
        words = [Vocabulary.fold(entry) for entry in vocabulary[one.name]]
        value = 1 if one.name in ("one", "first") else words.index(word)
        ordinal = word if one.name in ("ordinal_words", "first") else ""
        if all(one.end <= start or end <= one.start for start, end, *_ in numbers):
            numbers.append((one.start, one.end, value, ordinal))
    return sorted(numbers)


def _mentions(vocabulary: Vocabulary, shown: str, at_win: bool) -> Iterator[Mention]:
    text = Vocabulary.fold(shown)
    numbers = _numbers(vocabulary, text)
    for place, (start, end, value, ordinal) in enumerate(numbers):
        left = text[numbers[place - 1][1] if place else 0 : start]
        right = text[end : numbers[place + 1][0] if place + 1 < len(numbers) else len(text)]
        before = " ".join(LETTERS.findall(left)[-3:])
        after = " ".join(LETTERS.findall(re.split(r"\s{2}|\t", right.strip())[0])[:3])
        is_label = left.rstrip().endswith((":", "=", "#", "："))
        labelled = bool(spot(vocabulary, before, "singular", "plural"))
        # In "Number: 53 Guesses: 3", the words after one number belong to the next.
        if right.rstrip().endswith((":", "=", "：")) or (is_label and labelled):
            after = ""
        nouns = spot(vocabulary, " ".join(after.split()[:2]), "singular", "plural", "misspelt")
        noun = after[nouns[0].start : nouns[0].end] if nouns else ""
        near = f"{before} {after}" if is_label or not noun else after
        aside = vocabulary.says("other_number", near) or vocabulary.says("record", left)
        yield Mention(value, ordinal, before, after, shown, at_win, noun, labelled, aside)
