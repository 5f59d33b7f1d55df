"""Runs the instructor's tests on a student's code."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn

from grader.checks.calls.names import near_miss
from grader.checks.suite.files import helpers_of, public_tests, read_tests, suite_checks
from grader.checks.suite.listing import ListedTest, selected, tests_in, with_only
from grader.checks.suite.running import Failure, Run, run_tests
from grader.checks.suite.telling import cause_of, told
from grader.errors import GraderError, HandInError
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure, SourceFile
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Finding, Unsure
from grader.marking.result import Evidence, TurnRecord
from grader.marking.work import Work, reference_folder, reference_stamp, reference_work
from grader.play.program import CannotPlay
from grader.play.script import Script, Step
from grader.sandbox import Sandbox

PURPOSE = "suite"  # marks a code whose one step names a file and some of its tests
_MOST_TOLD = 3
_BY_THE_CLOCK = re.compile(r"TimedOut|timed out after|exceeded timeout")
_sound: set[object] = set()  # the selections that the reference has been seen to pass


class Suite:
    def __init__(self, work: Work, assignment: Assignment, sandbox: Sandbox) -> None:
        self._work, self._assignment, self._sandbox = work, assignment, sandbox

    def run(self, name: str, select: Sequence[str] | None) -> None:
        """Returns if every selected test passes. Raises Failed or Unsure otherwise."""
        tests = read_tests(self._assignment.course.rubric_folder(self._assignment.name), name)
        chosen, language = selected(tests, select), self._work.project.language
        if language != tests.language:
            raise Unsure(
                f"This is a {LANGUAGES[language].title} program, and the tests are in "
                f"{LANGUAGES[tests.language].title}. Does it do what they ask?"
            )
        try:
            run = run_selected(self._work, tests, chosen)
        except BuildFailure as failure:
            if not any(found.file.startswith("tests/") for found in failure.diagnostics[:1]):
                raise
            self._require_sound(tests, chosen)
            self._object_to_misfit(failure)
        if run.tampered:
            raise Unsure(
                f"The code replaces {run.tampered}, so no pass can be trusted. Is it right?"
            )
        if run.failures or not run.passed:
            self._require_sound(tests, chosen)
            self._object(tests, run)

    def _require_sound(self, tests: SourceFile, chosen: Sequence[ListedTest]) -> None:
        """A test that the reference fails too is our fault. A kit's were tried when it was made."""
        assignment = self._assignment
        folder = reference_folder(assignment, tests.language)
        if folder is None or folder.name != tests.language:
            return
        key = tests, tuple(chosen), self._work.seed, reference_stamp(assignment)
        if key in _sound:
            return
        with reference_work(assignment, self._sandbox, tests.language) as reference:
            try:
                run = run_selected(replace(reference, seed=self._work.seed), tests, chosen)
            except (CannotPlay, HandInError) as reason:
                raise GraderError(f"{reference.name} cannot be tested. {reason}") from reason
        if run.failures or not run.passed:
            why = told(run.failures[0], tests, set()) if run.failures else "No test was run."
            raise GraderError(f"{reference.name} itself does not pass {tests.name}. {why}")
        _sound.add(key)

    def _object_to_misfit(self, failure: BuildFailure) -> NoReturn:
        said = failure.diagnostics[0].message
        message = f"The tests do not compile with your code: {said}."
        if lacking := re.fullmatch(r"cannot find symbol: (\w+) (\w+)", said):
            close = near_miss(lacking[2], _names_in(self._work))
            message = f"The tests use the {lacking[1]} `{lacking[2]}`, which your code lacks."
            message += f" You have `{close}`: rename it." * bool(close)
        raise Failed(
            f"{message} Check each name and its parameters against the handout.",
            fault="The tests do not compile with the code.",
        )

    def _object(self, tests: SourceFile, run: Run) -> NoReturn:
        failures, names = run.failures, _names_in(self._work)
        if not failures:
            raise Failed("No test was run: your code stops them from being found.")
        if all(_BY_THE_CLOCK.search(f"{each.type} {each.message}") for each in failures):
            raise Unsure(f"{told(failures[0], tests, names)} Is it slow, or was the machine busy?")
        lines = list(dict.fromkeys(told(each, tests, names) for each in failures))
        if len(lines) > _MOST_TOLD:
            lines[_MOST_TOLD:] = [f"{len(lines) - _MOST_TOLD} more failed."]
        first = failures[0]
        file, _, line = first.where.rpartition(":")
        findings = [
            Finding(source.name, int(line), f"{first.type}: {first.message}"[:200])
            for source in self._work.project.own
            if line.isdigit() and f"/{source.name}".endswith(f"/{file}")
        ]
        raise Failed(
            "\n".join(lines),
            fault=f"`{first.test}` fails." if first.test else "The tests cannot start.",
            findings=findings[:1],
            evidence=[_evidence(self._work, tests, first.test, first)] if first.test else [],
        )


def run_selected(work: Work, tests: SourceFile, chosen: Sequence[ListedTest]) -> Run:
    """A run whose failures are shown never holds a hidden test, which the code could print."""
    assignment = work.builds.assignment
    folder, public = (
        assignment.course.rubric_folder(assignment.name),
        public_tests(assignment, tests),
    )
    is_hidden, alone = not set(chosen) <= set(public), with_only(tests, chosen)
    if tests.language == "python":
        from grader.checks.suite import with_pytest

        helpers = helpers_of(folder, alone)
        job = with_pytest.job(work, [alone], helpers, trusted=True, until_failure=False)
        return run_tests(work, job, is_hidden=is_hidden)
    from grader.checks.suite import with_junit

    shared = tests if is_hidden else with_only(tests, public)
    left_out = [test.full_name for test in tests_in(tests) if test not in chosen]
    try:  # one build for all the criteria, unless another criterion's method is missing
        job = with_junit.job(work, [shared], helpers_of(folder, shared), left_out)
        return run_tests(work, job, is_hidden=is_hidden)
    except BuildFailure as failure:
        if not any(found.file.startswith("tests/") for found in failure.diagnostics[:1]):
            raise
    job = with_junit.job(work, [alone], helpers_of(folder, alone), ())
    return run_tests(work, job, is_hidden=is_hidden)


def replay_test(work: Work, script: Script) -> Evidence:
    assignment = work.builds.assignment
    try:
        name, test = json.loads(script.steps[0].text or "")
    except (ValueError, TypeError, IndexError) as error:
        raise GraderError(
            "This is not a whole game code. Copy it again from the report."
        ) from error
    if name not in [bound.options["file"] for bound in suite_checks(assignment.every_check)]:
        raise GraderError("This code is for a file of tests that the rubric lacks.")
    tests = read_tests(assignment.course.rubric_folder(assignment.name), name)
    if not (
        chosen := selected(tests, [str(test)]) or selected(tests, [str(test).rpartition(".")[2]])
    ):
        raise GraderError("This code is for a test that the rubric lacks.")
    run = run_selected(replace(work, seed=script.seed), tests, chosen)
    return _evidence(work, tests, test, next(iter(run.failures), None))


def _evidence(work: Work, tests: SourceFile, test: str, failure: Failure | None) -> Evidence:
    lines = [f"printed: {line}" for line in (failure.printed if failure else "").splitlines()]
    lines.append(cause_of(failure, _names_in(work)) if failure else "passed")
    step = Step(json.dumps([tests.name, test]))
    script = Script(work.seed, steps=(step,), target=replace(work.target, purpose=PURPOSE))
    turn = TurnRecord(typed=test, text="\n".join(lines), is_call=True)
    return Evidence(turns=(turn,), wrong_turn=0 if failure else None, replay=script.to_code())


def _names_in(work: Work) -> set[str]:
    text = "\n".join(source.text for source in work.project.own)
    return {"".join(found) for found in re.findall(r"(\w+)\s*[(=;]|class\s+(\w+)", text)}
