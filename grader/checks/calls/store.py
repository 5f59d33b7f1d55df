"""Recordings of the reference's calls: made once for a class, or carried in a kit."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from grader.checks.calls.plan import Plan, plans_in
from grader.checks.calls.recording import Recording, Reference
from grader.errors import GraderError
from grader.marking.assignment import Assignment, BoundCheck
from grader.marking.work import Work, reference_stamp, reference_work
from grader.sandbox import Sandbox

RECORDED = "recorded-calls.json"
_remembered: dict[object, Recording] = {}


def recording_of(
    assignment: Assignment, plan: Plan, seed: int, reference: Callable[[], Work]
) -> Recording:
    path = assignment.course.rubric_folder(assignment.name) / RECORDED
    name = plan.key + assignment.target.key
    if path.is_file() and name in (carried := _read(path, path.read_bytes())):
        return carried[name]
    key = name, seed, reference_stamp(assignment)
    if key not in _remembered:
        _remembered[key] = _record(reference(), plan, seed)
    return _remembered[key]


def recorded_calls(
    assignment: Assignment, checks: Sequence[BoundCheck], sandbox: Sandbox, seed: int
) -> dict[str, bytes]:
    """The file for a kit that has these checks, if any of them needs one."""
    recordings = {}
    for view in assignment.views():
        if plans := plans_in(view, among=checks):
            with reference_work(view, sandbox) as work:
                for plan in plans:
                    recordings[plan.key + view.target.key] = asdict(_record(work, plan, seed))
    path = f"rubrics/{assignment.name}/{RECORDED}"
    return {path: json.dumps(recordings).encode()} if recordings else {}


def _record(reference: Work, plan: Plan, seed: int) -> Recording:
    if not (cases := plan.cases(seed)):
        raise GraderError(f"No arguments can be generated for `{plan.name}`. Lower `at_least`.")
    return Reference(replace(reference, seed=seed), cases).record(plan, cases, seed)


@lru_cache(maxsize=2)
def _read(path: Path, data: bytes) -> dict[str, Recording]:
    try:  # not validate_json, since JSON proper has no NaN
        return TypeAdapter(dict[str, Recording]).validate_python(json.loads(data))
    except ValueError as error:
        raise GraderError(f"{path} is damaged. Get a fresh copy of the kit.") from error
