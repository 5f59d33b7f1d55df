"""The part of a course that students may have."""

from decimal import Decimal
from pathlib import PurePosixPath
from typing import Any

import yaml

from grader.authoring.files import Files, files_in, read_folder
from grader.authoring.public_code import PublicCode
from grader.checks.calls.store import recorded_calls
from grader.checks.compare.cases import Recording
from grader.checks.compare.plan import Plan
from grader.checks.compare.recording import RECORDED, dump_recordings, open_reference
from grader.checks.suite.files import public_files
from grader.errors import GraderError
from grader.intake.supplied import supplied_files
from grader.languages.python.packages import pinned
from grader.marking.assignment import WITHHELD, Assignment, BoundCheck
from grader.marking.rubric import CheckUse, Rubric
from grader.sandbox import Sandbox

_PRIVATE_FILES = ("rubric.yaml", "mutants.yaml", RECORDED)


class _Dumper(yaml.SafeDumper):
    """A rubric reads 1e-07 as text, so no number is written in that way."""


def _in_full(dumper: _Dumper, number: float) -> yaml.ScalarNode:
    digits = format(Decimal(repr(number)), "f")
    return dumper.represent_scalar("tag:yaml.org,2002:float", digits + ".0" * ("." not in digits))


_Dumper.add_representer(float, _in_full)


def public_course(assignment: Assignment, sandbox: Sandbox, seed: int) -> Files:
    name, root = assignment.name, assignment.course.root
    public = [bound for bound in assignment.every_check if not is_withheld(bound.use)]
    rubric = yaml.dump(
        _public_rubric(assignment.rubric), Dumper=_Dumper, sort_keys=False, allow_unicode=True
    )
    return {
        f"rubrics/{name}/rubric.yaml": rubric.encode(),
        **_course_files(assignment, public),
        **course_code(assignment, public),
        **public_files(assignment),
        **recorded_games(assignment, public, sandbox, seed),
        **read_folder(root / "student_template" / name, f"student_template/{name}"),
    }


def is_withheld(use: CheckUse) -> bool:
    """A student's tests are judged on the reference and its faults, which no kit may hold."""
    return use.hidden or (use.check == "suite.student" and bool(use.options.get("faults")))


def recorded_games(
    assignment: Assignment, checks: list[BoundCheck], sandbox: Sandbox, seed: int
) -> Files:
    recordings: dict[str, Recording] = {}
    for view in assignment.views():
        own = [bound for bound in view.every_check if any(bound is other for other in checks)]
        if plans := [Plan.of(bound.options) for bound in own if _follows_a_plan(bound)]:
            with open_reference(view, sandbox) as reference:
                recordings |= {p.key + view.target.key: reference.record(p, seed) for p in plans}
    games = {f"rubrics/{assignment.name}/{RECORDED}": dump_recordings(recordings)}
    return (games if recordings else {}) | recorded_calls(assignment, checks, sandbox, seed)


def _follows_a_plan(bound: BoundCheck) -> bool:
    return bound.use.check.startswith(("compare.", "memory.")) and "inputs" in bound.check.options


def _course_files(assignment: Assignment, public: list[BoundCheck]) -> Files:
    """All that is supplied, and the drivers of these checks."""
    drivers = [p for b in public if b.use.driver for p in assignment.drivers(b.use.driver)]
    paths = (*supplied_files(assignment.supplied).values(), *drivers)
    return {p.relative_to(assignment.course.root).as_posix(): p.read_bytes() for p in paths}


def _public_rubric(rubric: Rubric) -> dict[str, Any]:
    """Each hidden check gives way to one that costs the same and is never run."""

    def entry(use: CheckUse) -> dict[str, Any]:
        if is_withheld(use):
            use = CheckUse(check=WITHHELD, costs=use.costs, hidden=True)
        return use.model_dump(by_alias=True, exclude_defaults=True)

    for_markers = {"criteria": {"__all__": {"comments"}}}
    data = rubric.model_dump(exclude_defaults=True, exclude=for_markers)
    if rubric.libraries:  # the recorded games may depend on their versions
        data["libraries"] = pinned(rubric.libraries)
    data["notes"] = [entry(use) for use in rubric.notes if not is_withheld(use)]
    unsettled: set[str] = set()  # the criteria that a kit can never pass
    for criterion, written in zip(rubric.criteria, data["criteria"], strict=True):
        checks = list(criterion.checks)
        # Its own checks still run, but its marks wait for the hidden prerequisite.
        if checks and unsettled.intersection(criterion.requires):
            checks.append(CheckUse(check=WITHHELD, hidden=True))
        if any(map(is_withheld, checks)):
            unsettled.add(criterion.id)
        if checks and all(use.hidden for use in checks):
            written.pop("hint", None)
        written["checks"] = list(map(entry, checks))
    return data


def course_code(assignment: Assignment, public: list[BoundCheck]) -> Files:
    """The modules and data files that these checks need. Any other check's code is cut out."""
    root, name = assignment.course.root, assignment.name
    wanted = {bound.use.check for bound in public if "." not in bound.use.check}
    hidden = {bound.use.check for bound in assignment.every_check if "." not in bound.use.check}
    hidden -= wanted
    code = PublicCode(root, f"rubrics.{name}.checks", [*sorted(wanted), "Settings"])
    if leaked := sorted(filter(code.reaches, hidden)):
        raise GraderError(
            f"The hidden check '{leaked[0]}' would be in the kit, since a public check uses it or "
            "the whole of its module. Move what they share into a function of its own."
        )
    files: Files = {}
    for module in code.modules.values():
        path = module.path.relative_to(root).as_posix()
        if module.name.startswith("reference.") and module.is_program:
            raise GraderError(
                f"The checks import {path}, which reads input, so a kit would hold a solution. "
                "Move the rules into a model.py that has no input or output."
            )
        files[path] = code.text(module).encode()
    strings = code.strings()
    for file, source in files_in(assignment.course.rubric_folder(name)).items():
        is_named = strings.intersection((file, *PurePosixPath(file).parts))
        if is_named and source.suffix != ".py" and file not in _PRIVATE_FILES:
            files[f"rubrics/{name}/{file}"] = source.read_bytes()
    return files
