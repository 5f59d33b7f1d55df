"""Finds Processing's core library and the fonts that it needs."""

import os
from importlib.util import find_spec
from pathlib import Path

from grader.errors import GraderError
from grader.languages.base import Tool

_VARIABLE = "GRADER_PROCESSING"
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")
_FONT_SETTINGS = Path("/etc/fonts")


def _locate_core() -> Path | None:
    if named := os.environ.get(_VARIABLE):
        path = Path(named).expanduser()
        # Installations differ in where they keep it, and newer ones add a version to its name.
        jars = (jar for name in ("core.jar", "core-4*.jar") for jar in sorted(path.rglob(name)))
        jar = path if path.is_file() else next(jars, None)
        return jar.resolve() if jar else None
    py5 = find_spec("py5")  # importing it would start a JVM
    jar = Path(py5.origin).parent / "jars" / "core.jar" if py5 and py5.origin else None
    return jar.resolve() if jar and jar.is_file() else None


def _locate_fonts() -> Path | None:
    folders = (Path(folder) for folder in _FONT_FOLDERS if _FONT_SETTINGS.is_dir())
    return next((folder for folder in folders if any(folder.rglob("*.[ot]t[fc]"))), None)


CORE = Tool(
    "Processing's core.jar",
    f"pip install 'behaviour-grader[processing]' (or set {_VARIABLE} to Processing 4's folder)",
    _locate_core,
)
FONTS = Tool("A system font", "sudo apt-get install fontconfig fonts-dejavu-core", _locate_fonts)


def find_core() -> Path:
    if (named := os.environ.get(_VARIABLE)) and CORE.locate() is None:
        raise GraderError(
            f"{_VARIABLE} is {named}, but there is no core.jar there. "
            "Set it to the folder that Processing 4 is installed in."
        )
    return CORE.require()


def font_folders() -> tuple[Path, ...]:
    folders = (FONTS.require(), _FONT_SETTINGS, Path("/var/cache/fontconfig"))
    return tuple(folder for folder in folders if folder.is_dir())
