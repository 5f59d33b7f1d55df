"""Plays a check's games, and decides what the differences from the reference prove."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from typing import NoReturn

from grader.errors import GraderError
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Unsure
from grader.marking.compare import chance
from grader.marking.compare.generating import Lines, shrink_generated
from grader.marking.compare.judge import Difference, Judge
from grader.marking.compare.lining_up import Attempt, Follower, Manner, other_manners
from grader.marking.compare.plan import Plan
from grader.marking.compare.recording import (
    Case,
    Recording,
    Reference,
    ReferenceBroke,
    open_reference,
    read_recordings,
    reference_folder,
)
from grader.marking.submission import Submission
from grader.sandbox import Sandbox

_SHRINKING_PLAYS = 40
_CHANCE_PLAYS = 700


@dataclass(frozen=True)
class Outcome:
    attempt: Attempt
    agreed: int  # replies that had something to show, and showed it
    index: int = 0  # of the reply that differs
    difference: Difference | None = None

    @property
    def is_wrong(self) -> bool:
        return bool(self.difference and self.difference.fault)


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
            with open_reference(self._assignment, self._sandbox) as reference:
                self._recordings[plan.key] = reference.record(plan, self.submission.seed)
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
        if judge.forgiving and manner != self._proven and not _fit(outcomes):
            wrong = [outcome for outcome in wrong if not outcome.attempt.waiting]
            if not wrong and any(outcome.is_wrong for outcome in differing):
                raise Unsure(
                    "The program's questions could not be lined up with the reference's. "
                    "Does it do what the handout asks?",
                    differing[0].attempt.game,
                )
        if proof := self._proof(judge, manner, wrong, outcomes):
            _object(judge, self._shrunk(plan, judge, manner, proof, outcomes))
        if wrong:
            raise Unsure(
                "With the same random numbers, the program differs from the reference, but it "
                f"may only use them in another way. {_told(wrong[0])} Is it right?",
                wrong[0].attempt.game,
            )
        _object(judge, differing[0])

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
            if _is_endless(attempts[-1]) and _judged(judge, attempts[-1]).is_wrong:
                break  # each such game costs seconds
        judge.study(attempts)
        return [_judged(judge, attempt) for attempt in attempts]

    def _line_up(self, judge: Judge, cases: Sequence[Case]) -> tuple[Manner, list[Outcome]]:
        """The manner in which the program follows the reference best, and its games in it."""
        if not judge.forgiving:
            exact = Manner(reads_prompts=False)
            return exact, self._play(judge, cases, exact)
        manner = self._proven or Manner()
        outcomes = self._play(judge, cases, manner)
        first = next((outcome.attempt.case for outcome in outcomes if outcome.difference), None)
        if first and not self._proven:
            fit = _fit(outcomes)
            for other in other_manners(first):
                glimpse = self._play(judge, [first], other)
                if glimpse[0].difference and _fit(glimpse) <= fit:
                    continue
                tried = self._play(judge, cases, other)
                if not any(outcome.difference for outcome in tried):
                    manner, outcomes = other, tried
                    break
                if _fit(tried) > fit:
                    manner, outcomes, fit = other, tried, _fit(tried)
        if len(outcomes) > 2 and not manner.doubt and all(map(_went_together, outcomes)):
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
            if not chance.uses_chance(outcome.attempt) or _met_accident(outcome):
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
                other = _judged(judge, self._follower.follow(outcome.attempt.case, manner, tape))
                if not other.is_wrong or (not whole_game and other.index > outcome.index):
                    break
            else:
                return outcome
        return None

    def _shrunk(
        self, plan: Plan, judge: Judge, manner: Manner, proof: Outcome, outcomes: Sequence[Outcome]
    ) -> Outcome:
        case = proof.attempt.case
        if not case.generated or _is_endless(proof.attempt):
            return proof
        found = {case.offered: proof}

        def fails(reference: Reference, inputs: Lines) -> bool:
            with suppress(ReferenceBroke):
                simpler = reference.play(plan, inputs, case.seed)
                found[inputs] = _judged(judge, self._follower.follow(simpler, manner))
            return inputs in found and found[inputs].is_wrong

        if reference_folder(self._assignment) is None:  # a kit has only its recorded games
            wrong = sorted(filter(lambda o: o.is_wrong, outcomes), key=_length)
            return self._proof(judge, manner, wrong, outcomes) or proof
        with ExitStack() as stack:
            reference = stack.enter_context(open_reference(self._assignment, self._sandbox))
            best = shrink_generated(
                plan,
                self.submission.seed,
                case.offered,
                lambda inputs: fails(reference, inputs),
                _SHRINKING_PLAYS,
            )
        return self._proof(judge, manner, [found[best]], outcomes) or proof


def _judged(judge: Judge, attempt: Attempt) -> Outcome:
    """The first sure difference, or else the first doubtful one."""
    case, agreed = attempt.case, 0
    doubtful: Outcome | None = None
    last = len(attempt.replies) - 1
    for index in range(last + 1):
        difference = judge.compare(attempt, index)
        expected = judge.expects(case, index)
        if index == last and not attempt.waiting:
            more = any(judge.expects(case, i) for i in range(index + 1, len(case.replies)))
            if attempt.game.accident and (difference or more):
                message = f"something went wrong. {attempt.game.accident}"
                difference = Difference(message, "It crashes or never ends.")
            elif more and not (difference and difference.fault):
                message = "your program ended, but it should ask for more."
                difference = Difference(message, "It ends early.")
        if difference and difference.fault:
            return Outcome(attempt, agreed, index, difference)
        if difference:
            doubtful = doubtful or Outcome(attempt, agreed, index, difference)
        agreed += expected and not difference
    return doubtful or Outcome(attempt, agreed)


def _went_together(outcome: Outcome) -> bool:
    attempt = outcome.attempt
    ended = attempt.complete and not attempt.waiting and not attempt.case.replies[-1].waiting
    return ended and not outcome.difference and not attempt.nudged


def _fit(outcomes: Sequence[Outcome]) -> int:
    """2 if the turns surely correspond, 1 if they seem to, and 0 if nothing says that they do."""
    agreed = sum(outcome.agreed for outcome in outcomes)
    if agreed and agreed >= sum(bool(outcome.difference) for outcome in outcomes):
        return 2
    ending = [o.attempt for o in outcomes if not o.attempt.case.replies[-1].waiting]
    together = [a for a in ending if a.complete and not a.waiting and not a.game.accident]
    if 2 * len(together) <= len(ending):
        return 0
    return 1 if all(attempt.nudged for attempt in together) else 2


def _is_endless(attempt: Attempt) -> bool:
    return attempt.game.ending is not None and attempt.game.ending.how in ("hung", "flooded")


def _met_accident(outcome: Outcome) -> bool:
    attempt = outcome.attempt
    at_the_end = outcome.index == len(attempt.replies) - 1 and not attempt.waiting
    return at_the_end and attempt.game.accident is not None


def _length(outcome: Outcome) -> tuple[int, int]:
    return outcome.index, len("".join(outcome.attempt.case.inputs[: outcome.index]))


def _told(outcome: Outcome) -> str:
    assert outcome.difference
    typed = [line or "Enter" for line in outcome.attempt.case.inputs[: outcome.index]]
    shown = ", ".join(typed if len(typed) <= 8 else ["...", *typed[-7:]])
    when = f"After the input{'s' * (len(typed) > 1)} {shown}" if typed else "At the start"
    return f"{when}, {outcome.difference.message}"


def _object(judge: Judge, outcome: Outcome) -> NoReturn:
    difference, attempt = outcome.difference, outcome.attempt
    assert difference
    turn = attempt.turns[outcome.index]
    if difference.fault:
        contrast = [difference.contrast.game] if difference.contrast else []
        raise Failed(_told(outcome), attempt.game, *contrast, turn=turn, fault=difference.fault)
    if difference.wording:
        judge.ask(replace(difference, message=_told(outcome)), attempt)
    raise Unsure(_told(outcome), attempt.game, turn=turn)
