"""Where numbers stand in a program's replies, and which of those places are only decoration."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.checks.compare.cases import Case
from grader.reading.figures import Slot, figures_in


@dataclass(frozen=True)
class Sighting:
    value: float
    case: Case
    index: int

    @property
    def typed(self) -> list[float]:
        return [f.value for line in self.case.given(self.index) for f in figures_in(line)]


def sightings(games: Iterable[tuple[Case, Sequence[str]]]) -> dict[Slot, list[Sighting]]:
    seen: dict[Slot, list[Sighting]] = defaultdict(list)
    for case, replies in games:
        for index, reply in enumerate(replies):
            for figure in figures_in(reply):
                seen[figure.slot].append(Sighting(figure.value, case, index))
    return seen


def situations(seen: Sequence[Sighting]) -> int:
    return len({sighting.case.history(sighting.index) for sighting in seen})


def is_decoration(seen: Sequence[Sighting]) -> bool:
    """Whether a slot never changes, repeats one of the inputs, or only counts the turns."""
    if situations(seen) < 2:
        return False
    if len({sighting.value for sighting in seen}) == 1:
        return True
    echoes = [
        {
            place
            for position, value in enumerate(typed)
            if value == sighting.value
            for place in (position, position - len(typed))
        }
        for sighting in seen
        for typed in [sighting.typed]
    ]
    if set.intersection(*echoes):
        return True
    mid_game = all(sighting.case.replies[sighting.index].waiting for sighting in seen)
    return mid_game and len({sighting.value - sighting.index for sighting in seen}) == 1


def twins(cases: Sequence[Case]) -> set[tuple[Slot, Slot]]:
    """The pairs of slots that say one thing twice."""
    pairs: dict[tuple[Slot, Slot], set[tuple[float, float]]] = defaultdict(set)
    for case in cases:
        for reply in case.replies:
            for first, second in itertools.combinations(figures_in(reply.text)[:20], 2):
                pairs[first.slot, second.slot].add((first.value, second.value))
    return {
        slots
        for slots, values in pairs.items()
        if len(values) > 1 and all(first == second for first, second in values)
    }


def previews(cases: Sequence[Case]) -> set[tuple[Slot, str]]:
    """The slots that show, unasked, what an action shows: a new balance after a deposit."""
    repeated: dict[tuple[Slot, str], set[float | None]] = defaultdict(set)
    for case in cases:
        for given, chosen in itertools.pairwise(case.replies[1:]):
            if chosen.action and chosen.at_menu and not given.action:
                lines = set(case.replies[0].text.split("\n"))
                shown = {f.value for f in figures_in(chosen.text) if f.line not in lines}
                for figure in figures_in(given.text):
                    value = figure.value if figure.value in shown else None
                    repeated[figure.slot, chosen.action].add(value)
    return {
        pair
        for pair, values in repeated.items()
        if None not in values and (len(values) > 1 or values.isdisjoint(range(10)))
    }
