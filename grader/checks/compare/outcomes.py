"""How one game compares with the reference's, and how that is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from grader.checks.compare.judge import Difference, Judge
from grader.checks.compare.lining_up import Attempt
from grader.marking.checks import Failed, Unsure


@dataclass(frozen=True)
class Outcome:
    attempt: Attempt
    agreed: int  # replies that had something to show, and showed it
    index: int = 0  # of the reply that differs
    difference: Difference | None = None

    @property
    def is_wrong(self) -> bool:
        return bool(self.difference and self.difference.fault)


def judged(judge: Judge, attempt: Attempt) -> Outcome:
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


def went_together(outcome: Outcome) -> bool:
    attempt = outcome.attempt
    ended = attempt.complete and not attempt.waiting and not attempt.case.replies[-1].waiting
    return ended and not outcome.difference and not attempt.nudged


def fit_of(outcomes: Sequence[Outcome]) -> int:
    """2 if the turns surely correspond, 1 if they seem to, and 0 if nothing says that they do."""
    agreed = sum(outcome.agreed for outcome in outcomes)
    if agreed and agreed >= sum(bool(outcome.difference) for outcome in outcomes):
        return 2
    ending = [o.attempt for o in outcomes if not o.attempt.case.replies[-1].waiting]
    together = [a for a in ending if a.complete and not a.waiting and not a.game.accident]
    if 2 * len(together) <= len(ending):
        return 0
    return 1 if all(attempt.nudged for attempt in together) else 2


def is_endless(attempt: Attempt) -> bool:
    return attempt.game.ending is not None and attempt.game.ending.how in ("hung", "flooded")


def met_accident(outcome: Outcome) -> bool:
    attempt = outcome.attempt
    at_the_end = outcome.index == len(attempt.replies) - 1 and not attempt.waiting
    return at_the_end and attempt.game.accident is not None


def length_of(outcome: Outcome) -> tuple[int, int]:
    return outcome.index, len("".join(outcome.attempt.case.inputs[: outcome.index]))


def told(outcome: Outcome) -> str:
    assert outcome.difference
    typed = [line or "Enter" for line in outcome.attempt.case.inputs[: outcome.index]]
    shown = ", ".join(typed if len(typed) <= 8 else ["...", *typed[-7:]])
    when = f"After the input{'s' * (len(typed) > 1)} {shown}" if typed else "At the start"
    return f"{when}, {outcome.difference.message}"


def raise_objection(judge: Judge, outcome: Outcome) -> NoReturn:
    difference, attempt = outcome.difference, outcome.attempt
    assert difference
    turn = attempt.turns[outcome.index]
    if difference.fault:
        contrast = [difference.contrast.game] if difference.contrast else []
        raise Failed(told(outcome), attempt.game, *contrast, turn=turn, fault=difference.fault)
    if difference.wording:
        judge.ask(replace(difference, message=told(outcome)), attempt)
    raise Unsure(told(outcome), attempt.game, turn=turn)
