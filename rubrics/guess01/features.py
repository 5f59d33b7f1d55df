"""Everything that can be measured in one reply, each under a key that other replies share.

Nothing here knows which measure is the score. That is found by seeing how each one moves.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache

from grader import mask_numbers, numbers_in

Key = tuple[str | int, ...]  # the first item names the family
Measures = Iterator[tuple[Key, int]]

_WORD = re.compile(r"[^\W\d_]+")
_SPACED_SIGN = re.compile(r"(?<=[:=] [-+]) (?=\d)")
_MOST_LINES = 60


@lru_cache(maxsize=4096)  # most lines come up again and again
def _taken_apart(line: str) -> tuple[str, list[int], list[list[str]]]:
    """The line with its numbers masked, the numbers, and the words before, between and after."""
    line = _SPACED_SIGN.sub("", line.replace("#", " "))
    shape = mask_numbers(line)
    return shape, numbers_in(line), [_WORD.findall(gap.lower()) for gap in shape.split("#")]


def _numbers_by_context(lines: list[str]) -> dict[Key, list[int]]:
    """All the numbers, those of each kind of line, and those beside each word."""
    values: defaultdict[Key, list[int]] = defaultdict(list)
    before: list[str] = []
    for shape, numbers, gaps in map(_taken_apart, lines):
        for place, number in enumerate(numbers):
            values["number", "any"].append(number)
            values["number", "line", shape, place].append(number)
            values["number", "before", "".join(gaps[place + 1][:1])].append(number)
            for word in set(gaps[place][-3:] or before):
                values["number", "after", word].append(number)
            before = []
        before = gaps[-1][-3:] or before
    return values


def _columns(lines: list[str]) -> Measures:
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


def _symbols(lines: list[str]) -> Measures:
    for character, count in Counter("".join(lines)).items():
        yield ("symbol", character), count


def _words(lines: list[str]) -> Measures:
    for word, count in Counter(_WORD.findall(" ".join(lines).lower())).items():
        yield ("word", word), count


_FAMILIES: dict[str | int, Callable[[list[str]], Measures]] = {
    "column": _columns,
    "symbol": _symbols,
    "word": _words,
}
_COUNTED = ("symbol", "word")


class Reply:
    """All that the program showed in answer to one move."""

    def __init__(self, text: str) -> None:
        lines = [line.expandtabs() for line in text.split("\n") if line.strip()]
        half = _MOST_LINES // 2
        self.lines = lines if len(lines) <= _MOST_LINES else lines[:half] + lines[-half:]
        self._measured: dict[str | int, dict[Key, int]] = {}
        self._got: dict[tuple[Key, ...], list[int | None]] = {}

    def keys(self, family: str) -> Iterable[Key]:
        if family != "number":
            return self._family(family)
        # A number goes by its context, and its place there from the start or (below 0) the end.
        return [(*c, n) for c, all_ in self._numbers.items() for n in range(-len(all_), len(all_))]

    def get(self, key: Key) -> int | None:
        if key[0] != "number":
            return self._family(key[0]).get(key, 0 if key[0] in _COUNTED else None)
        numbers, place = self._numbers.get(key[:-1], ()), int(key[-1])
        return numbers[place] if -len(numbers) <= place < len(numbers) else None

    def get_all(self, keys: tuple[Key, ...]) -> list[int | None]:
        """Remembered, since each reply is read for its own move and for the next."""
        if keys not in self._got:
            self._got[keys] = list(map(self.get, keys))
        return self._got[keys]

    @cached_property
    def _numbers(self) -> dict[Key, list[int]]:
        return _numbers_by_context(self.lines)

    def _family(self, name: str | int) -> dict[Key, int]:
        if name not in self._measured:
            self._measured[name] = dict(_FAMILIES[name](self.lines))
        return self._measured[name]

    @property
    def shapes(self) -> list[str]:
        return [mask_numbers(line) for line in self.lines]


def label_of(key: Key) -> str:
    """The word that stands beside a number, if the key goes by one."""
    return str(key[2]) if key[0] == "number" and key[1] in ("after", "before") else ""
