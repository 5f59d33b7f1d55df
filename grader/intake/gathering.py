"""Copies a file, folder or archive, and unpacks the archives inside it."""

import os
import shutil
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from grader.errors import HandInError
from grader.intake.archives import ARCHIVE_SUFFIXES, is_archive, unpack
from grader.intake.destination import Destination
from grader.intake.kinds import is_program, is_source, proper_name
from grader.intake.limits import (
    DEEPEST_ARCHIVE,
    LARGEST_OTHER_FILE,
    LARGEST_SOURCE,
    Budget,
    PastLimit,
    megabytes,
)
from grader.intake.litter import is_litter, tool_folder


@dataclass
class Gathered:
    files: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    archives: list[str] = field(default_factory=list)  # inner ones, whether opened or not
    unopened: list[HandInError] = field(default_factory=list)  # why, for each inner archive

    def include(self, inner: "Gathered", folder: PurePosixPath) -> None:
        self.files += [str(folder / name) for name in inner.files]
        self.left_out += [f"{folder}/{name}" for name in inner.left_out]
        self.links += [str(folder / name) for name in inner.links]
        self.archives += [str(folder / name) for name in inner.archives]
        self.unopened += inner.unopened


def gather(path: Path, into: Path, budget: Budget) -> Gathered:
    if is_archive(path):
        return _unpack(path, into, budget, depth=1)
    destination = Destination(into, budget, _wanted)
    if path.is_dir():
        _copy_folder(path, "", destination)
    else:
        destination.add_file(path.name, path.stat().st_size, _chunks(path.resolve()))
    return _with_inner_archives(destination, depth=0)


def _unpack(archive: Path, into: Path, budget: Budget, depth: int) -> Gathered:
    if depth > DEEPEST_ARCHIVE:
        raise PastLimit(f"Archives are nested deeper than the limit of {DEEPEST_ARCHIVE}")
    budget.count_archive()
    destination = Destination(into, budget, _wanted)
    unpack(archive, destination)
    return _with_inner_archives(destination, depth)


def _with_inner_archives(destination: Destination, depth: int) -> Gathered:
    found = Gathered(destination.files, destination.left_out, destination.links)
    for name in sorted(found.files):
        if is_archive(destination.root / name):
            _open_inner(name, found, destination, depth)
    # A jar beside source files is a library. Alone, it may have been exported with its sources.
    if not any(is_program(proper_name(name)) for name in found.files):
        for name in sorted(name for name in found.files if name.lower().endswith(".jar")):
            _open_inner(name, found, destination, depth)
    return found


def _wanted(name: str, size: int) -> bool:
    if is_litter(name):
        return False
    if is_source(proper_name(name)) and size > LARGEST_SOURCE:
        limit = megabytes(LARGEST_SOURCE)
        raise PastLimit(f"{name} is larger than the limit of {limit} for a source file")
    return size <= LARGEST_OTHER_FILE or name.lower().endswith(ARCHIVE_SUFFIXES)


def _copy_folder(folder: Path, prefix: str, destination: Destination) -> None:
    entries = []
    with os.scandir(folder) as listing:
        for entry in listing:
            entries.append(entry)
            if len(entries) > destination.budget.limits.entries:
                raise destination.budget.too_many_entries()
    for entry in sorted(entries, key=lambda entry: entry.name):
        name, status = prefix + entry.name, entry.stat(follow_symlinks=False)
        if stat.S_ISREG(status.st_mode):
            destination.add_file(name, status.st_size, _chunks(Path(entry)))
        elif not stat.S_ISDIR(status.st_mode):
            destination.add_link(name)
        elif tool_folder(f"{name}/"):
            destination.add_file(f"{name}/*", 0, ())  # recorded as left out, and not entered
        elif not destination.root.resolve().is_relative_to(Path(entry).resolve()):
            destination.add_folder(name)
            _copy_folder(Path(entry), f"{name}/", destination)


def _chunks(path: Path) -> Iterator[bytes]:
    with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        while chunk := file.read(1 << 16):
            yield chunk


def _open_inner(name: str, found: Gathered, outer: Destination, depth: int) -> None:
    """Replace an archive by a folder of its files, unless it is only a copy of those beside it."""
    archive = PurePosixPath(name)
    stem = archive.stem.removesuffix(".tar").strip(".") or "archive"
    folder = outer.free_name(archive.with_name(stem))
    try:
        inner = _unpack(outer.root / name, outer.root / folder, outer.budget, depth + 1)
    except PastLimit:
        raise
    except HandInError as error:
        found.unopened.append(error)
        shutil.rmtree(outer.root / folder)
    else:
        sources = _sources(outer.root / folder, inner.files)
        if sources and sources <= _sources(outer.root, found.files):
            shutil.rmtree(outer.root / folder)
        else:
            found.include(inner, folder)
    (outer.root / name).unlink()
    found.files.remove(name)
    found.archives.append(name)


def _sources(root: Path, files: list[str]) -> set[tuple[str, int]]:
    names = filter(is_source, files)
    return {(PurePosixPath(name).name, hash((root / name).read_bytes())) for name in names}
