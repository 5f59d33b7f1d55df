"""Copies of the grader's tools, for an account that cannot reach the originals.

Root's Python and cache are often under /root, which no other account may enter. Only such tools
are copied: students' work is always in the temporary folder, and is shared where it lies.
"""

import fcntl
import hashlib
import os
import re
import shutil
import stat
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from grader.errors import GraderError
from grader.sandbox.accounts import temporary_folder
from grader.sandbox.job import Job
from grader.sandbox.view import is_inside

_PLACES = (Path("/var/cache/grader-sandbox"), Path("/tmp/grader-sandbox"))
_NEVER_NEEDED = shutil.ignore_patterns("*-packages", "test", "idlelib", "config-3*", "*.opt-?.pyc")


def is_reachable(path: Path) -> bool:
    """Whether any account can pass through the folders above it."""
    folders = {*path.parents, *path.resolve().parents}
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in folders)


def is_public(path: Path) -> bool:
    """Judged by the path and what is directly in it: a whole tree would take too long."""
    return all(status.st_mode & stat.S_IROTH for _, status in _outline(path))


def mirror_unreachable(job: Job, hidden: Sequence[Path], barred: Sequence[Path] = ()) -> Job:
    """For sandboxes that leave the file system as it is. `barred` folders cannot be entered."""
    temporary = temporary_folder()
    if not is_reachable(temporary if is_inside(job.scratch, [temporary]) else job.scratch):
        raise GraderError(
            f"No account but root can reach {job.scratch}. Set TMPDIR to a folder such as /tmp."
        )
    closed = [
        path
        for path in job.readable
        if not (is_reachable(path) and is_public(path)) or is_inside(path.resolve(), barred)
    ]
    return mirror(job, closed, hidden)


def mirror(job: Job, paths: Sequence[Path], hidden: Sequence[Path]) -> Job:
    """The job, using copies of these readable paths."""
    paths = [path for path in paths if not is_inside(path.resolve(), [temporary_folder()])]
    if not paths:
        return job
    place = _place()
    copies = {path: Path(f"{place}/files{os.path.normpath(path)}") for path in paths}
    for path, copy in copies.items():
        if not is_inside(path.parent, paths):
            _refresh(path, copy, place, hidden)
    names = "|".join(re.escape(str(path)) for path in sorted(paths, reverse=True))
    original = re.compile(rf"(?:^|(?<=[\s:=,@])|(?<=^-[IL]))(?:{names})(?![^/\s:,])")

    def renamed(text: str) -> str:
        return original.sub(lambda match: str(copies[Path(match[0])]), text)

    env = {name: renamed(value) for name, value in job.env.items()}
    # A program finds its own libraries by a path that was fixed when it was built.
    libraries = sorted({str(copy.parent) for copy in copies.values() if ".so" in copy.suffixes})
    if libraries:
        env["LD_LIBRARY_PATH"] = ":".join(filter(None, (*libraries, env.get("LD_LIBRARY_PATH"))))
    readable = tuple(copies.get(path, path) for path in job.readable)
    return replace(job, argv=tuple(map(renamed, job.argv)), readable=readable, env=env)


def _place() -> Path:
    for place in _PLACES:
        with suppress(OSError):
            _make_public_folder(place)
            status = place.lstat()
            is_ours = status.st_uid == 0 and status.st_mode == stat.S_IFDIR | 0o755
            if is_ours and os.access(place, os.W_OK) and is_reachable(place):
                return place
    raise GraderError(f"The sandbox needs to keep copies of the grader's tools in {_PLACES[0]}.")


def _refresh(path: Path, copy: Path, place: Path, hidden: Sequence[Path]) -> None:
    outline = [(name, status.st_size, status.st_mtime_ns) for name, status in _outline(path)]
    version = hashlib.sha256(repr(outline).encode()).hexdigest()
    stamp = place / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:24]}.version"
    with stamp.open("a+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        if file.read() == version and copy.exists():
            return
        file.truncate(0)
        _copy(path, copy, hidden)
        file.write(version)


def _outline(path: Path) -> list[tuple[str, os.stat_result]]:
    found = [("", path.stat())]
    if path.is_dir():
        with os.scandir(path) as entries:
            found += [
                (entry.name, entry.stat(follow_symlinks=False))
                for entry in entries
                if entry.name != "__pycache__" and not entry.name.endswith("-packages")
            ]
    return sorted(found, key=lambda item: item[0])


def _copy(path: Path, copy: Path, hidden: Sequence[Path]) -> None:
    def left_out(folder: str, names: list[str]) -> set[str]:
        real = Path(folder).resolve()
        return _NEVER_NEEDED(folder, names) | {p.name for p in hidden if p.parent == real}

    for folder in reversed(copy.parents):
        _make_public_folder(folder)
    if path.is_dir():
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(path, copy, symlinks=True, ignore=left_out)
    else:
        Path(shutil.copy2(path, f"{copy}.new")).replace(copy)  # another job may be using it
    for item in (copy, *copy.rglob("*")):
        if not item.is_symlink():
            item.chmod(0o755 if item.stat().st_mode & stat.S_IXUSR else 0o644)


def _make_public_folder(folder: Path) -> None:
    with suppress(FileExistsError):
        folder.mkdir()
        folder.chmod(0o755)
