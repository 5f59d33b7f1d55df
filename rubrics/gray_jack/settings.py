"""The readings of the handout that rubric.yaml can choose between."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Settings:
    tie: Literal["any", "tie", "loss", "win"] = "any"
    both_bust: Literal["any", "tie", "loss"] = "any"
    gray_jack_wins_at_once: bool = True
    rules_on_request: bool = True
    real_cards: Literal["accept", "review", "reject"] = "review"
