"""The errors whose messages are written for users."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_OF_THE_MACHINE = (
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO, errno.ESTALE),
    *(errno.ENOMEM, errno.EAGAIN, errno.EMFILE, errno.ENFILE),
)


class GraderError(Exception):
    """The grader could not do its job. Never the student's fault."""


class MachineFault(GraderError):
    """The machine ran short or broke, so the same work may succeed when it is tried again."""

    def __str__(self) -> str:
        return f"The machine that marks is at fault, not the program: {self.args[0]}."


def is_machine_fault(error: BaseException) -> bool:
    of_the_machine = isinstance(error, OSError) and error.errno in _OF_THE_MACHINE
    return of_the_machine or isinstance(error, MemoryError | MachineFault)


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
        raise MachineFault(f"{str(error.strerror).lower()}{place}") from error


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
