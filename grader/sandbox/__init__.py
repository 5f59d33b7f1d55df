"""Confines compilers and students' programs. docs/sandbox.md says what each sandbox stops."""

import os
from functools import cache

from grader.errors import GraderError, nearest_name
from grader.sandbox.base import Sandbox
from grader.sandbox.bubblewrap import Bubblewrap
from grader.sandbox.job import Command, Finished, Job, Limits
from grader.sandbox.landlock import Landlock
from grader.sandbox.unconfined import NoSandbox, UnprivilegedUser

__all__ = [
    "Command",
    "Finished",
    "Job",
    "Limits",
    "Sandbox",
    "choose_sandbox",
    "sandbox_or_none",
    "survey",
]

_STRONGEST_FIRST: dict[str, Sandbox] = {
    sandbox.name: sandbox for sandbox in (Bubblewrap(), Landlock(), UnprivilegedUser(), NoSandbox())
}
# Under the others, a program can read classmates' work into its own feedback.
_CHOSEN_UNASKED = ("bubblewrap", "landlock")


def choose_sandbox(name: str | None = None) -> Sandbox:
    """The named sandbox, else the one in GRADER_SANDBOX, else the strongest safe one.

    Of several names with commas between them, the first that works here is chosen.
    """
    sandbox = sandbox_or_none(name)
    if sandbox.name == "none" and not _asked_for(name):
        raise GraderError(_refusal())
    return sandbox


def sandbox_or_none(name: str | None = None) -> Sandbox:
    """As `choose_sandbox`, but it never refuses `none`. Not for running students' programs."""
    names = _asked_for(name) or [*_CHOSEN_UNASKED, "none"]
    for each in names:
        if each not in _STRONGEST_FIRST:
            advice = nearest_name(each, _STRONGEST_FIRST)
            raise GraderError(f"There is no sandbox '{each}'. {advice}")
    if working := next((each for each in names if not _why_not(each)), None):
        return _STRONGEST_FIRST[working]
    raise GraderError(
        "\n".join(f"The sandbox '{each}' does not work here. {_why_not(each)}" for each in names)
    )


def _asked_for(name: str | None) -> list[str]:
    return (name or os.environ.get("GRADER_SANDBOX", "")).replace(",", " ").split()


def _refusal() -> str:
    lines = ["No safe sandbox works on this machine, so no program was run."]
    lines += [f"  {name}: {str(_why_not(name)).strip()}" for name in _CHOSEN_UNASKED]
    lines.append("To go on anyway, add one of these options, or set GRADER_SANDBOX to its name:")
    if not _why_not("user"):
        lines.append("  --sandbox user   a program can read any file that all users may read")
    lines.append("  --sandbox none   a program can read and change all that you can")
    return "\n".join(lines)


def survey() -> list[tuple[str, str | None]]:
    """Each sandbox's name, strongest first, with why it does not work here, or None if it does."""
    return [(name, _why_not(name)) for name in _STRONGEST_FIRST]


@cache
def _why_not(name: str) -> str | None:
    return _STRONGEST_FIRST[name].why_not()
