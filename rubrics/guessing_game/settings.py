"""The readings of the handout that an instructor can choose between, in rubric.yaml."""

from dataclasses import dataclass
from typing import Literal

Ruling = Literal["accept", "review", "reject"]
Counting = Literal["either", "counted", "not counted"]


@dataclass(frozen=True)
class Settings:
    out_of_range_guesses: Counting = "either"
    bad_guesses: Counting = "either"
    repeated_guess: Literal["either", "bad", "fair"] = "either"
    hint_after_bad_guess: Literal["either", "required"] = "either"
    count_as_label: Ruling = "review"  # "Guesses: 1", with no singular or plural
    range_as_numbers: Ruling = "review"  # "44 to 92", with nothing drawn
