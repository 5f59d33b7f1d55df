"""The threads that take hand-ins from the queue, each with a worker for every assignment."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from grader.classroom.workers.process import Reply
from grader.errors import GraderError
from grader.marking.result import Result, Status
from grader.reports import for_student, printable
from grader.serving.offerings import Offering
from grader.serving.waiting import Queue, Ticket


class Hand(Protocol):
    """A worker here, or one on a cluster."""

    def mark(self, path: Path) -> Reply: ...
    def interrupt(self) -> None: ...
    def close(self) -> None: ...


@contextmanager
def marking(
    queue: Queue, offerings: Mapping[str, Offering], teams: Sequence[Mapping[str, Hand]]
) -> Iterator[None]:
    def work(hands: Mapping[str, Hand]) -> None:
        while ticket := queue.take():
            name = ticket.assignment
            queue.finish(ticket, _mark(ticket, offerings[name], hands[name].mark))

    threads = [threading.Thread(target=work, args=(hands,), daemon=True) for hands in teams]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        queue.close()
        everyone = [hand for hands in teams for hand in hands.values()]
        for hand in everyone:
            hand.interrupt()
        for thread in threads:
            thread.join(10)
        for hand in everyone:
            hand.close()


def _mark(ticket: Ticket, offering: Offering, mark: Callable[[Path], Reply]) -> Result:
    try:
        reply = mark(ticket.upload.handin)
        if reply.result:
            return for_student(Result.model_validate_json(reply.result))
    except Exception as error:  # the thread must outlive any one hand-in
        reply = Reply(failure=str(error) if isinstance(error, GraderError) else repr(error))
    status: Status = "review" if reply.is_too_slow else "error"
    if not reply.is_too_slow:  # the cause may name the instructor's files, so only they see it
        print(f"grader: {ticket.assignment}: {printable(reply.failure)}", file=sys.stderr)
    message = reply.failure if reply.is_too_slow else "The server could not mark this. Try again."
    return offering.marker.unmarked(ticket.upload.handin.name, status, message)
