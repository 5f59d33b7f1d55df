"""Unpacks zip and tar archives in bounded time, memory and disk."""

import io
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from grader.errors import GraderError, HandInError, is_machine_fault
from grader.intake.destination import Destination, safe_name
from grader.intake.limits import (
    CLASS_LIMITS,
    HANDIN_LIMITS,
    ArchiveLimits,
    Budget,
    PastLimit,
    megabytes,
)

__all__ = ["CLASS_LIMITS", "HANDIN_LIMITS", "ArchiveLimits", "extract", "is_archive", "unpack"]

ARCHIVE_SUFFIXES = (
    *(".zip", ".zipx", ".pdez", ".tar", ".tgz", ".gz", ".tbz", ".tbz2", ".bz2", ".txz", ".xz"),
    *(".rar", ".7z", ".zst", ".sit", ".sitx", ".cab"),
)
# Zip files by construction, but nobody packs a hand-in as one.
_NOT_ARCHIVES = (
    *(".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".pages", ".numbers", ".key", ".epub"),
    *(".jar", ".whl", ".egg", ".apk", ".xps", ".oxps", ".vsdx", ".sb3", ".svgz", ".npz"),
)
_SIGNATURES = {
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
    b"PK\x07\x08": "zip",
    b"\x1f\x8b\x08": "gzip",
    **{b"BZh%d1AY" % level: "bz2" for level in range(1, 10)},
    b"\xfd7zXZ\x00": "lzma",
    b"Rar!\x1a\x07": "RAR",
    b"7z\xbc\xaf\x27\x1c": "7-Zip",
    b"\x28\xb5\x2f\xfd": "Zstandard",
    b"MSCF\x00": "Cabinet",
    b"StuffIt": "StuffIt",
}
_CHUNK = 1 << 16
_INDEX_BYTES_PER_ENTRY = 250
_LARGEST_TAR_HEADER = 64_000
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, struct.error, EOFError, OSError),
    *(ValueError, OverflowError, IndexError, NotImplementedError, RecursionError),
)
_ZIP_AGAIN = "Make an ordinary .zip of the folder, and use that."


def is_archive(path: Path) -> bool:
    """Whether it is named as an archive or begins as one, even one that cannot be unpacked."""
    name = path.name.lower()
    if not path.is_file() or name.endswith(_NOT_ARCHIVES):
        return False
    return name.endswith(ARCHIVE_SUFFIXES) or _format(path) is not None


def extract(archive: Path, into: Path, limits: ArchiveLimits = HANDIN_LIMITS) -> list[str]:
    """Unpack every ordinary file, and give their paths below `into`.

    Links are left out, and archives inside stay packed. Raises HandInError if the archive is
    damaged, encrypted, unsupported or past the limits.
    """
    try:
        destination = Destination(into, Budget(safe_name(archive.name), limits))
        unpack(archive, destination)
    except OSError as error:
        raise GraderError(f"{archive} cannot be unpacked: {error.strerror}.") from error
    return sorted(destination.files)


def unpack(archive: Path, destination: Destination) -> None:
    """An OSError from here is the machine's, such as a full disk, and not the archive's."""
    name, size = safe_name(archive.name), archive.stat().st_size
    largest = destination.budget.limits.archive_bytes
    if size > largest:
        raise PastLimit(f"{name} is larger than the limit of {megabytes(largest)}")
    if size == 0:
        raise HandInError(f"{name} is empty (0 bytes). {_ZIP_AGAIN}", needs_person=False)
    kind = _format(archive)
    with archive.open("rb") as file:
        if kind == "zip" or (kind is None and _has_zip_index(file)):
            _unpack_zip(file, name, destination)
        elif kind == "tar":
            _unpack_tar(file, name, destination)
        elif kind in ("gzip", "bz2", "lzma"):
            _unpack_compressed(import_module(kind).open(file), name, destination)
        elif kind:
            raise HandInError(f"{name} is a {kind} archive, which is not supported. {_ZIP_AGAIN}")
        else:
            raise HandInError(
                f"{name} is damaged, or is not an archive: renaming a file does not make it one. "
                f"{_ZIP_AGAIN}"
            )


def _format(path: Path) -> str | None:
    with path.open("rb") as file:
        head = file.read(tarfile.BLOCKSIZE)
    if _is_tar(head):
        return "tar"
    return next((kind for start, kind in _SIGNATURES.items() if head.startswith(start)), None)


def _is_tar(head: bytes) -> bool:
    return head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head[:257]


def _has_zip_index(file: IO[bytes]) -> bool:
    with suppress(*_DAMAGE):
        return zipfile.is_zipfile(file)
    return False


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """Goes around reading alone, so that a failure to write is never blamed on the archive."""
    try:
        yield
    except Exception as error:
        is_damage = isinstance(error, _DAMAGE) or type(error).__name__ == "LZMAError"
        if not is_damage or is_machine_fault(error):
            raise
        raise HandInError(f"{name} is damaged or incomplete. {_ZIP_AGAIN}") from error


def _chunks(name: str, opener: Callable[..., Any], *arguments: object) -> Iterator[bytes]:
    with _reading(name), opener(*arguments) as file:
        while chunk := file.read(_CHUNK):
            yield chunk


class _Rationed(io.RawIOBase):
    """zipfile and tarfile hold in memory as much of an index or header as it claims to have."""

    def __init__(self, file: IO[bytes], refusal: Exception) -> None:
        self.ration: int | None = None
        self._file = file
        self._refusal = refusal

    def read(self, size: int = -1) -> bytes:
        if self.ration is None:
            return self._file.read(size)
        data = self._file.read(size if 0 <= size <= self.ration else self.ration + 1)
        self.ration -= len(data)
        if self.ration < 0:
            raise self._refusal
        return data

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._file.tell()


def _unpack_zip(file: IO[bytes], name: str, destination: Destination) -> None:
    budget = destination.budget
    source = _Rationed(file, budget.too_many_entries())
    source.ration = budget.limits.entries * _INDEX_BYTES_PER_ENTRY + 2 * _CHUNK
    with _reading(name):
        archive = zipfile.ZipFile(source)
    source.ration = None
    if len(archive.infolist()) > budget.limits.entries:
        raise budget.too_many_entries()
    for entry in archive.infolist():
        path = _zip_name(entry)
        if path.endswith(("/", "\\")) or (entry.external_attr & 0x10 and not entry.file_size):
            destination.add_folder(path)
        elif stat.S_ISLNK(entry.external_attr >> 16):
            destination.add_link(path)
        else:
            destination.add_file(path, entry.file_size, _zip_chunks(archive, entry, name))


def _zip_name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without the flag that says so."""
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _zip_chunks(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> Iterator[bytes]:
    if entry.flag_bits & 1:
        raise HandInError(f"{name} is encrypted. Make the .zip again without a password.")
    # zipfile expands the other methods with no bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise HandInError(f"{name} is compressed in a way that is not supported. {_ZIP_AGAIN}")
    yield from _chunks(name, archive.open, entry)


def _unpack_compressed(file: IO[bytes], name: str, destination: Destination) -> None:
    with _reading(name):
        head = file.read(tarfile.BLOCKSIZE)
        file.seek(0)
    if _is_tar(head):
        _unpack_tar(file, name, destination)
    elif head.strip(b"\0"):
        destination.add_file(Path(name).stem, 0, _chunks(name, lambda: file))


def _unpack_tar(file: IO[bytes], name: str, destination: Destination) -> None:
    source = _Rationed(file, tarfile.ReadError("header too large"))
    source.ration = _LARGEST_TAR_HEADER
    with _reading(name):
        archive = tarfile.TarFile(fileobj=source, encoding="utf-8")
    position = 0
    while True:
        source.ration = _LARGEST_TAR_HEADER
        with _reading(name):
            entry = archive.next()
            if entry is None:
                _check_tar_ending(file, archive.offset)
                return
            if entry.size < 0 or archive.offset <= position or len(archive.pax_headers) > 100:
                raise tarfile.ReadError("impossible header")
        source.ration = None
        archive.members.clear()  # type: ignore[attr-defined]
        destination.budget.count_scanned(archive.offset - position)
        position = archive.offset
        if entry.isdir():
            destination.add_folder(entry.name)
        elif entry.isfile():
            destination.add_file(entry.name, entry.size, _chunks(name, archive.extractfile, entry))
        else:
            destination.add_link(entry.name)


def _check_tar_ending(file: IO[bytes], offset: int) -> None:
    """tarfile takes a bad or missing header for the end, which would lose files in silence."""
    file.seek(offset)
    tail = file.read(16 * _CHUNK)  # reaching the end also checks a compressed tar's checksum
    if len(tail) < tarfile.BLOCKSIZE or tail[: tarfile.BLOCKSIZE].strip(b"\0"):
        raise tarfile.ReadError("no end marker")
