"""What the reference did in a check's games. Kits store these, so a new field needs a default."""

import re

from pydantic import Field

from grader.checks.compare.plan import DO, Lines
from grader.checks.compare.written import FileRecord
from grader.marking.result import Record
from grader.play.chance import Draw
from grader.play.game import NO_ENTER
from grader.play.setup import NO_SETUP, Setup

_FRACTION = re.compile(r"\.0*[1-9]")


class Reply(Record):
    text: str
    draws: int  # how many random draws the turn made
    waiting: bool
    action: str = ""  # what the input chose, if it was a choice from a menu
    at_menu: bool = False  # whether the reference then offered its actions
    ignored: bool = False  # whether the game goes on the same without this value and its action


class Case(Record):
    """One game of the reference's. `replies[0]` is its opening; `replies[i]` answers input i."""

    offered: Lines  # the reference may have ended before it read them all
    seed: int
    tape: tuple[Draw, ...]
    replies: tuple[Reply, ...]
    generated: bool = False
    closed: bool = False  # the input ended after the last line, and the last reply answers that
    setup: Setup = NO_SETUP
    status: int = 0
    raised: str = ""  # the exception that it let out
    broke: str = ""  # says so, for the checks to which that is a fault of the reference's
    files: tuple[FileRecord, ...] = ()  # all that it wrote

    @property
    def inputs(self) -> Lines:
        return tuple(line.removeprefix(DO) for line in self.offered[: len(self.replies) - 1])

    @property
    def has_actions(self) -> bool:
        return any(reply.action for reply in self.replies)

    @property
    def is_unprompted(self) -> bool:
        """Whether it reads without asking, as a program does whose input is a file."""
        return not self.replies[0].text.strip()

    @property
    def is_unterminated(self) -> bool:
        return self.closed and self.offered[-1].endswith(NO_ENTER)

    def given(self, index: int) -> Lines:
        """The arguments, and the inputs before that reply."""
        return (*self.setup.args, *self.inputs[:index])

    def action_at(self, index: int) -> str:
        """The last action that was chosen, up to reply number `index`."""
        return next((reply.action for reply in self.replies[index::-1] if reply.action), "")

    def deeds_before(self, index: int) -> frozenset[str]:
        """The actions that took effect before that reply, and those that were given a fraction."""
        deeds = set()
        for place, (typed, reply) in enumerate(
            zip(self.inputs, self.replies[1 : index + 1], strict=False), 1
        ):
            if (action := self.action_at(place)) and not reply.action:
                deeds.update([action] * (place < index and not reply.ignored))
                deeds.update([f"{action} a fraction"] * bool(_FRACTION.search(typed)))
        return frozenset(deeds)

    def history(self, index: int) -> object:
        """All that reply number `index` can depend on."""
        draws = sum(reply.draws for reply in self.replies[: index + 1])
        return self.inputs[:index], self.tape[:draws], self.setup


class Recording(Record):
    cases: tuple[Case, ...]
    probes: tuple[Case, ...]  # games near those, which show what varies; students never play them
    # The same games, as the reference answers them without their last line break, if it counts it.
    unbroken: tuple[Case, ...] = ()
    # What the reference's own menu offers, where the rubric types its keys and names no action.
    actions: dict[str, list[str]] = Field(default={})
