"""A folder that takes files under untrusted names, and lets none land outside it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from grader.intake.limits import DEEPEST_FOLDER, Budget, PastLimit

_LONGEST_NAME = 240  # bytes; file systems allow 255, which leaves room for " (2)"
_LONGEST_PATH = 700
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def safe_name(name: str) -> str:
    """A relative path with forward slashes, no `..`, and nothing that cannot be printed."""
    name = re.sub(r"^[A-Za-z]:(?=[/\\])", "", name).replace("\\", "/")
    name = unicodedata.normalize("NFC", _UNPRINTABLE.sub("_", name))
    return "/".join(_shorten(part) for part in name.split("/") if part not in ("", ".", ".."))


def _shorten(part: str) -> str:
    if len(part.encode()) <= _LONGEST_NAME:
        return part
    return part.encode()[: _LONGEST_NAME - 80].decode(errors="ignore") + part[-20:]


class Destination:
    def __init__(
        self,
        root: Path,
        budget: Budget,
        wanted: Callable[[str, int], bool] = lambda name, size: True,
    ) -> None:
        """`wanted` says, from a file's name and size, whether to write it."""
        self.root = root
        self.budget = budget
        self.files: list[str] = []
        self.left_out: list[str] = []
        self.links: list[str] = []  # and devices and pipes: none is ever made or followed
        self._wanted = wanted
        self._folders: dict[PurePosixPath, PurePosixPath] = {}
        self._clashes: Counter[PurePosixPath] = Counter()
        root.mkdir(parents=True, exist_ok=True)

    def add_file(self, name: str, size: int, chunks: Iterable[bytes]) -> None:
        """`chunks` is read only if the file is wanted."""
        path = PurePosixPath(self._admit(name) or "unnamed")
        if not self._wanted(str(path), size):
            self.left_out.append(str(path))
            return
        self.budget.count_written(size)
        path = self.free_name(self._folder(path.parent) / path.name)
        written = 0
        with (self.root / path).open("xb") as file:
            for chunk in chunks:
                written += len(chunk)
                self.budget.count_written(min(len(chunk), max(0, written - size)))
                file.write(chunk)
        self.files.append(str(path))

    def add_folder(self, name: str) -> None:
        """Even an empty folder is kept: in a class's download it is a student's hand-in."""
        if (path := self._admit(name)) and self._wanted(f"{path}/", 0):
            self._folder(PurePosixPath(path))

    def add_link(self, name: str) -> None:
        self.links.append(self._admit(name))

    def free_name(self, path: PurePosixPath) -> PurePosixPath:
        """`path`, numbered if it is taken, so that no file replaces another."""
        free = path
        while (self.root / free).exists() or (self.root / free).is_symlink():
            self._clashes[path] += 1
            free = path.with_name(f"{path.stem} ({self._clashes[path] + 1}){path.suffix}")
        return free

    def _admit(self, name: str) -> str:
        self.budget.count_entry()
        name = safe_name(name)
        if name.count("/") > DEEPEST_FOLDER or len(name.encode()) > _LONGEST_PATH:
            raise PastLimit(
                f"The path {name[:60]}... is past the limit of {DEEPEST_FOLDER} folders "
                f"or {_LONGEST_PATH} bytes"
            )
        return name

    def _folder(self, path: PurePosixPath) -> PurePosixPath:
        """Make the folder, under another name if a file has taken its own."""
        if path.name and path not in self._folders:
            made = self._folder(path.parent) / path.name
            if (self.root / made).is_symlink() or not (self.root / made).is_dir():
                made = self.free_name(made)
                self.budget.count_written(4096)
                (self.root / made).mkdir()
            self._folders[path] = made
        return self._folders.get(path, path)
