"""Where numbers stand in a program's replies, and which of those places are only decoration."""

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
        return [f.value for line in self.case.inputs[: self.index] for f in figures_in(line)]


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
