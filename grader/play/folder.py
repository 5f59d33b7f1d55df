"""A program's working folder: as new for each game, and watched for what is written in it.

The program can put a link anywhere in it, so nothing here follows one.
"""

import hashlib
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

_MOST_KEPT = 16_000_000  # of the bytes that one game writes
_LONG_AGO = 1_600_000_000 * 10**9  # a given file's time, so that any write to it shows
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW

_FONT_FILE = re.compile(r"\.java|\+~JF\d+\.tmp")  # the JVM's own, which outlive a game

Content = Path | bytes
_Stamp = tuple[int, ...]


@dataclass(frozen=True)
class Written:
    """A file that a program made or wrote to."""

    size: int
    digest: str
    data: bytes | None = field(compare=False, repr=False)  # None if there was too much to keep
    is_as_given: bool = False  # it was there from the start, with this content


class WorkingFolder:
    def __init__(self, parent: Path) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="run-", dir=parent))
        self._given: dict[str, tuple[Content, _Stamp]] = {}
        self._read: dict[str, tuple[_Stamp, Written]] = {}

    def reset(self, files: Mapping[str, Content]) -> None:
        """Leave just these. Raises OSError if the last game has made that impossible."""
        folders = {str(parent) for name in files for parent in PurePosixPath(name).parents}
        kept: dict[str, tuple[Content, _Stamp]] = {}
        for name, status in reversed(list(self._entries())):
            if name in files and self._given.get(name) == (files[name], _stamp(status)):
                kept[name] = self._given[name]
            elif not (name in folders and stat.S_ISDIR(status.st_mode)):
                with self._folder_of(name) as (folder, leaf):
                    (os.rmdir if stat.S_ISDIR(status.st_mode) else os.unlink)(leaf, dir_fd=folder)
        self._given = {
            name: kept.get(name) or (content, self._place(name, content))
            for name, content in files.items()
        }
        self._read = {}

    def written(self) -> dict[str, Written]:
        found: dict[str, Written] = {}
        room = _MOST_KEPT
        with suppress(PermissionError, FileNotFoundError):  # it has closed a folder, or runs on
            for name, status in self._entries():
                stamp, (content, given) = _stamp(status), self._given.get(name, (None, None))
                if stat.S_ISREG(status.st_mode) and stamp != given:
                    if name not in self._read or self._read[name][0] != stamp:
                        self._read[name] = stamp, self._written(name, content, room)
                    found[name] = self._read[name][1]
                    room -= len(found[name].data or b"")
        return found

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def _entries(self) -> Iterator[tuple[str, os.stat_result]]:
        """Each folder comes before what is in it."""
        folders = [""] if os.listdir(self.path) else []  # it is mostly empty, and asked every turn
        for prefix in folders:
            with self._folder_of(f"{prefix}.") as (folder, _), os.scandir(folder) as listing:
                entries = sorted((e.name, e.stat(follow_symlinks=False)) for e in listing)
            for name, status in entries:
                if not prefix and _FONT_FILE.fullmatch(name):
                    continue
                yield prefix + name, status
                if stat.S_ISDIR(status.st_mode) and prefix.count("/") < 40:
                    folders.append(f"{prefix}{name}/")

    @contextmanager
    def _folder_of(self, name: str, make: bool = False) -> Iterator[tuple[int, str]]:
        *parents, leaf = name.split("/")
        with ExitStack() as opened:
            folder = os.open(self.path, _FOLDER)
            opened.callback(os.close, folder)
            for parent in parents:
                if make:
                    with suppress(FileExistsError):
                        os.mkdir(parent, dir_fd=folder)
                folder = os.open(parent, _FOLDER, dir_fd=folder)
                opened.callback(os.close, folder)
                if make:
                    self._hand_over(folder)
            yield folder, leaf

    def _place(self, name: str, content: Content) -> _Stamp:
        with self._folder_of(name, make=True) as (folder, leaf):
            descriptor = os.open(leaf, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder)
        with open(descriptor, "wb") as file:
            file.write(_bytes(content))
            file.flush()
            self._hand_over(descriptor)
            os.utime(descriptor, ns=(_LONG_AGO, _LONG_AGO))
            return _stamp(os.fstat(descriptor))

    def _hand_over(self, descriptor: int) -> None:
        """Root lends the program an account, which owns the folder meanwhile."""
        if os.geteuid() == 0:
            owner = self.path.stat()
            os.fchown(descriptor, owner.st_uid, owner.st_gid)

    def _written(self, name: str, given: Content | None, room: int) -> Written:
        with self._folder_of(name) as (folder, leaf):
            descriptor = os.open(leaf, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        with open(descriptor, "rb") as file:
            data = file.read() or b""  # the sandbox bounds a file's size
        is_as_given = given is not None and data == _bytes(given)
        digest = hashlib.sha256(data).hexdigest()[:32]
        return Written(len(data), digest, data if len(data) <= room else None, is_as_given)


def _bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns
