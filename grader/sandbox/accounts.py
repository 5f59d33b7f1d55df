"""Lends each job that root starts a user id of its own, with no entry in /etc/passwd."""

import os
import random
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.errors import GraderError
from grader.sandbox.job import Job
from grader.sandbox.view import is_inside

# Ids that distributions and directory services leave free. A rootless container has only the last.
_FREE_IDS = (range(2_100_000_000, 2_140_000_000), range(61_000, 65_000))


@dataclass(frozen=True)
class Account:
    id: int  # of the user, and of its own group
    groups: tuple[int, ...]


def temporary_folder() -> Path:
    return Path(tempfile.gettempdir()).resolve()


@contextmanager
def lend_account(job: Job) -> Iterator[Account]:
    """It owns the scratch folder meanwhile, and can read the job's other temporary files."""
    user = random.SystemRandom().choice(free_ids()[::2])
    groups: set[int] = set()
    for path in (job.scratch, *map(Path.resolve, job.readable)):
        if is_inside(path.parent, [temporary_folder()]):
            groups |= _share(path, with_contents=path != job.scratch)
    owner = job.scratch.stat()
    _give(job.scratch, user, user)
    try:
        yield Account(user, tuple(sorted(groups)))
    finally:
        with suppress(OSError):
            if job.keep_output:
                _give(job.scratch, owner.st_uid, owner.st_gid)
            os.chown(job.scratch, owner.st_uid, owner.st_gid)


@cache
def free_ids() -> range:
    maps = [Path("/proc/self", name) for name in ("uid_map", "gid_map")]
    for ids in _FREE_IDS:
        if all(_is_mapped(ids, path) for path in maps if path.exists()):
            return ids
    raise GraderError(
        "This container has no user but root, and students' code never runs as root. "
        "Run the grader as an ordinary user."
    )


def _is_mapped(ids: range, id_map: Path) -> bool:
    rows = (map(int, line.split()) for line in id_map.read_text().splitlines())
    return any(first <= ids.start and ids.stop <= first + count for first, _, count in rows)


def _share(path: Path, with_contents: bool) -> set[int]:
    """Open the way to a private temporary path for some groups, which are returned.

    Each folder in the temporary folder has a group of its own, worked out from its inode. So jobs
    of one hand-in agree on it without any record, and jobs of another are not in it.
    """
    temporary = temporary_folder()
    top = temporary / path.relative_to(temporary).parts[0]
    group, outer_group = _group_for(top), _group_for(temporary)
    _allow(temporary, outer_group, stat.S_IXOTH)
    for folder in path.parents:
        if is_inside(folder, [top]):
            _allow(folder, group, stat.S_IXOTH)
    if with_contents:
        for item in _tree(path):
            mode = item.lstat().st_mode
            _allow(item, group, stat.S_IROTH | (stat.S_IXOTH if mode & stat.S_IXUSR else 0))
    return {group, outer_group}


def _group_for(folder: Path) -> int:
    ids = free_ids()[1::2]
    return ids[folder.stat().st_ino % len(ids)]


def _allow(path: Path, group: int, access: int) -> None:
    """Give the group this access, written as for others, unless everyone has it."""
    status = path.lstat()
    if not stat.S_ISLNK(status.st_mode) and status.st_mode & access != access:
        kept = status.st_mode & (0o1777 if status.st_gid == group else 0o1707)
        os.chown(path, -1, group)
        os.chmod(path, kept | access << 3)


def _give(root: Path, user: int, group: int) -> None:
    for path in _tree(root):
        os.lchown(path, user, group)


def _tree(root: Path) -> Iterator[Path]:
    yield root
    for folder, folders, files in os.walk(root):
        yield from (Path(folder, name) for name in (*folders, *files))
