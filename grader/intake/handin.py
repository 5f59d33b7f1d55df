"""A private copy of one hand-in."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.intake.text import decode_text


@dataclass(frozen=True)
class HandIn:
    name: str  # of the file, folder or archive that was handed in
    root: Path
    files: tuple[str, ...]  # sorted paths below `root`, without build output or editor litter
    ignored: tuple[str, ...] = ()  # what was left out, such as .class files
    notes: tuple[str, ...] = ()

    def read_text(self, file: str) -> str:
        return decode_text((self.root / file).read_bytes())

    def with_suffix(self, *suffixes: str) -> list[str]:
        return [file for file in self.files if file.lower().endswith(suffixes)]


def open_handin(path: Path, into: Path) -> HandIn:
    """Copy or unpack `path` into the new folder `into`. Raises HandInError if it is unusable."""
    if not path.exists():
        raise GraderError(f"There is no file or folder at {path}.")
    if path.is_dir():
        shutil.copytree(path, into, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        into.mkdir()
        shutil.copyfile(path, into / path.name)
    files = sorted(p.relative_to(into).as_posix() for p in into.rglob("*") if p.is_file())
    return HandIn(path.resolve().name, into, tuple(files))
