"""The last resorts, which leave the file system to its own permissions."""

import os
import stat
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from grader.sandbox import seccomp
from grader.sandbox.barriers import barring
from grader.sandbox.base import Sandbox
from grader.sandbox.job import Job
from grader.sandbox.launcher.plan import Plan
from grader.sandbox.leftovers import remove_strays
from grader.sandbox.mirror import is_reachable, mirror_unreachable
from grader.sandbox.view import is_inside


class UnprivilegedUser(Sandbox):
    name = "user"

    def _missing(self) -> str | None:
        if sys.platform != "linux":
            return "It needs Linux."
        return None if os.geteuid() == 0 else "Only root can run a program as another user."

    def _within_reach(self, job: Job, hidden: list[Path]) -> Job:
        return mirror_unreachable(job, hidden, barred=hidden)

    def _restrict(
        self, job: Job, plan: Plan, hidden: list[Path], cleanup: ExitStack
    ) -> tuple[str, ...]:
        _filter_if_possible(plan, seccomp.STAY_APART)
        cleanup.callback(remove_strays, plan.user, job.scratch)
        folders = [path for path in hidden if not _holds_any(path, job.readable)]
        for path in folders:
            if path.stat().st_mode & stat.S_IRWXO and not is_inside(path.parent, folders):
                try:
                    cleanup.enter_context(barring(plan.user, path))
                except OSError:
                    if is_reachable(path):
                        _warn_once(path)
        return job.argv


class NoSandbox(Sandbox):
    """Only the limits, the clean environment and, for root, another account."""

    name = "none"

    def _missing(self) -> str | None:
        return None

    def _within_reach(self, job: Job, hidden: list[Path]) -> Job:
        return mirror_unreachable(job, hidden)

    def _restrict(
        self, job: Job, plan: Plan, hidden: list[Path], cleanup: ExitStack
    ) -> tuple[str, ...]:
        _filter_if_possible(plan, seccomp.STAY_IN_GROUP)
        return job.argv


def _filter_if_possible(plan: Plan, rules: tuple[seccomp.Rule, ...]) -> None:
    plan.filter = seccomp.compile_filter(rules)
    plan.filter_is_optional = True


def _holds_any(folder: Path, paths: tuple[Path, ...]) -> bool:
    return any(is_inside(path.resolve(), [folder]) for path in paths)


@cache
def _warn_once(path: Path) -> None:
    advice = f"students' programs can read {path}. To stop that: chmod o= {path}"
    print(f"grader: {advice}", file=sys.stderr)
