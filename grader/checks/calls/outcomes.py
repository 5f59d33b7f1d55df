"""What came of one call."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from grader.checks.calls.harness import MARK, Request
from grader.checks.calls.values import Value
from grader.play.game import Game, Turn
from grader.play.output import decode_output, plain_text

# broke: a crash that is no exception, or an endless loop. asked: it wants input that is not given.
How = Literal["returned", "raised", "exited", "broke", "asked", "missing", "unfit", "unsupported"]

_ANSWER = re.compile(rf"{MARK}(\{{.*)\n")


@dataclass(frozen=True)
class Raised:
    types: tuple[str, ...]
    message: str = ""
    where: str = ""
    deliberate: bool = True

    def __str__(self) -> str:
        return f"{self.types[0]}: {self.message}" if self.message else self.types[0]


@dataclass(frozen=True)
class Outcome:
    how: How
    code: str = ""  # the call, in the program's own language
    name: str = ""  # what the program calls it
    is_attribute: bool = False
    value: Value = None  # what was returned, or the exit status
    raised: Raised | None = None
    changed: dict[int, Value] = field(default_factory=dict)  # the arguments that are not as given
    screens: tuple[str, ...] = ()  # what was printed at first, and after each line typed
    draws: tuple[int, ...] = ()
    detail: str = ""  # the accident, the signature that does not fit, or what is unsupported
    offered: tuple[str, ...] = ()  # the names that there are, if this one is missing
    wanted: tuple[str, ...] = ()  # the kind and name of what is missing
    doubt: str = ""

    @property
    def printed(self) -> str:
        """Prompts are free, so only what follows the last input counts."""
        return self.screens[-1] if self.screens else ""

    @property
    def ends_case(self) -> bool:
        return self.how not in ("returned", "raised")


def _without_bytes(found: dict[str, Any]) -> Any:
    """C sends its text in hexadecimal, since it need not be UTF-8."""
    is_text = found.keys() == {"bytes"} and isinstance(found["bytes"], str)
    return decode_output(bytes.fromhex(found["bytes"])) if is_text else found


def answers_in(turns: Sequence[Turn]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for turn in turns:
        for line in _ANSWER.findall(turn.styled):
            try:
                merged |= json.loads(line, object_hook=_without_bytes)
            except (ValueError, RecursionError, TypeError):
                continue  # cut short by a crash
    return merged


def is_done(turn: Turn) -> bool:
    return turn.styled.endswith('"done": true}\n') or turn.styled.endswith('"done":true}\n')


def read_outcome(request: Request, turns: Sequence[Turn], game: Game | None) -> Outcome:
    answer = {**request.known, **answers_in(turns)}
    before, after = answer.get("before", []), answer.get("after", answer.get("before", []))
    places = request.places or range(len(before))
    told: dict[str, Any] = {
        "code": str(answer.get("code", "")),
        "name": str(answer.get("name", "")),
        "is_attribute": answer.get("form") == "attribute",
        "changed": {
            at: after[place]
            for at, place in enumerate(places)
            if place < min(len(before), len(after)) and repr(before[place]) != repr(after[place])
        },
        "screens": tuple(plain_text(re.sub(f"{MARK}.*\n?", "", turn.styled)) for turn in turns),
        "draws": tuple(size for turn in turns for size in turn.draws),
        "doubt": request.doubt,
    }
    if "missing" in answer:
        offered, wanted = tuple(map(str, answer["missing"])), tuple(answer.get("wanted", ()))
        return Outcome("missing", offered=offered, wanted=wanted, **told)
    refusals: tuple[How, ...] = ("unfit", "unsupported")
    for how in refusals:
        if how in answer:
            return Outcome(how, detail=str(answer[how]), **told)
    assert game is not None
    if game.ending:
        how = "broke" if game.accident else "exited"
        return Outcome(how, value=game.ending.status, detail=game.accident or "", **told)
    if not is_done(turns[-1]):
        return Outcome("asked", **told)
    if raised := answer.get("raised"):
        types = tuple(str(name).rpartition("::")[2] for name in raised["types"]) or ("exception",)
        return Outcome("raised", raised=Raised(**raised | {"types": types}), **told)
    return Outcome("returned", value=answer.get("value"), **told)
