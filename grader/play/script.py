"""All that is needed to play a game again, and its short printable form."""

import base64
import json
import zlib
from dataclasses import asdict, astuple, dataclass

from grader.errors import GraderError
from grader.play.chance import Draw
from grader.play.setup import NO_SETUP, Setup

_PREFIX = "g1-"
_MOST_BYTES = 20_000_000


@dataclass(frozen=True)
class Step:
    text: str | None  # None closes the input
    draws: tuple[Draw, ...] | None = None  # replaces the rest of the tape


@dataclass(frozen=True)
class Target:
    """Which of a hand-in's programs is played, and how it is built."""

    program: str = ""
    driver: str = ""
    purpose: str = ""  # names a build that a check made for itself

    @property
    def key(self) -> str:
        """To add to the name of a recording. The ordinary build adds nothing."""
        return "".join(f" {name}={value}" for name, value in asdict(self).items() if value)


@dataclass(frozen=True)
class Script:
    seed: int = 0
    draws: tuple[Draw, ...] = ()
    steps: tuple[Step, ...] = ()
    refilled: bool = False  # whether memory that the program never sets holds other than zeros
    target: Target = Target()
    setup: Setup = NO_SETUP

    def to_code(self) -> str:
        def pairs(draws: tuple[Draw, ...]) -> list[list[int]]:
            return [[draw.index, draw.of] for draw in draws]

        steps = [s.text if s.draws is None else [s.text, pairs(s.draws)] for s in self.steps]
        more = {"target": astuple(self.target)} if self.target.key else {}
        more |= {"setup": astuple(self.setup)} if self.setup else {}
        fields = [
            self.seed,
            pairs(self.draws),
            steps,
            *[True] * self.refilled,
            *[more] * bool(more),
        ]
        data = json.dumps(fields, separators=(",", ":"))
        return _PREFIX + base64.urlsafe_b64encode(zlib.compress(data.encode())).decode().rstrip("=")

    @classmethod
    def from_code(cls, code: str) -> "Script":
        def draws(pairs: list[list[int]]) -> tuple[Draw, ...]:
            return tuple(Draw(index, of) for index, of in pairs)

        try:
            packed = base64.urlsafe_b64decode(code.removeprefix(_PREFIX) + "===")
            data = zlib.decompressobj().decompress(packed, _MOST_BYTES)
            seed, tape, steps, *rest = json.loads(data)
            more = next((item for item in rest if isinstance(item, dict)), {})
            return cls(
                int(seed),
                draws(tape),
                tuple(Step(s[0], draws(s[1])) if isinstance(s, list) else Step(s) for s in steps),
                True in rest,
                Target(*map(str, more.get("target", ()))),
                Setup.from_lists(*more["setup"]) if "setup" in more else NO_SETUP,
            )
        except (ValueError, TypeError, IndexError, zlib.error) as error:
            raise GraderError(
                f"'{code[:40]}' is not a whole game code. Copy it again from the report."
            ) from error

    @staticmethod
    def is_code(text: str) -> bool:
        return text.startswith(_PREFIX)
