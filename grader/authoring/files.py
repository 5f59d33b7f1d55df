"""Reads and writes the sets of files that scaffolds and kits are made of."""

import os
import stat
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from grader.errors import GraderError

Files = dict[str, bytes]  # by relative path

_LITTER = ("__pycache__", ".DS_Store", ".git", ".mypy_cache")


def files_in(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
    return {
        name.as_posix(): path
        for name, path in found.items()
        if path.is_file() and not any(part in _LITTER for part in name.parts)
    }


def read_folder(folder: Path, prefix: str) -> Files:
    return {f"{prefix}/{name}": path.read_bytes() for name, path in files_in(folder).items()}


def filled(template: Path, **values: object) -> bytes:
    from jinja2 import Environment, StrictUndefined

    text = template.read_text(encoding="utf-8")
    engine = Environment(undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True)
    return engine.from_string(text).render(values).encode()


def _is_script(content: bytes) -> bool:
    return content.startswith(b"#!")


def write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    try:
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            if _is_script(content):
                path.chmod(0o755)
    except OSError as error:
        raise GraderError(f"{folder} cannot be written to: {error.strerror}.") from error


def make_private_folder(folder: Path) -> None:
    """For solutions. A folder that is there already is left as it is."""
    try:
        if not folder.is_dir():
            make_private_folder(folder.parent)
            folder.mkdir(0o700)
            _share_if_folder_is_shared(folder)
    except OSError as error:
        raise GraderError(f"{folder} cannot be made: {error.strerror}.") from error


def _share_if_folder_is_shared(path: Path) -> None:
    """A folder is shared if it is setgid, or if its group may read it and others may not."""
    folder = path.parent.stat()
    for_group_only = folder.st_mode & (stat.S_IRGRP | stat.S_IROTH) == stat.S_IRGRP
    if for_group_only or folder.st_mode & stat.S_ISGID:
        with suppress(PermissionError):  # its owner need not be in that group
            os.chown(path, -1, folder.st_gid)
            mode = path.stat().st_mode
            path.chmod(mode | mode >> 3 & folder.st_mode & stat.S_IRWXG)


def write_private_zip(files: Mapping[str, bytes], path: Path) -> None:
    """The same files always give the same bytes."""
    draft = path.with_name(f".{path.name}.part")
    make_private_folder(path.parent)
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600, exist_ok=False)
        _share_if_folder_is_shared(draft)
        with zipfile.ZipFile(draft, "w") as archive:
            for name, content in sorted(files.items()):
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o100755 if _is_script(content) else 0o100644) << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        os.replace(draft, path)
    except OSError as error:
        raise GraderError(f"{path} cannot be written: {error.strerror}.") from error
