"""Decides what a program's differences from the reference prove."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.blame import Rival, excused
from grader.checks.compare.cases import Recording
from grader.checks.compare.generating import shrink_generated
from grader.checks.compare.judge import Judge
from grader.checks.compare.lining_up import Manner
from grader.checks.compare.literal import EndingJudge
from grader.checks.compare.outcomes import Outcome, judged, length_of, raise_objection, told
from grader.checks.compare.plan import Lines, Plan
from grader.checks.compare.player import Player
from grader.checks.compare.recording import open_reference, read_recordings, recording_of
from grader.checks.compare.reference import Reference, ReferenceBroke
from grader.errors import GraderError, MachineFault
from grader.marking.assignment import Assignment
from grader.marking.checks import Objection, Unsure, asks_for
from grader.marking.submission import Source, Submission
from grader.probing.dialogue import Dialogue
from grader.sandbox import Sandbox

_MOST_SHRINKS = 40
_READS_AHEAD = (
    "Your program waits for more input before it shows its last result, so that appears only when "
    "the input ends. Look for a space or \\n at the end of a scanf format, or one read too many."
)


@dataclass(frozen=True)
class Demand:
    """What one use of a check asks for."""

    plan: Plan
    judge: Judge
    nothing_to_compare: str = ""

    @property
    def key(self) -> object:
        return self.plan.key, self.judge.subject, self.judge.settings


@dataclass(frozen=True)
class Trial:
    demand: Demand
    manner: Manner
    outcomes: list[Outcome]

    @property
    def differing(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.difference and not outcome.excuse]


class Comparison:
    """One submission against the reference. Every `compare.` check is given the same one."""

    def __init__(
        self,
        submission: Submission,
        dialogue: Dialogue,
        source: Source,
        assignment: Assignment,
        sandbox: Sandbox,
    ) -> None:
        self.submission, self._assignment, self._sandbox = submission, assignment, sandbox
        self.dialogue = dialogue
        self._player = Player(submission, dialogue, source)
        self._recordings = read_recordings(assignment) or {}
        self._trials: dict[object, Trial] = {}
        self._settled: dict[object, Trial] = {}
        self._proofs: dict[object, Outcome | None] = {}
        self._listing: list[Demand] | None = None

    def recording(self, plan: Plan) -> Recording:
        if plan.key not in self._recordings:
            return recording_of(self._assignment, plan, self.submission.seed, self._sandbox)
        return self._recordings[plan.key]

    def followed(self, plan: Plan) -> list[Attempt]:
        """The program's own way through each game, for a check that judges something else."""
        trial = self._trial(Demand(plan, EndingJudge()))
        return [outcome.attempt for outcome in trial.outcomes]

    def run(self, plan: Plan, judge: Judge, nothing_to_compare: str = "") -> None:
        """Returns if the program agrees with the reference. Raises Failed or Unsure otherwise."""
        demand = Demand(plan, judge, nothing_to_compare)
        if self._listing is not None:
            self._listing.append(demand)
            return
        trial = self._settle(demand)
        judge, outcomes, differing = trial.demand.judge, trial.outcomes, trial.differing
        if trial.manner.doubt:
            raise Unsure(
                f"The program {trial.manner.doubt}, unlike the reference. With that allowed for, "
                f"{len(outcomes) - len(differing)} of {len(outcomes)} games are right. "
                "Does the handout allow it?",
                (differing or outcomes)[0].attempt.game,
            )
        if not differing:
            return self._pass(outcomes)
        if proof := self._proof(trial):
            raise_objection(judge, self._player.with_cause(judge, self._shrunk(trial, proof)))
        if wrong := [outcome for outcome in differing if outcome.is_wrong]:
            raise Unsure(
                "With the same random numbers, the program differs from the reference, but it "
                f"may only use them in another way. {told(wrong[0])} Is it right?",
                wrong[0].attempt.game,
            )
        raise_objection(judge, differing[0])

    def _pass(self, outcomes: Sequence[Outcome]) -> None:
        unclear = [outcome for outcome in outcomes if outcome.excuse == "perhaps"]
        if unclear or not any(outcome.agreed for outcome in outcomes):
            first = next((o for o in (*unclear, *outcomes) if o.excuse), outcomes[0])
            question = "No game got as far as this. Please play the program and mark it by hand."
            if first.excuse:
                question = f"{told(first)} Does that only follow from another criterion's fault?"
            raise Unsure(question, first.attempt.game)
        attempts = [outcome.attempt for outcome in outcomes if not outcome.excuse]
        if any(attempt.overread for attempt in attempts):
            self.submission.note(_READS_AHEAD)
        if any(a.game.accident and not (a.waiting or a.overread) for a in attempts):
            self.submission.note("In some games your program crashed or never ended.")

    def _trial(self, demand: Demand) -> Trial:
        if demand.key not in self._trials:
            judge, recording = demand.judge, self.recording(demand.plan)
            cases = recording.cases
            if (broken := next((c for c in cases if c.broke), None)) and not judge.takes_exceptions:
                raise GraderError(broken.broke)
            if not any(judge.expects(case, i) for case in cases for i in range(len(case.replies))):
                raise GraderError(
                    f"This check would pass every program: {demand.nothing_to_compare}"
                )
            if lack := judge.lack(cases):
                raise GraderError(lack)
            manner, outcomes = self._player.line_up(judge, recording)
            if not manner.doubt:
                outcomes = self._player.relabelled(judge, manner, outcomes) or outcomes
            if not any(outcome.is_wrong for outcome in outcomes):
                outcomes = self._player.refilled(judge, outcomes)
            self._trials[demand.key] = Trial(demand, manner, outcomes)
        return self._trials[demand.key]

    def _settle(self, demand: Demand) -> Trial:
        """The trial, with an excuse on each difference that is another criterion's fault."""
        if demand.key not in self._settled:
            trial = self._trial(demand)
            if trial.differing and not trial.manner.doubt:
                rivals = list(self._rivals(demand))
                outcomes = [excused(trial.demand.judge, o, rivals) for o in trial.outcomes]
                # With nothing right at all, only a fault that came first can be the cause.
                is_hidden = any(o.excuse == "after" or o.attempt.by_action for o in outcomes)
                if is_hidden or any(outcome.agreed for outcome in outcomes):
                    trial = replace(trial, outcomes=outcomes)
            self._settled[demand.key] = trial
        return self._settled[demand.key]

    def _rivals(self, demand: Demand) -> Iterator[Rival]:
        """An earlier criterion is taken as it was settled, so two never excuse each other."""
        places = (p for p, own in enumerate(self._demands) if demand.key in [d.key for d in own])
        if (place := next(places, None)) is None:
            return
        for position, demands in enumerate(self._demands):
            for other in demands if position != place else ():
                with suppress(Objection), _unless_broken():
                    trial = self._settle(other) if position < place else self._trial(other)
                    proof = None if trial.manner.doubt else self._proof(trial)
                    if proof and not proof.attempt.game.doubt:
                        yield Rival(trial.demand.judge, trial.outcomes, position < place)

    @cached_property
    def _demands(self) -> list[list[Demand]]:
        """Each criterion's comparisons, found by calling its checks while `run` only lists."""
        found: list[list[Demand]] = []
        try:
            for bound_checks in self._assignment.checks.values():
                self._listing = []
                found.append(self._listing)
                for bound in bound_checks:
                    if bound.use.check != "memory.clean" and asks_for(
                        bound.check.function, Comparison
                    ):
                        with _unless_broken():
                            bound.check.function(self, **bound.options)
        finally:
            self._listing = None
        return found

    def _proof(self, trial: Trial) -> Outcome | None:
        wrong = [outcome for outcome in trial.differing if outcome.is_wrong]
        if (key := (trial.demand.key, len(wrong))) not in self._proofs:
            judge = trial.demand.judge
            self._proofs[key] = self._player.proof(judge, trial.manner, wrong, trial.outcomes)
        return self._proofs[key]

    def _shrunk(self, trial: Trial, proof: Outcome) -> Outcome:
        plan, judge, case = trial.demand.plan, trial.demand.judge, proof.attempt.case
        game = proof.attempt.game
        if not case.generated or game.hung or game.doubt or proof.cause:
            return proof
        found, rivals = {case.offered: proof}, list(self._rivals(trial.demand))

        def fails(reference: Reference, inputs: Lines) -> bool:
            if any(outcome.attempt.game.hung for outcome in found.values()):
                return False  # each such game costs seconds
            with suppress(ReferenceBroke):
                attempt = self._player.follow(reference.play_like(plan, case, inputs), trial.manner)
                found[inputs] = excused(judge, judged(judge, attempt), rivals)
            other = found.get(inputs)
            return bool(other and other.is_wrong and not (other.excuse or other.attempt.game.doubt))

        # A kit has only its recorded games.
        simplest = sorted((o for o in trial.differing if o.is_wrong), key=length_of)
        with _unless_broken(), open_reference(self._assignment, self._sandbox) as reference:
            seed, check = self.submission.seed, partial(fails, reference)
            simplest = [found[shrink_generated(plan, seed, case.offered, check, _MOST_SHRINKS)]]
        return self._player.proof(judge, trial.manner, simplest, trial.outcomes) or proof


@contextmanager
def _unless_broken() -> Iterator[None]:
    """Goes on without a part of the course that is missing or faulty. Its own check says so."""
    try:
        yield
    except MachineFault:
        raise
    except GraderError:
        pass
