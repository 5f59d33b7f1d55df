"""Reads and writes the sets of files that scaffolds and kits are made of."""

import os
import zipfile
from collections.abc import Mapping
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


def write_zip(files: Mapping[str, bytes], path: Path) -> None:
    """The same files always give the same bytes."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(draft, "w") as archive:
            for name, content in sorted(files.items()):
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o100755 if _is_script(content) else 0o100644) << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        os.replace(draft, path)
    except OSError as error:
        raise GraderError(f"{path} cannot be written: {error.strerror}.") from error
