"""What the launcher's child gives up before it becomes the job."""

import os
import resource
import signal
import struct
import sys

from . import kernel
from .files import Ruleset
from .plan import FILTER_DESCRIPTOR, Plan

_MB = 1 << 20
_SPARE_TASKS = 2000


def confine(plan: Plan) -> int | None:
    """Gives the descriptor on which requests to fork arrive, if the plan has them."""
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.umask(0o022)
    os.chdir(plan.scratch)
    if plan.passed_filter:
        reader, writer = os.pipe()
        os.write(writer, plan.passed_filter)
        os.dup2(reader, FILTER_DESCRIPTOR)
    if sys.platform == "linux":
        _be_first_to_go()
    ruleset = Ruleset(plan) if plan.readable else None
    if plan.user:
        os.setgroups(plan.groups)
        os.setgid(plan.user)
        os.setuid(plan.user)
    _set_limits(plan)
    if plan.filter or ruleset or (plan.user and sys.platform == "linux"):
        kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
    if ruleset:
        ruleset.enforce()
    return _apply_filter(plan) if plan.filter else None


def _be_first_to_go() -> None:
    """If the machine runs out of memory, the kernel is to end the job and not the grader."""
    try:
        with open("/proc/self/oom_score_adj", "wb", buffering=0) as file:
            file.write(b"1000")
    except OSError:
        return


def _set_limits(plan: Plan) -> None:
    _limit(resource.RLIMIT_CPU, plan.cpu_seconds, plan.cpu_seconds + 1)
    _limit(resource.RLIMIT_FSIZE, plan.file_size)
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_NOFILE, 512)
    if plan.user:
        _limit(resource.RLIMIT_NPROC, plan.processes)
    if sys.platform == "linux":
        if not plan.only_reserves:
            _limit(resource.RLIMIT_DATA, plan.memory)
        _limit(resource.RLIMIT_STACK, 8 * _MB, 64 * _MB)
        if not (plan.user or plan.asks_to_fork):
            # This counts all of the user's processes, so it can only be a distant backstop.
            with open("/proc/loadavg", "rb") as file:
                tasks = int(file.read().split()[3].partition(b"/")[2])
            _limit(resource.RLIMIT_NPROC, tasks + _SPARE_TASKS)


def _limit(kind: int, soft: int, hard: int | None = None) -> None:
    hard, ceiling = soft if hard is None else hard, resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        hard = min(hard, ceiling)
    resource.setrlimit(kind, (min(soft, hard), hard))


def _apply_filter(plan: Plan) -> int | None:
    program = struct.pack("HP", len(plan.filter) // 8, kernel.address(plan.filter))
    set_filter, with_listener, filter_mode = 1, 8, 2
    try:
        if plan.asks_to_fork:
            return kernel.call("syscall", plan.seccomp_call, set_filter, with_listener, program)
        kernel.prctl(kernel.SET_SECCOMP, filter_mode, program)
    except OSError as error:
        if not plan.filter_is_optional:
            raise OSError(f"seccomp cannot be used: {error.strerror}.") from error
    return None
