"""What a sandbox is asked to run, and how it went."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    cpu_seconds: int = 120  # for each process; hosts enforce a far shorter limit on each turn
    memory_mb: int = 512  # for each process; together they may use three times as much
    file_mb: int = 32
    processes: int = 64  # threads included
    disk_mb: int = 128  # all that is in the scratch folder, beyond what it began with
    # A memory checker reserves far more than it uses, so only what is in use is limited.
    only_reserves: bool = False


@dataclass(frozen=True)
class Job:
    """A command and all that it may touch.

    Paths are the same inside and outside, but for one case. When root lends the job an account
    that cannot reach a readable path, it gets a copy, and `argv` and `env` are changed to name it.
    """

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
    status: int  # 128 + the signal, if one ended it
    output: str  # stdout and stderr, cut to a bounded size
    out_of_time: bool = False
