"""How one game compares with the reference's, and how that is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NoReturn

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import ENDS_EARLY, Difference, Judge, accident_in
from grader.marking.checks import Failed, Unsure
from grader.play.game import NO_ENTER


@dataclass(frozen=True)
class Outcome:
    attempt: Attempt
    agreed: int  # replies that had something to show, and showed it
    index: int = 0  # of the reply that differs
    difference: Difference | None = None
    cause: str = ""  # what lies behind the difference, where play has shown that
    contrast: Attempt | None = None  # the game that shows the cause
    # Set where the difference comes "after" another criterion's fault, "beside" it in one reply,
    # or "perhaps" from it.
    excuse: Literal["", "after", "beside", "perhaps"] = ""

    @property
    def is_wrong(self) -> bool:
        return bool(self.difference and self.difference.fault)

    @property
    def met_accident(self) -> bool:
        at_the_end = self.index == len(self.attempt.replies) - 1 and not self.attempt.waiting
        return at_the_end and self.attempt.game.accident is not None


def judged(judge: Judge, attempt: Attempt) -> Outcome:
    """The first sure difference, or else the first doubtful one."""
    case, agreed = attempt.case, 0
    doubtful: Outcome | None = None
    last = len(attempt.replies) - 1
    for index in range(last + 1):
        difference = judge.compare(attempt, index)
        agreed += judge.expects(case, index) and not difference
        if index == last:
            difference = _at_the_end(judge, attempt, difference)
        if difference and difference.fault:
            return Outcome(attempt, agreed, index, difference)
        if difference:
            doubtful = doubtful or Outcome(attempt, agreed, index, difference)
    return doubtful or Outcome(attempt, agreed)


def _at_the_end(judge: Judge, attempt: Attempt, difference: Difference | None) -> Difference | None:
    """A game that stops short differs, if there was more to see."""
    case, straying = attempt.case, attempt.straying
    more = any(judge.expects(case, i) for i in range(len(attempt.replies), len(case.replies)))
    if difference and case.raised:
        return difference
    if not attempt.waiting and attempt.game.accident and (difference or more):
        return accident_in(attempt)
    if difference and difference.fault and not (straying and straying.fault):
        return difference
    if straying and not straying.is_allowed and (more or difference or judge.sees_only_flow):
        return Difference(straying.message, straying.fault, is_about_flow=True)
    return ENDS_EARLY if more and not attempt.waiting else difference


def went_together(outcome: Outcome) -> bool:
    attempt = outcome.attempt
    ended = attempt.complete and not attempt.waiting and not attempt.case.replies[-1].waiting
    return ended and not outcome.difference and not (attempt.nudged or attempt.overread)


def mostly_agree(outcomes: Sequence[Outcome]) -> bool:
    agreed = sum(outcome.agreed for outcome in outcomes)
    return agreed >= 2 * sum(bool(outcome.difference) for outcome in outcomes)


def fit_of(outcomes: Sequence[Outcome]) -> int:
    """2 if the turns surely correspond, 1 if they seem to, and 0 if nothing says that they do."""
    agreed = sum(outcome.agreed for outcome in outcomes)
    if agreed and agreed >= sum(bool(outcome.difference) for outcome in outcomes):
        return 2
    ending = [o.attempt for o in outcomes if not o.attempt.case.replies[-1].waiting]
    together = [a for a in ending if a.complete and not a.waiting and not a.game.accident]
    # Any program may end when its input does. That counts only where it had asked for nothing.
    together = [a for a in together if not a.overread or not "".join(a.replies[1:-1]).strip()]
    if 2 * len(together) <= len(ending):
        return 0
    return 1 if all(attempt.nudged or attempt.overread for attempt in together) else 2


def length_of(outcome: Outcome) -> tuple[int, int]:
    return outcome.index, len("".join(outcome.attempt.case.inputs[: outcome.index]))


def told(outcome: Outcome) -> str:
    assert outcome.difference
    attempt, case = outcome.attempt, outcome.attempt.case
    chosen = [reply.action * attempt.by_action for reply in case.replies[1 : outcome.index + 1]]
    lines = zip(chosen, case.inputs, strict=False)
    typed = [action or line.removesuffix(NO_ENTER) or "Enter" for action, line in lines]
    shown = ", ".join(typed if len(typed) <= 8 else ["...", *typed[-7:]])
    when = f"After the input{'s' * (len(typed) > 1)} {shown}" if typed else "At the start"
    if outcome.index > len(case.inputs):
        when += f" and the end of input{', with no line break before it' * case.is_unterminated}"
    if given := _given(case):
        when = f"{given}, {when[0].lower()}{when[1:]}" if outcome.index else given
    return f"{when}, {outcome.difference.message} {outcome.cause}".rstrip()


def _given(case: Case) -> str:
    setup = case.setup
    parts = [f"the argument{'s' * (len(setup.args) > 1)} {setup.command[:120]}"] * bool(setup.args)
    unnamed = [name for name, _ in setup.files if name not in (*setup.args, *case.inputs)]
    parts += [f"the file {name}" for name in unnamed[:2]]
    parts += [f"the date {setup.today}"] * bool(setup.today)
    if not parts and case.status and not case.inputs:
        parts = ["no arguments"]
    return f"With {' and '.join(parts)}" if parts else ""


def raise_objection(judge: Judge, outcome: Outcome) -> NoReturn:
    difference, attempt = outcome.difference, outcome.attempt
    assert difference
    turn = attempt.turns[outcome.index]
    if difference.fault:
        contrast = [other.game for other in (difference.contrast, outcome.contrast) if other]
        fault = "It uses a value that it never set." if outcome.cause else difference.fault
        raise Failed(told(outcome), attempt.game, *contrast, turn=turn, fault=fault)
    if difference.wording:
        judge.ask(replace(difference, message=told(outcome)), attempt)
    raise Unsure(told(outcome), attempt.game, turn=turn)
