"""Runs a confined command to its end, keeping a bounded part of what it prints."""

import os
import selectors
import signal
import subprocess
import time
from contextlib import suppress
from typing import IO

from grader.errors import GraderError, is_machine_fault
from grader.sandbox.job import Command, Finished, Limits
from grader.sandbox.launcher.plan import CANNOT_START

_KEPT_OUTPUT = 200_000
_MOST_OUTPUT = 100_000_000
# The clock only catches a job that waits for ever, so it is loose enough for any load.
_WALL_SECONDS_PER_CPU_SECOND = 10
_OUR_OWN_ERRORS = (CANNOT_START, "bwrap: ", "setpriv: ", "prlimit: ", "env: ")


def run_to_end(command: Command, limits: Limits) -> Finished:
    deadline = time.monotonic() + limits.cpu_seconds * _WALL_SECONDS_PER_CPU_SECOND
    try:
        process = subprocess.Popen(
            command.argv,
            env=command.env,
            cwd=command.cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    except OSError as error:
        if is_machine_fault(error):
            raise
        raise GraderError(f"{CANNOT_START}{error}") from error
    assert process.stdout is not None
    with process:
        try:
            # The launcher holds the pipe until it exits, so by its end the status is settled.
            output, ended = _read(process.stdout, deadline)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    status = process.returncode if process.returncode >= 0 else 128 - process.returncode
    text = output.decode(errors="replace")
    if status and text.startswith(_OUR_OWN_ERRORS):
        raise GraderError(text.strip()[:600])
    return Finished(status, text, out_of_time=not ended or status == 128 + signal.SIGXCPU)


def _read(pipe: IO[bytes], deadline: float) -> tuple[bytes, bool]:
    kept, seen = b"", 0
    with selectors.DefaultSelector() as selector:
        selector.register(pipe, selectors.EVENT_READ)
        while seen < _MOST_OUTPUT and (left := deadline - time.monotonic()) > 0:
            if not selector.select(left):
                continue
            if not (chunk := os.read(pipe.fileno(), 1 << 16)):
                return kept, True
            kept += chunk[: _KEPT_OUTPUT - len(kept)]
            seen += len(chunk)
    return kept, False
