"""Makes a check's calls, and finds the simplest that shows a fault."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NoReturn

from grader.checks.calls.caller import Caller, Naming
from grader.checks.calls.judge import Difference, Judge
from grader.checks.calls.outcomes import Outcome
from grader.checks.calls.plan import Case, Plan, plans_in
from grader.checks.calls.recording import Expected, Recording, Reference
from grader.checks.calls.replaying import as_evidence
from grader.checks.calls.store import recording_of
from grader.checks.calls.values import Likeness
from grader.errors import GraderError
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Finding, Unsure
from grader.marking.shrinking import shrink
from grader.marking.work import Work, reference_work
from grader.play.game import Game
from grader.sandbox import Sandbox

_MOST_SHRINKS = 150
_UNSET = (
    " This happens only when memory is not zero at the start, so look for a variable that is used "
    "before it is given a value."
)


@dataclass(frozen=True)
class Attempt:
    expected: Expected
    outcomes: Sequence[Outcome]
    difference: Difference | None
    game: Game | None
    before: Sequence["Attempt"] = ()  # what had to be called first

    @property
    def is_wrong(self) -> bool:
        return self.difference is not None and not self.difference.question

    @property
    def is_endless(self) -> bool:
        """Each such call costs seconds."""
        return self.game is not None and self.game.hung and self.outcomes[-1].how == "broke"


class Calls:
    """One program against the reference."""

    def __init__(self, work: Work, assignment: Assignment, sandbox: Sandbox) -> None:
        self.work, self.assignment, self._sandbox = work, assignment, sandbox

    @cached_property
    def reference(self) -> Work:
        opened = self.work.builds.workshop.keep(reference_work(self.assignment, self._sandbox))
        return replace(opened, seed=self.work.seed)

    def run(self, plan: Plan, likeness: Likeness, printed: bool | None) -> None:
        """Returns if the program agrees with the reference. Raises Failed or Unsure otherwise."""
        work, language = self.work, self.work.project.language
        if work.target.driver:
            raise GraderError(
                "This check makes its own calls, so it takes no `driver`. Compare what the driver "
                "prints instead, with compare.text or compare.numbers."
            )
        recording = recording_of(self.assignment, plan, work.seed, lambda: self.reference)
        judge = Judge(recording, language, likeness, printed)
        if judge.has_nothing_to_compare:
            raise GraderError(
                f"This check would pass every program: the reference's `{plan.name}` returns, "
                "changes and prints nothing in these calls."
            )
        others: list[Case] = []
        if language in ("c", "cpp"):
            others = [case for each in plans_in(self.assignment) for case in each.cases(work.seed)]
        naming = Naming(language, recording.names if recording.language == language else {})
        caller = Caller(work, naming, [each.case for each in recording.expected], others)
        _Trial(self, plan, recording, judge, caller).run()


@dataclass(frozen=True)
class _Trial:
    calls: Calls
    plan: Plan
    recording: Recording
    judge: Judge
    caller: Caller

    def run(self) -> None:
        asked = [each for each in self.recording.expected if not self.judge.cannot_be_asked(each)]
        if not asked:
            raise Unsure(
                f"The reference's `{self.plan.name}` raises an exception here, which C cannot. "
                "Does it refuse these arguments as the handout asks?"
            )
        attempts = list(self._until_wrong(asked))
        if not attempts[-1].is_wrong and self.caller.language in ("c", "cpp"):
            self.caller.refilled = True
            again = list(self._until_wrong(asked))
            self.caller.refilled = again[-1].is_wrong
            attempts = again if again[-1].is_wrong else attempts
        if attempts[-1].is_wrong:
            self._object(self._simplest(attempts, asked[len(attempts) :]))
        for attempt in attempts:
            if attempt.difference:
                self._object(attempt)

    def _attempt(self, expected: Expected) -> Attempt:
        if any(call.draws for call in expected.case.calls):
            self.caller.restart()
        outcomes = self.caller.play(expected.case)
        difference = self.judge.difference(expected, outcomes)
        return Attempt(expected, outcomes, difference, self.caller.game)

    def _until_wrong(self, cases: Sequence[Expected]) -> Iterator[Attempt]:
        """All in one run, as a caller would make them, so that state which is left shows."""
        self.caller.restart()
        for expected in cases:
            yield (attempt := self._attempt(expected))
            if attempt.is_wrong or attempt.is_endless:
                return

    def _afresh(self, cases: Sequence[Expected]) -> Attempt:
        *before, last = self._until_wrong(cases)
        return replace(last, before=before)

    def _simplest(self, attempts: Sequence[Attempt], rest: Sequence[Expected]) -> Attempt:
        *earlier, found = attempts
        assert found.difference is not None
        if found.difference.is_of_shape or not (
            earlier or found.expected.case.made_from is not None
        ):
            return found
        if self.recording.remembers:
            return replace(found, before=earlier)
        if not (found.is_endless or found.expected.case.made_from is None):
            smaller = self._shrunk(found, rest)
            if smaller is not found and (alone := self._afresh([smaller.expected])).is_wrong:
                return alone
        if (alone := self._afresh([found.expected])).is_wrong:
            return alone
        best = replace(found, before=earlier)

        def fails_after(cases: list[Expected]) -> int | None:
            nonlocal best
            if best.is_endless or not (tried := self._afresh([*cases, found.expected])).is_wrong:
                return None
            best = tried
            return len(cases)

        shrink([attempt.expected for attempt in earlier], fails_after, budget=20)
        return best

    def _shrunk(self, found: Attempt, rest: Sequence[Expected]) -> Attempt:
        calls = self.calls
        if any(outcome.draws for outcome in found.expected.outcomes):
            return found
        cases, answers = [each.case for each in self.recording.expected], self.recording.simpler
        reference = cache(lambda: Reference(calls.reference, cases))
        with suppress(GraderError):  # a kit has only its recorded calls
            position = found.expected.case.made_from or 0
            tried: set[str] = set()
            waiting = self.plan.simpler(self.plan.choices(calls.work.seed)[position], position)
            while len(tried) < _MOST_SHRINKS and (simpler := next(waiting, None)):
                picks, case = simpler
                if repr(case) in tried:
                    continue
                tried.add(repr(case))
                if repr(case) not in answers:
                    answers[repr(case)] = reference().play(case)
                if (expected := answers[repr(case)]) and not self.judge.cannot_be_asked(expected):
                    attempt = self._attempt(expected)
                    if attempt.is_wrong:
                        found, waiting = attempt, self.plan.simpler(picks, position)
                    if attempt.is_endless:
                        break
            return found
        shorter = [each for each in rest if _size(each) < _size(found.expected)]
        last = list(self._until_wrong(sorted(shorter, key=_size)))[-1:]
        return last[0] if last and last[0].is_wrong else found

    def _object(self, attempt: Attempt) -> NoReturn:
        difference = attempt.difference
        assert difference is not None
        if difference.is_of_shape:
            if difference.question:
                raise Unsure(f"{difference.message} {difference.question}")
            raise Failed(difference.message, fault=difference.fault)
        played = [
            pair
            for each in (*attempt.before, attempt)
            for pair in zip(each.expected.case.calls, each.outcomes, strict=False)
        ]
        played = played[: len(played) - len(attempt.outcomes) + difference.at + 1]
        evidence = [as_evidence(played, self.calls.work, refilled=self.caller.refilled)]
        message = difference.message + _UNSET * self.caller.refilled
        if difference.question:
            raise Unsure(f"{message} {difference.question}", evidence=evidence)
        if attempt.before and not self.recording.remembers:
            message += (
                " It is right when it comes first, so something is kept from earlier calls: "
                "look for a global or static variable, or a list that is shared."
            )
        games = [attempt.game] if attempt.game else []
        findings = self._findings(played[-1][1])
        raise Failed(message, *games, fault=difference.fault, findings=findings, evidence=evidence)

    def _findings(self, outcome: Outcome) -> list[Finding]:
        if not outcome.raised or outcome.raised.deliberate:
            return []
        file, _, line = outcome.raised.where.rpartition(":")
        return [
            Finding(source.name, int(line), str(outcome.raised))
            for source in self.calls.work.project.own
            if line.isdigit() and f"/{source.name}".endswith(f"/{file}")
        ][:1]


def _size(expected: Expected) -> int:
    return len(repr(expected.case.calls))
