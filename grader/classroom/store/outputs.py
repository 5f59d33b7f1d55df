"""Remembers what the grader wrote, so that it never destroys what a person wrote."""

import os
from itertools import count
from pathlib import Path

from grader.classroom.store.storage import digest_of, make_folder, read_bytes, write_whole
from grader.errors import GraderError


def free_name(path: Path, word: str) -> Path:
    """For grades.csv and `edited`: grades.edited-1.csv, or the next that is not taken."""
    middle = f".{word}" if word else ""
    names = (path.with_name(f"{path.stem}{middle}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


class Outputs:
    """Each file has a note, of the digests of the last two things that were written to it."""

    def __init__(self, root: Path, notes: Path) -> None:
        self._root = root
        self._notes = notes

    def _note(self, path: Path) -> Path:
        place, root = path.parent.resolve() / path.name, self._root.resolve()
        name = place.relative_to(root) if place.is_relative_to(root) else place
        return self._notes / digest_of(os.fsencode(name))[:32]

    def is_known(self, path: Path) -> bool:
        return self._note(path).exists()

    def is_untouched(self, path: Path) -> bool:
        """Whether `path` holds just what the grader wrote there."""
        content = read_bytes(path)
        written = (read_bytes(self._note(path)) or b"").split()
        return content is not None and digest_of(content).encode() in written

    def adopt(self, path: Path) -> None:
        """Takes a file for the grader's own, if it was written before these notes were kept."""
        if not self.is_known(path) and (content := read_bytes(path)) is not None:
            write_whole(self._note(path), digest_of(content))

    def write(self, path: Path, content: str | bytes) -> Path | None:
        """Gives the place to which a file of somebody else's was moved first, if one was."""
        old, new = read_bytes(path), digest_of(content)
        is_same, is_ours = old is not None and digest_of(old) == new, self.is_untouched(path)
        if is_same and is_ours:
            return None
        moved = None if old is None or is_same or is_ours else self.set_aside(path)
        # Whenever this is killed, the note names what is on disk.
        write_whole(self._note(path), f"{digest_of(old or b'') if is_ours else ''} {new}")
        write_whole(path, content)
        return moved

    def remove(self, path: Path) -> Path | None:
        if self.is_untouched(path):
            path.unlink()
            return None
        return self.set_aside(path) if path.exists() else None

    def set_aside(self, path: Path) -> Path:
        """Out of a subfolder, where it could be taken for a current file; else beside itself."""
        is_nested = self._root.resolve() in path.parent.resolve().parents
        place = free_name(self._root / "set-aside" / path.name if is_nested else path, "edited")
        try:
            make_folder(place.parent)
            path.rename(place)
        except OSError as error:
            raise GraderError(f"{path} cannot be moved to {place}: {error.strerror}.") from error
        return place
