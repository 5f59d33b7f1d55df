"""What every sandbox is asked to do."""

import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    cpu_seconds: int = 120  # for each process; hosts enforce a far shorter limit on each turn
    memory_mb: int = 512
    file_mb: int = 32
    processes: int = 64


@dataclass(frozen=True)
class Job:
    """A command and all that it may touch. Paths are the same inside and outside."""

    argv: tuple[str, ...]
    scratch: Path  # the working directory, and the only place that can be written
    readable: tuple[Path, ...] = ()  # besides the system's own programs and libraries
    env: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = Limits()
    keep_output: bool = False  # whether what it writes must outlast it, as a compiler's must


@dataclass(frozen=True)
class Command:
    """How to start a job from outside the sandbox."""

    argv: tuple[str, ...]
    env: Mapping[str, str]
    cwd: Path


@dataclass(frozen=True)
class Finished:
    status: int
    output: str  # stdout and stderr, cut to a bounded size
    out_of_time: bool = False


class Sandbox(ABC):
    name: str  # "bubblewrap", "landlock", "user" or "none"

    @abstractmethod
    def command(self, job: Job) -> Command: ...

    def confine(self, job: Job) -> AbstractContextManager[Command]:
        """The caller starts the command as a session leader and kills its process group before
        leaving the block. Leaving it removes whatever the job left behind."""

        @contextmanager
        def block() -> Iterator[Command]:
            yield self.command(job)

        return block()

    def run(self, job: Job) -> Finished:
        """Run a job that takes no input, such as a compiler, to its end."""
        with self.confine(job) as command:
            done = subprocess.run(
                command.argv,
                env=command.env,
                cwd=command.cwd,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        return Finished(done.returncode, done.stdout[:200_000].decode(errors="replace"))
