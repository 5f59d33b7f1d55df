"""The calls that a rubric lists or describes."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from grader.checks.calls.shapes import (
    Shape,
    ShapeEntry,
    TooFew,
    Written,
    choice_among,
    parts_of,
    rounds_of,
    values_of,
)
from grader.checks.calls.values import IDENTIFIER, Value
from grader.checks.compare.generating import Picks, generated_picks, simpler_picks
from grader.checks.compare.plan import Typed
from grader.marking.assignment import Assignment, BoundCheck
from grader.marking.rubric import Section
from grader.play.chance import Draw

CHECKS = ("compare.calls", "compare.objects")
DEFAULT_CALLS = 50
_MOST_GENERATED_STEPS = 30


@dataclass(frozen=True)
class Call:
    kind: Literal["function", "new", "method"]  # a method is the last `new` object's
    name: str
    arguments: list[Value]
    typed: tuple[str, ...] = ()
    draws: tuple[Draw, ...] = ()


@dataclass(frozen=True)
class Case:
    """One call of a function, or an object's whole life."""

    calls: tuple[Call, ...]
    made_from: int | None = None  # which of the plan's generated choices; None if it is listed


def _named(pattern: str, example: str) -> AfterValidator:
    def checked(name: str) -> str:
        if not re.fullmatch(pattern, name):
            raise ValueError(f"'{name}' is not a name. Give it with no brackets, as in {example}.")
        return name

    return AfterValidator(checked)


FunctionName = Annotated[str, _named(rf"{IDENTIFIER}(\.{IDENTIFIER})?", "total or Stats.total")]
ClassName = Annotated[str, _named(IDENTIFIER, "Jar")]
MethodName = Annotated[str, _named(rf"{IDENTIFIER}=?|==|operator\W+", "[deposit, 3]")]
Ignorable = Literal["case", "spacing", "punctuation", "order", "changes"]


class Listed(Section):
    """A call, with the lines that are typed if it asks for input."""

    arguments: list[Written] = Field(default=[])
    typed: list[Typed] = Field(default=[])


class Step(Listed):
    method: MethodName


class GeneratedStep(Section):
    method: MethodName
    arguments: list[ShapeEntry] = Field(default=[])


def _as_call(value: object) -> object:
    if isinstance(value, dict):
        return value
    return {"arguments": value if isinstance(value, list) else [value]}


def _as_step(value: object) -> object:
    if value == []:
        raise ValueError("a step begins with a method's name, as in [deposit, 3].")
    if isinstance(value, list):
        return {"method": value[0], "arguments": value[1:]}
    return value if isinstance(value, dict) else {"method": value}


ListedEntry = Annotated[
    Listed,
    BeforeValidator(
        _as_call, json_schema_input_type=list[Any] | Listed | str | float | bool | None
    ),
]
StepEntry = Annotated[
    Step, BeforeValidator(_as_step, json_schema_input_type=list[Any] | Step | str)
]
GeneratedStepEntry = Annotated[
    GeneratedStep, BeforeValidator(_as_step, json_schema_input_type=list[Any] | str)
]


@dataclass(frozen=True)
class Plan:
    """The calls of one check."""

    name: str
    is_class: bool
    arguments: list[Listed] = field(default_factory=list)
    generate: list[Shape] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    generate_steps: list[GeneratedStep] = field(default_factory=list)
    calls: int = DEFAULT_CALLS

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Plan":
        """From a check's options, which have been validated already."""
        names = ("arguments", "generate", "steps", "generate_steps", "calls")
        given = {name: options[name] for name in names if options.get(name)}
        return cls(options.get("class_") or options["function"], "class_" in options, **given)

    @cached_property
    def key(self) -> str:
        """Names its recording in a kit."""

        def plain(value: object) -> object:
            if isinstance(value, Section):
                return value.model_dump(exclude_defaults=True)
            return list(map(plain, value)) if isinstance(value, list) else value

        parts = [self.arguments, self.generate, self.steps, self.generate_steps, self.calls]
        return hashlib.sha256(ascii([self.name, *map(plain, parts)]).encode()).hexdigest()[:16]

    def cases(self, seed: int) -> list[Case]:
        """Those that are listed, then those that are generated, with none twice."""
        listed = self.arguments or ([] if self.generate else [Listed()])
        cases = [self._case(self._first(each), []) for each in listed]
        seen = {repr(case.calls) for case in cases}
        for position, picks in enumerate(self.choices(seed)):
            with suppress(TooFew):
                if repr((case := self.case_from(picks, position)).calls) not in seen:
                    seen.add(repr(case.calls))
                    cases.append(case)
        return cases

    def choices(self, seed: int) -> list[Picks]:
        if not self.generate and not self.generate_steps:
            return []
        if (self.key, seed) not in _choices:
            parts = parts_of(self.generate) or [choice_among(len(self.arguments) or 1)]
            if steps := self.generate_steps:
                every = [part for step in steps for part in parts_of(step.arguments)]
                parts.append(rounds_of([choice_among(len(steps)), *every], _MOST_GENERATED_STEPS))
            _choices[self.key, seed] = generated_picks(parts, self.calls, seed)
        return _choices[self.key, seed]

    def case_from(self, picks: Picks, position: int) -> Case:
        """Raises TooFew."""
        if self.generate:
            first = self._first(Listed.model_construct(arguments=values_of(self.generate, picks)))
        else:
            first = self._first((self.arguments or [Listed()])[picks[0].value])
        middle = []
        for which, *others in picks[-1].rounds if self.generate_steps else ():
            step = self.generate_steps[which.value]
            skipped = sum(len(each.arguments) for each in self.generate_steps[: which.value])
            middle.append(Call("method", step.method, values_of(step.arguments, others[skipped:])))
        return self._case(first, middle, position)

    def simpler(self, picks: Picks, position: int) -> Iterator[tuple[Picks, Case]]:
        for simpler in simpler_picks(picks):
            with suppress(TooFew):
                yield simpler, self.case_from(simpler, position)

    def _first(self, listed: Listed) -> Call:
        kind: Literal["new", "function"] = "new" if self.is_class else "function"
        return Call(kind, self.name, listed.arguments, tuple(listed.typed))

    def _case(self, first: Call, middle: list[Call], position: int | None = None) -> Case:
        last = (Call("method", s.method, s.arguments, tuple(s.typed)) for s in self.steps)
        return Case((first, *middle, *last), position)


_choices: dict[tuple[str, int], list[Picks]] = {}  # made once for a whole class


def plans_in(assignment: Assignment, among: Sequence[BoundCheck] | None = None) -> list[Plan]:
    return [
        Plan.of(bound.options)
        for bound in assignment.every_check
        if bound.use.check in CHECKS and (among is None or any(bound is each for each in among))
    ]
