"""A way in, and keys, that a person showed by playing. One serves every program that opens so."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from grader.marking.checks import Unsure
from grader.marking.result import WAY_IN
from grader.marking.submission import Submission
from grader.play.game import Turn
from grader.probing.spots import Spot
from grader.reading.clauses import mask

NO_WAY_IN = "there is no way in"
_MOST_LINES = 12


@dataclass(frozen=True)
class Demonstration:
    way: list[str] = field(default_factory=list)  # every input before the first move
    keys: dict[str, str] = field(default_factory=dict)  # what to type for each action
    arrival: str | None = None  # the prompts to which the way led

    def to_answer(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_answer(cls, answer: str) -> "Demonstration":
        return cls(**json.loads(answer))

    def __str__(self) -> str:
        way = ", ".join(f"“{text}”" if text else "Enter" for text in self.way)
        keys = "".join(f"; {action} is “{key}”" for action, key in self.keys.items())
        return f"play starts {f'after {way}' if way else 'at once'}{keys}"


def prompts_of(turn: Turn) -> str:
    return " / ".join(map(mask, turn.lines[-_MOST_LINES:]))


def demonstration_for(start: Spot, submission: Submission, actions: Sequence[str]) -> Demonstration:
    """Raises Unsure until a person has shown a way that works in this program.

    Two programs may open alike and then part, so one that arrives elsewhere asks for its own.
    """
    text = prompts_of(start.turn)
    while True:
        answer = submission.ask_to_be_shown(
            "The grader found no way into this program's game, or to its keys. "
            "A person needs to play it and show how.",
            start.game(),
            topic=WAY_IN,
            text=text,
            actions=actions,
        )
        if answer == NO_WAY_IN:
            message = "Neither the grader nor a person found a way into this program's game."
            raise Unsure(f"{message} It is marked by hand.", start.game())
        shown = Demonstration.from_answer(answer)
        spot = start.type(*shown.way)
        if not spot.ended and shown.arrival in (None, prompts_of(spot.turn)):
            return shown
        text += f" … {prompts_of(spot.turn)}"
