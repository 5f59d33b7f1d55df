"""Python, run by the grader's own interpreter with the standard library only."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from grader.intake import HandIn
from grader.languages.base import (
    BuildFailure,
    Diagnostic,
    Language,
    Launch,
    Project,
    SourceFile,
    write_sources,
)
from grader.sandbox import Job, Sandbox
from grader.sandbox.shortages import require_fair_compile

_IMPORT = re.compile(r"^([ \t]*)(?:from\s+([\w.]+)\s+import\s+(.*)|import\s+(.*))", re.MULTILINE)
_WINDOWS_ONLY = {"msvcrt", "winsound"}
_WINDOWED = {"tkinter", "turtle"}
_PYTHON_2_NOTE = (
    "This is Python 2, and was marked as such. In Python 3, write print(...) with brackets, and "
    "input() in place of raw_input()."
)
# Compiling happens in the sandbox too, since a large enough source can exhaust the compiler.
_COMPILE = """
import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, encoding="utf-8").read(), name, "exec")
    except (SyntaxError, ValueError) as error:
        print(name, getattr(error, "lineno", 1) or 1, getattr(error, "msg", error), sep="\\t")
"""


def _imports(source: SourceFile) -> Iterator[str]:
    """Every dotted name that might be a module which the file imports."""
    for _, package, members, modules in _IMPORT.findall(source.text):
        names = [name for part in (members or modules).split(",") for name in part.split()[:1]]
        yield from [package, *(f"{package}.{name}" for name in names)] if package else names


def _local_imports(source: SourceFile, files: dict[str, SourceFile]) -> list[SourceFile]:
    folders = PurePosixPath(source.name).parents
    candidates = (
        str(folder / (name.strip(".").replace(".", "/") + ending))
        for name in _imports(source)
        for folder in folders
        for ending in (".py", "/__init__.py")
    )
    return [files[name] for name in candidates if name in files and name != source.name]


def find(handin: HandIn) -> list[Project]:
    names = handin.with_suffix(".py", ".pyw")
    files = {name: SourceFile(name, handin.read_text(name), "python") for name in names}
    uses = {name: _local_imports(source, files) for name, source in files.items()}
    imported = {used.name for sources in uses.values() for used in sources}
    projects = []
    for name, main in files.items():
        if name in imported and "__main__" not in main.text and len(imported) < len(files):
            continue
        sources = [main]
        for source in sources:
            sources += [used for used in dict.fromkeys(uses[source.name]) if used not in sources]
        projects.append(Project("python", tuple(sources)))
    return projects


def _interpreter() -> tuple[tuple[str, ...], tuple[Path, ...]]:
    """The command, outside any virtual environment, and the folders that it needs."""
    python = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    prefix = Path(sys.base_prefix).resolve()
    libraries = tuple((prefix / sys.platlibdir).glob("*.so*")) if prefix != Path("/usr") else ()
    standard_library = Path(re.__file__).resolve().parent
    if standard_library.name == "re":
        standard_library = standard_library.parent
    argv = (str(python), "-S", "-s", "-B", "-W", "ignore", "-X", "utf8")
    return argv, (python, standard_library, *libraries)


def _write_and_compile(
    sources: Sequence[SourceFile], root: Path, sandbox: Sandbox
) -> list[Diagnostic]:
    write_sources(sources, root)
    python, needs = _interpreter()
    names = (source.name for source in sources)
    done = sandbox.run(Job((*python, "-I", "-c", _COMPILE, *names), root, needs))
    require_fair_compile(done, (source.text for source in sources))
    rows = [line.split("\t", 2) for line in done.output.splitlines() if line.count("\t") >= 2]
    if done.status and not rows:
        raise BuildFailure(f"Python could not be run: {done.output[-300:]}", needs_person=True)
    return [Diagnostic(file, int(line), message) for file, line, message in rows]


def build(project: Project, folder: Path, sandbox: Sandbox) -> Launch:
    from grader.languages.python import legacy  # tree-sitter is slow to import

    root = folder / "source"
    diagnostics = _write_and_compile(project.sources, root, sandbox)
    if is_old := legacy.is_python_2(project.sources, compiles=not diagnostics):
        rewritten = [replace(s, text=legacy.as_python_3(s.text)) for s in project.sources]
        if diagnostics := _write_and_compile(rewritten, root, sandbox):
            message = "This is Python 2, and it could not be rewritten for the grader's Python 3."
            raise BuildFailure(message, diagnostics, needs_person=True)
    if diagnostics:
        raise BuildFailure("Python cannot read your program.", diagnostics)
    imported = _required_modules(project)
    if missing := sorted(imported - sys.stdlib_module_names | imported & _WINDOWED):
        raise BuildFailure(
            f"Your program imports {', '.join(missing)}, which the grader cannot play. Use the "
            "console and the standard library, and hand in every file of your own.",
            needs_person=True,
        )
    host = folder / "host"
    host.mkdir()
    for name in ("host.py", "classic_builtins.py"):
        (host / name).write_bytes(Path(__file__).with_name(name).read_bytes())
    notes = [f"{name} exists only on Windows." for name in sorted(imported & _WINDOWS_ONLY)]
    if is_old:
        notes.append(_PYTHON_2_NOTE)
    python, needs = _interpreter()
    main, version = str(root / project.main.name), "2" if is_old else "3"
    return Launch(
        (*python, str(host / "host.py"), str(root), main, version),
        (folder, *needs),
        {"PYTHONHASHSEED": "0"},
        forks=True,
        notes=tuple(notes),
    )


def _required_modules(project: Project) -> set[str]:
    """The top-level modules imported outside any block, apart from the project's own."""
    own = {part for s in project.sources for part in PurePosixPath(s.name).with_suffix("").parts}
    needed: set[str] = set()
    for source in project.sources:
        code = re.sub(r"(?s)\"\"\".*?\"\"\"|'''.*?'''|#[^\n]*", "", source.text).replace(";", "\n")
        for indent, package, _, modules in _IMPORT.findall(code):
            if not indent:
                names = [package] if package else modules.split(",")
                needed.update(re.split(r"[.\s]", name.strip())[0] for name in names)
    return needed - own - {""}


PYTHON = Language("python", (), find, build)
