"""A private copy of one hand-in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import GraderError, is_machine_fault
from grader.intake.destination import safe_name
from grader.intake.gathering import Gathered, gather
from grader.intake.kinds import is_program, is_source, kind_by_content, proper_name
from grader.intake.limits import (
    HANDIN_LIMITS,
    MOST_SOURCE_BYTES,
    MOST_SOURCE_FILES,
    Budget,
    PastLimit,
    megabytes,
)
from grader.intake.litter import build_copies, in_build_folder, is_litter, is_system_file
from grader.intake.text import decode_text
from grader.intake.unusable import is_blank, listed, why_unusable


@dataclass(frozen=True)
class HandIn:
    name: str  # of the file, folder or archive that was handed in
    root: Path
    files: tuple[str, ...]  # sorted paths below `root`, without build output or editor litter
    ignored: tuple[str, ...] = ()  # what was left out, such as .class files
    notes: tuple[str, ...] = ()
    supplied: Mapping[str, Path] = field(default_factory=dict)  # the course's files, by name
    compiled: tuple[Path, ...] = ()  # the course's classes and jars, as a class path

    def read_text(self, file: str) -> str:
        return decode_text(self.supplied.get(file, self.root / file).read_bytes())

    def with_suffix(self, *suffixes: str) -> list[str]:
        return [file for file in self.files if file.lower().endswith(suffixes)]


def open_handin(path: Path, into: Path) -> HandIn:
    """Copy or unpack `path` into the new folder `into`. Raises HandInError if it is unusable."""
    try:
        if not (path.is_file() or path.is_dir()):
            raise GraderError(f"There is no file or folder at {path}.")
        name = safe_name(path.resolve().name)
        return _tidy(name, into, gather(path, into, Budget(name, HANDIN_LIMITS)))
    except OSError as error:
        if is_machine_fault(error):
            raise
        raise GraderError(f"{path} cannot be read and copied: {error.strerror}.") from error


def _tidy(name: str, root: Path, found: Gathered) -> HandIn:
    notes = list(_rename_sources(root, found))
    sources = sorted(filter(is_source, found.files))
    _refuse_too_much_source(name, [(root / source).stat().st_size for source in sources])
    disguised = {source: kind for source in sources if (kind := kind_by_content(root / source))}
    usable = set(found.files) - set(disguised)
    usable -= build_copies(
        source for source in usable if is_source(source) and not is_blank(root / source)
    )
    if all(is_blank(root / file) for file in usable if is_program(file)):
        raise why_unusable(root, found)
    for file in set(found.files) - usable:
        (root / file).unlink()
    notes += [f"{file} was left out: it is {kind}." for file, kind in disguised.items()][:3]
    notes += [str(error) for error in found.unopened[:3]]
    if links := [link for link in found.links if not (is_litter(link) or in_build_folder(link))]:
        notes.append(f"Links are not followed, so these were left out: {listed(sorted(links))}.")
    ignored = {*found.files, *found.left_out, *found.links, *found.archives} - usable
    return HandIn(
        name,
        root,
        tuple(sorted(usable)),
        tuple(sorted(file for file in ignored if not is_system_file(file))),
        tuple(notes),
    )


def _rename_sources(root: Path, found: Gathered) -> Iterator[str]:
    """Give each source its proper name, unless a real file has it. Yields notes."""
    for index, name in enumerate(found.files):
        proper = proper_name(name)
        taken = (root / proper).exists() and not (root / proper).samefile(root / name)
        if proper != name and not taken:
            (root / name).rename(root / proper)
            found.files[index] = proper
            if proper.lower() != name.lower():
                yield f"{name} was read as {proper}."


def _refuse_too_much_source(name: str, sizes: list[int]) -> None:
    if len(sizes) > MOST_SOURCE_FILES or sum(sizes) > MOST_SOURCE_BYTES:
        raise PastLimit(
            f"{name} is past the limit of {MOST_SOURCE_FILES:,} source files "
            f"or {megabytes(MOST_SOURCE_BYTES)} of source code"
        )
