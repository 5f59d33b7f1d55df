"""Watches a job, and ends all of it when it finishes, uses too much or loses its grader."""

import errno
import fcntl
import os
import resource
import select
import signal
import struct
import time

from . import usage
from .plan import Plan

_SECONDS_BETWEEN_LOOKS = 0.1
_SWEEPS = 200
_RECEIVE_REQUEST, _SEND_ANSWER = 0xC0502100, 0xC0182101
_GO_AHEAD = 1


class Supervisor:
    def __init__(self, plan: Plan) -> None:
        """Make it before the job starts, so that no signal is missed."""
        self._plan = plan
        self._most_disk = plan.disk + usage.disk(plan.scratch, 100 * plan.disk)
        self._tasks_at_most = 1
        self._signals, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        for number in (signal.SIGCHLD, signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)

    def watch(self, job: int, fork_requests: int | None) -> int:
        """The job's exit status, or 128 + the signal that stands for why it was stopped."""
        poller = select.poll()
        poller.register(self._signals, select.POLLIN)
        if fork_requests is not None:
            poller.register(fork_requests, select.POLLIN)
        next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        while True:
            for source, events in poller.poll(max(0, next_look - time.monotonic()) * 1000):
                if source == self._signals:
                    if stops := set(os.read(source, 4096)) - {signal.SIGCHLD}:
                        return 128 + min(stops)
                    if (status := self._reap(job)) is not None:
                        return status
                elif events & select.POLLIN:
                    self._answer_fork(source)
                else:
                    poller.unregister(source)
            if time.monotonic() >= next_look:
                if reason := self._reason_to_stop():
                    return 128 + reason
                next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def _reap(self, job: int) -> int | None:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == job:
                status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
        return None

    def _reason_to_stop(self) -> int | None:
        if os.getppid() != self._plan.grader:
            return signal.SIGHUP
        if usage.disk(self._plan.scratch, self._most_disk) > self._most_disk:
            return signal.SIGXFSZ
        processes = usage.descendants()
        too_many = sum(processes.values()) > 2 * self._plan.processes + 8
        too_large = sum(map(usage.memory, processes)) > 3 * self._plan.memory
        return signal.SIGKILL if too_many or too_large else None

    def _answer_fork(self, requests: int) -> None:
        request = bytearray(80)
        try:
            fcntl.ioctl(requests, _RECEIVE_REQUEST, request)
            if self._tasks_at_most >= self._plan.processes:
                self._tasks_at_most = sum(usage.descendants().values())
            allowed = self._tasks_at_most < self._plan.processes
            self._tasks_at_most += allowed
            verdict = (0, _GO_AHEAD) if allowed else (-errno.EAGAIN, 0)
            fcntl.ioctl(requests, _SEND_ANSWER, request[:8] + struct.pack("qiI", 0, *verdict))
        except (FileNotFoundError, InterruptedError):  # the process that asked has gone
            return

    def end_everything(self) -> None:
        for _ in range(_SWEEPS):
            try:
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
            except ChildProcessError:
                return
            for process in usage.descendants():
                try:
                    os.kill(process, signal.SIGKILL)
                except OSError:
                    continue
            time.sleep(0.002)
        self.end_group()

    def end_group(self) -> None:
        """All at once, this process included. It never touches a group that it does not lead."""
        if os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)

    def ran_out_of_cpu(self) -> bool:
        """A compiler's driver reports that of its own children as an ordinary failure."""
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        # The limit is charged by clock ticks, which on a busy machine run ahead of this figure.
        return used.ru_utime + used.ru_stime > self._plan.cpu_seconds / 2
