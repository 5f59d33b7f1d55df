"""Lays the course's own files beside a hand-in's."""

import shutil
from dataclasses import replace
from pathlib import Path, PurePosixPath

from grader.errors import HandInError
from grader.intake.handin import HandIn
from grader.intake.kinds import is_program, is_source
from grader.intake.litter import is_system_file, tool_folder
from grader.intake.text import decode_text
from grader.intake.unusable import listed

SUPPLIED = "supplied"


def supplied_files(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in found.items()
        if path.is_file() and not (is_system_file(name) or tool_folder(name))
    }


def with_supplied(handin: HandIn, folder: Path) -> HandIn:
    """The course's copy of a file wins, except that a student may change a header."""
    supplied = supplied_files(folder)
    if not supplied:
        return handin
    copies = {
        own: name
        for own in handin.files
        for name in supplied
        if _is_copy(handin, own, name, folder)
    }
    edited = [
        own
        for own, name in copies.items()
        if is_source(own) and _words(handin.root / own) != _words(supplied[name])
    ]
    for header in [own for own in edited if not is_program(own)]:
        supplied.pop(copies.pop(header), None)
        edited.remove(header)
    files = tuple(own for own in handin.files if own not in copies)
    if edited and not any(map(is_program, files)):
        raise HandInError(
            f"The course has its own {listed(edited)}, which is used in place of yours, and you "
            "handed in no other program. Put your work in the file that the handout names."
        )
    notes = [f"The course's own copy was used in place of your {listed(edited)}."] * bool(edited)
    return replace(
        handin,
        files=files,
        ignored=tuple(sorted({*handin.ignored, *copies})),
        notes=(*handin.notes, *notes),
        supplied=supplied,
        compiled=_class_path(supplied, handin.root.with_name("compiled")),
    )


def _is_copy(handin: HandIn, own: str, name: str, folder: Path) -> bool:
    if f"/{own}".lower().endswith(f"/{name}".lower()):
        return True
    same_name = PurePosixPath(own).name == PurePosixPath(name).name
    return same_name and is_source(own) and _words(handin.root / own) == _words(folder / name)


def _words(path: Path) -> list[str]:
    return decode_text(path.read_bytes()).split()


def _class_path(supplied: dict[str, Path], into: Path) -> tuple[Path, ...]:
    """Copies, since no program may see the course's folder."""
    names = [name for name in supplied if name.lower().endswith((".class", ".jar"))]
    for name in names:
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(supplied[name], into / name)
    jars = [into / name for name in names if name.lower().endswith(".jar")]
    return (into, *jars) if names else ()
