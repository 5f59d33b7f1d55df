"""One running host process, on a pty inside the sandbox."""

import contextlib
import os
import signal
import time
import tty
from collections.abc import Callable

import pexpect

from grader.errors import GraderError, MachineFault, is_machine_fault
from grader.play import protocol
from grader.play.output import decode_output, plain_text
from grader.play.protocol import Event
from grader.play.watch import Watch, activity
from grader.sandbox import Job, Sandbox
from grader.sandbox.shortages import Gauges

MOST_OUTPUT_IN_A_TURN = 2_000_000
LARGEST_EVENT = 32_000_000
_KEPT_FROM_A_FLOOD = 1500
_LOOK_EVERY_SECONDS = 0.5


def _prepare_terminal() -> None:
    tty.setraw(0)
    # Python ignores these, and its children would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)


class Host:
    def __init__(self, job: Job, sandbox: Sandbox, written: Callable[[], object] = dict) -> None:
        self._written = written
        self._unread = bytearray()
        self._last_cpu_look = time.monotonic()
        with contextlib.ExitStack() as cleanup:
            command = cleanup.enter_context(sandbox.confine(job))
            self._gauges = Gauges(job)
            try:
                self._child: pexpect.spawn[bytes] = pexpect.spawn(
                    command.argv[0],
                    list(command.argv[1:]),
                    env=dict(command.env),
                    cwd=str(command.cwd),
                    dimensions=(50, 200),
                    preexec_fn=_prepare_terminal,
                    use_poll=True,
                )
            except (pexpect.ExceptionPexpect, OSError) as error:
                if is_machine_fault(error):
                    raise
                raise GraderError(f"The program could not be started: {error}") from error
            cleanup.callback(self._kill)
            self._child.delaybeforesend = None
            self._child.ptyproc.delayafterclose = 0  # type: ignore[attr-defined]
            self.alive = True
            self._cleanup = cleanup.pop_all()
        output, event = self.read(cpu_seconds=20)
        if event["event"] != "ready":
            said = plain_text(decode_output(output)).strip()[-600:]
            self.close()
            raise GraderError(f"The program could not be started: {said or event.get('how')}")

    def exchange(self, command: bytes, cpu_seconds: float) -> tuple[bytes, Event]:
        with contextlib.suppress(OSError):  # a dead host shows in the read
            while command:
                command = command[self._child.send(command) :]
        return self.read(cpu_seconds)

    def read(self, cpu_seconds: float) -> tuple[bytes, Event]:
        """The output up to the next event. If the host cannot report the end, this does."""
        output, event = self._read_to_event(Watch(self._child.pid or 0, cpu_seconds))
        try:
            self._require_fair_turn(output, event)
        except MachineFault:
            self.close()
            raise
        if event["event"] == "fault":
            self.close()
            raise GraderError(f"The grader's own shim failed: {event.get('message')}")
        event["files"] = self._written()  # before closing, which removes them
        if event.get("spoiled"):
            self.close()
        return output, event

    def has_used(self, cpu_seconds: float) -> bool:
        """Whether it is past this much CPU time. Measuring is slow, so it is done now and then."""
        if not self.alive or time.monotonic() - self._last_cpu_look < 10:
            return False
        self._last_cpu_look = time.monotonic()
        return activity(self._child.pid or 0)[0] > cpu_seconds

    def close(self) -> None:
        self.alive = False
        self._cleanup.close()

    def _require_fair_turn(self, output: bytes, event: Event) -> None:
        self._gauges.require_room()
        if event["event"] == "end" and (event["how"] == "crashed" or event.get("status")):
            said = f"{decode_output(output[-2000:])}\n{event.get('error', '')}"
            self._gauges.require_own_fault(event.get("signal", 0), said)

    def _read_to_event(self, watch: Watch) -> tuple[bytes, Event]:
        unread = self._unread
        while True:
            start = unread.find(protocol.EVENT_START)
            end = unread.find(protocol.EVENT_END, start) if start >= 0 else -1
            if end >= 0:
                event = protocol.parse_event(bytes(unread[start + len(protocol.EVENT_START) : end]))
                del unread[start : end + len(protocol.EVENT_END)]
                if event is None:
                    continue
                output = bytes(unread[:start])
                del unread[:start]
                return output, event
            if len(unread) > (MOST_OUTPUT_IN_A_TURN if start < 0 else LARGEST_EVENT):
                return self._give_up("flooded")
            try:
                unread += self._child.read_nonblocking(65536, timeout=_LOOK_EVERY_SECONDS)
            except pexpect.TIMEOUT:
                pass
            except pexpect.EOF:
                output, event = self._give_up("crashed")
                return output, event | {"signal": self._fatal_signal()}
            if verdict := watch.verdict():
                return self._give_up(verdict)

    def _give_up(self, how: str) -> tuple[bytes, Event]:
        return bytes(self._unread[:_KEPT_FROM_A_FLOOD]), {
            "event": "end",
            "how": how,
            "spoiled": True,
        }

    def _fatal_signal(self) -> int:
        """What ended the host, such as a sandbox's limit, which shows as 128 + a signal."""
        self.close()
        return self._child.signalstatus or max(0, (self._child.exitstatus or 0) - 128)

    def _kill(self) -> None:
        child = self._child
        if child.pid:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        with contextlib.suppress(pexpect.ExceptionPexpect):
            child.wait()
        child.close()
