"""Saves waiting again and again for a program that hangs on whatever is typed."""

from collections import defaultdict

from grader.play.protocol import Event

_TIMES_TO_BE_SURE = 3


class FirstInputHangs:
    """Foretells nothing once any typed input has been answered, even with a crash."""

    def __init__(self) -> None:
        self._hangs: defaultdict[bytes, list[tuple[bytes, Event]]] = defaultdict(list)
        self._ever_answered = False

    def record(self, command: bytes, output: bytes, event: Event) -> None:
        if command.startswith(b"type ") and not self._ever_answered:
            if event.get("how") == "hung":
                self._hangs[command.split()[1]].append((output, event))
            else:
                self._ever_answered = True

    def foretell(self, command: bytes) -> tuple[bytes, Event] | None:
        """The hang that typing this has brought every time, if it always looked the same."""
        if self._ever_answered or not command.startswith(b"type "):
            return None
        seen = self._hangs[command.split()[1]]
        is_sure = len(seen) >= _TIMES_TO_BE_SURE and len({output for output, _ in seen}) == 1
        return seen[0] if is_sure else None
