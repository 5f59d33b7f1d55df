"""Keeps an upload in a private folder for as long as its marking takes."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from werkzeug.datastructures import FileStorage

from grader.errors import is_machine_fault
from grader.intake.limits import DEEPEST_FOLDER
from grader.serving.limits import MOST_FILES, Refused


@dataclass(frozen=True)
class Upload:
    folder: Path
    handin: Path  # the file or folder to mark

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def store(files: Sequence[FileStorage], root: Path) -> Upload:
    """One file is a hand-in by itself. Several are a folder, and their names may hold paths."""
    if not files or not all(file.filename for file in files):
        raise Refused(400, "Send your work as a file in the field 'handin': -F handin=@FILE")
    if len(files) > MOST_FILES:
        raise Refused(413, f"That is more than {MOST_FILES} files. Send only your own.")
    names = [_parts(file.filename or "") for file in files]
    if len({parts[0] for parts in names}) > 1:
        names = [("handin", *parts) for parts in names]
    upload = Upload(folder := Path(tempfile.mkdtemp(dir=root)), folder / names[0][0])
    for file, parts in zip(files, names, strict=True):
        try:
            (path := folder.joinpath(*parts)).parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as copy:
                file.save(copy)
        except (OSError, ValueError) as error:
            upload.delete()
            if is_machine_fault(error):
                raise Refused(503, "The server is out of room. Tell your instructor.") from error
            message = f"The name '{parts[-1][:80]}' comes twice, or is too long for a file."
            raise Refused(400, message) from error
    return upload


def _parts(name: str) -> tuple[str, ...]:
    parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".", "..")]
    return tuple(parts[-DEEPEST_FOLDER:]) or ("handin",)
