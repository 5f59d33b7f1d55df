"""Runs a C or C++ program under a tool that watches its memory, and reads the tool's report.

AddressSanitizer sees the bounds of every array, on the stack too. Valgrind sees unset values, and
leaks, for which the sanitizer would need `ptrace`, which no sandbox allows.
"""

import posixpath
import re
import subprocess
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from grader.languages.base import Launch, Tool, Watcher

LOG = ".memory"  # how the name of a game's report begins, in its folder


@cache
def _sanitizer() -> Path | None:
    try:
        said = subprocess.run(
            ["gcc", "-print-file-name=libasan.so"], capture_output=True, text=True
        )
    except FileNotFoundError:
        return None
    library = Path(said.stdout.strip())
    return library if library.is_absolute() and library.exists() else None


SANITIZER = Tool("GCC's AddressSanitizer", "sudo apt-get install gcc", _sanitizer)
VALGRIND = Tool.on_path("valgrind", "valgrind")
TOOLS = (SANITIZER, VALGRIND)

_ASAN_OPTIONS = (
    f"log_path={LOG}:detect_leaks=0:detect_stack_use_after_return=1:handle_segv=2"
    ":allocator_may_return_null=1:max_allocation_size_mb=512:quarantine_size_mb=32"
    ":stack_trace_format=#%n|%f|%s|%l"
)
_VALGRIND_OPTIONS = (
    f"--log-file={LOG}.%p --vgdb=no --leak-check=full --show-leak-kinds=all --track-origins=yes "
    "--num-callers=40 --fullpath-after= --read-inline-info=no"
)
_ASAN_FRAME = re.compile(r"^#\d+\|(.*)\|([^|\n]*)\|(\d+)$", re.MULTILINE)
_VALGRIND_FRAME = re.compile(
    r"(?:at|by) 0x\w+: (.+?) \(((?:in )?[^(].*?)(?::(\d+))?\)$", re.MULTILINE
)
_LEAK = re.compile(r"([\d,]+) .*bytes in .* are (\w+ lost|still reachable)")

Kind = Literal[
    "bounds", "freed", "returned", "twice", "not heap", "mismatch", "overlap",
    "wild", "recursion", "unset", "lost", "kept",
]  # fmt: skip
_KINDS: dict[str, Kind] = {
    "buffer-(over|under)flow|container-overflow|negative-size": "bounds",
    r"heap-use-after-free|(?s:Invalid (read|write).*inside a block .* free'd)": "freed",
    "stack-use-after": "returned",
    "double-free": "twice",
    r"attempting free|Invalid free": "not heap",
    "alloc-dealloc-mismatch|Mismatched free": "mismatch",
    "param-overlap|Source and destination overlap": "overlap",
    "stack-overflow": "recursion",
    "SEGV|unknown-crash|Invalid (read|write)": "wild",
    "Conditional jump|Use of uninitialised": "unset",
}


@dataclass(frozen=True)
class Frame:
    function: str
    file: str  # as the project names it. Empty for a library's code, or the grader's.
    line: int


@dataclass(frozen=True)
class Report:
    kind: Kind
    stacks: tuple[tuple[Frame, ...], ...]  # where it happened, then where the memory came from
    writes: bool = False
    size: str = ""  # of a leak, in bytes
    variable: str = ""


def flags(watcher: Watcher) -> tuple[str, ...]:
    # Some kernels would load a movable program where the sanitizer keeps its own memory.
    sanitizing = ("-fsanitize=address", "-no-pie") if watcher == "sanitizer" else ()
    return ("-gdwarf-4", "-fno-builtin", *sanitizing) if watcher else ()


def watched(launch: Launch, watcher: Watcher) -> Launch:
    if watcher == "sanitizer":
        limits = replace(launch.limits, only_reserves=True)
        return replace(launch, env={"ASAN_OPTIONS": _ASAN_OPTIONS}, limits=limits, slowness=4)
    if watcher == "valgrind":
        valgrind = VALGRIND.require()
        return replace(
            launch,
            argv=(str(valgrind), *_VALGRIND_OPTIONS.split(), *launch.argv),
            readable=(*launch.readable, *{valgrind.resolve().parent.parent} - {Path("/usr")}),
            limits=replace(launch.limits, memory_mb=1024, only_reserves=True),
            slowness=40,
        )
    return launch


def is_whole(log: str) -> bool:
    """Whether Valgrind saw the program to its end."""
    return "ERROR SUMMARY" in log


def reports_in(log: str, files: Collection[str]) -> Iterator[Report]:
    if error := re.search(r"ERROR: AddressSanitizer: .*", log):
        variable = re.search(r"'(\w+)'.* <== Memory access|global variable '(\w+)'", log)
        stacks = _stacks(re.split(r"\n(?=#0\|)", log), _ASAN_FRAME, files)
        name = (variable[1] or variable[2]) if variable else ""
        if kind := _kind(error[0]):
            yield Report(kind, stacks, "WRITE" in log, variable=name)
        return
    for block in re.sub(r"(?m)^==\d+== ?", "", log).split("\n\n"):
        stacks = _stacks(re.split(r"\n(?=\s+at 0x)", block), _VALGRIND_FRAME, files)
        if leak := _LEAK.search(block):
            yield Report("lost" if "lost" in leak[2] else "kept", stacks, size=leak[1])
        elif stacks and (kind := _kind(block)):
            yield Report(kind, stacks, "Invalid write" in block)


def _kind(text: str) -> Kind | None:
    return next((kind for pattern, kind in _KINDS.items() if re.search(pattern, text)), None)


def _stacks(
    texts: list[str], frame: re.Pattern[str], files: Collection[str]
) -> tuple[tuple[Frame, ...], ...]:
    def own(path: str) -> str:
        """A build's folder is named by a number. The library's sources lie elsewhere."""
        path = posixpath.normpath(path)
        fitting = (n for n in files if path == n or re.search(rf"/\d/{re.escape(n)}$", path))
        return max(fitting, key=len, default="")

    found = (
        tuple(Frame(name, own(path), int(line or 0)) for name, path, line in frame.findall(text))
        for text in texts
    )
    return tuple(filter(None, found))
