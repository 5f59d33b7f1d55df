"""A process that loads the assignment once and marks hand-ins one by one, and its other end.

They exchange lines of JSON. The process writes nothing to the class folder, so it can die at any
moment without harm.
"""

import contextlib
import json
import os
import selectors
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from grader.errors import GraderError, MachineFault, naming_machine_faults
from grader.memory import collect_less_often
from grader.sandbox import choose_sandbox

# The path is set before any import, since the current folder may hold students' files.
_START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from grader.classroom.workers.process import serve; serve()"
)
_LONGEST_SECONDS = 30 * 60  # students' programs have limits of their own; this is for a stuck check
_HANDINS_IN_A_LIFE = 250  # bounds whatever memory an assignment's checks keep
_TRIES = 2


@dataclass(frozen=True)
class Setup:
    course: str
    assignment: str
    seed: int
    sandbox: str | None
    answers: dict[str, str] = field(default_factory=dict)
    private: tuple[str, ...] = ()  # paths that students' programs must not read
    most_seconds: int | None = None  # for one hand-in, where others are waiting


@dataclass(frozen=True)
class Reply:
    result: str = ""  # a Result as JSON
    failure: str = ""  # or why there is none
    is_too_slow: bool = False  # whether it was stopped at `Setup.most_seconds`


class _Stopped(Exception):
    """The process died or stopped answering."""


class _TooSlow(Exception):
    """The hand-in took all the time that it was given."""


class Worker:
    """Used by one thread at a time, except for `interrupt`."""

    def __init__(self, setup: Setup, core: int | None = None) -> None:
        self._setup = setup
        self._core = core
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch = ""
        self._marked = 0
        self._interrupted = False

    def mark(self, path: Path) -> Reply:
        """Raises GraderError if nothing at all can be marked here."""
        cause = ""
        for _ in range(_TRIES):
            if self._marked >= _HANDINS_IN_A_LIFE:
                self.close()
            try:
                if self._interrupted:
                    break
                if self._process is None:
                    with naming_machine_faults():
                        self._start()
                self._marked += 1
                answer = self._ask(str(path.absolute()), self._setup.most_seconds)
                return Reply(answer["result"], answer["failure"])
            except _TooSlow:
                self.close()
                slow = f"Marking was stopped after {self._setup.most_seconds} seconds."
                return Reply(failure=f"{slow} Look for a loop that never ends.", is_too_slow=True)
            except _Stopped as stopped:
                cause = str(stopped)
                self.close()
            except MachineFault as fault:
                self.close()
                return Reply(failure=str(fault))
        return Reply(failure=f"The process that was marking this hand-in {cause}.")

    def interrupt(self) -> None:
        self._interrupted = True
        if process := self._process:
            process.terminate()

    def close(self) -> None:
        if process := self._process:
            with contextlib.suppress(OSError), process:  # closes the pipes, and waits
                process.terminate()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(5)
                process.kill()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._process, self._scratch, self._marked = None, "", 0

    def _start(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="grader-worker-")
        os.chmod(self._scratch, 0o711)  # a sandbox may run programs as another user
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"TMPDIR": self._scratch, "PYTHONUTF8": "1"},
            start_new_session=True,  # Ctrl-C is for the command, which then stops its workers
        )
        if self._core is not None:
            with contextlib.suppress(OSError):
                os.sched_setaffinity(self._process.pid, {self._core})
        answer = self._ask(asdict(self._setup))
        if fault := answer.get("fault"):
            raise MachineFault(fault)
        if refusal := answer.get("failure"):
            self.close()
            raise GraderError(refusal)

    def _ask(self, request: object, most_seconds: int | None = None) -> dict[str, str]:
        process = self._process
        assert process and process.stdin and process.stdout
        with contextlib.suppress(BrokenPipeError):  # a dead process shows in the read
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
        with selectors.DefaultSelector() as selector:
            selector.register(process.stdout, selectors.EVENT_READ)
            if not selector.select(most_seconds or _LONGEST_SECONDS):
                if most_seconds:
                    raise _TooSlow
                raise _Stopped(f"gave no answer in {_LONGEST_SECONDS // 60} minutes")
        line = process.stdout.readline()
        if not line.endswith(b"\n"):
            status = process.wait()
            raise _Stopped(f"died ({'signal' if status < 0 else 'exit status'} {abs(status)})")
        reply: dict[str, str] = json.loads(line)
        return reply


def serve() -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # a check may print

    def send(**reply: str) -> None:
        print(json.dumps(reply), file=replies, flush=True)

    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        _on_signals(_stop_once)
        _serve(send)
        _on_signals(lambda *_: None)
    with contextlib.suppress(OSError):
        os.rmdir(os.environ["TMPDIR"])  # in case whoever started it has been killed
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os._exit(0)


def _on_signals(handler: Callable[..., None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _stop_once(*_: object) -> None:
    """A second signal must not cut short the clearing up."""
    _on_signals(lambda *_: None)
    raise KeyboardInterrupt


def _serve(send: Callable[..., None]) -> None:
    from grader.checks.catalogue import load_assignment
    from grader.marking.course import Course
    from grader.marking.marker import Marker
    from grader.reports import render

    if not (request := sys.stdin.readline()):
        return
    setup = Setup(**json.loads(request))
    try:
        with naming_machine_faults():
            assignment = load_assignment(Course(Path(setup.course)), setup.assignment)
            sandbox = choose_sandbox(setup.sandbox).hiding(*map(Path, setup.private))
            marker = Marker(assignment, sandbox, setup.seed, setup.answers)
    except MachineFault as fault:
        send(fault=fault.args[0])
        return
    except GraderError as error:
        send(failure=str(error))
        return
    collect_less_often()
    send()
    for request in sys.stdin:
        try:
            reply = Reply(result=render(marker.mark(Path(json.loads(request))), "json"))
        except GraderError as error:
            reply = Reply(failure=str(error))
        except Exception as error:
            reply = Reply(failure=f"The grader itself failed: {type(error).__name__}: {error}")
        send(**asdict(reply))
