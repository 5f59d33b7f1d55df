"""What every sandbox does."""

import os
import shutil
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from grader.errors import GraderError, MachineFault, is_machine_fault, naming_machine_faults
from grader.sandbox.accounts import Account, lend_account
from grader.sandbox.job import Command, Finished, Job, Limits
from grader.sandbox.launcher.plan import Plan
from grader.sandbox.leftovers import removing_new_files
from grader.sandbox.running import run_to_end
from grader.sandbox.shortages import Gauges
from grader.sandbox.view import graders_own_folders, hideable

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
_MB = 1 << 20
# The launcher is imported as a top-level package, so that none of the grader is loaded with it.
_LAUNCH = "import sys; sys.path.append(sys.argv.pop(1)); from launcher.main import main; main()"


@dataclass(frozen=True)
class Sandbox(ABC):
    name: ClassVar[str]  # "bubblewrap", "landlock", "user" or "none"
    hidden: tuple[Path, ...] = ()

    def hiding(self, *paths: Path) -> "Sandbox":
        """A sandbox that keeps these unreadable even where they lie among the system's files."""
        return replace(self, hidden=(*self.hidden, *(path.resolve() for path in paths)))

    @contextmanager
    def confine(self, job: Job) -> Iterator[Command]:
        """The caller starts the command as a session leader and kills its process group before
        leaving the block. Leaving it removes whatever the job left behind."""
        job = _completed(job)
        hidden = hideable((*graders_own_folders(), *self.hidden), job.scratch)
        with naming_machine_faults(), ExitStack() as cleanup:
            try:
                if not job.keep_output:
                    cleanup.enter_context(removing_new_files(job.scratch))
                account = None
                if os.geteuid() == 0:
                    job = self._within_reach(job, hidden)
                    account = cleanup.enter_context(lend_account(job))
                plan = _plan(job, account)
                argv = self._restrict(job, plan, hidden, cleanup)
            except OSError as error:
                if is_machine_fault(error):
                    raise
                raise GraderError(f"The {self.name} sandbox cannot be set up: {error}") from error
            launcher = (sys.executable, "-I", "-S", "-c", _LAUNCH, str(Path(__file__).parent))
            env = {name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ}
            yield Command((*launcher, plan.encode(), *argv), env, Path("/"))

    def run(self, job: Job) -> Finished:
        """Run a job that takes no input, such as a compiler, to its end.

        Raises MachineFault if it failed while the machine was short of what it is allowed.
        """
        with self.confine(job) as command:
            gauges = Gauges(job)
            done = run_to_end(command, job.limits)
            if done.status:
                gauges.require_room()
                gauges.require_own_fault(max(0, done.status - 128), done.output)
            return done

    def why_not(self) -> str | None:
        """Why this sandbox does not work here, found by trying it. None if it does."""
        if reason := self._missing():
            return reason
        with naming_machine_faults(), tempfile.TemporaryDirectory(prefix="grader-") as scratch:
            try:
                done = self.run(Job(("true",), Path(scratch), limits=Limits(cpu_seconds=5)))
            except MachineFault:
                raise  # a passing shortage is no reason to settle for a weaker sandbox
            except GraderError as error:
                return str(error)
        return f"A trial failed with status {done.status}. {done.output}" if done.status else None

    @abstractmethod
    def _missing(self) -> str | None:
        """What it needs that this machine plainly lacks."""

    @abstractmethod
    def _within_reach(self, job: Job, hidden: list[Path]) -> Job:
        """The job, changed so that an account other than root can read all that it needs."""

    @abstractmethod
    def _restrict(
        self, job: Job, plan: Plan, hidden: list[Path], cleanup: ExitStack
    ) -> tuple[str, ...]:
        """Add this sandbox's restrictions to the plan, and give the command that it starts."""


def _completed(job: Job) -> Job:
    """With its whole environment, and the full path of its program."""
    scratch = job.scratch.resolve()
    env = {"PATH": SYSTEM_PATH, "LANG": "C.UTF-8", "TERM": "xterm", "TZ": "UTC"}
    env |= {"HOME": str(scratch), "TMPDIR": str(scratch), **job.env}
    program = job.argv[0] if "/" in job.argv[0] else shutil.which(job.argv[0], path=env["PATH"])
    if program is None:
        raise GraderError(f"{job.argv[0]} is not installed.")
    readable = tuple(path.absolute() for path in dict.fromkeys(job.readable) if path.exists())
    return replace(job, argv=(program, *job.argv[1:]), scratch=scratch, readable=readable, env=env)


def _plan(job: Job, account: Account | None) -> Plan:
    plan = Plan()
    plan.grader = os.getpid()
    plan.scratch = str(job.scratch)
    plan.env = dict(job.env)
    plan.cpu_seconds = job.limits.cpu_seconds
    plan.memory = job.limits.memory_mb * _MB
    plan.only_reserves = job.limits.only_reserves
    plan.file_size = job.limits.file_mb * _MB
    plan.disk = job.limits.disk_mb * _MB
    plan.processes = job.limits.processes
    if account:
        plan.user, plan.groups = account.id, account.groups
    return plan
