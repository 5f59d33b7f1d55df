"""Judges a range cue of any design, from games that differ in one bound at a time."""

from functools import cache
from typing import NamedTuple

from grader import Reply
from rubrics.guessing_game.finding import Table
from rubrics.guessing_game.player import Player


class Judgement(NamedTuple):
    cue: str  # "good", "doubtful", or the name of a fault
    first: Reply  # the two games that show it
    second: Reply


class Sweeps:
    """In a sweep only the first guess varies, so the last guess and its hint stay the same."""

    def __init__(self, player: Player, view: str, *, late: bool = False) -> None:
        """If `late`, the last guess is made twice, for a cue that is one guess behind."""
        self._player, self._late = player, late
        self._picture = cache(lambda reply: reply.picture(view))
        self.lower = [self._play(strides, 4) for strides in (-4, -3, -2, -1)]
        self.upper = [self._play(strides, -4) for strides in (4, 3, 2, 1)]
        self._by_last_guess = (self.lower[0], self._play(-4, 1))
        self._change = cache(lambda one, other: self._picture(one).change(self._picture(other)))

    def judge(self) -> Judgement:
        lower, upper = self.lower[::3], self.upper[::3]
        by_lower, by_upper = self.changed(*lower), self.changed(*upper)
        if not by_upper and not by_lower:
            return Judgement("static" if self.is_behind else "last guess", *lower)
        if not by_upper or not by_lower:
            return Judgement("lower only", *upper) if by_lower else Judgement("upper only", *lower)
        if self.is_behind:
            return Judgement("first guess", *self._by_last_guess)
        equally_wide = (self._by_last_guess[1], self.lower[-1])
        if self.changed(*equally_wide) < min(by_lower, by_upper) / 5:
            return Judgement("width", *equally_wide)
        for sweep in (self.lower, self.upper):
            if not self.follows(sweep):
                return Judgement("doubtful", *sweep[::3])
        return self._tangle() or self._side() or self._mirror() or Judgement("good", *lower)

    def changed(self, first: Reply, second: Reply) -> int:
        return int(self._change(first, second).size)

    def follows(self, sweep: list[Reply]) -> bool:
        first, *later = map(self._picture, sweep)
        return bool(first.advances(*later))

    @property
    def is_behind(self) -> bool:
        """Whether the last guess leaves no trace yet."""
        return not self.changed(*self._by_last_guess)

    def _tangle(self) -> Judgement | None:
        """The upper bound must be drawn at the same place, wherever the lower one is."""
        one = self._change(*self._by_last_guess)
        other = self._change(self.lower[-1], self._play(-1, 1))
        if (one & other).size >= 0.3 * max(one.size, other.size):
            return None
        # A cue that zooms in moves both ends too, but not in even steps.
        sizes = [self.changed(*self.upper[1:3]), self.changed(*self.upper[2:])]
        even = max(sizes) <= 1.15 * min(sizes) and not self._picture(self.lower[0]).has_text
        return Judgement("tangled" if even else "doubtful", *self.lower[::3])

    def _side(self) -> Judgement | None:
        """One guess must look different when it is too low and when it is too high."""
        low, high = self._play(-1), self._play(1)
        region = self._change(*self.lower[::3]) | self._change(*self.upper[::3])
        games = ((low, self.lower[-1], self.upper[-1]), (high, self.upper[-1], self.lower[-1]))
        distances = ([(self._change(one, x) & region).size for x in rest] for one, *rest in games)
        if all(to_opposite < 0.3 * to_alike for to_alike, to_opposite in distances):
            return Judgement("wrong side", low, high)
        if not self._player.steerable:
            return None
        same_guess = self._play(-1, table=self._player.table_for(*self._player.away(-2)))
        difference = self._change(low, same_guess)
        if self._picture(low).has_text:
            difference &= region
        share = difference.size / self.changed(*self.lower[::3])
        return (
            None if share >= 0.3 else Judgement("doubtful" if share else "no side", low, same_guess)
        )

    def _mirror(self) -> Judgement | None:
        """On its own scale, the lower bound must move below the upper one."""
        low, high = (
            self._picture(sweep[0]).on_scale(self._picture(sweep[-1]))
            for sweep in (self.lower, self.upper)
        )
        is_mirrored = None not in (low, high) and low - high > 3 * self._player.stride
        return Judgement("mirrored", *self.lower[::3]) if is_mirrored else None

    def _play(self, *strides: int, table: Table | None = None) -> Reply:
        guesses = self._player.away(*strides, *(strides[-1:] if self._late else ()))
        return (table or self._player.table).play(*guesses, pictures=self._player.is_a_sketch)
