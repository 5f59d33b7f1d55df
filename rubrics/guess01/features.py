"""Everything that can be measured in one reply, each under a key that other replies share.

Nothing here knows which measure is the score. That is found by seeing how each one moves.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from grader import mask_numbers, numbers_in

Key = tuple[str | int, ...]  # the first item names the family
Measures = Iterator[tuple[Key, int]]

_WORD = re.compile(r"[^\W\d_]+")
_SPACED_SIGN = re.compile(r"(?<=[:=] [-+]) (?=\d)")
_MOST_LINES = 60


def _numbers(lines: list[str]) -> Measures:
    """Each number, by its place from either end, by its line, and by the words beside it."""
    found: list[tuple[int, list[Key]]] = []
    before = ""
    for line in (_SPACED_SIGN.sub("", line.replace("#", " ")) for line in lines):
        shape = mask_numbers(line)
        gaps = [_WORD.findall(gap.lower()) for gap in shape.split("#")]
        for place, number in enumerate(numbers_in(line)):
            before = " ".join(gaps[place][-3:]) or before
            after = "".join(gaps[place + 1][:1])
            contexts: list[Key] = [("any",), ("line", shape, place), ("before", after)]
            found.append((number, contexts + [("after", word) for word in set(before.split())]))
            before = ""
        before = " ".join(gaps[-1][-3:]) or before
    for direction, ordered in (("first", found), ("last", found[::-1])):
        seen: Counter[Key] = Counter()
        for number, contexts in ordered:
            for context in contexts:
                yield ("number", *context, direction, seen[context]), number
                seen[context] += 1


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
    "number": _numbers,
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

    def family(self, name: str | int) -> dict[Key, int]:
        if name not in self._measured:
            self._measured[name] = dict(_FAMILIES[name](self.lines))
        return self._measured[name]

    def get(self, key: Key) -> int | None:
        return self.family(key[0]).get(key, 0 if key[0] in _COUNTED else None)

    @property
    def shapes(self) -> list[str]:
        return [mask_numbers(line) for line in self.lines]


def label_of(key: Key) -> str:
    """The word that stands beside a number, if the key goes by one."""
    return str(key[2]) if key[0] == "number" and key[1] in ("after", "before") else ""
