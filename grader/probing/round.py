"""One round, from its first random values to the question after its result."""

from dataclasses import dataclass
from functools import cached_property

from grader.probing.reply import CRASH, Reply

_MOST_VERDICTS = 8


@dataclass(frozen=True, eq=False)
class Round:
    steps: tuple[Reply, ...]  # how it opened, then the reply each time that the user went on
    stopped: Reply | None  # the reply to stopping. None if the round ended without that.
    offered: bool  # whether the choice was still open after the last step
    restarted: bool  # whether the next round began unasked. Its opening is cut off this one.

    @property
    def goes(self) -> int:
        return len(self.steps) - 1

    @property
    def finished(self) -> bool:
        return self.stopped is not None or not self.offered

    @property
    def ending(self) -> Reply:
        return self.stopped or self.steps[-1]

    @property
    def accident(self) -> str | None:
        return self.ending.accident

    @property
    def asks_what_next(self) -> bool:
        return self.finished and not self.restarted and not self.ending.ended

    def require_an_end(self) -> None:
        """Fail if a crash or an endless loop comes in place of a result, or goes on telling one."""
        ending = self.ending
        if ending.accident:
            told = sum(ending.dialogue.referee.read(c.text) is not None for c in ending.clauses)
            if not 0 < told <= _MOST_VERDICTS:
                ending.fail(f"This game did not come to a result. {ending.accident}", fault=CRASH)

    @cached_property
    def whole(self) -> Reply:
        """All of it, as one reply."""
        replies = filter(None, (*self.steps, self.stopped))
        return self.ending.excerpt("\n".join(reply.text for reply in replies))
