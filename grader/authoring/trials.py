"""Marks programs whose right marks are known, on every core."""

import functools
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from grader.authoring.habits.kinds import disguise
from grader.checks.catalogue import load_assignment
from grader.errors import GraderError
from grader.languages import LANGUAGES
from grader.marking.assignment import Assignment, BoundCheck
from grader.marking.checks import Check, Failed
from grader.marking.course import Course
from grader.marking.marker import Marker
from grader.marking.result import Result
from grader.marking.rubric import HabitName
from grader.marking.sitting import plays
from grader.sandbox import choose_sandbox


@dataclass(frozen=True)
class Trial:
    course: Course
    assignment: str
    path: Path
    seed: int
    any_language: bool = False  # a reference need not be in a language that students may use
    edit: tuple[str, str] | None = None  # makes a mutant: a file below `path`, and its new text
    habit: HabitName | None = None  # to show the program behind


@dataclass(frozen=True)
class Bench:
    sandbox: str | None = None
    jobs: int | None = None  # by default, one for each core

    def run(self, trials: Sequence[Trial]) -> Iterator[Result]:
        """The results, in the order of the trials."""
        mark = functools.partial(_mark, sandbox=self.sandbox)
        workers = min(self.jobs or _cores(), len(trials))
        if workers <= 1:
            yield from map(mark, trials)
            return
        pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
        try:
            yield from pool.map(mark, trials)
        except BrokenProcessPool as error:
            raise GraderError("A marking process was killed. Try fewer --jobs.") from error
        finally:
            pool.shutdown(cancel_futures=True)


def behaviour_criteria(assignment: Assignment) -> set[str]:
    """The ids of the criteria that are marked by playing the program."""
    return {
        criterion
        for criterion, checks in assignment.checks.items()
        if any(plays(bound) for bound in checks)
    }


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _mark(trial: Trial, sandbox: str | None) -> Result:
    assignment = load_assignment(trial.course, trial.assignment)
    if trial.any_language:
        rubric = assignment.rubric.model_copy(update={"accepts": list(LANGUAGES)})
        assignment = replace(assignment, rubric=rubric)
    if trial.habit:
        behind = disguise(trial.habit, assignment.rubric)
        return Marker(assignment, choose_sandbox(sandbox), trial.seed, disguise=behind).mark(
            trial.path
        )
    if trial.edit is None:
        return Marker(assignment, choose_sandbox(sandbox), trial.seed).mark(trial.path)
    with tempfile.TemporaryDirectory(prefix="grader-mutant-") as scratch:
        copy = Path(scratch, trial.path.name)
        shutil.copytree(trial.path, copy, copy_function=shutil.copyfile)
        file, text = trial.edit
        (copy / file).write_text(text, encoding="utf-8")
        marker = Marker(_until_first_failure(assignment), choose_sandbox(sandbox), trial.seed)
        return marker.mark(copy)


def _until_first_failure(assignment: Assignment) -> Assignment:
    """One failure catches a mutant, so the checks after it are not run."""
    failures: list[str] = []

    def stopping(bound: BoundCheck) -> BoundCheck:
        @functools.wraps(bound.check.function)
        def run(*arguments: Any, **options: Any) -> None:
            if failures:
                raise Failed(failures[0])
            try:
                bound.check.function(*arguments, **options)
            except Failed as failed:
                failures.append(str(failed))
                raise

        return replace(bound, check=Check(run)) if plays(bound) else bound

    checks = {name: list(map(stopping, bound)) for name, bound in assignment.checks.items()}
    return replace(assignment, checks=checks, note_checks=[])
