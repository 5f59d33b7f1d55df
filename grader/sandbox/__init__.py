"""Confines compilers and students' programs. docs/sandbox.md says what each sandbox stops."""

import os
from functools import cache

from grader.errors import GraderError, nearest_name
from grader.sandbox.base import Sandbox
from grader.sandbox.bubblewrap import Bubblewrap
from grader.sandbox.job import Command, Finished, Job, Limits
from grader.sandbox.landlock import Landlock
from grader.sandbox.unconfined import NoSandbox, UnprivilegedUser

__all__ = ["Command", "Finished", "Job", "Limits", "Sandbox", "choose_sandbox", "survey"]

_STRONGEST_FIRST: dict[str, Sandbox] = {
    sandbox.name: sandbox for sandbox in (Bubblewrap(), Landlock(), UnprivilegedUser(), NoSandbox())
}


def choose_sandbox(name: str | None = None) -> Sandbox:
    """The named sandbox, else the one in GRADER_SANDBOX, else the strongest that works here."""
    name = name or os.environ.get("GRADER_SANDBOX")
    if not name:
        name = next((known for known in _STRONGEST_FIRST if not _why_not(known)), "none")
    if name not in _STRONGEST_FIRST:
        raise GraderError(f"There is no sandbox '{name}'. {nearest_name(name, _STRONGEST_FIRST)}")
    if reason := _why_not(name):
        raise GraderError(f"The sandbox '{name}' does not work here. {reason}")
    return _STRONGEST_FIRST[name]


def survey() -> list[tuple[str, str | None]]:
    """Each sandbox's name, strongest first, with why it does not work here, or None if it does."""
    return [(name, _why_not(name)) for name in _STRONGEST_FIRST]


@cache
def _why_not(name: str) -> str | None:
    return _STRONGEST_FIRST[name].why_not()
