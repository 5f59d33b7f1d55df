"""A per-user store of the grader's own compiled shims. It never holds students' work."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from grader.sandbox.shortages import full_disk, is_full

_LARGEST_INPUT_READ = 256_000


def cache_root() -> Path:
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "grader"
    try:
        root.mkdir(parents=True, exist_ok=True)
        if os.access(root, os.W_OK):
            return root
    except OSError:
        pass
    return Path(tempfile.mkdtemp(prefix="grader-cache-"))


def text_digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:16]


def built_once(name: str, inputs: Iterable[Path], build: Callable[[Path], None]) -> Path:
    """The folder that `build` fills, made again only when one of `inputs` has changed."""
    digest = hashlib.sha256()
    for path in inputs:
        stat = path.stat()
        # Whole seconds, since a container's image keeps no more of a file's time.
        digest.update(os.fsencode(f"{path.resolve()}:{stat.st_size}:{int(stat.st_mtime)}\n"))
        if stat.st_size <= _LARGEST_INPUT_READ and path.is_file():
            digest.update(path.read_bytes())
    folder = cache_root() / f"{name}-{digest.hexdigest()[:16]}"
    if folder.is_dir():
        return folder
    draft = Path(tempfile.mkdtemp(prefix=f".{name}-", dir=folder.parent))
    try:
        build(draft)
        if is_full(draft):  # what was cut short must not be kept for good
            raise full_disk(draft)
        draft.chmod(0o755)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another process built it first
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
