"""The errors whose messages are written for users."""

from collections.abc import Iterable
from difflib import get_close_matches


class GraderError(Exception):
    """The grader could not do its job. Never the student's fault."""


class HandInError(Exception):
    """The hand-in holds no program that can be marked. The message says what to do.

    `needs_person` is false only when there is certainly no work in it to lose.
    """

    def __init__(self, message: str, *, needs_person: bool = True) -> None:
        super().__init__(message)
        self.needs_person = needs_person


def nearest_name(name: str, valid: Iterable[str]) -> str:
    """A sentence that offers the closest valid name, or else all of them."""
    names = sorted(valid)
    if close := get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."
