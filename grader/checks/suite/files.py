"""The instructor's files of tests, and which of their tests students may have."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from grader.checks.suite.listing import ListedTest, selected, tests_in, with_only
from grader.errors import nearest_name
from grader.intake import decode_text
from grader.languages.base import SourceFile
from grader.languages.java.outline import outline
from grader.languages.python.finding import imports
from grader.marking.assignment import Assignment, BoundCheck

SUFFIXES = {"suite.pytest": ".py", "suite.junit": ".java"}


def read_tests(folder: Path, name: str) -> SourceFile:
    language = "python" if name.endswith(".py") else "java"
    return SourceFile(name, decode_text((folder / name).read_bytes()), language)


def helpers_of(folder: Path, tests: SourceFile) -> list[SourceFile]:
    """The files beside it that it needs. Their own tests are cut out, since some may be hidden."""
    path = PurePosixPath(tests.name)
    beside = [
        p for p in sorted((folder / path.parent).glob(f"*{path.suffix}")) if p.name != path.name
    ]
    waiting = {p.stem: read_tests(folder, str(path.with_name(p.name))) for p in beside}
    # A copy of the solution that lies there must not be tested in place of the student's code.
    solution = (folder.parent.parent / "reference" / folder.name).rglob(f"*{path.suffix}")
    for name in {"checks", *(file.stem for file in solution)} - {"conftest"}:
        waiting.pop(name, None)
    files = [tests]
    for file in files:
        is_python = file.language == "python"
        names = {"conftest", *imports(file)} if is_python else outline(file).names
        files += [waiting.pop(name) for name in sorted(names) if name in waiting]
    return [with_only(file, ()) if _is_run_alone(file) else file for file in files[1:]]


def _is_run_alone(file: SourceFile) -> bool:
    """An abstract class's tests run as those of the class that extends it."""
    return "abstract class" not in file.text


def public_tests(assignment: Assignment, tests: SourceFile) -> list[ListedTest]:
    return [
        test
        for bound in suite_checks(assignment.every_check)
        if not bound.use.hidden and bound.options["file"] == tests.name
        for test in selected(tests, bound.options.get("select"))
    ]


def suite_checks(checks: Sequence[BoundCheck]) -> list[BoundCheck]:
    return [bound for bound in checks if bound.use.check in SUFFIXES]


def public_files(assignment: Assignment) -> dict[str, bytes]:
    """For a kit: each file that a public check names, without the tests that none selects."""
    folder = assignment.course.rubric_folder(assignment.name)
    files: dict[str, SourceFile] = {}
    shown = [bound for bound in suite_checks(assignment.every_check) if not bound.use.hidden]
    for name in dict.fromkeys(bound.options["file"] for bound in shown):
        tests = read_tests(folder, name)
        cut = with_only(tests, public_tests(assignment, tests))
        files = {file.name: file for file in helpers_of(folder, cut)} | files | {name: cut}
    return {f"rubrics/{assignment.name}/{name}": file.text.encode() for name, file in files.items()}


def mistakes_in(suffix: str, options: Mapping[str, Any], folder: Path) -> Iterator[tuple[str, str]]:
    names = [path.relative_to(folder).as_posix() for path in folder.rglob(f"*{suffix}")]
    if (name := options["file"]) not in names:
        yield (
            "file",
            f"there is no {suffix} file '{name}' beside the rubric. {nearest_name(name, names)}",
        )
        return
    if name.startswith("supplied/"):
        yield "file", "keep tests out of supplied/, which every program and every kit gets whole."
    tests = tests_in(read_tests(folder, name))
    if not tests:
        yield "file", f"{name} has no tests."
    for pattern in options.get("select") or ():
        if tests and not any(test.is_meant_by(pattern) for test in tests):
            advice = nearest_name(pattern, {test.name for test in tests})
            yield "select", f"no test in {name} matches '{pattern}'. {advice}"
