"""Shuts one user out of a file or folder for a while, by an entry in its access control list."""

import errno
import fcntl
import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.sandbox.accounts import free_ids

_ATTRIBUTE = "system.posix_acl_access"
_HEADER = struct.pack("<I", 2)
_ENTRY = struct.Struct("<HHI")
_LOCK = struct.Struct("hhqqi4x")
_OWNER, _USER, _OWNING_GROUP, _GROUP, _MASK, _OTHERS = 1, 2, 4, 8, 16, 32
_NOBODY = 0xFFFFFFFF

Entries = dict[tuple[int, int], int]  # permissions by kind and id


@contextmanager
def barring(user: int, path: Path) -> Iterator[None]:
    """Nobody else's access changes. Raises OSError if the file system cannot do it."""
    file = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        # A lock on the byte at the user's id shows other graders that this entry is in use.
        _lock_byte(file, fcntl.F_OFD_SETLK, fcntl.F_RDLCK, user)
        with _editing(file) as entries:
            entries[_USER, user] = 0
            # The kernel passes over a list whose mask is empty.
            entries.setdefault((_MASK, _NOBODY), entries[_OWNING_GROUP, _NOBODY] or 1)
        try:
            yield
        finally:
            with suppress(OSError), _editing(file) as entries:
                _remove_unused(entries, file)
    finally:
        os.close(file)


def _remove_unused(entries: Entries, file: int) -> None:
    """This job's entry, and any that a killed grader left."""
    for (kind, user), access in list(entries.items()):
        is_lent = kind == _USER and access == 0 and user in free_ids()
        if is_lent and _lock_byte(file, fcntl.F_OFD_GETLK, fcntl.F_WRLCK, user) == fcntl.F_UNLCK:
            del entries[kind, user]
    if not any(kind in (_USER, _GROUP) for kind, _ in entries):
        entries.pop((_MASK, _NOBODY), None)


def _lock_byte(file: int, command: int, kind: int, position: int) -> int:
    """The kind of lock that results, or that another open file holds there."""
    answer = fcntl.fcntl(file, command, _LOCK.pack(kind, os.SEEK_SET, position, 1, 0))
    return int(_LOCK.unpack(answer)[0])


@contextmanager
def _editing(file: int) -> Iterator[Entries]:
    fcntl.flock(file, fcntl.LOCK_EX)  # other graders edit the same lists
    try:
        entries = _read(file)
        yield entries
        packed = (_ENTRY.pack(kind, entries[kind, who], who) for kind, who in sorted(entries))
        os.setxattr(file, _ATTRIBUTE, _HEADER + b"".join(packed))
    finally:
        fcntl.flock(file, fcntl.LOCK_UN)


def _read(file: int) -> Entries:
    try:
        packed = os.getxattr(file, _ATTRIBUTE)[len(_HEADER) :]
    except OSError as error:
        if error.errno != errno.ENODATA:
            raise
        mode = os.fstat(file).st_mode
        shifts = {_OWNER: 6, _OWNING_GROUP: 3, _OTHERS: 0}
        return {(kind, _NOBODY): mode >> shift & 7 for kind, shift in shifts.items()}
    return {(kind, who): access for kind, access, who in _ENTRY.iter_unpack(packed)}
