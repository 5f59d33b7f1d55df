"""What the reference does in a check's calls: played here, or read from a kit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from grader.checks.calls.caller import Caller, Naming
from grader.checks.calls.outcomes import Outcome
from grader.checks.calls.plan import Case, Plan
from grader.checks.calls.spelling import shortened
from grader.checks.calls.values import inside, kind_of, leaves
from grader.checks.compare.generating import Dice
from grader.errors import GraderError
from grader.marking.checks import Unsure
from grader.marking.work import Work
from grader.play.chance import RAW_RANGE, Draw
from grader.play.program import CannotPlay
from grader.source.functions import find_functions
from grader.source.syntax import parse

_MOST_TAPES_TRIED = 12
_SPARE_DRAWS = 20
# A reference that raises one of these unasked is at fault, or the rubric's arguments are.
_SLIPS = {
    "NameError",
    "TypeError",
    "AttributeError",
    "ImportError",
    "RecursionError",
    "MemoryError",
}


@dataclass(frozen=True)
class Expected:
    case: Case
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Recording:
    language: str
    expected: tuple[Expected, ...]
    remembers: bool  # whether a call's result depends on the calls before it
    procedures: tuple[str, ...]  # the rubric's names for what never returns a value

    @cached_property
    def simpler(self) -> dict[str, Expected | None]:
        """The reference's answers to calls that came of shrinking. A class shares many."""
        return {}

    @cached_property
    def names(self) -> dict[str, str]:
        """What the reference calls each thing that the rubric names."""
        pairs = (
            pair
            for each in self.expected
            for pair in zip(each.case.calls, each.outcomes, strict=False)
        )
        return {call.name: outcome.name for call, outcome in pairs if outcome.name}


class Reference:
    def __init__(self, work: Work, cases: Sequence[Case]) -> None:
        self._name = work.name
        with self._blamed():
            self._caller = Caller(work, Naming(work.project.language), cases)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (CannotPlay, Unsure) as reason:
            raise GraderError(f"{self._name} cannot be called. {reason}") from reason

    def _outcomes(self, case: Case) -> list[Outcome]:
        with self._blamed():
            return self._caller.play(case)

    def record(self, plan: Plan, cases: Sequence[Case], seed: int) -> Recording:
        played = [found for case in cases if (found := self.play(case))]
        if not played:
            raise GraderError(
                f"{self._name} fails on every call of `{plan.name}` that is generated."
            )
        plain = [each for each in played if not any(o.draws for o in each.outcomes)]
        again = [self._outcomes(each.case) for each in reversed(plain)]
        remembers = repr(again) != repr([list(each.outcomes) for each in reversed(plain)])
        # With chance, the same arguments make many calls.
        by_chance = [each for each in played if any(o.draws for o in each.outcomes)]
        played += [
            by_chance[at % len(by_chance)] for at in range(plan.calls - len(played)) if by_chance
        ]
        expected = tuple(
            self._with_tapes(each, f"{seed}:{at}") if each in by_chance else each
            for at, each in enumerate(played)
        )
        return Recording(self._caller.language, expected, remembers, self._procedures(expected))

    def _procedures(self, expected: Sequence[Expected]) -> tuple[str, ...]:
        """Results cannot tell: a function may return None for just the arguments of one check."""
        pairs = [p for each in expected for p in zip(each.case.calls, each.outcomes, strict=False)]
        giving = {call.name for call, got in pairs if got.value is not None}
        silent = {call.name: got for call, got in pairs if call.name not in giving}
        if not silent:
            return ()
        trees = (parse(file.name, file.text, file.language) for file in self._caller.sources)
        able = {f.name for tree in trees for f in find_functions(tree) if f.returns_value}
        able |= {got.name for got in silent.values() if got.is_attribute and got.name[-1] != "="}
        return tuple(name for name, got in silent.items() if got.name not in able)

    def play(self, case: Case) -> Expected | None:
        """None for generated arguments that the reference was not written for."""
        outcomes = self._outcomes(case)
        for outcome in outcomes:
            is_accident = outcome.raised is not None and not outcome.raised.deliberate
            is_slip = outcome.raised is not None and not _SLIPS.isdisjoint(outcome.raised.types)
            is_outside = (is_accident and not is_slip) or outcome.how == "broke"
            if is_outside and case.made_from is not None:
                return None
            if fault := _fault_in(outcome):
                call = outcome.code or case.calls[len(outcomes) - 1].name
                raise GraderError(f"{self._name} cannot answer {shortened(call)}: {fault}")
        return Expected(case, tuple(outcomes))

    def _with_tapes(self, expected: Expected, seed: str) -> Expected:
        """Only draws among the right number of outcomes mean the same in every language."""
        case, outcomes = expected.case, list(expected.outcomes)
        for _ in range(_MOST_TAPES_TRIED):
            dice, calls = Dice(seed), list(case.calls)
            for at, outcome in enumerate(outcomes):
                sizes = (*outcome.draws, *outcome.draws[-1:] * _SPARE_DRAWS)
                sizes = tuple(min(size or RAW_RANGE, RAW_RANGE) for size in sizes)
                calls[at] = replace(calls[at], draws=tuple(Draw(dice.below(n), n) for n in sizes))
            if tuple(calls) == case.calls:
                break
            case = replace(case, calls=tuple(calls))
            self._caller.restart()
            outcomes = self._outcomes(case)
        return Expected(case, tuple(outcomes))


def _fault_in(outcome: Outcome) -> str:
    raised = outcome.raised
    if raised and not raised.deliberate and _SLIPS.intersection(raised.types):
        return f"{raised}, at {raised.where}. If that is the right answer, raise it on purpose."
    for value in leaves(outcome.value):
        if kind_of(value) == "object" and not (inside(value)["text"] or inside(value)["fields"]):
            return "its result has neither a text form nor a public field to compare."
    return {
        "broke": outcome.detail.replace("Your program", "it"),
        "asked": "it asks for more input than the call's `typed` gives.",
        "missing": f"it has no {' '.join(outcome.wanted) or 'such name'}.",
        "unfit": f"the arguments do not fit `{outcome.detail}`.",
        "unsupported": f"{outcome.detail}. Check it with a `driver`.",
    }.get(outcome.how, "")
