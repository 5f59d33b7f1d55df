"""What the caller chooses about a report's form."""

from dataclasses import dataclass
from typing import Literal

Ink = Literal["bold", "dim", "red", "green", "yellow", "cyan"]
_CODES: dict[Ink, int] = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}


@dataclass(frozen=True)
class Style:
    path: str = ""
    course: str = ""
    colour: bool = False

    def paint(self, text: str, ink: Ink | None) -> str:
        return f"\x1b[{_CODES[ink]}m{text}\x1b[0m" if self.colour and ink and text else text
