"""Judges a range cue of any design, from games that differ in one bound at a time."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from PIL.Image import Image

from rubrics.guessing_game.player import Player
from rubrics.guessing_game.table import Reply, Table
from rubrics.guessing_game.views import Mask, View


class Cue(Enum):
    GOOD = auto()
    STATIC = auto()
    LAST_GUESS_ONLY = auto()
    FIRST_GUESS_ONLY = auto()
    LOWER_ONLY = auto()
    UPPER_ONLY = auto()
    WIDTH_ONLY = auto()
    TANGLED = auto()
    NO_SIDE = auto()
    WRONG_SIDE = auto()
    DOUBTFUL = auto()


@dataclass(frozen=True)
class Judgement:
    cue: Cue
    shown_by: tuple[Reply, Reply]


class Sweeps:
    """In a sweep only the first guess varies, so the last guess and its hint stay the same."""

    def __init__(self, player: Player, view: View, *, late: bool = False) -> None:
        """If `late`, the last guess is made twice, for a cue that is one guess behind."""
        self._player, self._view, self._late = player, view, late
        self._images: dict[Reply, Image] = {}
        self.lower = [self._play(strides, 4) for strides in (-4, -3, -2, -1)]
        self.upper = [self._play(strides, -4) for strides in (4, 3, 2, 1)]

    def judge(self) -> Judgement:
        lower, upper = _ends(self.lower), _ends(self.upper)
        by_lower, by_upper = self.change(*lower), self.change(*upper)
        by_last_guess = (self.lower[0], self._play(-4, 1))
        if not by_lower.size and not by_upper.size:
            moves = self.change(*by_last_guess).size
            return Judgement(Cue.LAST_GUESS_ONLY if moves else Cue.STATIC, lower)
        if not by_upper.size:
            return Judgement(Cue.LOWER_ONLY, upper)
        if not by_lower.size:
            return Judgement(Cue.UPPER_ONLY, lower)
        if not self.change(*by_last_guess).size:
            return Judgement(Cue.FIRST_GUESS_ONLY, by_last_guess)
        equally_wide = (by_last_guess[1], self.lower[-1])
        if self.change(*equally_wide).size < min(by_lower.size, by_upper.size) / 5:
            return Judgement(Cue.WIDTH_ONLY, equally_wide)
        for sweep in (self.lower, self.upper):
            if not self.follows(sweep):
                return Judgement(Cue.DOUBTFUL, _ends(sweep))
        return self._tangle(by_last_guess) or self._side() or Judgement(Cue.GOOD, lower)

    def change(self, first: Reply, second: Reply) -> Mask:
        return Mask.between(self._image(first), self._image(second))

    def follows(self, sweep: list[Reply]) -> bool:
        """Whether each step changes a new place, as when an area grows or a marker moves."""
        steps = [self.change(*pair) for pair in pairwise(sweep)]
        if not all(step.size for step in steps):
            return False
        first, last = steps[0], steps[-1]
        if self._view.has_text:
            first, last = first.blurred(), last.blurred()
        if (first & last).size < 0.3 * min(first.size, last.size):
            return True
        spans = [self.change(sweep[0], reply).span for reply in sweep[1:]]
        return not self._view.has_text and all(a + 2 < b for a, b in pairwise(spans))

    @property
    def is_behind(self) -> bool:
        """Whether the last guess leaves no trace yet."""
        return not self.change(self.lower[0], self._play(-4, 1)).size

    def _tangle(self, by_last_guess: tuple[Reply, Reply]) -> Judgement | None:
        """The upper bound must be drawn at the same place, wherever the lower one is."""
        one, other = self.change(*by_last_guess), self.change(self.lower[-1], self._play(-1, 1))
        if (one & other).size >= 0.3 * max(one.size, other.size):
            return None
        # A cue that zooms in moves both ends too, but not in even steps.
        sizes = [self.change(*pair).size for pair in pairwise(self.upper[1:])]
        even = max(sizes) <= 1.15 * min(sizes) and not self._view.has_text
        return Judgement(Cue.TANGLED if even else Cue.DOUBTFUL, _ends(self.lower))

    def _side(self) -> Judgement | None:
        """One guess must look different when it is too low and when it is too high."""
        low, high = self._play(-1), self._play(1)
        like_low, like_high = self.lower[-1], self.upper[-1]

        def distance(first: Reply, second: Reply) -> int:
            return (self.change(first, second) & self._region).size

        if all(
            distance(reply, opposite) < 0.3 * distance(reply, alike)
            for reply, alike, opposite in ((low, like_low, like_high), (high, like_high, like_low))
        ):
            return Judgement(Cue.WRONG_SIDE, (low, high))
        if not self._player.steerable:
            return None
        same_guess = self._play(-1, table=self._table_below)
        difference = self.change(low, same_guess)
        if self._view.has_text:
            difference &= self._region
        share = difference.size / self.change(*_ends(self.lower)).size
        if share >= 0.3:
            return None
        return Judgement(Cue.DOUBTFUL if share else Cue.NO_SIDE, (low, same_guess))

    @cached_property
    def _region(self) -> Mask:
        return self.change(*_ends(self.lower)) | self.change(*_ends(self.upper))

    @cached_property
    def _table_below(self) -> Table:
        return self._player.table_for(*self._player.away(-2))

    def _play(self, *strides: int, table: Table | None = None) -> Reply:
        guesses = self._player.away(*strides, *(strides[-1:] if self._late else ()))
        sketch = self._player.submission.language == "processing"
        return (table or self._player.table).play(*guesses, pictures=sketch)

    def _image(self, reply: Reply) -> Image:
        if reply not in self._images:
            self._images[reply] = self._view.draw(reply)
        return self._images[reply]


def _ends(sweep: list[Reply]) -> tuple[Reply, Reply]:
    return sweep[0], sweep[-1]
