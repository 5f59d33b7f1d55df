"""A game in `inputs` that has more than typed lines: arguments, files or a date."""

import datetime
import json
import shlex
from dataclasses import astuple
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from grader.errors import nearest_name
from grader.marking.rubric import Section, Today
from grader.play.setup import NO_SETUP, Setup

KEYS = ("args", "files", "typed", "today")
_SETUP = "\n\n"  # begins a first input that holds the Setup, as no typed line or action can


def _as_text(value: object) -> object:
    if value is None or isinstance(value, bool):
        raise ValueError('put quotes round true, false, null and empty text ("").')
    return str(value) if isinstance(value, int | float | datetime.date) else value


def _as_arguments(value: object) -> object:
    try:
        return value if isinstance(value, list) else shlex.split(str(_as_text(value)))
    except ValueError as error:
        raise ValueError(f"the arguments cannot be split: {str(error).lower()}.") from error


Text = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | float)]
_ANY_LINES = WithJsonSchema({"type": ["array", "string", "number"]})


class ListedGame(Section):
    args: Annotated[
        list[Text], BeforeValidator(_as_arguments, json_schema_input_type=list[Text] | Text)
    ] = Field(default=[], description="The command line's arguments.")
    files: dict[Text, Text] = Field(default={}, description="The text of each file, by name.")
    typed: Annotated[object, _ANY_LINES] = Field(default=[], description="The lines to type.")
    today: Today = Field(default="", description="The date, as 2024-02-29.")


def is_listed(game: object) -> bool:
    return isinstance(game, dict) and list(game) != ["do"]


def as_lines(game: dict[str, object]) -> list[object]:
    """Its typed lines, after one that holds all the rest."""
    for key in game:
        if key not in KEYS:
            raise ValueError(f"a game has no key '{key}'. {nearest_name(str(key), KEYS)}")
    listed = ListedGame.model_validate(game)
    setup = Setup(tuple(listed.args), tuple(listed.files.items()), listed.today)
    typed = listed.typed.splitlines() or [""] if isinstance(listed.typed, str) else listed.typed
    return [*[setup] * bool(setup), *(typed if isinstance(typed, list) else [typed])]


def as_line(setup: Setup) -> str:
    return _SETUP + json.dumps(astuple(setup))


def split(lines: tuple[str, ...]) -> tuple[Setup, tuple[str, ...]]:
    if lines and lines[0].startswith(_SETUP):
        return Setup.from_lists(*json.loads(lines[0])), lines[1:]
    return NO_SETUP, lines
