"""Marks one hand-in from start to finish."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grader.errors import GraderError, HandInError, MachineFault
from grader.languages import LANGUAGES
from grader.languages.base import Project
from grader.marking.answers import WatchedAnswers
from grader.marking.assignment import Assignment
from grader.marking.choosing import Choice, choose, choose_for_missing
from grader.marking.evidence import as_evidence
from grader.marking.naming import candidates, unclaimed
from grader.marking.result import (
    CriterionResult,
    Evidence,
    Problem,
    Result,
    SourceRecord,
    Status,
    tidy_points,
)
from grader.marking.scoring import held_back, unplayed
from grader.marking.sitting import Sitting
from grader.marking.work import Builds, Work
from grader.marking.workshop import accepted_projects, open_workshop
from grader.play.program import Disguise
from grader.play.script import Script, Target
from grader.sandbox import Sandbox

DEFAULT_SEED = 1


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

    def replay(self, path: Path, script: Script) -> Evidence:
        """Raises BuildFailure, HandInError, CannotPlay or GraderError."""
        target = script.target
        with self.work_on(path, target) as (work, sitting):
            if not target.purpose:
                return as_evidence(work.builds.program(work.played, target).start(script))
            for bound in self.assignment.view(replace(target, purpose="")).every_check:
                sitting.run(bound)  # only the check knows how to make its own build
                for program in sitting.programs:
                    if program.target == target:
                        return as_evidence(program.start_alone(script))
        raise HandInError("No check could build the program that this code is for.")

    @contextmanager
    def work_on(self, path: Path, target: Target) -> Iterator[tuple[Work, Sitting]]:
        """The program that a game's code means."""
        if target.program not in ("", *self.assignment.program_names) or target.driver not in (
            "",
            *(bound.use.driver for bound in self.assignment.every_check),
        ):
            raise GraderError("This code is for a program or a driver that the rubric lacks.")
        with open_workshop(self.sandbox_for(path)) as workshop:
            builds = Builds.of(workshop, path, self.assignment)
            if not (sittings := self._choice(builds, target.program).sittings):
                raise HandInError(f"The hand-in has no program named {target.program}.")
            yield Work(builds, sittings[0].project, target), sittings[0]

    def _mark(self, path: Path) -> Result:
        rubric = self.assignment.rubric
        names = [self.assignment.noted_program, *(c.program for c in rubric.criteria if c.checks)]
        with open_workshop(self.sandbox_for(path)) as workshop:
            try:
                builds = Builds.of(workshop, path, self.assignment)
                builds.disguise = self.disguise
                choices = {name: self._choice(builds, name) for name in dict.fromkeys(names)}
            except HandInError as error:
                status: Status = "review" if error.needs_person else "failed"
                return self.unmarked(path.resolve().name, status, str(error))
            criteria = self._criteria(choices)
            confirmed = [s.confirm() for choice in choices.values() for s in choice.sittings]
            if not all(confirmed):
                criteria = self._criteria(choices)
            return self._told(builds, list(choices.values()), criteria)

    def sandbox_for(self, path: Path) -> Sandbox:
        """Hides the course, and the hand-in's folder, which holds the rest of the class."""
        return self.sandbox.hiding(self.assignment.course.root, path, path.resolve().parent)

    def unmarked(self, name: str, status: Status, message: str) -> Result:
        """The result for a hand-in on which no check could run."""
        criteria = [unplayed(c, status, message) for c in self.assignment.rubric.criteria]
        return self._result(name, criteria, problem=Problem(message=message))

    def _choice(self, builds: Builds, name: str) -> Choice:
        def sit(project: Project) -> Sitting:
            return Sitting(builds, project, name, self.sandbox, self.seed, self.answers)

        assignment, accepts = self.assignment, self.assignment.rubric.accepts
        if projects := candidates(builds.handin, assignment, name, accepts):
            return choose(projects, assignment, name, sit, self.answers)
        spare = unclaimed(accepted_projects(builds.handin, accepts), assignment)
        return choose_for_missing(spare, name, sit, self.answers)

    def _criteria(self, choices: Mapping[str, Choice]) -> list[CriterionResult]:
        done: dict[str, CriterionResult] = {}
        for criterion in self.assignment.rubric.criteria:
            held = held_back(criterion, done)
            done[criterion.id] = held or choices[criterion.program].score(criterion)
        return list(done.values())

    def _told(
        self, builds: Builds, choices: list[Choice], criteria: list[CriterionResult]
    ) -> Result:
        """The first choice is the program that the rubric's notes are about."""
        sittings = [sitting for choice in choices for sitting in choice.sittings]
        marked = {check.message for criterion in criteria for check in criterion.checks}
        remarks = [
            sitting.run(bound)
            for sitting in choices[0].sittings[:1]
            for bound in self.assignment.note_checks
            if not bound.use.hidden
        ]
        submissions = [submission for sitting in sittings for submission in sitting.submissions]
        notes = [
            *(choice.note for choice in choices),
            *(note for sitting in sittings for note in self._language_note(sitting.project)),
            *builds.handin.notes,
            *(note for sitting in sittings for note in sitting.project.notes),
            *(
                note
                for sitting in sittings
                for program in sitting.programs
                for note in program.notes
            ),
            *(note for submission in submissions for note in submission.notes),
            *(r.message for r in remarks if r.status != "review" and r.message not in marked),
        ]
        sources = {source.name: source.text for s in sittings for source in s.project.own}
        answers = [choice.answer_used for choice in choices if choice.answer_used]
        answers += [key for submission in submissions for key in submission.answers_used]
        problems = [sitting.problem for sitting in sittings if sitting.problem]
        return self._result(
            builds.handin.name,
            criteria,
            notes=tuple(dict.fromkeys(filter(None, notes))),
            problem=problems[0] if problems and not submissions else None,
            language=sittings[0].project.language if sittings else None,
            sources=tuple(SourceRecord(name=name, text=text) for name, text in sources.items()),
            showcase=tuple(as_evidence(game) for each in submissions for game in each.shown),
            answers_used=tuple(dict.fromkeys(answers)),
        )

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
