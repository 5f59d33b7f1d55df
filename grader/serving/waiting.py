"""The queue. Addresses take turns, and so do the students behind each one."""

import secrets
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from operator import attrgetter

from grader.marking.result import Result
from grader.serving.limits import Refused
from grader.serving.uploads import Upload

_KEPT_SECONDS = 120  # a result that its page has not come for is then dropped
_FULL = "Too many hand-ins are waiting. Try again in a minute."


@dataclass(eq=False)
class Ticket:
    assignment: str
    upload: Upload
    address: str
    holder: str  # of a page's pass; empty for the API, whose callers cannot be told apart
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    began: float | None = None
    ended: float | None = None
    outcome: Result | Refused | None = None
    done: threading.Event = field(default_factory=threading.Event)

    @property
    def student(self) -> tuple[str, str]:
        return self.address, self.holder


class Queue:
    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._changed = threading.Condition()
        self._waiting: list[Ticket] = []  # in the order in which they will be marked
        self._tickets: dict[str, Ticket] = {}
        self._being_marked: set[Ticket] = set()
        self._is_closed = False
        self.usual_seconds = 3.0

    def add(self, ticket: Ticket) -> None:
        """A page's new upload replaces its last. A full queue drops whatever would come last."""
        with self._changed:
            for earlier in [t for t in self._waiting if t.holder and t.holder == ticket.holder]:
                self.withdraw(earlier, Refused(409, "A later upload took this one's place."))
            self._tickets[ticket.id] = ticket
            self._waiting.append(ticket)
            self._arrange()
            if len(self._waiting) > self._longest or self._is_closed:
                self.withdraw(self._waiting[-1], Refused(503, _FULL, retry_after=60))
            self._changed.notify()

    def withdraw(self, ticket: Ticket, reason: Refused) -> None:
        with self._changed:
            if ticket in self._waiting:
                self._waiting.remove(ticket)
                self.finish(ticket, reason)

    def take(self) -> Ticket | None:
        """Waits for the next one to mark. None once the queue is closed."""
        with self._changed:
            while not (self._waiting or self._is_closed):
                self._changed.wait(_KEPT_SECONDS / 4)
                self._drop_stale()
            if self._is_closed:
                return None
            ticket = self._waiting.pop(0)
            ticket.began = time.monotonic()
            self._being_marked.add(ticket)
            return ticket

    def finish(self, ticket: Ticket, outcome: Result | Refused) -> None:
        ticket.upload.delete()
        with self._changed:
            ticket.outcome, ticket.ended = outcome, time.monotonic()
            self._being_marked.discard(ticket)
            if ticket.began is not None:
                self.usual_seconds += (ticket.ended - ticket.began - self.usual_seconds) / 8
            self._drop_stale()
        ticket.done.set()

    def find(self, key: str) -> Ticket | None:
        return self._tickets.get(key)

    def forget(self, ticket: Ticket) -> None:
        with self._changed:
            self._tickets.pop(ticket.id, None)

    def ahead_of(self, ticket: Ticket) -> int | None:
        with self._changed:
            return self._waiting.index(ticket) if ticket in self._waiting else None

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for ticket in list(self._waiting):
                self.withdraw(ticket, Refused(503, "The server is stopping.", retry_after=60))
            self._changed.notify_all()

    def _arrange(self) -> None:
        """Each student's first comes before anyone's second, and likewise for addresses."""
        for lane in (attrgetter("student"), attrgetter("address")):
            turns = Counter(lane(ticket) for ticket in self._being_marked)
            ranks = {}
            for ticket in self._waiting:
                ranks[ticket] = turns[lane(ticket)]
                turns[lane(ticket)] += 1
            self._waiting.sort(key=ranks.__getitem__)

    def _drop_stale(self) -> None:
        oldest = time.monotonic() - _KEPT_SECONDS
        for ticket in [t for t in self._tickets.values() if t.ended and t.ended < oldest]:
            del self._tickets[ticket.id]
