"""Tells the machine running short from a job passing its own limits.

A job that fails looks the same either way, and can print what it likes. So the machine is asked.
"""

import errno
import mmap
import os
import re
import resource
import signal
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from grader.errors import MachineFault, is_machine_fault
from grader.sandbox.job import Finished, Job
from grader.sandbox.launcher import usage

_MB = 1 << 20
_NO_ROOM = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
_NO_MEMORY = re.compile(r"(?i)MemoryError|bad_alloc|out of memory|memory exhausted|allocate memory")
_FILE_TOO_LARGE = re.compile(r"File too large|File size limit")
# No source code makes a compiler say these, unless it is quoting that source.
_NEVER_THE_SOURCES_FAULT = (
    *_NO_ROOM,
    *map(os.strerror, (errno.EIO, errno.EROFS, errno.ENFILE, errno.EMFILE, errno.EAGAIN)),
    "Killed signal terminated program",
    "terminated with signal 9",
    "Error occurred during initialization of",
    "insufficient memory for the Java Runtime",
    "unable to create native thread",
    "failed to map segment",
)


class Gauges:
    """Make one just before its job starts. Each `require` raises MachineFault."""

    def __init__(self, job: Job) -> None:
        self._scratch, self._limits = job.scratch, job.limits
        self._kills_before = _kills_for_memory()
        self._most_disk = job.limits.disk_mb * _MB
        self._most_disk += usage.disk(str(job.scratch), 100 * self._most_disk)

    def require_room(self) -> None:
        """Cheap enough for every turn: a write that fails need not end in a crash."""
        if is_full(self._scratch) and not self._is_past_its_disk():
            raise full_disk(self._scratch)

    def require_own_fault(self, killed_by: int, said: str) -> None:
        """For a job that ended badly: by this signal, if any, and with these words."""
        memory, largest_file = self._limits.memory_mb * _MB, self._limits.file_mb * _MB
        no_room = any(words in said for words in _NO_ROOM)
        if no_room and not self._is_past_its_disk() and not self._has_its_room():
            raise full_disk(self._scratch)
        if killed_by == signal.SIGKILL and (
            _kills_for_memory() > self._kills_before or _available_memory() < memory
        ):
            raise MachineFault("it ran out of memory, and the program was killed")
        may_be_memory = killed_by in (signal.SIGSEGV, signal.SIGABRT) or _NO_MEMORY.search(said)
        if may_be_memory and not _can_allocate(memory):
            raise MachineFault(f"it cannot give a program {self._limits.memory_mb} MB of memory")
        ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        may_be_size = killed_by == signal.SIGXFSZ or _FILE_TOO_LARGE.search(said)
        if may_be_size and 0 <= ceiling < largest_file:
            raise MachineFault(f"it allows no file above {ceiling:,} bytes (ulimit -f)")

    def _is_past_its_disk(self) -> bool:
        return usage.disk(str(self._scratch), self._most_disk) > self._most_disk

    def _has_its_room(self) -> bool:
        status = os.statvfs(self._scratch)
        if status.f_bavail * status.f_frsize < self._limits.disk_mb * _MB:
            return False
        try:  # a quota does not show as free space
            with tempfile.TemporaryFile(dir=self._scratch) as file:
                file.writelines([bytes(_MB)] * self._limits.file_mb)
        except OSError as error:
            return not is_machine_fault(error)
        return True


def require_fair_compile(done: Finished, sources: Iterable[str]) -> None:
    """Raises MachineFault if the compiler of these texts failed through no fault of theirs."""
    if not done.status or done.out_of_time:
        return
    if done.status == 128 + signal.SIGKILL:
        raise MachineFault("the compiler was killed, as happens when memory runs out")
    source = "\n".join(sources)
    for words in _NEVER_THE_SOURCES_FAULT:
        if words in done.output and words not in source:
            line = next(line for line in done.output.splitlines() if words in line)
            raise MachineFault(f'the compiler said "{line.strip()[-200:]}"')


def is_full(folder: Path) -> bool:
    status = os.statvfs(folder)
    # Some file systems refuse a write a little before the end, and some report no size at all.
    margin = min(_MB, status.f_blocks * status.f_frsize // 100)
    return status.f_bavail * status.f_frsize < margin or status.f_favail == 0 < status.f_files


def full_disk(folder: Path) -> MachineFault:
    disk = next(path for path in (folder, *folder.resolve().parents) if os.path.ismount(path))
    return MachineFault(f"the disk at {disk} is full")


def _kills_for_memory() -> int:
    """How many processes the kernel has killed for want of memory, in any container."""
    with suppress(OSError):
        if count := re.search(rb"^oom_kill (\d+)", Path("/proc/vmstat").read_bytes(), re.MULTILINE):
            return int(count[1])
    return 0


def _available_memory() -> int:
    import psutil  # slow to import

    return int(psutil.virtual_memory().available)


def _can_allocate(size: int) -> bool:
    """The pages are never touched, so this costs nothing. It meets every ulimit that a job does."""
    try:
        mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE).close()
    except (OSError, MemoryError):
        return False
    return True
