"""Files that are whole or absent, however the grader is stopped, and as private as their folder."""

import contextlib
import fcntl
import hashlib
import json
import os
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from grader.classroom.store.records import FORMAT
from grader.errors import GraderError

Stored = TypeVar("Stored", bound=BaseModel)
DRAFT_PREFIX = ".draft-"


def _access_within(folder: Path) -> tuple[int, int]:
    """The permissions and the group (or -1) for what is made in `folder`.

    A group that has only what everyone has, as with 755, was not chosen to share with.
    """
    found = folder.stat()
    mode = found.st_mode
    if mode & stat.S_IWOTH and not mode & stat.S_ISVTX:
        return 0o777, -1
    if mode & stat.S_ISGID or (mode >> 3 & 0o7) != (mode & 0o7):
        return 0o700 | mode & 0o070, found.st_gid if mode & 0o070 else -1
    return 0o700, -1


def _share(target: Path | int, access: tuple[int, int], *, is_folder: bool = False) -> None:
    mode, group = access
    # Another marker's file, or a file system without permissions, stays as it is.
    with contextlib.suppress(OSError):
        if group != -1:
            os.chown(target, -1, group)
    with contextlib.suppress(OSError):
        inherited = stat.S_ISGID if group != -1 else 0
        os.chmod(target, mode | inherited if is_folder else mode & 0o666)


def make_folder(path: Path, *, private: bool = False) -> None:
    """A new folder is its owner's alone, unless its parent is shared and it is not `private`."""
    if not path.is_dir():
        make_folder(path.parent, private=private)
        path.mkdir(0o700, exist_ok=True)
        if not private:
            _share(path, _access_within(path.parent), is_folder=True)


def share_like_parent(tree: Path) -> None:
    """Gives a file, or a folder and all in it, the permissions for what is made beside it."""
    access = _access_within(tree.parent)
    for path in (tree, *(tree.rglob("*") if tree.is_dir() else ())):
        if not path.is_symlink():
            _share(path, access, is_folder=path.is_dir())


def is_shared_like_parent(folder: Path) -> bool:
    (mode, group), found = _access_within(folder.parent), folder.stat()
    return found.st_mode & 0o777 == mode and group in (-1, found.st_gid)


def write_whole(path: Path, content: str | bytes, *, durable: bool = False) -> None:
    """`durable` also survives a power cut: it is for what cannot be worked out again."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        make_folder(path.parent)
        descriptor, draft = tempfile.mkstemp(prefix=DRAFT_PREFIX, dir=path.parent)
        try:
            with open(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                _share(descriptor, _access_within(path.parent))
                if durable:
                    os.fsync(descriptor)
            os.replace(draft, path)
            if durable:
                _sync_folder(path.parent)
        except BaseException:
            with contextlib.suppress(OSError):
                os.unlink(draft)
            raise
    except OSError as error:
        raise GraderError(f"{path} cannot be written: {error.strerror}.") from error


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # some file systems cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read_bytes(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise GraderError(f"{path} cannot be read: {error.strerror}.") from error


def identity(path: Path) -> str:
    """Changes when the file is written; empty if there is none."""
    try:
        found = os.stat(path)
    except OSError:
        return ""
    return f"{found.st_ino}:{found.st_size}:{found.st_mtime_ns}"


def digest_of(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()


def read_record(path: Path, kind: type[Stored]) -> Stored | None:
    """None if there is no such file."""
    if (content := read_bytes(path)) is None:
        return None
    with understanding(path):
        data = json.loads(content)
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise later_format(path, data["format"], FORMAT)
        return kind.model_validate(data)


def later_format(path: Path, found: object, known: int) -> GraderError:
    return GraderError(
        f"{path} is in format {found}, and this grader reads format {known}. Upgrade the grader."
    )


@contextlib.contextmanager
def understanding(path: Path) -> Iterator[None]:
    """Content that does not parse, or does not fit its record, is told as damage."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except ValueError as error:
        raise Damaged(path, str(error)) from error


class Damaged(GraderError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} is damaged ({cause}). Repair it, or restore it from a backup.")
        self.cause = cause


class Busy(GraderError):
    """Another process holds the lock."""


@contextlib.contextmanager
def locked(path: Path, refusal: str | None = None) -> Iterator[None]:
    """Waits for the lock; or, given a `refusal`, raises that at once if another holds it."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        _share(descriptor, _access_within(path.parent))
    except OSError as error:
        raise GraderError(f"{path.parent} cannot be written: {error.strerror}.") from error
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (fcntl.LOCK_NB if refusal else 0))
        except BlockingIOError as error:
            raise Busy(refusal) from error
        yield
    finally:
        os.close(descriptor)
