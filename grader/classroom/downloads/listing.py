"""The files of a download, whether it is a folder or an archive, read only on demand."""

import os
import stat
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO

from grader.classroom.people.names import printable
from grader.errors import GraderError, HandInError, is_machine_fault
from grader.intake.litter import is_system_file, tool_folder

_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


@dataclass(frozen=True, slots=True)
class Item:
    """A file, which can be opened; a link, which is never followed; or a folder."""

    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    is_link: bool = False
    dated: datetime | None = None

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_folder(self) -> bool:
        return self.open is None and not self.is_link

    def named(self, *parts: str) -> "Item":
        return replace(self, parts=parts)

    def head(self, size: int) -> bytes:
        """The first bytes, or none if it is damaged; that is reported when it is copied."""
        try:
            if self.open:
                with self.open() as file:
                    return file.read(size)
        except Exception as error:  # each decompressor raises errors of its own
            if is_machine_fault(error):
                raise
        return b""


@dataclass(frozen=True, slots=True)
class Branch:
    """A file or folder at the top of a download. A folder's items are named from inside it."""

    name: str
    file: Item | None
    items: Sequence[Item] = ()


def branches(items: Sequence[Item]) -> list[Branch]:
    files = [Branch(i.parts[0], i) for i in items if len(i.parts) == 1 and not i.is_folder]
    folders: dict[str, list[Item]] = {}
    for item in items:
        if len(item.parts) > 1:
            folders.setdefault(item.parts[0], []).append(item.named(*item.parts[1:]))
        elif item.is_folder:
            folders.setdefault(item.parts[0], [])
    found = files + [Branch(name, None, inside) for name, inside in folders.items()]
    return sorted(found, key=lambda branch: branch.name)


@contextmanager
def open_listing(path: Path, leave_out: Path | None = None) -> Iterator[list[Item]]:
    if path.is_dir():
        yield list(_walk(str(path.resolve()), str(leave_out.resolve()) if leave_out else ""))
    elif not path.is_file():
        raise GraderError(f"There is no file or folder at {path}.")
    elif zipfile.is_zipfile(path) and not path.name.lower().endswith(".tar"):
        try:
            archive = zipfile.ZipFile(path)
        except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
            if is_machine_fault(error):
                raise
            raise GraderError(f"{path} is damaged ({error}). Download it again.") from error
        with archive:
            yield list(zip_items(archive))
    else:
        with tempfile.TemporaryDirectory(prefix="grader-download-") as folder:
            _unpack(path, Path(folder, "files"))
            yield list(_walk(os.path.join(folder, "files"), ""))


def _unpack(path: Path, into: Path) -> None:
    from grader.intake.archives import CLASS_LIMITS, extract, is_archive

    if not is_archive(path):
        raise GraderError(
            f"{path} is neither a folder nor an archive. To mark one file, use `grader check`."
        )
    try:
        extract(path, into, CLASS_LIMITS)
    except HandInError as error:
        raise GraderError(str(error)) from error


def _walk(top: str, leave_out: str) -> Iterator[Item]:
    """Tools' folders, such as .git, are listed but not entered."""
    waiting: list[tuple[str, tuple[str, ...]]] = [(top, ())]
    while waiting:
        folder, parts = waiting.pop()
        try:
            with os.scandir(folder) as scan:
                found = list(scan)
        except OSError as error:
            if is_machine_fault(error):
                raise
            if not parts:
                raise GraderError(f"{folder} cannot be read: {error.strerror}.") from error
            yield Item((*parts, "_"), open=partial(_raise, error))
            continue
        for entry in found:
            here = (*parts, printable(entry.name))
            if is_system_file(entry.name) or entry.path == leave_out:
                continue
            if entry.is_symlink() and (parts or not os.path.exists(entry.path)):
                # A link at the top is the instructor's; one further in is a student's.
                yield Item(here, is_link=True)
            elif entry.is_dir():
                yield Item(here)
                if not tool_folder(f"{entry.name}/"):
                    waiting.append((entry.path, here))
            elif entry.is_file():
                status = entry.stat()
                dated = _date(time.localtime(status.st_mtime)[:6])
                yield Item(here, status.st_size, partial(_open, entry.path), dated=dated)


def _date(parts: tuple[int, int, int, int, int, int]) -> datetime | None:
    """Tools that keep no dates write 1970 or 1980."""
    with suppress(ValueError):
        return datetime(*parts) if parts[0] > 1980 else None
    return None


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _raise(error: OSError) -> IO[bytes]:
    raise error


def zip_items(archive: zipfile.ZipFile) -> Iterator[Item]:
    for info in archive.infolist():
        name = printable(_entry_name(info)).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", ".", ".."))
        if not parts or is_system_file("/".join(parts)):
            continue
        if folder := tool_folder("/".join(parts)):
            yield Item(parts[: folder.count("/")])
        elif name.endswith("/"):
            yield Item(parts)
        elif info.flag_bits & _ENCRYPTED or info.compress_type not in _BOUNDED_METHODS:
            raise GraderError(
                f"{archive.filename} is encrypted, or compressed in an unusual way. "
                "Unpack it yourself, and give the folder."
            )
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield Item(parts, is_link=True)
        else:
            dated = _date(info.date_time)
            yield Item(parts, info.file_size, partial(archive.open, info), dated=dated)


def _entry_name(info: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 names without saying so."""
    if info.flag_bits & _UTF8_NAMES:
        return info.filename
    try:
        return info.filename.encode("cp437").decode()
    except UnicodeError:
        return info.filename
