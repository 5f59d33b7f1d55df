"""What editors, build tools and operating systems leave among a student's files."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from grader.intake.kinds import COMPILED, is_source, kind_by_name

_SYSTEM = re.compile(r"(^|/)(__MACOSX(/|$)|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.I)
# No student writes in these, and they can hold thousands of files.
_TOOL_FOLDER = re.compile(
    r"\.(git|svn|hg|vs|vscode|idea|qtcreator|qtc_clangd|metadata|settings|gradle|mvn|history|cache"
    r"|ccls-cache|ipynb_checkpoints|mypy_cache|pytest_cache|ruff_cache|pythonlibs|upm|Trash.*)"
    r"|__MACOSX|__pycache__|site-packages|node_modules|CMakeFiles|ipch|xcuserdata|DerivedData"
    r"|.+_autogen|.+\.dSYM",
    re.IGNORECASE,
)
# Beginners do save their work in these now and then.
_BUILD_FOLDER = re.compile(
    r"build|build-.+|cmake-build-.+|debug|release|x64|bin|obj|out|target|dist|\.?venv"
    r"|applet|application\.\w+|(windows|linux|macos)-\w+",
    re.IGNORECASE,
)
_LITTER_FILE = re.compile(
    r".+\.(pro|txt|vcxproj)\.user.*|.+\.(swp|swo|autosave|pdb|ilk|idb|pch|gch|suo|sdf|ctxt)"
    r"|.+~|#.+#|\.#.+|~\$.+|\.qmake\.stash|tempCodeRunnerFile\..+"
    r"|(moc|qrc)_.+\.(cpp|h)|.+_plugin_import\.cpp|activate_this\.py|(pip|easy_install).*-script\.py",
    re.IGNORECASE,
)


def is_system_file(name: str) -> bool:
    """Made by the operating system, so that it is no sign of any work."""
    return _SYSTEM.search(name) is not None


def tool_folder(name: str) -> str | None:
    """The tool's folder that holds this path, ending in a slash."""
    folders = name.split("/")[:-1]
    for depth, folder in enumerate(folders, start=1):
        if _TOOL_FOLDER.fullmatch(folder):
            return "/".join(folders[:depth]) + "/"
    return None


def is_litter(name: str) -> bool:
    return bool(
        is_system_file(name)
        or tool_folder(name)
        or _LITTER_FILE.fullmatch(name.rpartition("/")[2])
        or (kind_by_name(name) == COMPILED and not name.lower().endswith(".jar"))
    )


def in_build_folder(name: str) -> bool:
    return any(_BUILD_FOLDER.fullmatch(folder) for folder in name.split("/")[:-1])


def build_copies(names: Iterable[str]) -> set[str]:
    """The sources in build folders that were copied or translated from one outside."""
    sources = {name: PurePosixPath(name) for name in names if is_source(name)}
    originals = {path.name for name, path in sources.items() if not in_build_folder(name)}
    originals |= {name.removesuffix(".pde") + ".java" for name in originals}
    return {
        name for name, path in sources.items() if in_build_folder(name) and path.name in originals
    }
