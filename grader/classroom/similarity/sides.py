"""The source of each hand-in that is compared, and of what the course gave everyone."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.downloads import open_download
from grader.classroom.people.names import listed, printable
from grader.classroom.staging import make_ids_unique, stage_all
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry, Student
from grader.errors import GraderError, HandInError
from grader.intake import decode_text, open_handin
from grader.intake.archives import ARCHIVE_SUFFIXES
from grader.intake.kinds import is_source, proper_name
from grader.intake.litter import build_copies, is_litter, tool_folder
from grader.intake.supplied import SUPPLIED
from grader.marking.course import Course

MOST_BYTES = 200_000  # of one hand-in's source


@dataclass(frozen=True)
class SourceText:
    name: str
    text: str


@dataclass(frozen=True, eq=False)
class Side:
    """One hand-in."""

    students: tuple[Student, ...]
    files: tuple[SourceText, ...]
    term: str = ""  # empty for this class

    @property
    def ids(self) -> list[str]:
        return [f"{self.term}/{s.id}" if self.term else s.id for s in self.students]

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def label(self) -> str:
        names = " with ".join(student.label for student in self.students)
        return f"{names}, of {self.term}" if self.term else names


def sides_of(
    folder: ClassFolder, entries: Sequence[Entry], warnings: list[str], term: str = ""
) -> list[Side]:
    sides, empty, cut = [], [], []
    for entry in entries:
        try:
            files, is_whole = _sources(folder.handin(entry))
        except HandInError:
            files, is_whole = (), True
        side = Side(entry.students, files, term)
        cut += [] if is_whole else [side.id]
        if files:
            sides.append(side)
        else:
            empty.append(side.id)
    if empty:
        warnings.append(f"No source could be read, so not compared: {listed(empty)}.")
    if cut:
        warnings.append(f"Only {MOST_BYTES:,} bytes of source were compared for: {listed(cut)}.")
    return sides


def earlier_sides(path: Path, term: str, warnings: list[str]) -> list[Side]:
    """From a marks folder, or from anything that `grader batch` takes."""
    if (path / "class.json").is_file():
        folder = ClassFolder(path)
        return sides_of(folder, folder.roster().entries, warnings, term)
    with tempfile.TemporaryDirectory(prefix="grader-") as scratch, open_download(path) as download:
        folder = ClassFolder(Path(scratch))
        make_ids_unique(download.attempts)
        return sides_of(folder, stage_all(download.attempts, folder), warnings, term)


def given_by(course: Course, assignment: str) -> Iterator[SourceText]:
    """The starters and supplied files."""
    course.require(assignment)
    folders = (*course.starters(assignment).values(), course.rubric_folder(assignment) / SUPPLIED)
    for name, path in (file for folder in folders for file in _files_in(str(folder))):
        if is_source(name):
            yield SourceText(name, decode_text(Path(path).read_bytes()))


def _sources(path: Path) -> tuple[tuple[SourceText, ...], bool]:
    """And whether that is all of them. Only a hand-in with an archive in it needs unpacking."""
    if path.is_symlink():
        return (), True
    files = dict(_files_in(str(path))) if path.is_dir() else {path.name: str(path)}
    if not any(name.lower().endswith((*ARCHIVE_SUFFIXES, ".jar")) for name in files):
        return _read((proper_name(name), file) for name, file in files.items())
    with tempfile.TemporaryDirectory(prefix="grader-") as scratch:
        handin = open_handin(path, Path(scratch, "files"))
        return _read((name, str(handin.root / name)) for name in handin.files)


def _files_in(folder: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Links are not followed."""
    if os.path.isdir(folder):
        with os.scandir(folder) as listing:
            found = list(listing)
        for entry in found:
            name = prefix + printable(entry.name)
            if entry.is_dir(follow_symlinks=False) and not tool_folder(f"{name}/"):
                yield from _files_in(entry.path, f"{name}/")
            elif entry.is_file(follow_symlinks=False) and not is_litter(name):
                yield name, entry.path


def _read(files: Iterable[tuple[str, str]]) -> tuple[tuple[SourceText, ...], bool]:
    paths = {name: path for name, path in files if is_source(name)}
    names = paths.keys() - build_copies(paths) if len(paths) > 1 else paths.keys()
    texts, room = [], MOST_BYTES
    # The smallest come first, so that a library among them cannot crowd out the student's own.
    try:
        for name in sorted(names, key=lambda name: (os.path.getsize(paths[name]), name)):
            with open(paths[name], "rb") as file:
                data = file.read(room + 1)
            if (text := decode_text(data[:room])).strip():
                texts.append(SourceText(name, text))
            if (room := room - len(data)) < 0:
                break
    except FileNotFoundError as error:
        raise GraderError(f"{error.filename} is missing. Run `grader batch` again.") from error
    return tuple(sorted(texts, key=lambda source: source.name)), room >= 0
