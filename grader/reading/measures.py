"""Everything that can be measured in one reply, each under a key that other replies share.

Nothing here knows which measure matters. That is found by seeing how each one moves.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from grader.reading.figures import figures_in
from grader.reading.numbers import mask_numbers, numbers_in

Key = tuple[str | int, ...]  # the first item names the family
_Family = Iterator[tuple[Key, int]]

_WORD = re.compile(r"[^\W\d_]+")
_SPACED_SIGN = re.compile(r"(?<=[:=] [-+]) (?=\d)")
_TOKEN = re.compile(r"[0-9]+\.[0-9]+|[0-9]{1,9}|[^\W0-9_]+|\n|[:=]")
_MOST_LINES = 60
_MOST_TOKENS = 1500


@lru_cache(maxsize=4096)  # most lines come up again and again
def _taken_apart(line: str, whole: bool) -> tuple[str, list[float], list[list[str]]]:
    """The line with its numbers masked, the numbers, and the words before, between and after."""
    line = _SPACED_SIGN.sub("", line.replace("#", " "))
    values: list[float]
    if whole:
        shape, values = mask_numbers(line).casefold(), [*numbers_in(line)]
    else:
        figures = figures_in(line)
        shape = figures[0].slot[0] if figures else line.casefold()
        values = [figure.value for figure in figures]
    return shape, values, [_WORD.findall(gap) for gap in shape.split("#")]


def _numbers_by_context(lines: list[str], whole: bool) -> dict[Key, list[float]]:
    """All the numbers, those of each kind of line, and those beside each word."""
    values: defaultdict[Key, list[float]] = defaultdict(list)
    before: list[str] = []
    for shape, numbers, gaps in (_taken_apart(line, whole) for line in lines):
        for place, number in enumerate(numbers):
            values["number", "any"].append(number)
            values["number", "line", shape, place].append(number)
            values["number", "before", "".join(gaps[place + 1][:1])].append(number)
            for word in set(gaps[place][-3:] or before):
                values["number", "after", word].append(number)
            before = []
        before = gaps[-1][-3:] or before
    return values


def _columns(lines: list[str]) -> _Family:
    """Where each character stands in its line, and how long the line is: pointers and bars."""
    for index, line in enumerate(lines):
        for place in (index, index - len(lines)):
            yield ("column", "end", place), len(line.rstrip())
            for character in set(line) - {" "}:
                yield ("column", character, "first", place), line.index(character)
                yield ("column", character, "last", place), line.rindex(character)
    for character, count in Counter("".join(lines)).items():
        if count == 1:
            yield ("column", character), next(x.index(character) for x in lines if character in x)


def _symbols(lines: list[str]) -> _Family:
    for character, count in Counter("".join(lines)).items():
        yield ("symbol", character), count


def _words(lines: list[str]) -> _Family:
    for word, count in Counter(_WORD.findall(" ".join(lines).lower())).items():
        yield ("word", word), count


_FAMILIES: dict[str | int, Callable[[list[str]], _Family]] = {
    "column": _columns,
    "symbol": _symbols,
    "word": _words,
}
_COUNTED = ("symbol", "word")


@lru_cache(maxsize=256)
def _places(keys: tuple[Key, ...]) -> list[tuple[Key, int, int]] | None:
    """Each number's context and place, and how many numbers that takes. None for other keys."""
    if any(key[0] != "number" for key in keys):
        return None
    places = [(key[:-1], int(key[-1])) for key in keys]
    return [(context, place, max(place + 1, -place)) for context, place in places]


class Measures:
    """The families are "number", "column", "symbol" and "word"."""

    def __init__(self, text: str, whole: bool = False) -> None:
        """With `whole`, "1,000.5" is three numbers, and "Score-3" has a minus sign."""
        self._whole = whole
        lines = [line.expandtabs() for line in text.split("\n") if line.strip()]
        half = _MOST_LINES // 2
        self.lines = lines if len(lines) <= _MOST_LINES else lines[:half] + lines[-half:]
        self._measured: dict[str | int, dict[Key, int]] = {}

    def keys(self, family: str) -> Iterable[Key]:
        if family != "number":
            return self._family(family)
        # A number goes by its context, and its place there from the start or (below 0) the end.
        return [(*c, n) for c, all_ in self._numbers.items() for n in range(-len(all_), len(all_))]

    def get(self, key: Key) -> float | None:
        if key[0] != "number":
            return self._family(key[0]).get(key, 0 if key[0] in _COUNTED else None)
        numbers, place = self._numbers.get(key[:-1], ()), int(key[-1])
        return numbers[place] if -len(numbers) <= place < len(numbers) else None

    def get_all(self, keys: tuple[Key, ...]) -> list[float | None]:
        """As `get`, and quicker for the same keys in reply after reply."""
        if (places := _places(keys)) is None:
            return list(map(self.get, keys))
        numbers = self._numbers
        return [
            found[place] if (found := numbers.get(context)) and len(found) >= needed else None
            for context, place, needed in places
        ]

    @staticmethod
    def label_of(key: Key) -> str:
        """The word that stands beside a number, if the key goes by one."""
        return str(key[2]) if key[0] == "number" and key[1] in ("after", "before") else ""

    @cached_property
    def _numbers(self) -> dict[Key, list[float]]:
        return _numbers_by_context(self.lines, self._whole)

    def _family(self, name: str | int) -> dict[Key, int]:
        if name not in self._measured:
            self._measured[name] = dict(_FAMILIES[name](self.lines))
        return self._measured[name]


@lru_cache(maxsize=256)
def whole_measures(text: str) -> Measures:
    return Measures(text, whole=True)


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


def counts_in(text: str) -> tuple[int, ...]:
    """The numbers that could be dice or cards: a dash is decoration, and decimals are left out."""
    return _tokens(text)[1]


def labelled_counts_in(text: str) -> list[tuple[tuple[str, ...], int]]:
    """Each of `counts_in(text)`, with the two tokens before it and the one after."""
    shape, values, places = _tokens(text)
    return [(shape[max(p - 2, 0) : p + 2], v) for p, v in zip(places, values, strict=True)]


def counterparts(text: str, other: str) -> list[int | None]:
    """For each of `counts_in(text)`, the number that stands in its place in `other`."""
    shape, _, places = _tokens(text)
    other_shape, other_values, other_places = _tokens(other)
    if shape == other_shape:
        return list(other_values)
    matches = _matches(shape[:_MOST_TOKENS], other_shape[:_MOST_TOKENS])
    value_at = dict(zip(other_places, other_values, strict=True))
    return [value_at.get(matches.get(place, -1)) for place in places]


@lru_cache(maxsize=1024)
def _matches(shape: tuple[str, ...], other: tuple[str, ...]) -> dict[int, int]:
    blocks = SequenceMatcher(None, shape, other, autojunk=False).get_matching_blocks()
    return {a + step: b + step for a, b, size in blocks if size > 1 for step in range(size)}
