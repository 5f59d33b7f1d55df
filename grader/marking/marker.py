"""Marks one hand-in from start to finish."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grader.errors import GraderError, HandInError, MachineFault
from grader.intake import HandIn
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure, Project
from grader.marking.answers import WatchedAnswers
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Unsure
from grader.marking.confirming import failures_repeat
from grader.marking.evidence import as_evidence
from grader.marking.result import (
    CriterionResult,
    Problem,
    Result,
    SourceFinding,
    SourceRecord,
    Status,
    tidy_points,
)
from grader.marking.runner import CheckRunner
from grader.marking.scoring import held_back, score_checks, unplayed
from grader.marking.submission import Source, Submission
from grader.marking.workshop import Workshop, accepted_projects, open_workshop
from grader.play.game import Game
from grader.play.program import Disguise, Program
from grader.sandbox import Sandbox

DEFAULT_SEED = 1
_MOST_PROGRAMS_TRIED = 4


@dataclass(frozen=True)
class Marker:
    assignment: Assignment
    sandbox: Sandbox
    seed: int = DEFAULT_SEED
    answers: Mapping[str, str] = field(default_factory=dict)  # by Wording.key
    disguise: Disguise | None = None

    def mark(self, path: Path) -> Result:
        """Raises GraderError only if `path` cannot be read. All else is told in the result."""
        answers = WatchedAnswers(self.answers)
        try:
            result = replace(self, answers=answers)._mark(path)
        except MachineFault as fault:
            return self.unmarked(path.resolve().name, "error", str(fault))
        return result.model_copy(update={"unanswered": tuple(sorted(answers.missed))})

    def _mark(self, path: Path) -> Result:
        with open_workshop(self.sandbox_for(path)) as workshop:
            try:
                handin = workshop.unpack(path)
                projects = accepted_projects(handin, self.assignment.rubric.accepts)
            except HandInError as error:
                status: Status = "review" if error.needs_person else "failed"
                return self.unmarked(path.resolve().name, status, str(error))
            return self._mark_best(workshop, handin, projects)

    def sandbox_for(self, path: Path) -> Sandbox:
        """Hides the course, and the hand-in's folder, which holds the rest of the class."""
        return self.sandbox.hiding(self.assignment.course.root, path, path.resolve().parent)

    def unmarked(self, name: str, status: Status, message: str) -> Result:
        """The result for a hand-in on which no check could run."""
        criteria = [unplayed(c, status, message) for c in self.assignment.rubric.criteria]
        return self._result(name, criteria, problem=Problem(message=message))

    def _mark_best(self, workshop: Workshop, handin: HandIn, projects: list[Project]) -> Result:
        """With several programs, a leftover must not be marked in place of the real one."""
        best, chosen = self._mark_project(workshop, handin, projects[0]), projects[0]
        for project in projects[1:_MOST_PROGRAMS_TRIED]:
            if best.exit_code == 0:
                break
            result = self._mark_project(workshop, handin, project)
            # One that could not be marked may be the real one, so the other's mark cannot stand.
            could_be_best = result.exit_code == 2 and _at_most(result) > _at_most(best)
            if result.score > _at_most(best) or could_be_best:
                best, chosen = result, project
        if len(projects) == 1:
            return best
        others = ", ".join([p.main.name for p in projects if p is not chosen][:5])
        note = f"The hand-in holds several programs. {chosen.main.name} was marked, not {others}."
        return best.model_copy(update={"notes": (note, *best.notes)})

    def _mark_project(self, workshop: Workshop, handin: HandIn, project: Project) -> Result:
        try:
            program, launch = workshop.build(handin, project)
        except (BuildFailure, HandInError) as failure:
            obstacle = Unsure if failure.needs_person else Failed
            findings = tuple(
                SourceFinding(file=found.file, line=found.line, message=found.message)
                for found in getattr(failure, "diagnostics", ())
            )
            where = "".join(f" {f.file}:{f.line}: {f.message}" for f in findings[:1])
            blocked = obstacle(f"{failure}{where}", fault="The program could not be built.")
            result, _ = self._run_checks(handin, project, blocked)
            problem = Problem(message=str(failure), findings=findings)
            return result.model_copy(update={"problem": problem})
        except GraderError as error:
            result, _ = self._run_checks(handin, project, error)
            return result.model_copy(update={"problem": Problem(message=str(error))})
        program.disguise = self.disguise
        result, failing_games = self._run_checks(handin, project, program, launch.notes)
        if not failures_repeat(program, failing_games):
            result, _ = self._run_checks(handin, project, program, launch.notes)
        program.close()
        return result

    def _run_checks(
        self,
        handin: HandIn,
        project: Project,
        program: Program | Exception,
        build_notes: Sequence[str] = (),
    ) -> tuple[Result, list[Game]]:
        paths = tuple(sorted((*handin.files, *handin.ignored)))
        source = Source(handin.name, project.language, project.sources, paths)
        submission = None
        if isinstance(program, Program):
            submission = Submission(program, project.language, self.seed, self.answers)
        given = {Source: source, Submission: submission or program, Sandbox: self.sandbox}
        runner = CheckRunner(self.assignment, given)
        done: dict[str, CriterionResult] = {}
        for criterion in self.assignment.rubric.criteria:
            done[criterion.id] = held_back(criterion, done) or score_checks(
                criterion, [runner.run(bound) for bound in self.assignment.checks[criterion.id]]
            )
        failing_games = list(runner.failing_games)
        marked = {check.message for criterion in done.values() for check in criterion.checks}
        remarks = [runner.run(b) for b in self.assignment.note_checks if not b.use.hidden]
        notes = [
            *self._language_note(project),
            *handin.notes,
            *project.notes,
            *build_notes,
            *(submission.notes if submission else ()),
            *(r.message for r in remarks if r.status != "review" and r.message not in marked),
        ]
        result = self._result(
            handin.name,
            done.values(),
            notes=tuple(dict.fromkeys(filter(None, notes))),
            language=project.language,
            sources=tuple(SourceRecord(name=s.name, text=s.text) for s in project.sources),
            showcase=tuple(map(as_evidence, submission.shown if submission else ())),
            answers_used=tuple(submission.answers_used if submission else ()),
        )
        return result, failing_games

    def _language_note(self, project: Project) -> list[str]:
        expected = self.assignment.rubric.language
        if expected in (None, project.language):
            return []
        return [
            f"This program is in {LANGUAGES[project.language].title}; "
            f"the handout asks for {LANGUAGES[str(expected)].title}."
        ]

    def _result(self, name: str, criteria: Iterable[CriterionResult], **details: Any) -> Result:
        marks = tuple(criteria)
        return Result(
            assignment=self.assignment.name,
            title=self.assignment.rubric.title,
            submission=name,
            score=tidy_points(sum(mark.points for mark in marks)),
            max_score=tidy_points(self.assignment.rubric.total),
            pending=tidy_points(sum(mark.pending for mark in marks)),
            criteria=marks,
            seed=self.seed,
            sandbox=self.sandbox.name,
            **details,
        )


def _at_most(result: Result) -> float:
    """The most that its automatic criteria can come to."""
    manual = sum(criterion.pending for criterion in result.criteria if criterion.status == "manual")
    return result.score + result.pending - manual
