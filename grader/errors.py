"""The errors whose messages are written for users."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_OF_THE_MACHINE = (
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO, errno.ESTALE),
    *(errno.ENOMEM, errno.EAGAIN, errno.EMFILE, errno.ENFILE),
)
_NO_TEMPORARY_ROOM = "No usable temporary directory"  # from tempfile, when each place is full


class GraderError(Exception):
    """The grader could not do its job. Never the student's fault."""


class MachineFault(GraderError):
    """The machine ran short or broke, so the same work may succeed when it is tried again."""

    def __str__(self) -> str:
        return f"The machine that marks is at fault, not the program: {self.args[0]}."


def is_machine_fault(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in _OF_THE_MACHINE or str(error.strerror).startswith(_NO_TEMPORARY_ROOM)
    return isinstance(error, MemoryError | MachineFault)


@contextmanager
def naming_machine_faults() -> Iterator[None]:
    """Turns a full disk, a lack of memory and their like into MachineFault."""
    try:
        yield
    except MemoryError as error:
        raise MachineFault("it ran out of memory") from error
    except OSError as error:
        if not is_machine_fault(error):
            raise
        place = f" ({error.filename})" if error.filename else ""
        cause = str(error.strerror)
        raise MachineFault(f"{cause[0].lower()}{cause[1:]}{place}") from error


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
