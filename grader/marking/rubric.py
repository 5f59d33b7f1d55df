"""The shape of rubric.yaml. Its keys are a contract: add to them, never change them."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from grader.play.setup import read_date

LanguageName = Literal["c", "cpp", "python", "java", "processing"]
HabitName = Literal["keys", "menu", "name", "pauses", "wording", "draws", "early"]


def _not_a_truth(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"points should be a number (found '{str(value).lower()}').")
    return value


Points = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(_not_a_truth)]


def _as_date(value: object) -> str:
    return read_date(str(value)).isoformat()


Today = Annotated[str, BeforeValidator(_as_date, json_schema_input_type=str)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class CheckUse(Section):
    check: str = Field(description="A function in checks.py, or a built-in check.")
    options: dict[str, Any] = Field(default={}, alias="with", description="The check's options.")
    costs: Points | None = Field(
        default=None, description="Points lost if it fails. By default, all of the criterion's."
    )
    hint: str = Field(default="", description="Advice shown when it fails.")
    hidden: bool = Field(default=False, description="Keep its inputs from students.")
    driver: str = Field(
        default="",
        description="A file beside the rubric, whose main runs in place of the program's.",
    )


def _name_alone(value: object) -> object:
    options = value.get("with") if isinstance(value, dict) else None
    if isinstance(value, dict) and isinstance(options, dict) and "." in str(value.get("check")):
        rest = {name: option for name, option in options.items() if name != "driver"}
        return {"driver": options.get("driver", ""), **value, "with": rest}  # it may be in either
    return {"check": value} if isinstance(value, str) else value


CheckEntry = Annotated[
    CheckUse, BeforeValidator(_name_alone, json_schema_input_type=str | CheckUse)
]


class ListedComment(Section):
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")
    text: str = Field(min_length=1, description="What the student reads.")
    costs: Points = Field(default=0, description="Points that it takes off.")


class Criterion(Section):
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]*$")
    title: str
    points: Points
    checks: list[CheckEntry] = []
    manual: bool = Field(default=False, description="A person gives these points.")
    comments: list[ListedComment] = Field(
        default=[], description="Comments that a marker applies with one key."
    )
    requires: list[str] = Field(default=[], description="Earlier criteria that must pass first.")
    hint: str = Field(default="", description="Advice shown when any of its checks fails.")
    program: str = Field(
        default="", description="Which of several programs it marks, by file name."
    )


def _is_a_package(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]*(\[[\w,-]+\])?( ?[<>=!~]=? ?[\w.*]+,?)*", name):
        raise ValueError(
            f"'{name}' is not a Python package's name, such as emoji or emoji==2.12.1."
        )
    return name


class Rubric(Section):
    title: str
    description: str = ""
    total: Points = Field(description="The criteria's points must add up to this.")
    language: LanguageName | None = Field(
        default=None, description="The handout's language. Any other gets a note."
    )
    accepts: list[LanguageName] = Field(
        default=["c", "cpp", "python", "java", "processing"], min_length=1
    )
    libraries: list[Annotated[str, AfterValidator(_is_a_package)]] = Field(
        default=[], description="Python packages that programs may import."
    )
    today: Today = Field(default="", description="The date that programs see, as 2024-02-29.")
    turn_seconds: float = Field(
        default=2, ge=2, le=60, description="The processor time that a program has for one turn."
    )
    criteria: list[Criterion] = Field(min_length=1)
    notes: list[CheckEntry] = Field(default=[], description="Checks that carry no marks.")
    settings: dict[str, Any] = Field(default={}, description="Fills `Settings` in checks.py.")
    actions: dict[str, list[str]] = Field(
        default={}, description="What the user can choose, each with other words for it."
    )
    fixed: list[HabitName] = Field(
        default=[], description="Habits that the handout rules out, so `verify` does not try them."
    )
    vocabulary: dict[str, list[str]] = Field(default={}, description="Word lists for the checks.")
