"""The names under which decisions are recorded."""

import getpass
import os

from grader.classroom.people.names import printable
from grader.errors import GraderError

LONGEST_NAME = 60


def marker_name(given: str | None = None) -> str:
    """By default, the login name."""
    if given is None:
        try:
            return printable(getpass.getuser())
        except (KeyError, OSError):  # a container's user may have no name
            return f"user {os.getuid()}"
    name = " ".join(printable(given).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise GraderError(f"A marker's name has from 1 to {LONGEST_NAME} characters.")
    return name
