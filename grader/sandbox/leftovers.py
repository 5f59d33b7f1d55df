"""Removes the files that a job leaves behind."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

_OPEN_TO_ALL = ("/tmp", "/var/tmp", "/dev/shm", "/run/lock")


@contextmanager
def removing_new_files(scratch: Path) -> Iterator[None]:
    before = {folder: {*folders, *files} for folder, folders, files in os.walk(scratch)}
    try:
        yield
    finally:
        new: list[str] = []
        for folder, names in before.items():
            if os.path.realpath(folder) == folder:  # the job may have put a link in its place
                with suppress(OSError):
                    os.chmod(folder, os.stat(folder).st_mode | 0o700)
                    new += [f"{folder}/{name}" for name in os.listdir(folder) if name not in names]
        _remove(new)


def remove_strays(user: int, scratch: Path) -> None:
    """What a lent account left in the folders that everyone may write."""
    for folder in _OPEN_TO_ALL:
        strays = []
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.stat(follow_symlinks=False).st_uid == user:
                        strays.append(entry.path)
        _remove([path for path in strays if Path(path).resolve() != scratch])


def _remove(paths: Sequence[str]) -> None:
    """Unlike shutil.rmtree, rm copes with folders nested to any depth."""
    names = b"\0".join(map(os.fsencode, paths))
    if paths and not _for_each(names, "rm", "-rf"):
        folders = (path for path in paths if os.path.isdir(path) and not os.path.islink(path))
        _for_each(b"\0".join(map(os.fsencode, folders)), "chmod", "-R", "u+rwx")
        _for_each(names, "rm", "-rf")


def _for_each(names: bytes, *command: str) -> bool:
    done = subprocess.run(
        ["xargs", "-0", *command],
        input=names,
        env={"PATH": os.defpath},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    return done.returncode == 0
