"""One fault costs one criterion: finds the differences that another criterion's fault explains."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from grader.checks.compare.judge import Judge
from grader.checks.compare.lines import LinesJudge
from grader.checks.compare.literal import EndingJudge, PatternJudge
from grader.checks.compare.outcomes import Outcome


@dataclass(frozen=True)
class Rival:
    """A check of another criterion, which has failed the program."""

    judge: Judge
    outcomes: Sequence[Outcome]
    is_earlier: bool

    @property
    def wrong(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.is_wrong and not outcome.excuse]


def excused(judge: Judge, outcome: Outcome, rivals: Sequence[Rival]) -> Outcome:
    """The outcome, with an excuse if its difference follows from a rival's fault."""
    if not outcome.difference:
        return outcome
    if any(_went_wrong_earlier(judge, outcome, rival) for rival in rivals):
        return replace(outcome, excuse="after")
    gap = outcome.difference.gap
    if gap and (offsets := {offset for rival in rivals for offset in _offsets(outcome, rival)}):
        # With the wrong number to start from, a program is right if it stays as far out.
        is_right = gap in offsets
        excuse: Literal["after", "perhaps"] = "after" if is_right else "perhaps"
        return replace(outcome, excuse=excuse, agreed=outcome.agreed + is_right)
    if any(_repeats_a_simpler_fault(judge, outcome, rival) for rival in rivals):
        return replace(outcome, excuse="after")
    if any(_repeats_a_wrong_drawing(judge, outcome, rival) for rival in rivals):
        return replace(outcome, excuse="after")
    beside = (_is_the_same_stop, _is_the_same_crash, _is_wrong_in_the_same_reply)
    if any(test(judge, outcome, rival) for test in beside for rival in rivals):
        return replace(outcome, excuse="beside")
    return outcome


def _repeats_a_wrong_drawing(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """It draws when it should, and an earlier criterion has found all such drawings wrong."""
    assert outcome.difference
    if not (isinstance(judge, LinesJudge) and isinstance(rival.judge, LinesJudge)):
        return False
    draws = outcome.attempt.replies[outcome.index].strip() and not outcome.difference.is_about_flow
    is_never_right = not any(other.agreed for other in rival.outcomes)
    return bool(draws and rival.is_earlier and is_never_right and judge.draws_like(rival.judge))


def _offsets(outcome: Outcome, rival: Rival) -> set[float]:
    """How far out the rival finds a number, before any value has been typed."""
    if not (rival.is_earlier and outcome.attempt.case.has_actions):
        return set()
    return {
        other.difference.gap
        for other in rival.wrong
        if other.difference and other.difference.gap
        if all(reply.action for reply in other.attempt.case.replies[1 : other.index + 1])
    }


def _objects(judge: Judge, outcome: Outcome, indexes: range) -> bool:
    return any((d := judge.compare(outcome.attempt, i)) is not None and d.fault for i in indexes)


def _went_wrong_earlier(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """A score that is wrong ends the match early. An amount that is let through skews the rest."""
    assert outcome.difference
    if rival.judge.subject == judge.subject or outcome.met_accident:
        return False
    if outcome.difference.is_about_flow and rival.judge.explains != "nothing":
        is_cut_short = not outcome.attempt.waiting and outcome.agreed == 0
        # A program that stops before it has shown a result is wrong about the flow itself.
        shown = outcome.index + (not is_cut_short or _is_ending(judge))
        return _objects(rival.judge, outcome, range(shown)) and not _fails_by_flow(rival)
    return rival.judge.explains == "later" and _objects(rival.judge, outcome, range(outcome.index))


def _repeats_a_simpler_fault(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """If no withdrawal lasts, then nothing that follows a withdrawal can be judged."""
    case = outcome.attempt.case
    if not (rival.is_earlier and rival.judge.explains == "later" and case.has_actions):
        return False
    reply = outcome.attempt.replies[outcome.index]
    if reply.strip() and any(o.attempt.replies[o.index] == reply for o in rival.wrong):
        return not outcome.met_accident
    sound = {
        other.attempt.case.deeds_before(len(other.attempt.replies))
        for other in rival.outcomes
        if other.agreed and not other.difference
    }
    broken = {
        other.attempt.case.deeds_before(other.index)
        for other in rival.wrong
        if other.difference and other.difference.gap is not None and other.attempt.case.has_actions
    }
    causes = (
        deeds.difference(*filter(deeds.issuperset, sound)) or deeds for deeds in broken - sound
    )
    return not outcome.met_accident and any(c <= case.deeds_before(outcome.index) for c in causes)


def _is_the_same_stop(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """It ends early or strays just as it does in the games of a check of endings."""
    assert outcome.difference
    faults = {other.difference.fault for other in rival.wrong if other.difference}
    owns = _is_ending(rival.judge) and (rival.is_earlier or not _is_ending(judge))
    is_a_stop = outcome.difference.is_about_flow and not outcome.met_accident
    return owns and is_a_stop and outcome.difference.fault in faults


def _is_the_same_crash(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """A crash belongs to the check that was closest to seeing what it looks for."""
    if not (outcome.met_accident and (_accident(outcome)[-1] or outcome.attempt.by_action)):
        return False
    return any(
        (_distance(rival.judge, other), not rival.is_earlier) <= (_distance(judge, outcome), False)
        for other in rival.wrong
        if _accident(other) == _accident(outcome)
    )


def _distance(judge: Judge, outcome: Outcome) -> float:
    case = outcome.attempt.case
    wanted = (i for i in range(outcome.index, len(case.replies)) if judge.expects(case, i))
    return math.inf if _is_ending(judge) else max(next(wanted, math.inf) - outcome.index, 1)


def _is_wrong_in_the_same_reply(judge: Judge, outcome: Outcome, rival: Rival) -> bool:
    """The fault belongs to the check that fails without the other, or else to the earlier."""
    assert outcome.difference
    if rival.judge.subject == judge.subject or outcome.difference.is_about_flow:
        return False
    if not _objects(rival.judge, outcome, range(outcome.index, outcome.index + 1)):
        return False
    if isinstance(rival.judge, PatternJudge):
        return outcome.difference.is_rounded  # the form is wrong, and the value only seems so
    stands_alone = any(not _objects(judge, o, range(o.index + 1)) for o in rival.wrong)
    return rival.judge.explains != "nothing" and (rival.is_earlier or stands_alone)


def _is_ending(judge: Judge) -> bool:
    return isinstance(judge, EndingJudge)


def _fails_by_flow(rival: Rival) -> bool:
    return all(other.difference and other.difference.is_about_flow for other in rival.wrong)


def _accident(outcome: Outcome) -> tuple[object, ...]:
    ending = outcome.attempt.game.ending
    if not (ending and outcome.met_accident):
        return ("",)
    return ending.how, ending.signal, ending.error.partition(":")[0], ending.where
