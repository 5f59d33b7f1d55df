"""Makes games from a plan's parts, and shrinks one that fails.

The plan and the seed alone choose the games: no library's release, and no Python's, moves a mark.
"""

import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from grader.checks.compare.plan import Lines, Part, Plan

Item = TypeVar("Item")

SMALL_RANGE = 128  # every value of such a range is tried
_MOST_ORDERED = 4  # four numbers have 75 orders, with ties


class Dice:
    """Uses only `random()`, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._fraction() * 2**53) * limit >> 53

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def among(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]


@dataclass(frozen=True)
class Pick:
    """What was chosen for a part."""

    part: Part
    value: int = 0  # a number in its last decimal places, or a position in `one_of`
    text: str = ""
    rounds: tuple[tuple["Pick", ...], ...] = ()  # a `line` has one

    def lines(self) -> Lines:
        part = self.part
        if part.text:
            return (self.text,)
        if part.one_of:
            return (part.one_of[self.value],)
        if part.low is not None:
            whole, fraction = divmod(abs(self.value), 10**part.decimals)
            point = f".{fraction:0{part.decimals}}" if part.decimals else ""
            return (f"{'-' * (self.value < 0)}{whole}{point}",)
        lines = _lines_of([pick for picks in self.rounds for pick in picks])
        if part.line or (part.on_one_line and lines):
            lines = (" ".join(lines),)
        return (str(len(self.rounds)), *lines) if part.counted else lines


Picks = tuple[Pick, ...]


def _lines_of(picks: Sequence[Pick]) -> Lines:
    return tuple(line for pick in picks for line in pick.lines())


def _ends(part: Part) -> tuple[int, int]:
    if part.low is None or part.high is None:
        return 0, len(part.one_of or "") - 1
    return round(part.low * 10**part.decimals), round(part.high * 10**part.decimals)


def _leaves(parts: Sequence[Part]) -> Iterator[Part]:
    for part in parts:
        yield from _leaves(inner) if (inner := part.repeat or part.line) else [part]


def _count_of_numbers(parts: Sequence[Part], times: Callable[[Part], int]) -> int:
    return sum(
        (part.low is not None)
        + _count_of_numbers(part.line or (), times)
        + _count_of_numbers(part.repeat or (), times) * times(part)
        for part in parts
    )


class _Maker:
    def __init__(self, parts: Sequence[Part], seed: int) -> None:
        self._parts = parts
        self._dice = Dice(f"inputs:{seed}")
        self._earlier: list[int] = []  # the numbers in the game being made
        self._untried: dict[int, list[int]] = defaultdict(list)  # by the part's identity
        for part in _leaves(parts):
            low, high = _ends(part)
            if part.one_of or high - low < SMALL_RANGE:
                self._untried[id(part)] = list(range(low, high + 1))

    def games(self, count: int) -> Iterator[Picks]:
        made: set[Lines] = set()
        for _ in range(10 * count):  # a plan may have fewer games than that
            if len(made) < count:
                yield (picks := self._game(self._likely_fault))
                made.add(_lines_of(picks))
        yield self._game(lambda part: _ends(part)[0], lambda part: part.at_least, edge=0)
        yield self._game(lambda part: _ends(part)[1], lambda part: part.at_most, edge=-1)
        yield from self._every_order()
        while any(self._untried.values()):
            yield self._game(
                lambda part: self._dice.among(self._untried[id(part)] or [self._any(part)])
            )

    def _game(
        self,
        value: Callable[[Part], int],
        length: Callable[[Part], int] | None = None,
        edge: int | None = None,
    ) -> Picks:
        """`edge` is the position of the one character that any text is made of."""
        self._earlier = []

        def pick(part: Part) -> Pick:
            if part.text:
                return Pick(part, text=self._text(part, (length or self._length)(part), edge))
            if inner := part.repeat or part.line:
                times = (length or self._length)(part) if part.repeat else 1
                return Pick(part, rounds=tuple(tuple(map(pick, inner)) for _ in range(times)))
            chosen = value(part)
            if chosen in self._untried[id(part)]:
                self._untried[id(part)].remove(chosen)
            self._earlier += [] if part.one_of else [chosen]
            return Pick(part, chosen)

        return tuple(map(pick, self._parts))

    def _any(self, part: Part) -> int:
        return self._dice.between(*_ends(part))

    def _likely_fault(self, part: Part) -> int:
        """Half are any value, and half are of the kinds at which faults gather."""
        dice, (low, high), value = self._dice, _ends(part), self._any(part)
        if part.one_of or dice.below(2):
            return value
        unit, power = 10**part.decimals, 10 ** dice.below(len(str(abs(value))))
        kinds: tuple[list[int], ...] = (
            [low, low + 1, high - 1, high],
            [0, 0, 1, -1, unit, -unit, 2 * unit],
            [*self._earlier, *self._earlier, *(earlier + 1 for earlier in self._earlier)],
            [value - value % power, power, power - 1],
            [value // power],
        )
        return dice.among([v for v in dice.among(kinds) if low <= v <= high] or [value])

    def _length(self, part: Part) -> int:
        short = min(part.at_least + 4, part.at_most)
        return self._dice.between(part.at_least, self._dice.among([short, part.at_most]))

    def _text(self, part: Part, length: int, edge: int | None) -> str:
        dice, solid = self._dice, part.characters.replace(" ", "")
        if edge is not None:
            return solid[edge] * length
        few = [dice.among(solid) for _ in range(3)]
        edges = [c for c in part.text or "" if c in solid]  # such as the a and z of a-z
        pool = dice.among([solid, solid, few, [*few, *edges]])
        mirrored = dice.below(5) == 0
        text = ""
        for place in range(length):
            opposite = length - 1 - place
            if mirrored and opposite < place:
                text += text[opposite]
                continue
            has_room = place and opposite and text[-1] != " " and opposite != place + 1
            is_space = " " in part.characters and has_room and dice.below(5) == 0
            text += " " if is_space else dice.among(pool)
        return text

    def _every_order(self) -> Iterator[Picks]:
        numbers = [part for part in _leaves(self._parts) if part.low is not None]
        if len(set(map(_ends, numbers))) != 1:
            return
        low, high = _ends(numbers[0])
        count = _count_of_numbers(self._parts, lambda part: part.at_least)
        varies = count != _count_of_numbers(self._parts, lambda part: part.at_most)
        if varies or not 2 <= count <= min(_MOST_ORDERED, high - low + 1):
            return
        for ranks in itertools.product(range(count), repeat=count):
            if len(set(ranks)) == max(ranks) + 1:
                starts = sorted(self._dice.between(low, high - count + 1) for _ in ranks)
                yield self._game_of([starts[rank] + rank for rank in ranks])

    def _game_of(self, numbers: list[int]) -> Picks:
        return self._game(lambda part: self._any(part) if part.one_of else numbers.pop(0))


def generated_picks(parts: Sequence[Part], count: int, seed: int) -> list[Picks]:
    return list(_Maker(parts, seed).games(count)) if parts else []


def _picks_by_lines(plan: Plan, seed: int) -> dict[Lines, Picks]:
    return {_lines_of(picks): picks for picks in generated_picks(plan.generate, plan.games, seed)}


def generated(plan: Plan, seed: int) -> list[Lines]:
    return list(_picks_by_lines(plan, seed))


def shrink_generated(
    plan: Plan, seed: int, failing: Lines, fails: Callable[[Lines], bool], budget: int
) -> Lines:
    """The simplest failing inputs that are found in `budget` calls of `fails`."""
    best = _picks_by_lines(plan, seed).get(failing)  # a kit may hold games made otherwise
    tried = {failing}
    while best is not None:
        candidates, best = simpler_picks(best), None
        for picks in candidates:
            if (lines := _lines_of(picks)) not in tried and len(tried) <= budget:
                tried.add(lines)
                if fails(lines):
                    best, failing = picks, lines
                    break
    return failing


def simpler_picks(picks: Picks) -> Iterator[Picks]:
    for place, pick in enumerate(picks):
        for simpler in _simpler(pick):
            yield (*picks[:place], simpler, *picks[place + 1 :])


def _simpler(pick: Pick) -> Iterator[Pick]:
    part, rounds = pick.part, pick.rounds
    if part.text:
        for start, end in _cuts(len(pick.text), part.at_least):
            if (text := pick.text[:start] + pick.text[end:]) == " ".join(text.split()):
                yield replace(pick, text=text)
    elif part.repeat or part.line:
        for start, end in _cuts(len(rounds), part.at_least):
            yield replace(pick, rounds=rounds[:start] + rounds[end:])
        for place, picks in enumerate(rounds):
            for simpler in simpler_picks(picks):
                yield replace(pick, rounds=(*rounds[:place], simpler, *rounds[place + 1 :]))
    else:
        low, high = _ends(part)
        step = pick.value - min(max(0, low), high)
        while step:
            yield replace(pick, value=pick.value - step)
            step = step // 2 if step > 0 else -(-step // 2)


def _cuts(length: int, shortest: int) -> Iterator[tuple[int, int]]:
    """Stretches to leave out, longest first."""
    size = length - shortest
    while size > 0:
        yield from ((start, start + size) for start in range(0, length - size + 1, size))
        size //= 2
