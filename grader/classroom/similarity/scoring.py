"""How alike two hand-ins are. What few others have counts for most."""

import math
import sys
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Generic, TypeVar

from grader.classroom.similarity.sides import Side, SourceText
from grader.classroom.similarity.tokens import Kind, Lexers, Text, runs_in

F = TypeVar("F", bound=Hashable)

# What everyone has still counts a little, since half a class may have copied one solution.
_LEAST_WEIGHT = 0.1
# Added to what a pair is measured against, so that having next to nothing is not being alike.
_RUNS_BY_CHANCE, _TEXTS_BY_CHANCE = 10, 2
# Shared words only ever raise a score, so changing them cannot hide shared code.
_WORTH: dict[Kind, float] = {"string": 0.5, "comment": 0.5, "name": 0.25}
EVERY_PAIR_UP_TO = 200  # hand-ins
_NEAREST = 5
_HOLDERS_LOOKED_AT = 1500
_SAMPLED_FROM, _ONE_IN = 500, 4


class Features(Generic[F]):
    """Things of one kind that each hand-in has."""

    def __init__(self, held: Sequence[Collection[F]], by_chance: float) -> None:
        self.held = held
        self.holders = {f: n for f, n in Counter(chain.from_iterable(held)).items() if n > 1}
        size = max(len(held), 2)
        rarity = {n: max(_LEAST_WEIGHT, 1 - math.log(n - 1, size)) for n in range(2, size + 1)}
        self._weights = {feature: rarity[count] for feature, count in self.holders.items()}
        self._totals = [
            math.fsum(map(self._weights.get, own, repeat(1.0))) + by_chance for own in held
        ]

    def likeness(self, one: int, others: Iterable[int]) -> Iterator[float]:
        own, weigh = set(self.held[one]), self._weights.__getitem__
        for other in others:
            shared = math.fsum(map(weigh, own.intersection(self.held[other])))
            yield shared / math.sqrt(self._totals[one] * self._totals[other])


class Index:
    def __init__(self, sides: Sequence[Side], given: Iterable[SourceText]) -> None:
        self.lexers, self._size = Lexers(), len(sides)
        one_in = _ONE_IN if len(sides) > _SAMPLED_FROM else 1
        self.given_runs, self.given_texts = self._read(given, 1)
        runs = []
        texts: dict[Kind, list[list[Text]]] = {kind: [] for kind in _WORTH}
        for side in sides:
            own_runs, own_texts = self._read(side.files, one_in)
            runs.append(array("q", own_runs - self.given_runs))
            for held in texts.values():
                held.append([])
            for text in own_texts - self.given_texts:
                texts[text[0]][-1].append(text)
        self.runs = Features(runs, _RUNS_BY_CHANCE / one_in)
        self.texts = {kind: Features(held, _TEXTS_BY_CHANCE) for kind, held in texts.items()}

    def _read(self, files: Iterable[SourceText], one_in: int) -> tuple[set[int], set[Text]]:
        """A run is sampled by its own number, so that a copy has the same sample."""
        is_sampled = (sys.maxsize - 2 * (sys.maxsize + 1) // one_in).__lt__
        runs: set[int] = set()
        texts: set[Text] = set()
        for file in files:
            codes, chosen = self.lexers.of(file.name).read(file.text)
            runs.update(filter(is_sampled, runs_in(codes)))
            texts |= chosen
        return runs, texts

    def scores(
        self, count: int, may_pair: Callable[[int, int], bool]
    ) -> dict[tuple[int, int], float]:
        """From 0 to 1, for pairs that hold one of the first `count` hand-ins."""
        scores: dict[tuple[int, int], float] = {}
        for one, others in self._candidates(count, may_pair).items():
            unlike = [1 - share for share in self.runs.likeness(one, others)]
            for kind, features in self.texts.items():
                for place, share in enumerate(features.likeness(one, others)):
                    unlike[place] *= 1 - _WORTH[kind] * share
            scores |= {
                (one, other): 1 - u for other, u in zip(others, unlike, strict=True) if u < 1
            }
        return scores

    def _candidates(self, count: int, may_pair: Callable[[int, int], bool]) -> dict[int, set[int]]:
        if self._size <= EVERY_PAIR_UP_TO:
            return {
                one: {other for other in range(one + 1, self._size) if may_pair(one, other)}
                for one in range(count)
            }
        holding: dict[int, list[int]] = {run: [] for run in self.runs.holders}
        for side, runs in enumerate(self.runs.held):
            for run in filter(holding.__contains__, runs):
                holding[run].append(side)
        candidates: dict[int, set[int]] = {}
        for one in range(count):
            met: list[int] = []
            for holders in sorted(filter(None, map(holding.get, self.runs.held[one])), key=len):
                met += holders
                if len(met) > _HOLDERS_LOOKED_AT:
                    break
            nearest = (other for other, _ in Counter(met).most_common() if other != one)
            for other in islice((o for o in nearest if may_pair(one, o)), _NEAREST):
                candidates.setdefault(min(one, other), set()).add(max(one, other))
        return candidates
