"""Which of the machine's files a job may see."""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

# Programs, libraries and their settings. The rest of /usr and /etc is nobody's business.
_SYSTEM = {
    "/": "bin sbin lib lib32 lib64",
    "/usr": "bin sbin lib lib32 lib64 libexec include *-linux-gnu",
    "/usr/local": "bin lib lib64 libexec include",
    "/usr/share": "java fonts fontconfig locale terminfo zoneinfo crypto-policies javazi*",
    "/etc": "alternatives ld.so.* ld-musl* java* fonts terminfo crypto-policies",
    "/var/cache": "fontconfig",
}
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")


@cache
def system_paths() -> tuple[Path, ...]:
    return tuple(
        path
        for folder, patterns in _SYSTEM.items()
        for pattern in patterns.split()
        for path in sorted(Path(folder).glob(pattern))
        if path.exists()
    )


@cache
def graders_own_folders() -> tuple[Path, ...]:
    """The grader with its rubrics and references, and each place where a copy may be installed."""
    package = Path(__file__).resolve().parent.parent
    is_checkout = (package.parent / "pyproject.toml").is_file()
    folders = [package.parent if is_checkout else package]
    if sys.prefix != sys.base_prefix:
        folders.append(Path(sys.prefix))
    for prefix in dict.fromkeys((sys.base_prefix, "/usr", "/usr/local")):
        for library in ("lib", "lib64"):
            for python in Path(prefix, library).glob("python*"):
                folders += [python / name for name in _PACKAGE_FOLDERS]
    return tuple(folder.resolve() for folder in folders)


def hideable(paths: Iterable[Path], scratch: Path) -> list[Path]:
    """Those that exist, and that do not hold the system itself or the job's own folder."""
    needed = {folder for path in (*system_paths(), scratch) for folder in (path, *path.parents)}
    return [path for path in dict.fromkeys(paths) if path not in needed and path.exists()]


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    """Whether it is one of them or lies below one."""
    name = f"{path}/"
    return any(name.startswith(f"{folder}/") for folder in folders)
