"""The backstop for a turn that the host fails to end by itself.

It judges by CPU time and process state, never by the wall clock alone, so that a busy machine
changes nothing.
"""

import time
from typing import Literal

_SECONDS_BETWEEN_LOOKS = 0.5
_IDLE_LOOKS_TO_STALL = 5
_IDLE_CPU_SECONDS = 0.03
_GRACE_CPU_SECONDS = 6


def activity(pid: int) -> tuple[float, bool]:
    """The CPU seconds of a process tree, and whether any of its threads wants to run."""
    import psutil  # slow to import, and most programs never get here

    seconds, busy = 0.0, False
    try:
        root = psutil.Process(pid)
        tree = [root, *root.children(recursive=True)]
    except psutil.Error:
        return seconds, busy
    for process in tree:
        try:
            seconds += sum(process.cpu_times()[:4])
            states = {psutil.Process(thread.id).status() for thread in process.threads()}
        except psutil.NoSuchProcess:
            busy = True  # something has just changed
        except psutil.Error:
            continue
        else:
            busy |= not states.isdisjoint((psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP))
    return seconds, busy


class Watch:
    def __init__(self, pid: int, cpu_seconds: float) -> None:
        self._pid = pid
        self._allowed = cpu_seconds + _GRACE_CPU_SECONDS
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        self._first: float | None = None
        self._last = 0.0
        self._idle_looks = 0

    def verdict(self) -> Literal["hung", "stalled"] | None:
        if time.monotonic() < self._next_look:
            return None
        seconds, busy = activity(self._pid)
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        if self._first is None:
            self._first = seconds
        idle = not busy and seconds - self._last < _IDLE_CPU_SECONDS
        self._idle_looks = self._idle_looks + 1 if idle else 0
        self._last = seconds
        if seconds - self._first > self._allowed:
            return "hung"
        return "stalled" if self._idle_looks >= _IDLE_LOOKS_TO_STALL else None
