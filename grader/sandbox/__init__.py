"""Confines compilers and students' programs."""

from grader.sandbox.base import Command, Finished, Job, Limits, Sandbox
from grader.sandbox.bubblewrap import Bubblewrap

__all__ = ["Command", "Finished", "Job", "Limits", "Sandbox", "choose_sandbox"]


def choose_sandbox(name: str | None = None) -> Sandbox:
    """The named sandbox, or the strongest that works here."""
    return Bubblewrap()
