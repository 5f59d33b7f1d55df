"""All that is needed to play a game again, and its short printable form."""

import base64
import json
import zlib
from dataclasses import dataclass

from grader.errors import GraderError
from grader.play.chance import Draw

_PREFIX = "g1-"
_MOST_BYTES = 1_000_000


@dataclass(frozen=True)
class Step:
    text: str | None  # None closes the input
    draws: tuple[Draw, ...] | None = None  # replaces the rest of the tape


@dataclass(frozen=True)
class Script:
    seed: int = 0
    draws: tuple[Draw, ...] = ()
    steps: tuple[Step, ...] = ()
    refilled: bool = False  # whether memory that the program never sets holds other than zeros

    def to_code(self) -> str:
        def pairs(draws: tuple[Draw, ...]) -> list[list[int]]:
            return [[draw.index, draw.of] for draw in draws]

        steps = [s.text if s.draws is None else [s.text, pairs(s.draws)] for s in self.steps]
        fields = [self.seed, pairs(self.draws), steps, *[True] * self.refilled]
        data = json.dumps(fields, separators=(",", ":"))
        return _PREFIX + base64.urlsafe_b64encode(zlib.compress(data.encode())).decode().rstrip("=")

    @classmethod
    def from_code(cls, code: str) -> "Script":
        def draws(pairs: list[list[int]]) -> tuple[Draw, ...]:
            return tuple(Draw(index, of) for index, of in pairs)

        try:
            packed = base64.urlsafe_b64decode(code.removeprefix(_PREFIX) + "===")
            data = zlib.decompressobj().decompress(packed, _MOST_BYTES)
            seed, tape, steps, *refilled = json.loads(data)
            return cls(
                int(seed),
                draws(tape),
                tuple(Step(s[0], draws(s[1])) if isinstance(s, list) else Step(s) for s in steps),
                any(refilled),
            )
        except (ValueError, TypeError, IndexError, zlib.error) as error:
            raise GraderError(
                f"'{code[:40]}' is not a whole game code. Copy it again from the report."
            ) from error

    @staticmethod
    def is_code(text: str) -> bool:
        return text.startswith(_PREFIX)
