"""Tells source code from the other things that students hand in."""

import re
from pathlib import Path, PurePosixPath

from grader.intake.text import decode_text

PROGRAM_SUFFIXES = (".c", ".cpp", ".cc", ".cxx", ".c++", ".py", ".pyw", ".java", ".pde")
SOURCE_SUFFIXES = (*PROGRAM_SUFFIXES, ".h", ".hpp", ".hh", ".hxx")

COMPILED = "a compiled program"
_KINDS = {
    COMPILED: (
        (".exe", ".out", ".o", ".obj", ".class", ".jar", ".pyc", ".dll", ".so", ".dylib"),
        (b"\x7fELF", b"MZ\x90", b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe"),
    ),
    "a PDF document": ((".pdf",), (b"%PDF-",)),
    "a Word document": ((".doc", ".docx"), (b"\xd0\xcf\x11\xe0",)),
    "a word processor's document": ((".rtf", ".odt", ".pages"), (b"{\\rtf",)),
    "a picture": (
        (".png", ".jpg", ".jpeg", ".gif", ".heic", ".bmp"),
        (b"\x89PNG", b"\xff\xd8\xff"),
    ),
    "a Jupyter notebook": ((".ipynb",), ()),
    "a shortcut to a file on your computer": ((".lnk", ".url", ".webloc"), (b"book\0\0\0\0mark",)),
    "an editor's project file": ((".pro", ".sln", ".vcxproj", ".cbp", ".dev", ".iml"), ()),
}
_SAVED_AS_TEXT = re.compile(r"(.+\.[a-z+]+?)(?: ?\(\d+\)|-\d+)?\.txt", re.IGNORECASE)


def is_source(name: str) -> bool:
    return name.lower().endswith(SOURCE_SUFFIXES)


def is_program(name: str) -> bool:
    return name.lower().endswith(PROGRAM_SUFFIXES)


def proper_name(name: str) -> str:
    """What compilers need it to be called: main.c for main.c.txt, and MAIN.c for MAIN.C."""
    if (saved := _SAVED_AS_TEXT.fullmatch(name)) and is_source(saved[1]):
        name = saved[1]
    stem, dot, suffix = name.rpartition(".")
    # A header keeps its case, as an #include names it.
    return stem + dot + suffix.lower() if is_program(name) else name


def kind_by_name(name: str) -> str | None:
    suffix = PurePosixPath(name).suffix.lower()
    return next((kind for kind, (suffixes, _) in _KINDS.items() if suffix in suffixes), None)


def kind_by_content(path: Path) -> str | None:
    """What the file is, if it is not plain text."""
    with path.open("rb") as file:
        head = file.read(4096)
    for kind, (_, signatures) in _KINDS.items():
        if head.startswith(signatures):
            return kind
    text = decode_text(head)
    controls = len(re.findall(r"[\x00-\x08\x0e-\x19]", text))
    return "a binary file" if controls > 8 + len(text) // 20 else None
