"""The readings of the handout that the rubric may change."""

from dataclasses import dataclass
from typing import Literal

from reference.guess01.python import model


@dataclass(frozen=True)
class Settings:
    winning_score: int = model.WINNING_SCORE
    quit_input: int | str = model.QUIT
    tie: Literal["opposite", "same", "any"] = "opposite"
    free_opening_moves: int = 3
    longest_game: int = 90
    higher_stage_earns_lower: bool = True
    named_fault_keeps_lower_stages: bool = True
    most_faulty_rows: int = 2
    netid_pattern: str = "[a-z]{2,}[0-9]*"
