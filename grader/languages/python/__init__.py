"""Python 3, run by the grader's own interpreter with the standard library only."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from grader.errors import HandInError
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

_HOST = Path(__file__).with_name("host.py")
_IMPORT = re.compile(r"^([ \t]*)(?:from\s+([\w.]+)\s+import\s+(.*)|import\s+(.*))", re.MULTILINE)
_PYTHON_2_ONLY = re.compile(r"^[^#\n'\"]*\b(raw_input|xrange)\s*\(", re.MULTILINE)
_PRINT_STATEMENT = re.compile(r"^\s*print\s+[\"'\w]", re.MULTILINE)
_WINDOWS_ONLY = {"msvcrt", "winsound"}
_WINDOWED = {"tkinter", "turtle"}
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


def build(project: Project, folder: Path, sandbox: Sandbox) -> Launch:
    root = folder / "source"
    write_sources(project.sources, root)
    python, needs = _interpreter()
    names = (source.name for source in project.sources)
    done = sandbox.run(Job((*python, "-I", "-c", _COMPILE, *names), root, needs))
    rows = (line.split("\t", 2) for line in done.output.splitlines() if line.count("\t") >= 2)
    diagnostics = [Diagnostic(file, int(line), message) for file, line, message in rows]
    _refuse_python_2(project, compiles=not diagnostics)
    if diagnostics:
        raise BuildFailure("Python cannot read your program.", diagnostics)
    if done.status:
        raise BuildFailure(f"Python could not be run: {done.output[-300:]}", needs_person=True)
    imported = _required_modules(project)
    if missing := sorted(imported - sys.stdlib_module_names | imported & _WINDOWED):
        raise BuildFailure(
            f"Your program imports {', '.join(missing)}, which the grader cannot play. Use the "
            "console and the standard library, and hand in every file of your own.",
            needs_person=True,
        )
    host = folder / "host" / "host.py"
    host.parent.mkdir()
    host.write_bytes(_HOST.read_bytes())
    return Launch(
        (*python, str(host), str(root), str(root / project.main.name)),
        (folder, *needs),
        {"PYTHONHASHSEED": "0"},
        forks=True,
        notes=tuple(f"{name} exists only on Windows." for name in sorted(imported & _WINDOWS_ONLY)),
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


def _refuse_python_2(project: Project, compiles: bool) -> None:
    text = "\n".join(source.text for source in project.sources)
    calls = _PYTHON_2_ONLY.search(text)
    defined = calls and re.search(rf"\b(def\s+{calls[1]}|{calls[1]}\s*=)", text)
    prints = not compiles and len(_PRINT_STATEMENT.findall(text)) > text.count("print(")
    if (calls and not defined) or prints:
        raise HandInError(
            "This is Python 2, and the grader runs Python 3. "
            "Write print(...) with brackets, and input() in place of raw_input()."
        )


PYTHON = Language("python", (), find, build)
