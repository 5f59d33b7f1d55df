"""Landlock, seccomp and resource limits: for where namespaces are forbidden, as in Docker."""

import sys
from contextlib import ExitStack
from pathlib import Path

from grader.sandbox import seccomp
from grader.sandbox.base import Sandbox
from grader.sandbox.job import Job
from grader.sandbox.launcher.plan import Plan
from grader.sandbox.mirror import mirror_unreachable
from grader.sandbox.view import system_paths

# The JVM sizes itself from these. Landlock keeps other processes' memory and files out of /proc.
_MACHINE_FACTS = ("/proc", "/sys/devices/system/cpu", "/sys/fs/cgroup")


class Landlock(Sandbox):
    name = "landlock"

    def _missing(self) -> str | None:
        if sys.platform != "linux":
            return "It needs Linux."
        return None if seccomp.is_supported() else "It needs an x86-64 or 64-bit Arm machine."

    def _within_reach(self, job: Job, hidden: list[Path]) -> Job:
        return mirror_unreachable(job, hidden)

    def _restrict(
        self, job: Job, plan: Plan, hidden: list[Path], cleanup: ExitStack
    ) -> tuple[str, ...]:
        shown = (str(path.resolve()) for path in (*system_paths(), *job.readable))
        plan.readable = tuple(dict.fromkeys((*shown, *_MACHINE_FACTS)))
        plan.hidden = tuple(map(str, hidden))
        rules = [*seccomp.STAY_APART, *seccomp.LEAVE_FILES_ALONE]
        if not job.keep_output:  # a linker has to make its output executable
            rules += seccomp.LEAVE_MODES_ALONE
        if not plan.user:
            # The kernel's own limit would count the user's other jobs, and so change their marks.
            rules += seccomp.ASK_TO_FORK
            plan.asks_to_fork = True
        plan.filter = seccomp.compile_filter(rules)
        plan.seccomp_call = seccomp.call_number("seccomp") or 0
        return job.argv
