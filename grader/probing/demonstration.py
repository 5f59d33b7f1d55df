"""A way in, and keys, that a person showed by playing. One serves every program that opens so."""

import json
from dataclasses import asdict, dataclass, field

from grader.probing.spots import Spot
from grader.reading.clauses import mask

TOPIC = "way in"
_MOST_LINES = 12


@dataclass(frozen=True)
class Demonstration:
    way: list[str] = field(default_factory=list)  # every input before the first move
    keys: dict[str, str] = field(default_factory=dict)  # what to type for each action

    def to_answer(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_answer(cls, answer: str) -> "Demonstration":
        return cls(**json.loads(answer))


def prompts_of(start: Spot) -> str:
    return " / ".join(map(mask, start.turn.lines[-_MOST_LINES:]))
