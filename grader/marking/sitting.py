"""Runs a rubric's checks on one of a hand-in's programs, each on the build that it asks for."""

from collections.abc import Mapping
from dataclasses import replace

from grader.errors import GraderError, HandInError, MachineFault
from grader.languages.base import BuildFailure, Project
from grader.marking.assignment import BoundCheck
from grader.marking.checks import asks_for
from grader.marking.confirming import failures_repeat
from grader.marking.result import CheckResult, CriterionResult, Problem, SourceFinding
from grader.marking.rubric import Criterion
from grader.marking.runner import CheckRunner
from grader.marking.scoring import score_checks
from grader.marking.submission import Source, Submission
from grader.marking.work import Builds, Work, findings_of, objection_to
from grader.play.program import Program
from grader.play.script import Target
from grader.sandbox import Sandbox


class Sitting:
    def __init__(
        self,
        builds: Builds,
        project: Project,
        program: str,
        sandbox: Sandbox,
        seed: int,
        answers: Mapping[str, str],
    ) -> None:
        """`program` is the name by which criteria mean this project, if they name one."""
        self.project = project
        self._problem: Exception | None = None  # why an ordinary build failed
        self._work = Work(builds, project, Target(program), seed, answers)
        self._assignment, self._sandbox = builds.assignment, sandbox
        self._runners: dict[Target, CheckRunner] = {}
        self._results: dict[int, CheckResult] = {}

    @property
    def submissions(self) -> list[Submission]:
        return list(self._work.submissions.values())

    @property
    def programs(self) -> list[Program]:
        return list(self._work.submissions)

    @property
    def problem(self) -> Problem | None:
        """Why an ordinary build failed or, in the student's own lines, one of a check's own."""
        own = {source.name for source in self.project.own}
        failures = (
            failure
            for failure in self._work.builds.failures.values()
            if isinstance(failure, BuildFailure) and failure.is_in(own)
        )
        if (failure := self._problem or next(failures, None)) is None:
            return None
        findings = tuple(SourceFinding(**vars(finding)) for finding in findings_of(failure))
        return Problem(message=str(failure), findings=findings)

    def score(self, criterion: Criterion) -> CriterionResult:
        return score_checks(criterion, list(map(self.run, self._assignment.checks[criterion.id])))

    def share_earned(self) -> float:
        """Of the points for behaviour that are this program's to earn."""
        played = [
            criterion
            for criterion in self._assignment.rubric.criteria
            if criterion.program == self._work.target.program
            and any(plays(bound) for bound in self._assignment.checks[criterion.id])
        ]
        most = sum(criterion.points for criterion in played)
        return sum(self.score(criterion).points for criterion in played) / most if most else 0

    def run(self, bound: BoundCheck) -> CheckResult:
        if id(bound) not in self._results:
            runner = self._runner(replace(self._work.target, driver=bound.use.driver))
            noted = {submission: len(submission.notes) for submission in self.submissions}
            self._results[id(bound)] = runner.run(bound)
            for submission in self.submissions if bound.use.hidden else ():
                del submission.notes[noted.get(submission, 0) :]  # it could give the inputs away
        return self._results[id(bound)]

    def confirm(self) -> bool:
        """Whether every failure repeats. If one does not, all that was found is forgotten."""
        games = [game for runner in self._runners.values() for game in runner.failing_games]
        repeat = [
            failures_repeat(program, [game for game in games if game.played_by is program])
            for program in self._work.submissions
        ]
        if not all(repeat):
            self._runners, self._results = {}, {}
            self._work.submissions.clear()
        return all(repeat)

    def _runner(self, target: Target) -> CheckRunner:
        if target not in self._runners:
            view, work = self._assignment.view(target), replace(self._work, target=target)
            given: dict[type, object] = {Source: work.source, Work: work, Sandbox: self._sandbox}
            functions = [bound.check.function for bound in view.every_check]
            builds_its_own = any(plays(bound) for bound in self._assignment.every_check)
            if any(asks_for(function, Submission) for function in functions) or not builds_its_own:
                given[Submission] = self._built(work)
            self._runners[target] = CheckRunner(view, given)
        return self._runners[target]

    def _built(self, work: Work) -> Submission | Exception:
        try:
            return work.submission()
        except MachineFault:
            raise
        except (BuildFailure, HandInError, GraderError) as failure:
            self._problem = self._problem or failure
            return failure if isinstance(failure, GraderError) else objection_to(failure)


def plays(bound: BoundCheck) -> bool:
    return asks_for(bound.check.function, Submission) or asks_for(bound.check.function, Work)
