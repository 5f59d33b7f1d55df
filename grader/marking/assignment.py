"""An assignment ready to mark: its rubric, with every check found and every option checked."""

import importlib
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from grader.errors import GraderError, nearest_name
from grader.marking.checks import Check
from grader.marking.course import Course
from grader.marking.rubric import CheckUse, Rubric
from grader.marking.validation import check_uses, checked_options, scheme_mistakes, validated
from grader.marking.yaml_file import Location, read_yaml

# Gives the built-in checks of a family, such as `compare`, or of every family for None.
BuiltIn = Callable[[str | None], Mapping[str, Check]]

WITHHELD = "kit.withheld"  # stands in a kit's rubric where the course's has a hidden check
_COURSE_PACKAGES = ("rubrics", "reference")
_importing = threading.Lock()


class Withheld(Exception):
    """The check is not in this kit, so its marks stay pending."""


def _withheld() -> None:
    """A hidden check."""
    raise Withheld("A hidden check is still to be run.")


@dataclass(frozen=True)
class BoundCheck:
    use: CheckUse
    check: Check
    options: dict[str, Any]


@dataclass(frozen=True)
class Assignment:
    course: Course
    name: str
    rubric: Rubric
    settings: Any  # an instance of `Settings` in checks.py, or None
    checks: dict[str, list[BoundCheck]]  # by criterion id
    note_checks: list[BoundCheck]


def read_assignment(course: Course, name: str, built_in: BuiltIn) -> Assignment:
    """Raises GraderError, with a line for each mistake in the rubric."""
    course.require(name)
    file = read_yaml(course.rubric_folder(name) / "rubric.yaml")
    rubric: Rubric = validated(Rubric, file.data, file)
    module = _import_checks(course, name)
    mistakes = list(scheme_mistakes(rubric, file))
    bound: dict[Location, list[BoundCheck]] = {}
    for at, use in check_uses(rubric):
        try:
            if (check := _find_check(use.check, module, built_in)) is None:
                advice = nearest_name(use.check, [*checks_in(module), *built_in(None)])
                raise GraderError(file.complain(at, f"there is no check '{use.check}'. {advice}"))
            options = checked_options(use, check, file, at)
            bound.setdefault(at[:-1], []).append(BoundCheck(use, check, options))
        except GraderError as error:
            mistakes.append(str(error))
    settings = None
    try:
        if kind := getattr(module, "Settings", None):
            settings = validated(kind, rubric.settings, file, ("settings",))
        elif rubric.settings:
            mistakes.append(file.complain(("settings",), "checks.py has no Settings class."))
    except GraderError as error:
        mistakes.append(str(error))
    if mistakes:
        raise GraderError("\n".join(mistakes))
    checks = {c.id: bound.get(("criteria", i, "checks"), []) for i, c in enumerate(rubric.criteria)}
    return Assignment(course, name, rubric, settings, checks, bound.get(("notes",), []))


def checks_in(module: ModuleType | None) -> dict[str, Check]:
    names = vars(module) if module else {}
    return {name: value for name, value in names.items() if isinstance(value, Check)}


def _find_check(name: str, module: ModuleType | None, built_in: BuiltIn) -> Check | None:
    if name == WITHHELD:
        return Check(_withheld)
    family = name.rpartition(".")[0]
    return (built_in(family) if family else checks_in(module)).get(name)


def _import_checks(course: Course, name: str) -> ModuleType | None:
    """Import checks.py afresh, with this course's folders as `rubrics` and `reference`."""
    path = course.rubric_folder(name) / "checks.py"
    if not path.is_file():
        return None
    with _importing:
        for loaded in [key for key in sys.modules if key.partition(".")[0] in _COURSE_PACKAGES]:
            del sys.modules[loaded]
        for package in _COURSE_PACKAGES:
            sys.modules[package] = ModuleType(package)
            sys.modules[package].__path__ = [str(course.root / package)]
        importlib.invalidate_caches()
        try:
            return importlib.import_module(f"rubrics.{name}.checks")
        except Exception as error:
            raise GraderError(describe_bug(error, course)) from error


def describe_bug(error: Exception, course: Course) -> str:
    """An exception in an author's code, at the author's own line where there is one."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(str(course.root / "rubrics"))]
    frame = (own or frames)[-1]
    file = frame.filename.removeprefix(f"{course.root}/")
    return f"{file}:{frame.lineno}: {type(error).__name__}: {error}"
