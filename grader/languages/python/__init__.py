"""Python, run by the grader's own interpreter with the standard library and the rubric's."""

import json
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from grader.languages.base import (
    BuildFailure,
    Diagnostic,
    Language,
    Launch,
    Project,
    SourceFile,
    write_sources,
)
from grader.languages.python import finding
from grader.languages.python.packages import modules_in
from grader.sandbox import Job, Sandbox
from grader.sandbox.shortages import require_fair_compile

_HOST_FILES = ("host.py", "classic_builtins.py", "file_names.py", "quiet_import.py")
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
    diagnostics = _write_and_compile(project.files, root, sandbox)
    if is_old := legacy.is_python_2(project.own, compiles=not diagnostics):
        rewritten = [
            replace(s, text=legacy.as_python_3(s.text)) if s in project.own else s
            for s in project.files
        ]
        if diagnostics := _write_and_compile(rewritten, root, sandbox):
            message = "This is Python 2, and it could not be rewritten for the grader's Python 3."
            raise BuildFailure(message, diagnostics, needs_person=True)
    if diagnostics:
        raise BuildFailure("Python cannot read your program.", diagnostics)
    here = {part for s in project.files for part in PurePosixPath(s.name).with_suffix("").parts}
    packages = modules_in(project.libraries)
    imported = finding.required_modules(project.sources) - here
    if missing := sorted(imported - sys.stdlib_module_names - packages | imported & _WINDOWED):
        allowed = "the course's libraries" if packages else "the standard library"
        raise BuildFailure(
            f"Your program imports {', '.join(missing)}, which the grader cannot play. Use the "
            f"console and {allowed}, and hand in every file of your own.",
            needs_person=True,
        )
    host = folder / "host"
    host.mkdir()
    for name in _HOST_FILES:
        (host / name).write_bytes(Path(__file__).with_name(name).read_bytes())
    notes = [f"{name} exists only on Windows." for name in sorted(imported & _WINDOWS_ONLY)]
    if is_old:
        notes.append(_PYTHON_2_NOTE)
    python, needs = _interpreter()
    main, version = str(root / (project.driver or project.main).name), "2" if is_old else "3"
    plan = {
        "folders": [str(PurePosixPath(project.main.name).parent), "."],
        "packages": sorted((finding.required_modules(project.files) - here) & packages),
        "quiet": _modules_for_driver(project, packages | here),
    }
    env = {"PYTHONHASHSEED": "0"}
    if project.libraries:  # a game is a fork, which no thread of a library's would outlive
        env |= {"PYTHONPATH": ":".join(map(str, project.libraries)), "OMP_NUM_THREADS": "1"}
    return Launch(
        (*python, str(host / "host.py"), str(root), main, version, json.dumps(plan)),
        (folder, *needs, *project.libraries),
        env,
        forks=True,
        notes=tuple(notes),
    )


def _modules_for_driver(project: Project, known: set[str]) -> dict[str, str]:
    """The student's files by the names that import them. An unknown name means the entry point."""
    if project.driver is None:
        return {}
    own = {finding.module_name(source): source.name for source in reversed(project.own)}
    in_any_case = {name.lower(): file for name, file in own.items()}
    for name in {name.partition(".")[0] for name in finding.imports(project.driver)} - known:
        own[name] = in_any_case.get(name.lower(), project.main.name)
    return {name: file for name, file in own.items() if name not in sys.stdlib_module_names}


PYTHON = Language(
    "python", (), finding.find, build, finding.starting_at, finding.driven, finding.is_main_for
)
