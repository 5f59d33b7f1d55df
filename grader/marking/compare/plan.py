"""The inputs that a rubric lists or describes."""

import hashlib
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from grader.marking.rubric import Section


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_typed(value: object) -> object:
    if value is None or isinstance(value, bool):
        raise ValueError('put quotes round true, false, null and an empty line ("").')
    if isinstance(value, str) and "\n" in value:
        raise ValueError("an input is one line. Give each line as an item of its own.")
    return str(value) if isinstance(value, int | float) else value


def _as_part(value: object) -> object:
    return value if isinstance(value, dict | list) else {"one_of": [value]}


Typed = Annotated[str, BeforeValidator(_as_typed, json_schema_input_type=str | float)]
Inputs = Annotated[
    list[Typed], BeforeValidator(_as_list, json_schema_input_type=list[Typed] | Typed)
]
Count = Annotated[int, Field(ge=1, le=500)]
Outcomes = Annotated[
    list[Annotated[int, Field(ge=1, le=2**31)]],
    BeforeValidator(_as_list, json_schema_input_type=list[int] | int),
]


class Part(Section):
    """Some generated input. It has `from` and `to`, or `one_of`, or `repeat`, or `line`."""

    low: float | None = Field(default=None, alias="from", ge=-1e15, le=1e15)
    high: float | None = Field(default=None, alias="to", ge=-1e15, le=1e15)
    decimals: int = Field(default=0, ge=0, le=9, description="Digits after the point.")
    one_of: list[Typed] | None = Field(default=None, min_length=1)
    repeat: "list[PartEntry] | None" = Field(default=None, min_length=1)
    at_least: int = Field(default=1, ge=0, le=200, description="Times to repeat.")
    at_most: int = Field(default=10, ge=1, le=200)
    line: "list[PartEntry] | None" = Field(
        default=None, min_length=1, description="Typed on one line, with spaces between."
    )

    @model_validator(mode="after")
    def _is_one_kind(self) -> "Part":
        kinds = (self.low, self.one_of, self.repeat, self.line)
        if sum(kind is not None for kind in kinds) != 1 or (self.low is None) != (
            self.high is None
        ):
            raise ValueError("give either `from` and `to`, or `one_of`, or `repeat`, or `line`.")
        if self.low is not None and self.high is not None:
            if self.low > self.high:
                raise ValueError(f"`from` ({self.low:g}) is above `to` ({self.high:g}).")
            if any(round(end, self.decimals) != end for end in (self.low, self.high)):
                raise ValueError("`from` and `to` have more digits than `decimals` allows.")
        elif self.decimals:
            raise ValueError("`decimals` goes with `from` and `to`.")
        if self.repeat is None and (self.at_least, self.at_most) != (1, 10):
            raise ValueError("`at_least` and `at_most` go with `repeat`.")
        if self.at_least > self.at_most:
            raise ValueError(f"`at_least` ({self.at_least}) is above `at_most` ({self.at_most}).")
        return self

    def extreme(self, highest: bool) -> list[str]:
        """The lines with every range at one end, where faults gather."""
        if self.one_of:
            return [self.one_of[-highest]]
        if parts := self.repeat or self.line:
            lines = [line for part in parts for line in part.extreme(highest)]
            times = self.at_most if highest else self.at_least
            return lines * times if self.repeat else [" ".join(lines)]
        return [f"{self.high if highest else self.low:.{self.decimals}f}"]


PartEntry = Annotated[Part, BeforeValidator(_as_part, json_schema_input_type=Part | str | float)]
Part.model_rebuild()


class Plan(Section):
    """The games of one check."""

    inputs: list[Inputs] = Field(default=[])
    generate: list[PartEntry] = Field(default=[])
    games: Count = 20
    outcomes: Outcomes = Field(default=[])

    @classmethod
    def of(cls, options: dict[str, Any]) -> "Plan":
        """From a check's options, which have been validated already."""
        given = {name: options[name] for name in cls.model_fields if options.get(name)}
        return cls.model_construct(**given)

    @property
    def key(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]
