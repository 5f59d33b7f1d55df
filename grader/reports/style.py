"""What the caller chooses about a report's form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.marking.result import SourceFinding

Ink = Literal["bold", "dim", "red", "green", "yellow", "cyan"]
_CODES: dict[Ink, int] = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}


@dataclass(frozen=True)
class Feedback:
    """What people have added to a report that a student reads away from the marking machine."""

    comments: Mapping[str, str]  # by criterion, for each that a person marked
    doubted: frozenset[str]  # the criteria whose marks need another look
    is_final: bool
    lateness: str = ""  # what being late did to the mark
    penalty: float = 0
    on_lines: Sequence[SourceFinding] = ()


@dataclass(frozen=True)
class Style:
    path: str = ""
    course: str = ""
    colour: bool = False
    feedback: Feedback | None = None
    replays: bool = True  # false for a reader who has no grader to run

    def paint(self, text: str, ink: Ink | None) -> str:
        return f"\x1b[{_CODES[ink]}m{text}\x1b[0m" if self.colour and ink and text else text
