"""The way to the first choice of a game whose keys are found by play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from grader.play.chance import Draw
from grader.probing.luck import LEVELS, Luck
from grader.probing.spots import Spot
from grader.probing.streaks import Choice, StreakKeys
from grader.probing.ways import Way, Ways
from grader.reading.measures import counts_in
from grader.reading.vocabulary import Vocabulary

# Small values, so that the choice comes again, and unequal, so that the replies differ.
_SMALL = ((2, 1, 3, 1, 2, 2, 3, 3, 1, 2, 1, 1, 3), (0, 0, 1) * 4)
_FREE = (Luck(seed=7), Luck(seed=8))
# Several, since a shuffled deck may give the same values twice by chance.
OTHER_LUCK = (
    Luck((LEVELS[4], LEVELS[5], LEVELS[2], LEVELS[6]), seed=99, length=12),
    Luck(seed=98),
    Luck(seed=97),
)
_SMALL_NUMBER = 50


@dataclass
class Entrance:
    start: Spot
    ways: Ways
    stops: list[Way] = field(default_factory=list)  # every question that was met
    dealt: Way | None = None  # the first point at which random numbers had been shown
    choice: Choice | None = None
    way: Way | None = None  # to the choice, or else to `dealt`

    @property
    def certainty(self) -> tuple[bool, bool, bool]:
        choice = self.choice
        return (
            bool(choice and choice.repeats),
            bool(choice and choice.go and choice.stop),
            bool(choice),
        )

    @property
    def passed_in_play(self) -> list[Way]:
        """The questions between the first random numbers and the choice."""
        if not (self.dealt and self.way):
            return []
        span = range(len(self.dealt.typed), len(self.way.typed))
        return [w for w in self.stops if len(w.typed) in span and _leads_on(w, self.way)]


class Explorer:
    def __init__(
        self,
        words: Vocabulary,
        keys: StreakKeys,
        start: Callable[[Luck], Spot],
        ways: Callable[[], Ways],
    ) -> None:
        self._words, self._keys, self._start, self._ways = words, keys, start, ways

    def explore(self) -> tuple[Entrance, Sequence[Draw]]:
        """Also gives LEVELS, in the order in which the program's values rise."""
        entrance = self._best(LEVELS)
        if entrance.dealt and self._values_fall(entrance.dealt.spot):
            return self._best(LEVELS[::-1]), LEVELS[::-1]
        return entrance, LEVELS

    def _best(self, levels: Sequence[Draw]) -> Entrance:
        small = (Luck(tuple(levels[n] for n in steps), length=len(steps)) for steps in _SMALL)
        found = []
        for luck in (*small, *_FREE):
            found.append(entrance := self._search(self._start(luck)))
            repeats, is_whole, is_found = entrance.certainty
            # A move that ends the round is hard to tell from stopping, so other luck is tried.
            may_do_better = entrance.dealt and not entrance.dealt.spot.accident and not is_found
            if repeats or not (is_whole or may_do_better):
                break
        return max(found, key=lambda entrance: entrance.certainty)

    def _search(self, start: Spot) -> Entrance:
        found = Entrance(start, self._ways())
        for way in found.ways.from_(start):
            if found.dealt and not _leads_on(found.dealt, way):
                break
            found.dealt = found.dealt or (way if _shows_chance(way.spot) else None)
            found.stops.append(way)
            question = way.spot.question
            choice = self._keys.first_choice(way.spot, found.dealt is not None)
            if choice and ((choice.go and choice.stop) or not found.choice):
                found.choice, found.way = choice, way
            if choice and ((choice.go and choice.stop) or self._keys.moves_named_in(question)):
                break
            if found.dealt and self._words.says("again_prompt", question.wording):
                break
        ended = (way for way in found.ways.dead_ends if _shows_chance(way.spot))
        found.dealt = found.dealt or next(ended, None)
        found.way = found.way or found.dealt
        return found

    def _values_fall(self, dealt: Spot) -> bool:
        """Whether higher draws give lower values, as 10 - random(10) does."""
        games = (dealt.under(Luck((LEVELS[n],), seed=dealt.luck.seed)) for n in (1, 3, 5, 7))
        sums = (sum(n for n in counts_in(game.text()) if n < _SMALL_NUMBER) for game in games)
        return all(lower < higher for higher, lower in pairwise(sums))


def _shows_chance(spot: Spot) -> bool:
    if not any(turn.draws for turn in spot.turns()):
        return False
    return any(counts_in(spot.under(luck).text()) != counts_in(spot.text()) for luck in OTHER_LUCK)


def _leads_on(earlier: Way, later: Way) -> bool:
    return later.typed[: len(earlier.typed)] == earlier.typed
