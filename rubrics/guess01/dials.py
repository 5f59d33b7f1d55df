"""Finds the parts of a program's replies that tell how each move went.

A step is +1 when the forecast missed and -1 when it matched, as the score should move.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from grader import Vocabulary
from rubrics.guess01.conversation import Match
from rubrics.guess01.features import Key, Reply, label_of

Values = tuple[tuple[int, ...], ...]  # for each game, the value after each move

_MOST_KEYS = 12
_MOST_PAIRED = 24


@dataclass(frozen=True)
class Dial:
    """One way of reading steps from replies. Its keys are names for the same thing."""

    keys: tuple[Key, ...]
    # score:    moves by one, from `start`      pointer: moves either way, from `start`
    # change:   changes by one of two amounts   outcome, forecast: has one of two values
    kind: Literal["score", "pointer", "change", "outcome", "forecast"]
    start: float = 0
    steps: Mapping[float, int] = field(default_factory=dict)  # for the kinds with two values
    less: Key | None = None  # read the difference between two measures, such as two tallies
    sign: int = 1

    def flipped(self) -> "Dial":
        return replace(self, sign=-self.sign)

    def step(self, match: Match, move: int) -> int | None:
        """How move number `move` (from 0) went, if this dial shows it."""
        now = self._values(match.replies[move])
        before = self._values(match.replies[move - 1]) if move else [self.start] * len(now)
        played = match.moves[move]
        total = sum(self._vote(*pair, played) for pair in zip(before, now, strict=True))
        return self.sign * (1 if total > 0 else -1) if total else None

    def _values(self, reply: Reply) -> Sequence[int | None]:
        values = reply.get_all(self.keys)
        if self.less is None:
            return values
        less = reply.get(self.less)
        return [None if value is None or less is None else value - less for value in values]

    def _vote(self, before: float | None, value: int | None, played: int) -> int:
        if value is None:
            return 0
        if self.kind == "outcome":
            return self.steps.get(value, 0)
        if self.kind == "forecast":
            return self.steps.get(value, 0) * (1 if played == 0 else -1)
        if before is None:
            return 0
        change = value - before
        if self.kind == "change":
            return self.steps.get(change, 0)
        if change == 0 or (self.kind == "score" and abs(change) != 1):
            return 0
        return 1 if change > 0 else -1


class Samples:
    """Short games, with twins that differ from one of them in their last move only."""

    def __init__(self, matches: Sequence[Match], twins: Sequence[tuple[Match, Match]]) -> None:
        self.matches = [*matches, *(twin for _, twin in twins)]
        self.twins = [(a, b) for a, b in twins if 0 < len(b.moves) <= min(usual(a), usual(b))]
        self._values: dict[tuple[Key, Key | None], Values] = {}
        self.replies = [reply for match in self.matches for reply in match.replies[: usual(match)]]

    def keys(self, *families: str) -> list[Key]:
        """Those that every reply has a value for."""
        found: set[Key] = set()
        for family in families:
            # Words and symbols count as 0 where they are absent, so any reply may add one.
            among = self.replies if family in ("word", "symbol") else self.replies[:1]
            found.update(key for reply in among for key in reply.keys(family))
        ordered = sorted(found, key=lambda key: (not label_of(key), repr(key)))
        return [key for key in ordered if all(r.get(key) is not None for r in self.replies)]

    def values(self, key: Key, less: Key | None = None) -> Values:
        if (key, less) not in self._values:
            self._values[key, less] = self._measure(key, less)
        return self._values[key, less]

    def _measure(self, key: Key, less: Key | None) -> Values:
        return tuple(
            tuple(
                (reply.get(key) or 0) - ((reply.get(less) or 0) if less else 0)
                for reply in match.replies[: usual(match)]
            )
            for match in self.matches
        )

    def grouped(self, *families: str) -> dict[Values, list[Key]]:
        """The keys, with those that always agree together, the labelled ones first."""
        groups: dict[Values, list[Key]] = {}
        for key in self.keys(*families):
            groups.setdefault(self.values(key), []).append(key)
        return groups

    def reading(self, dial: Dial) -> list[int | None]:
        return [dial.step(match, move) for match in self.matches for move in range(usual(match))]

    def contrasts(self, dial: Dial) -> list[bool]:
        """For each pair of twins, whether exactly one of the two last moves matched."""
        return [
            {dial.step(a, len(b.moves) - 1), dial.step(b, len(b.moves) - 1)} == {1, -1}
            for a, b in self.twins
        ]


def usual(match: Match) -> int:
    """How many of its replies are ordinary ones, not the last words of the program."""
    return len(match.replies) - (not match.game.running and bool(match.replies))


def is_labelled_score(keys: Sequence[Key], words: Vocabulary) -> bool:
    return any(words.says("score", label_of(key)) for key in keys)


def _changes(values: Sequence[Sequence[int]]) -> set[int]:
    return {after - before for game in values for before, after in itertools.pairwise(game)}


def _start(values: Sequence[Sequence[int]]) -> float | None:
    """The value before the first move, which took it one way in some games and the other way
    in the rest."""
    firsts = {game[0] for game in values if game}
    return sum(firsts) / 2 if len(firsts) == 2 else None


def numeric_scores(samples: Samples, words: Vocabulary) -> list[Dial]:
    """The numbers that go up or down by one at every move, those that start at 0 first."""
    dials = []
    for values, keys in samples.grouped("number").items():
        changes, seen = _changes(values), {value for game in values for value in game}
        if not changes or changes - {-1, 1}:
            continue
        dial = Dial(tuple(keys[:_MOST_KEYS]), "score", _start(values) or 0)
        if None in samples.reading(dial):
            continue
        if any(samples.contrasts(dial)):
            # A lead that is shown without its sign moves like this, but only from 1 upwards.
            plausible = _start(values) is not None or min(seen) < 0
        else:  # a count of moves never responds, nor does the score of a program that peeks
            plausible = len(seen) > 2 and is_labelled_score(keys, words) and -1 in changes
        if plausible:
            dials.append(dial)
    return sorted(dials, key=lambda dial: dial.start != 0)


def pictured_score(samples: Samples) -> Dial | None:
    """A pointer under a bar, a bar that grows, or the difference between two tallies."""
    for keys, less in _picture_candidates(samples):
        values = samples.values(keys[0], less)
        start, changes = _start(values), _changes(values)
        if start is None or 0 in changes or len({v for game in values for v in game}) < 4:
            continue
        dial = Dial(tuple(keys[:_MOST_KEYS]), "pointer", start, less=less)
        if None not in samples.reading(dial) and samples.twins and all(samples.contrasts(dial)):
            places = {
                (sum(dial.step(match, move) or 0 for move in range(length + 1)), game[length])
                for match, game in zip(samples.matches, values, strict=True)
                for length in range(len(game))
            }
            if len(places) == len(dict(places)):  # the same score always looks the same
                return dial
    return None


def _picture_candidates(samples: Samples) -> Iterator[tuple[list[Key], Key | None]]:
    yield from ((keys, None) for keys in samples.grouped("column", "symbol").values())
    for family in ("number", "symbol"):
        slow = [
            keys
            for values, keys in samples.grouped(family).items()
            if {0} < _changes(values) <= {-1, 0, 1}
        ]
        for one, other in itertools.combinations(slow[:_MOST_PAIRED], 2):
            yield one, other[0]


def other_signs(samples: Samples) -> list[Dial]:
    """Whatever else shows the forecast or the outcome: a printed 0 or 1, a word, a tally."""
    dials = []
    for values, keys in samples.grouped("number", "word").items():
        named = tuple(keys[:_MOST_KEYS])
        seen = sorted({value for game in values for value in game})
        changes = sorted(_changes([(0, *game) for game in values]))
        if len(seen) == 2:
            steps: dict[float, int] = {seen[0]: -1, seen[1]: 1}
            dials += [Dial(named, "forecast", steps=steps), Dial(named, "outcome", steps=steps)]
        if len(changes) == 2:
            dials.append(Dial(named, "change", steps={changes[0]: -1, changes[1]: 1}))
    return [dial for dial in dials if samples.twins and all(samples.contrasts(dial))]


def is_printed_forecast(dial: Dial) -> bool:
    return dial.kind == "forecast" and dial.keys[0][0] == "number" and set(dial.steps) == {0, 1}
