"""What every kind of comparison provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case

_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Difference:
    message: str  # follows "After you typed ..., "
    fault: str = ""  # empty when only a person can tell whether it is one
    wording: str = ""  # the reply whose meaning a person is asked for
    contrast: Attempt | None = None  # a second game, which completes the evidence
    is_about_flow: bool = False  # where the game went, and not what a reply said
    gap: float | None = None  # how far a number is above the right one
    is_rounded: bool = False  # whether a number has only lost its last digits


ENDS_EARLY = Difference(
    "your program ended, but it should ask for more.", "It ends early.", is_about_flow=True
)
NEVER_STOPS_READING = "It never stops reading."


def accident_in(attempt: Attempt) -> Difference:
    if attempt.overread and attempt.game.hung:
        message = (
            "your program should be done, but it went on reading, even when the input had ended. "
            "Look for a loop that never stops reading."
        )
        return Difference(message, NEVER_STOPS_READING, is_about_flow=True)
    lead = "it read on, past the end of input." if attempt.overread else "something went wrong."
    message = f"{lead} {attempt.game.accident}"
    return Difference(message, "It crashes or never ends.", is_about_flow=True)


class Judge(ABC):
    forgiving = True  # whether extra questions are answered
    takes_a_late_result = True  # whether the input is ended for a program that reads too far
    sees_only_flow = False  # whether its agreement says nothing about what the keys mean
    takes_exceptions = False  # whether the reference may end with an uncaught one
    settings: object = None  # what tells it from another judge with the same subject
    sees_whole_output = False  # whether it can judge a game whose last line has no line break
    # What an objection of this kind can explain in another check's game: a difference in the
    # "same" reply, or in that and any "later" one, since the program's state has gone astray.
    explains: Literal["nothing", "same", "later"] = "nothing"

    @abstractmethod
    def expects(self, case: Case, index: int) -> bool:
        """Whether reply number `index` has to show something."""

    @abstractmethod
    def compare(self, attempt: Attempt, index: int) -> Difference | None: ...

    @property
    def subject(self) -> object:
        """The same for two judges that would object to the same replies."""
        return type(self)

    def lack(self, cases: Sequence[Case]) -> str:
        """What the rubric's games lack for this kind of comparison, if anything."""
        return ""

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
