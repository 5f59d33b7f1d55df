"""An assignment ready to mark: its rubric, with every check found and every option checked."""

import importlib
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.errors import GraderError, nearest_name
from grader.intake.kinds import is_program
from grader.intake.supplied import SUPPLIED
from grader.marking.checks import Check
from grader.marking.course import Course
from grader.marking.rubric import CheckUse, Rubric
from grader.marking.validation import check_uses, checked_options, scheme_mistakes, validated
from grader.marking.yaml_file import Location, read_yaml
from grader.play.script import Target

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
    target: Target = field(default_factory=Target)  # what a view's checks play

    @property
    def every_check(self) -> list[BoundCheck]:
        return [bound for own in (*self.checks.values(), self.note_checks) for bound in own]

    @property
    def checks_memory(self) -> bool:
        return any(bound.use.check.startswith("memory.") for bound in self.every_check)

    @property
    def supplied(self) -> Path:
        return self.course.rubric_folder(self.name) / SUPPLIED

    @property
    def program_names(self) -> list[str]:
        return list(dict.fromkeys(c.program for c in self.rubric.criteria if c.program))

    @property
    def noted_program(self) -> str:
        """The one that the rubric's `notes` are about."""
        played = [criterion.program for criterion in self.rubric.criteria if criterion.checks]
        return "" if "" in played or not played else played[0]

    def drivers(self, name: str) -> list[Path]:
        """That file, and its namesakes in other languages."""
        path = self.course.rubric_folder(self.name) / name
        others = (p for p in sorted(path.parent.iterdir()) if p.stem.lower() == path.stem.lower())
        return [path, *(other for other in others if other != path and is_program(other.name))]

    def view(self, target: Target) -> "Assignment":
        """With only the checks that play this target."""

        def own(program: str, checks: list[BoundCheck]) -> list[BoundCheck]:
            return [bound for bound in checks if Target(program, bound.use.driver) == target]

        checks = {c.id: own(c.program, self.checks[c.id]) for c in self.rubric.criteria}
        notes = own(self.noted_program, self.note_checks)
        return replace(self, checks=checks, note_checks=notes, target=target)

    def views(self) -> list["Assignment"]:
        drivers = dict.fromkeys(bound.use.driver for bound in self.every_check)
        targets = [Target(name, driver) for name in ("", *self.program_names) for driver in drivers]
        return [view for view in map(self.view, targets) if view.every_check]


def read_assignment(course: Course, name: str, built_in: BuiltIn) -> Assignment:
    """Raises GraderError, with a line for each mistake in the rubric."""
    course.require(name)
    file = read_yaml(course.rubric_folder(name) / "rubric.yaml")
    rubric: Rubric = validated(Rubric, file.data, file)
    module = _import_checks(course, name)
    mistakes = list(scheme_mistakes(rubric, file))
    bound: dict[Location, list[BoundCheck]] = {}
    for at, use in check_uses(rubric):
        if cause := _why_no_driver(course.rubric_folder(name), use.driver):
            mistakes.append(file.complain((*at, "driver"), cause))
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


def _why_no_driver(folder: Path, driver: str) -> str:
    if not driver:
        return ""
    files = [p.relative_to(folder).as_posix() for p in folder.rglob("*") if is_program(p.name)]
    files = [name for name in files if name != "checks.py"]
    advice = nearest_name(driver, files)
    return "" if driver in files else f"there is no program '{driver}' beside the rubric. {advice}"


def checks_in(module: ModuleType | None) -> dict[str, Check]:
    names = vars(module) if module else {}
    return {name: value for name, value in names.items() if isinstance(value, Check)}


def _find_check(name: str, module: ModuleType | None, built_in: BuiltIn) -> Check | None:
    if name == WITHHELD:
        return Check(_withheld)
    family = name.rpartition(".")[0]
    return ((built_in(name) or built_in(family)) if family else checks_in(module)).get(name)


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
