"""The random draws that one game is given."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader import Draw

_RAW_RANGE = 2**31
_LIKELY_RANGES = (9, 10, 11, 13)
_PERIOD = 9 * 10 * 11 * 13
_MOST_OUTCOMES = 130
_SCATTERED_DRAWS = 90
TAPE_LENGTH = 48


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
    periods = min(_RAW_RANGE * step // last // _PERIOD + 1, _RAW_RANGE // _PERIOD - 1)
    return Draw(periods * _PERIOD + remainder, _RAW_RANGE)


LEVELS = tuple(map(_level, range(10)))


def mirrored(draw: Draw) -> Draw:
    """As far from the top as `draw` is from the bottom."""
    return (
        LEVELS[-1 - LEVELS.index(draw)]
        if draw in LEVELS
        else Draw(draw.of - 1 - draw.index, draw.of)
    )


def every_outcome(outcomes: int) -> list[Draw]:
    """Draws that miss no value of a small range. `outcomes` is 0 when the range is not known.

    Even steps through a wide range can all miss some remainder, so scattered ones follow them.
    """
    if 0 < outcomes <= _MOST_OUTCOMES:
        return [Draw(index, outcomes) for index in range(outcomes)]
    scattered = random.Random(0).sample(range(_RAW_RANGE), _SCATTERED_DRAWS)
    even = (_level(step, 26) for step in range(27))
    return list(dict.fromkeys((*LEVELS, *even, *(Draw(raw, _RAW_RANGE) for raw in scattered))))


@dataclass(frozen=True)
class Luck:
    """`fill` repeats along the tape, except at the `chosen` places. Then `seed` takes over."""

    fill: Sequence[Draw] = ()
    chosen: tuple[tuple[int, Draw], ...] = ()
    seed: int | None = None
    length: int = TAPE_LENGTH

    def choosing(self, draws: Mapping[int, Draw]) -> "Luck":
        return replace(self, chosen=tuple(sorted({**dict(self.chosen), **draws}.items())))

    @property
    def tape(self) -> list[Draw]:
        tape = (list(self.fill) * self.length)[: self.length]
        for place, draw in self.chosen:
            tape[place] = draw
        return tape


def steady(level: int, length: int = TAPE_LENGTH) -> Luck:
    """Every draw the same."""
    return Luck((LEVELS[level],), length=length)
