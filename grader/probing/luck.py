"""The random draws that one game is given."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from math import gcd

from grader.play.chance import RAW_RANGE, Draw
from grader.play.setup import NO_SETUP, Setup

_LIKELY_RANGES = (9, 10, 11, 13)
_PERIOD = 9 * 10 * 11 * 13
_MOST_OUTCOMES = 130
_SCATTERED_DRAWS = 90
_SMALL_PRIMES = 2 * 3 * 5 * 7 * 11 * 13 * 101
_MASK = 2**64 - 1


def _level(step: int, last: int = 9) -> Draw:
    """A step of the way from the lowest outcome to the highest, in every common idiom.

    With ten steps the fraction is 0.sss..., which reaches both ends of any range that it is scaled
    to, and still gives `step` for (int) (x * 100) % 10. The remainders climb in the same way.
    """
    remainder, period = 0, 1
    for size in _LIKELY_RANGES:
        while remainder % size != min(step * size // last, size - 1):
            remainder += period
        period *= size
    periods = min(RAW_RANGE * step // last // _PERIOD + 1, RAW_RANGE // _PERIOD - 1)
    return Draw(periods * _PERIOD + remainder, RAW_RANGE)


LEVELS = tuple(map(_level, range(10)))


def sweep(outcomes: int, value_of: Callable[[Draw], int | None]) -> dict[Draw, int | None]:
    """Try one draw across its range, more finely unless ten steps give ten values in a row."""
    found = {draw: value_of(draw) for draw in LEVELS}
    values = {value for value in found.values() if value is not None}
    width = max(values, default=0) - min(values, default=0) + 1
    if len(values) == len(LEVELS) or width > len(LEVELS):
        return found
    return {draw: value_of(draw) for draw in every_outcome(outcomes)}


def every_outcome(outcomes: int) -> list[Draw]:
    """Draws that miss no value of a small range. `outcomes` is 0 when the range is not known.

    Even steps through a wide range can all miss some remainder, so scattered ones follow them.
    """
    if 0 < outcomes <= _MOST_OUTCOMES:
        return [Draw(index, outcomes) for index in range(outcomes)]
    scattered = random.Random(0).sample(range(RAW_RANGE), _SCATTERED_DRAWS)
    even = (_level(step, 26) for step in range(27))
    return list(dict.fromkeys((*LEVELS, *even, *(Draw(raw, RAW_RANGE) for raw in scattered))))


def spread(count: int) -> list[Draw]:
    """Draws that are spread evenly both as fractions and by any small remainder."""
    stride = RAW_RANGE // count
    while gcd(stride, _SMALL_PRIMES) > 1:
        stride -= 1
    return [Draw(stride // 2 + step * stride, RAW_RANGE) for step in range(count)]


@dataclass(frozen=True)
class Luck:
    """`fill` repeats for `length` draws, except at the `chosen` places. Then `seed` takes over."""

    fill: tuple[Draw, ...] = ()
    chosen: tuple[tuple[int, Draw], ...] = ()
    seed: int | None = None  # by default, the marking's
    length: int = 48
    each_turn: bool = False  # the draws start again at each input, for programs that draw freely
    setup: Setup = NO_SETUP  # not luck, but like it fixed before the game starts

    def choosing(self, draws: Mapping[int, Draw]) -> "Luck":
        return replace(self, chosen=tuple(sorted({**dict(self.chosen), **draws}.items())))

    def lengthened(self, extra: int) -> "Luck":
        return replace(self, length=self.length + extra) if extra else self

    @cached_property
    def tape(self) -> tuple[Draw, ...]:
        needed = self.chosen[-1][0] + 1 if self.chosen else 0
        return self.first(max(needed, self.length if self.fill else 0))

    def first(self, count: int) -> tuple[Draw, ...]:
        """The first draws that a program would get."""
        filled = list(islice(cycle(self.fill), min(count, self.length)))
        draws = [*filled, *islice(_seeded(self.seed or 0), count - len(filled))]
        for place, draw in self.chosen:
            draws[place : place + 1] = [draw] * (place < count)
        return tuple(draws)


def _seeded(state: int) -> Iterator[Draw]:
    """What a host draws when its tape is empty: see play/protocol.py."""
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        yield Draw((z ^ z >> 31) >> 33, RAW_RANGE)
