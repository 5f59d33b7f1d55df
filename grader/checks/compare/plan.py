"""The inputs that a rubric lists or describes."""

import hashlib
import re
from typing import Annotated, Any, ClassVar

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from grader.checks.compare.listed import ListedGame, as_line, as_lines, is_listed
from grader.marking.rubric import Section
from grader.play.setup import Setup

Lines = tuple[str, ...]
DO = "\n"  # begins an input that is the name of an action, as no typed line can


class Do(Section):
    do: str = Field(description="One of the rubric's `actions`. Each program's own key is typed.")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _as_typed(value: object) -> object:
    if value is None or isinstance(value, bool):
        raise ValueError('put quotes round true, false, null and an empty line ("").')
    if isinstance(value, str) and "\n" in value:
        raise ValueError("an input is one line. Give each line as an item of its own.")
    return str(value) if isinstance(value, int | float) else value


def _as_game(value: object) -> object:
    return as_lines(value) if isinstance(value, dict) and is_listed(value) else _as_list(value)


def _as_move(value: object) -> object:
    if isinstance(value, Setup):
        return as_line(value)
    if isinstance(value, dict) and list(value) == ["do"]:
        return f"{DO}{value['do']}"
    if isinstance(value, dict):
        raise ValueError("an input is a line to type, or an action, as in {do: quit}.")
    return _as_typed(value)


def _as_part(value: object) -> object:
    is_part = isinstance(value, dict | list) and list(value) != ["do"]
    return value if is_part else {"one_of": [value]}


Typed = Annotated[str, BeforeValidator(_as_typed, json_schema_input_type=str | float)]
Phrases = Annotated[
    list[Typed], BeforeValidator(_as_list, json_schema_input_type=list[Typed] | Typed)
]
Move = Annotated[str, BeforeValidator(_as_move, json_schema_input_type=str | float | Do)]
Inputs = Annotated[
    list[Move], BeforeValidator(_as_game, json_schema_input_type=list[Move] | Move | ListedGame)
]
Count = Annotated[int, Field(ge=1, le=500)]
Outcomes = Annotated[
    list[Annotated[int, Field(ge=1, le=2**31)]],
    BeforeValidator(_as_list, json_schema_input_type=list[int] | int),
]


class Keyed(Section):
    """Goes into a plan's key, which names games in kits and so must outlast new fields."""

    always_keyed: ClassVar[str]  # any other field counts only where a rubric sets it

    @model_serializer(mode="wrap")
    def _without_unused_fields(self, dump: SerializerFunctionWrapHandler) -> Any:
        fields = type(self).model_fields
        unused = {name for name in fields if getattr(self, name) == fields[name].default}
        unused.difference_update(self.always_keyed.split())
        return {name: value for name, value in dump(self).items() if name not in unused}


class Part(Keyed):
    """Some generated input. It has `from` and `to`, or `one_of`, `text`, `repeat` or `line`."""

    always_keyed = "low high decimals one_of repeat at_least at_most line"

    low: float | None = Field(default=None, alias="from", ge=-1e15, le=1e15)
    high: float | None = Field(default=None, alias="to", ge=-1e15, le=1e15)
    decimals: int = Field(default=0, ge=0, le=9, description="Digits after the point.")
    one_of: list[Move] | None = Field(default=None, min_length=1)
    repeat: "list[PartEntry] | None" = Field(default=None, min_length=1)
    at_least: int = Field(default=1, ge=0, le=200, description="Repeats, or characters.")
    at_most: int = Field(default=10, ge=1, le=200)
    line: "list[PartEntry] | None" = Field(
        default=None, min_length=1, description="Typed on one line, with spaces between."
    )
    text: Typed | None = Field(
        default=None, min_length=1, description="The characters to make text of, such as a-z0-9."
    )
    counted: bool = Field(default=False, description="First type how many repeats follow.")
    on_one_line: bool = Field(default=False, description="The repeats share a line.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> "Part":
        kinds = (self.low, self.one_of, self.repeat, self.line, self.text)
        if sum(kind is not None for kind in kinds) != 1 or (self.low is None) != (
            self.high is None
        ):
            raise ValueError(
                "give either `from` and `to`, or `one_of`, `text`, `repeat` or `line`."
            )
        if self.low is not None and self.high is not None:
            if self.low > self.high:
                raise ValueError(f"`from` ({self.low:g}) is above `to` ({self.high:g}).")
            if any(round(end, self.decimals) != end for end in (self.low, self.high)):
                raise ValueError("`from` and `to` have more digits than `decimals` allows.")
        elif self.decimals:
            raise ValueError("`decimals` goes with `from` and `to`.")
        if not (self.repeat or self.text) and (self.at_least, self.at_most) != (1, 10):
            raise ValueError("`at_least` and `at_most` go with `repeat` or `text`.")
        if not self.repeat and (self.counted or self.on_one_line):
            raise ValueError("`counted` and `on_one_line` go with `repeat`.")
        if (self.line or self.on_one_line) and any(
            p.has_action for p in self.line or self.repeat or ()
        ):
            raise ValueError("an action cannot share a line. Give it as a part of its own.")
        if self.text and not self.characters.strip():
            raise ValueError("`text` needs a character that is not a space, as in `a-z`.")
        if self.at_least > self.at_most:
            raise ValueError(f"`at_least` ({self.at_least}) is above `at_most` ({self.at_most}).")
        return self

    @property
    def has_action(self) -> bool:
        inner = any(part.has_action for part in self.repeat or ())
        return inner or any(line.startswith(DO) for line in self.one_of or ())

    @property
    def characters(self) -> str:
        """Those of `text`, with each range written out."""

        def written_out(ends: re.Match[str]) -> str:
            if not 0 <= ord(ends[2]) - ord(ends[1]) < 256:
                raise ValueError(f"'{ends[0]}' is no range of characters. Put a plain dash last.")
            return "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))

        return "".join(dict.fromkeys(re.sub(r"(.)-(.)", written_out, self.text or "")))


PartEntry = Annotated[
    Part, BeforeValidator(_as_part, json_schema_input_type=Part | Do | str | float)
]
Part.model_rebuild()


class Plan(Keyed):
    """The games of one check."""

    always_keyed = "inputs generate games outcomes"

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
