"""Starts the job in a confined child, and supervises it."""

import os
import signal
import sys

from . import kernel
from .confining import confine
from .plan import CANNOT_START, Plan
from .supervisor import Supervisor


def main() -> None:
    plan, argv = Plan.decode(sys.argv[1]), sys.argv[2:]
    supervisor = Supervisor(plan)
    if sys.platform == "linux":
        kernel.prctl(kernel.SET_CHILD_SUBREAPER, 1)
    try:
        job, fork_requests = _start(plan, argv)
        status = supervisor.watch(job, fork_requests)
    finally:
        supervisor.end_everything()
    if os.getppid() != plan.grader:
        supervisor.end_group()
    os._exit(128 + signal.SIGXCPU if status and supervisor.ran_out_of_cpu() else status)


def _start(plan: Plan, argv: list[str]) -> tuple[int, int | None]:
    if plan.asks_to_fork:
        import socket  # slow to import, and only this needs it

        ours, theirs = socket.socketpair()
    if (job := os.fork()) == 0:
        try:
            signal.set_wakeup_fd(-1)
            if (fork_requests := confine(plan)) is not None:
                rights = fork_requests.to_bytes(4, sys.byteorder)
                theirs.sendmsg([b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, rights)])
            os.execve(argv[0], argv, plan.env)
        except Exception as error:
            os.write(2, f"{CANNOT_START}{error}\n".encode(errors="replace"))
        finally:
            os._exit(125)
    if not plan.asks_to_fork:
        return job, None
    theirs.close()
    return job, next(iter(socket.recv_fds(ours, 1, 1)[1]), None)
