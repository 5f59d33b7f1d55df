"""What every kind of comparison provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks.compare.lining_up import Attempt
from grader.checks.compare.recording import Case

_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Difference:
    message: str  # follows "After you typed ..., "
    fault: str = ""  # empty when only a person can tell whether it is one
    wording: str = ""  # the reply whose meaning a person is asked for
    contrast: Attempt | None = None  # a second game, which completes the evidence


class Judge(ABC):
    forgiving = True  # whether extra questions are answered

    @abstractmethod
    def expects(self, case: Case, index: int) -> bool:
        """Whether reply number `index` has to show something."""

    @abstractmethod
    def compare(self, attempt: Attempt, index: int) -> Difference | None: ...

    def needs_no_lining_up(self, attempt: Attempt) -> bool:
        """Whether a difference is a fault even if the turns may not correspond."""
        return not attempt.waiting

    def study(self, attempts: Sequence[Attempt]) -> None:  # noqa: B027
        """Learn the program's habits from all its games, before any is compared."""

    def ask(self, difference: Difference, attempt: Attempt) -> None:  # noqa: B027
        """Put a question about wording to a person, by raising Unsure."""


def quoted(text: str) -> str:
    line = " / ".join(filter(None, map(str.strip, text.split("\n"))))
    return f'"{line[:_LONGEST_QUOTE]}{"..." * (len(line) > _LONGEST_QUOTE)}"' if line else "nothing"
