"""Compares exit statuses, and the exceptions that a program lets out."""

from grader.checks.compare.attempts import Attempt, prompt_of
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import Difference, Judge, accident_in, quoted
from grader.checks.compare.literal import EndingJudge

_FAULT = "It ends with the wrong status."


class StatusJudge(Judge):
    takes_exceptions = True

    def __init__(self, exact: bool) -> None:
        self._exact = self.settings = exact

    def expects(self, case: Case, index: int) -> bool:
        return index == len(case.replies) - 1 and not case.replies[index].waiting

    def needs_no_lining_up(self, attempt: Attempt) -> bool:
        return not (attempt.waiting and attempt.case.inputs)

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        case, ending = attempt.case, attempt.game.ending
        if not self.expects(case, index):
            return self._went_on(attempt, index)
        should = f"end with the status {case.status}"
        if case.raised:
            should = f"stop with an uncaught {case.raised}"
        elif case.status and not self._exact:
            should = "end with a status other than 0"
        if attempt.waiting or ending is None:
            if not case.status:
                return EndingJudge().compare(attempt, index)
            prompt = quoted(prompt_of(attempt.replies[index]))
            return Difference(f"your program should {should}, but it waited at {prompt}.", _FAULT)
        if ending.is_accident:
            if not case.raised:
                return accident_in(attempt)
            if ending.exception == case.raised:
                return None
            return Difference(f"your program should {should}. {ending.explanation}", _FAULT)
        if ending.status == case.status or (ending.status and case.status and not self._exact):
            return None
        return Difference(
            f"your program should {should}, but its status was {ending.status}.", _FAULT
        )

    def _went_on(self, attempt: Attempt, index: int) -> Difference | None:
        """The reference still waits, so it has not refused anything."""
        ending, is_last = attempt.game.ending, index == len(attempt.replies) - 1
        if is_last and not attempt.waiting and ending and ending.status and not ending.is_accident:
            message = f"your program should go on, but it ended with the status {ending.status}."
            return Difference(message, _FAULT)
        return None
