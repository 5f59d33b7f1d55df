"""A hand-in's files, for the person who marks its process work."""

import contextlib
import os
import tempfile
import threading
from pathlib import Path

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry
from grader.errors import GraderError, HandInError
from grader.intake.archives import extract, is_archive
from grader.intake.litter import is_litter

_MOST_LISTED = 300
_MOST_OPENED = 5


class FileBrowser:
    """Keeps the archives of one hand-in unpacked: the one being looked at."""

    def __init__(self, folder: ClassFolder) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._entry: Entry | None = None
        self._files: dict[str, Path] = {}

    def names(self, entry: Entry) -> list[str]:
        with self._lock:
            return sorted(self._open(entry))[:_MOST_LISTED]

    def read(self, entry: Entry, name: str) -> bytes | None:
        """`name` is looked up among the hand-in's files, and never used as a path."""
        with self._lock:
            path = self._open(entry).get(name)
            return path.read_bytes() if path else None

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
        self._scratch = self._entry = None

    def _open(self, entry: Entry) -> dict[str, Path]:
        if entry == self._entry:
            return self._files
        self.close()
        self._scratch = tempfile.TemporaryDirectory(prefix="grader-review-")
        root = self._folder.handin(entry)
        files = {entry.name: root} if root.is_file() else _files_in(root)
        archives = [name for name, path in files.items() if is_archive(path)]
        for number, name in zip(range(_MOST_OPENED), archives, strict=False):
            into = Path(self._scratch.name, str(number))
            with contextlib.suppress(HandInError, GraderError):  # the result says why
                extract(files[name], into)
                inner = {f"{name}/{file}": path for file, path in _files_in(into).items()}
                archives += [file for file, path in inner.items() if is_archive(path)]
                files |= inner
        self._entry, self._files = entry, files
        return files


def _files_in(root: Path) -> dict[str, Path]:
    paths = (Path(parent, name) for parent, _, names in os.walk(root) for name in names)
    files = {path.relative_to(root).as_posix(): path for path in paths if not path.is_symlink()}
    return {name: path for name, path in files.items() if not is_litter(name)}
