"""Runs pytest, which also runs unittest's tests, on a Python program."""

import compileall
import importlib.util
import json
import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath

from grader.cache import built_once
from grader.checks.suite.running import Job
from grader.errors import HandInError
from grader.languages.base import Project, SourceFile
from grader.languages.python.finding import imports, module_name
from grader.marking.work import Work

# pytest, and all that it needs on any Python that we support.
_MODULES = "pytest _pytest py pluggy iniconfig packaging pygments exceptiongroup tomli"
_LIBRARY = (*_MODULES.split(), "typing_extensions")
_HARNESS = Path(__file__).with_name("grader_pytest.py")


@cache
def _library() -> Path:
    """A copy of the grader's own pytest, since the sandbox hides the rest of its install."""
    specs = filter(None, map(importlib.util.find_spec, _LIBRARY))
    origins = [Path(spec.origin) for spec in specs if spec.origin]

    def copy(folder: Path) -> None:
        for origin in origins:
            if origin.name == "__init__.py":
                unused = shutil.ignore_patterns("__pycache__")
                shutil.copytree(origin.parent, folder / origin.parent.name, ignore=unused)
            else:
                shutil.copy2(origin, folder)
        compileall.compile_dir(folder, quiet=2)
        for path in folder.rglob("*"):
            path.chmod(0o755 if path.is_dir() else 0o644)

    version = Path(origins[1]).with_name("_version.py")
    return built_once(f"pytest-{sys.implementation.cache_tag}", [*origins, version], copy)


def job(
    work: Work,
    tests: Sequence[SourceFile],
    helpers: Sequence[SourceFile],
    *,
    trusted: bool,
    until_failure: bool,
) -> Job:
    """The tests are typed to the harness, so no run finds any but its own."""
    files = {PurePosixPath(file.name).name: file.text for file in (*helpers, *tests)}
    beside = {module_name(file) for file in (*helpers, *tests)}
    names = {name for file in (*tests, *helpers) for name in imports(file)}
    wanted = sorted(n for n in names if n.partition(".")[0] not in (*beside, *_LIBRARY, ""))
    # Named in the driver, so that the student's modules are found, and imported quietly.
    named = "".join(
        f"    import {name}\n" for name in wanted if all(map(str.isidentifier, name.split(".")))
    )
    driver = SourceFile(_HARNESS.name, f'{_HARNESS.read_text()}\n"""\n{named}"""\n', "python")
    project = work.driven_by(driver)
    request = {
        "files": files,
        "run": [PurePosixPath(file.name).name for file in tests],
        "trusted": trusted,
        "until_failure": until_failure,
    }
    return Job(_without_impostors(project, beside), json.dumps(request))


def _without_impostors(project: Project, beside: set[str]) -> Project:
    taken = {*_LIBRARY, *beside, "unittest", "conftest"}
    sources = tuple(
        source
        for source in project.sources
        if module_name(source) not in taken
        and (
            module_name(source) != "__init__" or PurePosixPath(source.name).parent.name not in taken
        )
    )
    if not sources:
        raise HandInError(
            "Only tests were handed in, with no code for them to test.", needs_person=False
        )
    return replace(project, sources=sources, libraries=(_library(), *project.libraries))
