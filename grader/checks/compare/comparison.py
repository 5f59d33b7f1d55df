"""Plays a check's games, and decides what the differences from the reference prove."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from grader.checks.compare import chance
from grader.checks.compare.generating import Lines, shrink_generated
from grader.checks.compare.judge import Judge
from grader.checks.compare.lining_up import Attempt, Follower, Manner, other_manners
from grader.checks.compare.outcomes import (
    Outcome,
    fit_of,
    is_endless,
    judged,
    length_of,
    met_accident,
    raise_objection,
    told,
    went_together,
)
from grader.checks.compare.plan import Plan
from grader.checks.compare.recording import (
    Case,
    Recording,
    Reference,
    ReferenceBroke,
    open_reference,
    read_recordings,
    recording_of,
)
from grader.errors import GraderError
from grader.marking.assignment import Assignment
from grader.marking.checks import Unsure
from grader.marking.submission import Submission
from grader.sandbox import Sandbox

_MOST_SHRINKS = 40
_CHANCE_PLAYS = 700


class Comparison:
    """One submission against the reference. Every `compare.` check is given the same one."""

    def __init__(self, submission: Submission, assignment: Assignment, sandbox: Sandbox) -> None:
        self.submission = submission
        self._assignment = assignment
        self._sandbox = sandbox
        self._follower = Follower(submission, assignment.rubric.vocabulary)
        self._recordings = read_recordings(assignment) or {}
        self._attempts: dict[object, Attempt] = {}
        self._proven: Manner | None = None  # in which the program has followed the reference

    def recording(self, plan: Plan) -> Recording:
        if plan.key not in self._recordings:
            return recording_of(self._assignment, plan, self.submission.seed, self._sandbox)
        return self._recordings[plan.key]

    def run(self, plan: Plan, judge: Judge, nothing_to_compare: str = "") -> None:
        """Returns if the program agrees with the reference. Raises Failed or Unsure otherwise."""
        cases = self.recording(plan).cases
        if not any(judge.expects(case, i) for case in cases for i in range(len(case.replies))):
            raise GraderError(f"This check would pass every program: {nothing_to_compare}")
        manner, outcomes = self._line_up(judge, cases)
        differing = [outcome for outcome in outcomes if outcome.difference]
        if manner.doubt:
            raise Unsure(
                f"The program {manner.doubt}, unlike the reference. With that allowed for, "
                f"{len(outcomes) - len(differing)} of {len(outcomes)} games are right. "
                "Does the handout allow it?",
                (differing or outcomes)[0].attempt.game,
            )
        if not differing or self._agrees_when_relabelled(judge, manner, outcomes):
            if any(o.attempt.game.accident and not o.attempt.waiting for o in outcomes):
                self.submission.note("In some games your program crashed or never ended.")
            return
        judge.study([outcome.attempt for outcome in outcomes])
        wrong = [outcome for outcome in differing if outcome.is_wrong]
        if judge.forgiving and manner != self._proven and not fit_of(outcomes):
            wrong = [outcome for outcome in wrong if judge.needs_no_lining_up(outcome.attempt)]
            if not wrong and any(outcome.is_wrong for outcome in differing):
                raise Unsure(
                    "The program's questions could not be lined up with the reference's. "
                    "Does it do what the handout asks?",
                    differing[0].attempt.game,
                )
        if proof := self._proof(judge, manner, wrong, outcomes):
            raise_objection(judge, self._shrunk(plan, judge, manner, proof, outcomes))
        if wrong:
            raise Unsure(
                "With the same random numbers, the program differs from the reference, but it "
                f"may only use them in another way. {told(wrong[0])} Is it right?",
                wrong[0].attempt.game,
            )
        raise_objection(judge, differing[0])

    def _follow(self, case: Case, manner: Manner, tape: chance.Tape | None = None) -> Attempt:
        key = case, manner, tape
        if key not in self._attempts:
            self._attempts[key] = self._follower.follow(case, manner, tape)
        return self._attempts[key]

    def _play(
        self,
        judge: Judge,
        cases: Sequence[Case],
        manner: Manner,
        relabel: chance.Relabelling | None = None,
    ) -> list[Outcome]:
        attempts: list[Attempt] = []
        for case in cases:
            attempts.append(self._follow(case, manner, relabel(case) if relabel else None))
            if is_endless(attempts[-1]) and judged(judge, attempts[-1]).is_wrong:
                break  # each such game costs seconds
        judge.study(attempts)
        return [judged(judge, attempt) for attempt in attempts]

    def _line_up(self, judge: Judge, cases: Sequence[Case]) -> tuple[Manner, list[Outcome]]:
        """The manner in which the program follows the reference best, and its games in it."""
        if not judge.forgiving:
            exact = Manner(reads_prompts=False)
            return exact, self._play(judge, cases, exact)
        manner = self._proven or Manner()
        outcomes = self._play(judge, cases, manner)
        first = next((outcome.attempt.case for outcome in outcomes if outcome.difference), None)
        if first:
            fit = fit_of(outcomes)
            for other in other_manners(first):
                glimpse = self._play(judge, [first], other)
                if glimpse[0].difference and fit_of(glimpse) <= fit:
                    continue
                tried = self._play(judge, cases, other)
                if not any(outcome.difference for outcome in tried):
                    manner, outcomes = other, tried
                    break
                if fit_of(tried) > fit and not (fit and other.doubt):
                    manner, outcomes, fit = other, tried, fit_of(tried)
        if len(outcomes) > 2 and not manner.doubt and all(map(went_together, outcomes)):
            self._proven = manner
        return manner, outcomes

    def _agrees_when_relabelled(
        self, judge: Judge, manner: Manner, outcomes: Sequence[Outcome]
    ) -> bool:
        cases = [outcome.attempt.case for outcome in outcomes]
        differing = [outcome.attempt.case for outcome in outcomes if outcome.difference]
        return all(case.tape for case in differing) and any(
            not any(o.difference for o in self._play(judge, differing[:1], manner, relabel))
            and not any(o.difference for o in self._play(judge, cases, manner, relabel))
            for relabel in chance.RELABELLINGS
        )

    def _proof(
        self, judge: Judge, manner: Manner, wrong: Sequence[Outcome], outcomes: Sequence[Outcome]
    ) -> Outcome | None:
        """A wrong game that no other use of the random draws would put right."""
        for outcome in wrong:
            if not chance.uses_chance(outcome.attempt) or met_accident(outcome):
                return outcome
        agreed = sum(outcome.agreed for outcome in outcomes)
        mostly_agrees = agreed >= 2 * sum(bool(outcome.difference) for outcome in outcomes)
        budget = _CHANCE_PLAYS
        for outcome in sorted(wrong, key=lambda outcome: -len(outcome.attempt.replies)):
            tapes = chance.every_tape(outcome.attempt)
            whole_game = tapes is not None
            if tapes is None and mostly_agrees:
                tapes = chance.tapes_for_last_draws(outcome.attempt, outcome.index)
            if tapes is None or len(tapes) > budget:
                continue
            for tape in tapes:
                budget -= 1
                other = judged(judge, self._follower.follow(outcome.attempt.case, manner, tape))
                if not other.is_wrong or (not whole_game and other.index > outcome.index):
                    break
            else:
                return outcome
        return None

    def _shrunk(
        self, plan: Plan, judge: Judge, manner: Manner, proof: Outcome, outcomes: Sequence[Outcome]
    ) -> Outcome:
        case = proof.attempt.case
        if not case.generated or is_endless(proof.attempt):
            return proof
        found = {case.offered: proof}

        def fails(reference: Reference, inputs: Lines) -> bool:
            if any(is_endless(outcome.attempt) for outcome in found.values()):
                return False  # each such game costs seconds
            with suppress(ReferenceBroke):
                simpler = reference.play(plan, inputs, case.seed)
                found[inputs] = judged(judge, self._follower.follow(simpler, manner))
            return inputs in found and found[inputs].is_wrong

        try:
            with open_reference(self._assignment, self._sandbox) as reference:
                seed, check = self.submission.seed, partial(fails, reference)
                simplest = [found[shrink_generated(plan, seed, case.offered, check, _MOST_SHRINKS)]]
        except GraderError:  # a kit has only its recorded games
            simplest = sorted((outcome for outcome in outcomes if outcome.is_wrong), key=length_of)
        return self._proof(judge, manner, simplest, outcomes) or proof
