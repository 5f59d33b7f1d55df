"""A plain folder: a folder, archive, source file or cloned repository for each student."""

import re
from collections import Counter
from collections.abc import Sequence

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.people.names import identifier, shared_start
from grader.classroom.store.records import Entry, Student, Upload
from grader.intake.litter import tool_folder
from grader.languages import LANGUAGES

_SOURCES = "|".join(re.escape(s) for entry in LANGUAGES.values() for s in entry.suffixes)
_PROGRAM = re.compile(
    rf"((?:{_SOURCES})(?:\.txt)?|\.tar(?:\.\w+)?|\.(?:zip|tgz|tbz2?|txz|jar|7z|rar|pdez))$", re.I
)
_SOURCE = re.compile(rf"(?:{_SOURCES})(?:\.txt)?$", re.I)
_USED = re.compile(
    rb"^\s*(?:import|from)\s+(\w+)|#\s*include\s*\"(\w+)|\bnew\s+(\w+)|\b([A-Z]\w*)\.\w+\(", re.M
)
_SEARCHED_BYTES = 20_000
_MOST_FILES_IN_A_PROGRAM = 20
# Handed in by mistake in place of a program. The student still needs a row.
_MISTAKE = re.compile(r"\.(?:pdf|docx?|odt|rtf|pages|exe|class|ipynb)$", re.I)


def may_hold_program(name: str) -> bool:
    return bool(_PROGRAM.search(name))


def is_source(name: str) -> bool:
    return bool(_SOURCE.search(name))


def is_one_program(files: Sequence[Item]) -> bool:
    """Whether they look like one student's files, and not like a file from each student."""
    sources = {file: _SOURCE.sub("", file.path) for file in files if is_source(file.path)}
    if any(stem.casefold() == "main" for stem in sources.values()):
        return True
    if len(sources) > _MOST_FILES_IN_A_PROGRAM:
        return False
    for file in sources:
        used = {b"".join(found).decode() for found in _USED.findall(file.head(_SEARCHED_BYTES))}
        if any(other in used for one, other in sources.items() if one is not file):
            return True
    return False


def read(top: Sequence[Branch], container: str = "", known: Sequence[Entry] = ()) -> Download:
    """`container` is the name of the folder or archive that holds `top`."""
    download = Download("folder")
    visible = [branch for branch in top if not branch.name.startswith(".")]
    visible = [branch for branch in visible if not tool_folder(f"{branch.name}/")]
    programs = [branch for branch in visible if not branch.file or may_hold_program(branch.name)]
    stems = {b.name: _PROGRAM.sub("", b.name) if b.file else b.name for b in programs}
    taken = set(stems.values())
    for branch in visible:
        stem = _MISTAKE.sub("", branch.name)
        if branch.file and stem != branch.name and stem not in taken:
            stems[branch.name] = stem
    prefix = _earlier_prefix(programs, known) or _repository_prefix(programs, container)
    uses = Counter(stem.casefold() for stem in stems.values())
    for branch in top:
        if branch.name not in stems:
            download.strays += [branch] if branch.name != ".git" else []
            continue
        label = stems[branch.name].removeprefix(prefix)
        is_shared = uses[stems[branch.name].casefold()] > 1
        student = Student(id=identifier(branch.name if is_shared else label), keys={"label": label})
        items, folder = ([branch.file], None) if branch.file else (list(branch.items), branch.name)
        uploads = [Upload(name=branch.name)]
        download.attempts.append(Attempt((student,), items, folder, uploads=uploads))
    return download


def _earlier_prefix(programs: Sequence[Branch], known: Sequence[Entry]) -> str:
    """One or two repositories do not show where the assignment's name ends."""
    prefixes = {
        entry.name.removesuffix(label)
        for entry in known
        if (label := entry.students[0].keys.get("label")) and entry.name.endswith(f"-{label}")
    }
    fitting = [start for start in prefixes if all(b.name.startswith(start) for b in programs)]
    return min(fitting, key=len, default="")


def _repository_prefix(programs: Sequence[Branch], container: str) -> str:
    """Cloned repositories are named `<assignment>-<login>`."""
    names = [branch.name for branch in programs]
    slug = container.removesuffix("submissions")
    if slug != container and slug.endswith("-") and all(n.startswith(slug) for n in names):
        return slug
    cloned = [any(item.parts == (".git",) for item in branch.items) for branch in programs]
    return shared_start(names, "-") if len(names) > 1 and all(cloned) else ""
