"""The numbers in a reply that may count something, in digits or in words, with their nouns."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grader.reading.phrases import LETTERS, Phrase
from grader.reading.vocabulary import Vocabulary

_DIGITS = re.compile(
    r"(?<![\d.])(\d{1,9})(?:\.0+(?!\d)|\.\d+)?(?P<ending>(?:[a-z]{1,3}|°)(?![a-z]))?"
)
_BOTH_FORMS = re.compile(
    r"\w\(\w{1,3}\)|\w/(?:e?s|ies|e?n)\b|\b(\w{2,})(?:y ?/ ?\1ies| ?/ ?\1e?s)\b", re.IGNORECASE
)
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


@dataclass(frozen=True)
class Count:
    value: int
    ordinal: str  # the ending of "3rd", or the whole word "third"
    before: str  # up to three words
    after: str
    text: str
    is_news: bool  # its words are among those that only this kind of reply brings
    noun: str  # the word of the lists `singular` and `plural` that follows it
    labelled: bool  # such a word comes before it, as in "Moves: 3"
    aside: bool  # it is a best score, the moves left, or the like
    misfit: str  # why its noun or ending does not agree with it, if so

    @property
    def is_named(self) -> bool:
        return bool(self.noun) or self.labelled


def counts_among(
    phrases: Sequence[Phrase], words: Vocabulary, news: Collection[str]
) -> list[Count]:
    found: list[Count] = []
    for place, phrase in enumerate(phrases):
        parts = _with_neighbours(phrases, place, words)
        is_news = any(part.key in news for part in parts)
        counts = _counts(words, " ".join(part.text for part in parts), is_news)
        found += (count for count in counts if phrase.key or is_news or count.is_named)
    return found


def _with_neighbours(phrases: Sequence[Phrase], place: int, words: Vocabulary) -> list[Phrase]:
    """A window may show "It took you", the number and "moves" as three pieces."""
    phrase = phrases[place]
    if phrase.key:
        nouns = (*words["singular"], *words["plural"]) if phrase.text[-1].isdigit() else ()
        return [phrase, *(one for one in phrases[place + 1 : place + 2] if one.key in nouns)]
    if not phrase.text.strip("!.").isdigit():
        return []
    near = phrases[max(place - 1, 0) : place + 2]
    parts = [one for one in near if one is phrase or (one.key and not _DIGITS.search(one.text))]
    return parts if len(parts) > 1 else []


def _numbers(words: Vocabulary, text: str) -> list[tuple[int, int, int, str]]:
    """Start, end, value and ordinal ending."""
    numbers = [(*m.span(), int(m[1]), m["ending"] or "") for m in _DIGITS.finditer(text)]
    for start, end, name in words.spans(text, "number_word", "ordinal_word", "one", "first"):
        word, value = text[start:end], 1
        if name == "number_word":
            value = int(digits) if (digits := words.with_digits(word)).isdigit() else -1
        elif name == "ordinal_word":
            value = words[name].index(word)
        if value >= 0 and all(end <= other[0] or other[1] <= start for other in numbers):
            numbers.append((start, end, value, word if name in ("ordinal_word", "first") else ""))
    return sorted(numbers)


def _counts(words: Vocabulary, shown: str, is_news: bool) -> Iterator[Count]:
    text = Vocabulary.fold(shown)
    numbers = _numbers(words, text)
    for place, (start, end, value, ordinal) in enumerate(numbers):
        left = text[numbers[place - 1][1] if place else 0 : start]
        right = text[end : numbers[place + 1][0] if place + 1 < len(numbers) else len(text)]
        before = " ".join(LETTERS.findall(left)[-3:])
        after = " ".join(LETTERS.findall(re.split(r"\s{2}|\t", right.strip())[0])[:3])
        is_label = left.rstrip().endswith((":", "=", "#", "："))
        labelled = bool(words.spans(before, "singular", "plural"))
        # In "Number: 53 Moves: 3", the words after one number belong to the next.
        if right.rstrip().endswith((":", "=", "：")) or (is_label and labelled):
            after = ""
        nouns = words.spans(" ".join(after.split()[:2]), "singular", "plural", "misspelt")
        noun = after[nouns[0].start : nouns[0].end] if nouns else ""
        near = f"{before} {after}" if is_label or not noun else after
        aside = words.says("other_number", near) or words.says("record", left)
        misfit = _misfit(words, shown, value, ordinal, noun)
        yield Count(value, ordinal, before, after, shown, is_news, noun, labelled, aside, misfit)


def _misfit(words: Vocabulary, text: str, value: int, ordinal: str, noun: str) -> str:
    if _BOTH_FORMS.search(text):
        return "Use an if to choose between the singular and the plural."
    if words.says("misspelt", noun):
        return f'"{noun}" is not how the plural is spelt.'
    if ordinal in ("st", "nd", "rd", "th"):
        ending = "th" if 10 < value % 100 < 14 else _ENDINGS.get(value % 10, "th")
        return "" if ordinal == ending else f"Write {value}{ending}."
    singular, plural = words.says("singular", noun), words.says("plural", noun)
    if value == 1 and plural and not singular:
        return "One needs the singular."
    if value > 1 and singular and not plural and not ordinal:
        return "More than one needs the plural."
    return ""
