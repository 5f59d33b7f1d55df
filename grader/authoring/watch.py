"""`grader check --watch`: marks again whenever the hand-in is saved."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from grader.errors import GraderError

_LOOK_EVERY_SECONDS = 0.3
_MOST_FILES = 5000
_NOT_WORK = ("__pycache__", "CMakeFiles", "node_modules", "venv")
_LITTER = ("~", "#", ".swp", ".tmp", ".o", ".class", ".pyc")

Snapshot = dict[str, tuple[int, int]]


def watch(path: Path, mark: Callable[[], int]) -> int:
    """Call `mark` now and after each change, until Ctrl-C. Returns its last exit status."""
    if not path.exists():
        raise GraderError(f"There is no file or folder at {path}.")
    status = 2
    try:
        while True:
            # Taken before marking, so that a save made meanwhile is not missed.
            marked = _snapshot(path)
            if sys.stdout.isatty():
                print("\x1b[2J\x1b[H", end="")
            try:
                status = mark()
            except GraderError as error:
                status = 2
                print(f"grader: {error}", file=sys.stderr)
            sys.stdout.flush()
            print(f"Watching {path}. Save to mark again; Ctrl-C stops.", file=sys.stderr)
            _wait_for_change(path, marked)
    except KeyboardInterrupt:
        return status


def _wait_for_change(path: Path, marked: Snapshot) -> None:
    """Editors save in several steps, so a change counts once it has held still."""
    previous = marked
    while True:
        time.sleep(_LOOK_EVERY_SECONDS)
        now = _snapshot(path)
        if now != marked and now == previous:
            return
        previous = now


def _snapshot(path: Path) -> Snapshot:
    files = [str(path)] if path.is_file() else []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = sorted(n for n in subfolders if n[0] != "." and n not in _NOT_WORK)
        files += [os.path.join(folder, n) for n in names if n[0] != "." and not n.endswith(_LITTER)]
        if len(files) > _MOST_FILES:
            break
    own_output = _output_files()
    snapshot = {}
    for file in files:
        try:
            stat = os.stat(file)
        except OSError:
            continue
        if (stat.st_dev, stat.st_ino) not in own_output:
            snapshot[file] = stat.st_mtime_ns, stat.st_size
    return snapshot


def _output_files() -> set[tuple[int, int]]:
    """A report that is redirected into the watched folder must not set off the next."""
    return {(stat.st_dev, stat.st_ino) for stat in map(os.fstat, (1, 2))}
