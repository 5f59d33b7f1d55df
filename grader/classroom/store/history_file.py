"""Keeps decisions.json, and a spare copy by which its loss or damage is noticed and made good."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from grader.classroom.store.history import History, Step
from grader.classroom.store.history_formats import FORMAT, from_text, to_text
from grader.classroom.store.outputs import free_name
from grader.classroom.store.storage import Damaged, identity, locked, read_bytes, write_whole
from grader.errors import GraderError


class HistoryLost(GraderError):
    pass


class HistoryFile:
    def __init__(self, root: Path, internal: Path, left_traces: Callable[[], bool]) -> None:
        """`left_traces` tells, when both copies are gone, whether there were decisions."""
        self.path = root / "decisions.json"
        self._spare = internal / "decisions.spare.json"
        self._lock = internal / "decisions.lock"
        self._left_traces = left_traces
        self._last: tuple[str, tuple[Step, ...], bool] = ("", (), True)

    def read(self) -> History:
        return History(self._load()[0])

    def check(self) -> None:
        self._load()

    def _stamp(self) -> str:
        return f"{identity(self._spare)} {identity(self.path)}"

    def _load(self) -> tuple[tuple[Step, ...], bool]:
        """The steps, and whether both files are as they would be written now."""
        stamp, last = self._stamp(), self._last
        if stamp == last[0]:
            return last[1:]
        # The spare is written last and read first, so it never runs ahead of a sound history.
        spare, content = read_bytes(self._spare), read_bytes(self.path)
        if content is None:
            if spare is not None or self._left_traces():
                raise self._lost("is missing")
            found, steps = FORMAT, tuple[Step, ...]()
        else:
            try:
                found, steps = from_text(content, self.path)
            except Damaged as damage:
                raise self._lost(f"is damaged ({damage.cause})") from damage
        if spare != content:
            there = {step.id: step for step in steps}
            if gone := sum(there.get(step.id) != step for step in self._sound(self._spare)):
                raise self._lost(f"has been edited or put back: {gone:,} of its steps are gone")
        self._last = (stamp, steps, found == FORMAT and spare == content)
        return self._last[1:]

    def _lost(self, how: str) -> HistoryLost:
        command = f"grader review {self.path.parent} --recover"
        if self._sound(self._spare):
            advice = f"To restore it from the grader's spare copy: {command}"
        else:
            advice = f"Restore it from a backup. Or, to go on without it: {command}"
        return HistoryLost(
            f"{self.path} {how}. It holds people's marks, so nothing was changed. {advice}"
        )

    def _sound(self, path: Path) -> tuple[Step, ...]:
        with contextlib.suppress(Damaged):
            return from_text(read_bytes(path) or b"", path)[1]
        return ()

    def bring_up_to_date(self) -> None:
        """Migrates format 1, and makes the spare if a kill or a copy left it out."""
        if not self._load()[1]:
            with self.adding():
                pass

    @contextlib.contextmanager
    def adding(self) -> Iterator[History]:
        """Steps added in the block are saved together, or not at all."""
        with locked(self._lock):
            steps, is_up_to_date = self._load()
            history = History(steps)
            yield history
            if not is_up_to_date and (old := read_bytes(self.path)):
                kept = self.path.with_name("decisions.format-1.json")
                if from_text(old, self.path)[0] == 1 and read_bytes(kept) != old:
                    write_whole(free_name(kept, "") if kept.exists() else kept, old, durable=True)
            if not is_up_to_date or len(history.steps) > len(steps):
                self._save(history)

    def _save(self, history: History) -> None:
        content = to_text(history.steps)
        write_whole(self.path, content, durable=True)
        with contextlib.suppress(GraderError):  # the steps are saved, and the spare catches up
            write_whole(self._spare, content, durable=True)
        self._last = (self._stamp(), tuple(history.steps), read_bytes(self._spare) == content)

    def recover(self) -> tuple[int, Path | None]:
        """Joins all that either copy holds. Gives its length, and where the old file was kept."""
        with locked(self._lock):
            history = History((*self._sound(self._spare), *self._sound(self.path)))
            kept = None
            if (old := read_bytes(self.path)) not in (None, to_text(history.steps)):
                kept = free_name(self.path, "replaced")
                write_whole(kept, old or b"", durable=True)
            self._save(history)
            return len(history.steps), kept
