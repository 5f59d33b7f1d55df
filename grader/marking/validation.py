"""Checks a rubric against its schema and its checks, and explains every mistake."""

import dataclasses
from collections.abc import Iterator, Mapping
from keyword import iskeyword
from typing import Any, get_args, get_type_hints

from pydantic import BaseModel, TypeAdapter, ValidationError

from grader.errors import GraderError, nearest_name
from grader.marking.checks import Check
from grader.marking.rubric import CheckUse, Rubric
from grader.marking.yaml_file import Location, YamlFile


def validated(kind: Any, value: Any, file: YamlFile, location: Location = ()) -> Any:
    """`value` as an instance of `kind`. Raises GraderError with a line for each mistake."""
    mistakes = []
    if dataclasses.is_dataclass(kind) and isinstance(value, dict):
        fields = _fields(kind)
        mistakes = [
            file.complain((*location, key), _unknown_key(key, fields))
            for key in value
            if key not in fields
        ]
    try:
        # Python 3.10 takes list[str] for a class.
        is_model = isinstance(kind, type) and not get_args(kind) and issubclass(kind, BaseModel)
        result = (
            kind.model_validate(value) if is_model else TypeAdapter(kind).validate_python(value)
        )
    except ValidationError as error:
        mistakes += [
            file.complain((*location, *detail["loc"]), _cause(kind, detail, location))
            for detail in error.errors()
        ]
    if mistakes:
        raise GraderError("\n".join(dict.fromkeys(mistakes)))
    return result


def _unknown_key(key: str, valid: Mapping[str, Any]) -> str:
    return f"there is no key '{key}' here. {nearest_name(key, valid)}"


def _cause(kind: Any, detail: Mapping[str, Any], location: Location) -> str:
    keys = [part for part in (*location, *detail["loc"]) if isinstance(part, str)]
    key = keys[-1] if keys else "the rubric"
    given = detail["input"]
    if detail["type"] == "missing":
        return f"'{key}' is missing."
    if given is None and keys and detail["type"].endswith("_type"):
        return f"'{key}' has no value."
    if detail["type"] == "extra_forbidden":
        for part in detail["loc"][:-1]:
            kind = _fields(kind).get(part, kind)
        return _unknown_key(key, _fields(kind))
    if detail["type"] == "literal_error":
        choices = detail["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"'{key}' cannot be '{given}'. {nearest_name(str(given), choices)}"
    if detail["type"] in ("model_type", "dataclass_type", "dict_type"):
        subject = f"'{key}'" if keys else "this"
        return f"{subject} should be a set of `key: value` lines."
    if detail["type"] == "value_error":
        return str(detail["ctx"]["error"])
    found = "" if isinstance(given, dict | list) else f" (found '{given}')"
    return f"'{key}' {detail['msg'].removeprefix('Input ').removeprefix('String ')}{found}."


def _fields(kind: Any) -> dict[str, Any]:
    """The keys of a record type, or of the one inside a list or an option."""
    if inner := get_args(kind):
        return next(filter(None, map(_fields, inner)), {})
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    return get_type_hints(kind) if dataclasses.is_dataclass(kind) else {}


def check_uses(rubric: Rubric) -> Iterator[tuple[Location, CheckUse]]:
    for position, criterion in enumerate(rubric.criteria):
        for index, use in enumerate(criterion.checks):
            yield ("criteria", position, "checks", index), use
    for index, use in enumerate(rubric.notes):
        yield ("notes", index), use


def scheme_mistakes(rubric: Rubric, file: YamlFile) -> Iterator[str]:
    """What the schema cannot say: sums, repeats and references."""
    points = sum(criterion.points for criterion in rubric.criteria)
    if abs(points - rubric.total) > 1e-6:
        cause = f"the criteria add up to {points:g} points, but the total is {rubric.total:g}."
        yield file.complain(("total",), cause)
    earlier: list[str] = []
    for position, criterion in enumerate(rubric.criteria):
        at = ("criteria", position)
        if criterion.id in earlier:
            yield file.complain((*at, "id"), f"the id '{criterion.id}' is used twice.")
        if criterion.manual == bool(criterion.checks):
            yield file.complain(at, f"'{criterion.id}' needs either `checks` or `manual: true`.")
        for name in criterion.requires:
            if name not in earlier:
                cause = f"'{name}' is not an earlier criterion. {nearest_name(name, earlier)}"
                yield file.complain((*at, "requires"), cause)
        for index, use in enumerate(criterion.checks):
            if use.costs is not None and use.costs > criterion.points:
                cause = _too_costly(use.costs, criterion.points)
                yield file.complain((*at, "checks", index, "costs"), cause)
        for index, comment in enumerate(criterion.comments):
            here = (*at, "comments", index)
            if comment.id in [other.id for other in criterion.comments[:index]]:
                yield file.complain((*here, "id"), f"the id '{comment.id}' is used twice.")
            if comment.costs > criterion.points:
                yield file.complain((*here, "costs"), _too_costly(comment.costs, criterion.points))
        earlier.append(criterion.id)
    for place, use in check_uses(rubric):
        if "." in use.check:  # a course's own check may mean something else by `do`
            yield from _unknown_actions(use.options, rubric, file, (*place, "with"))


def _unknown_actions(value: object, rubric: Rubric, file: YamlFile, at: Location) -> Iterator[str]:
    if isinstance(value, dict) and list(value) == ["do"] and "words" not in at:
        if (name := str(value["do"])) not in rubric.actions:
            advice = nearest_name(name, rubric.actions) if rubric.actions else "Add it there."
            yield file.complain(at, f"'{name}' is not one of the rubric's `actions`. {advice}")
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unknown_actions(inner, rubric, file, (*at, key))


def _too_costly(costs: float, points: float) -> str:
    return f"this costs {costs:g}, but the criterion is worth {points:g}."


def checked_options(use: CheckUse, check: Check, file: YamlFile, at: Location) -> dict[str, Any]:
    """The check's options, as the types that it declares."""
    mistakes, options = [], {}
    for name, value in use.options.items():
        if name not in check.options:
            cause = f"'{use.check}' has no option '{name}'. {nearest_name(name, check.options)}"
            mistakes.append(file.complain((*at, "with", name), cause))
            continue
        try:
            options[name + "_" * iskeyword(name)] = validated(
                check.options[name][0], value, file, (*at, "with", name)
            )
        except GraderError as error:
            mistakes.append(str(error))
    mistakes += [
        file.complain(at, f"'{use.check}' needs the option '{name}', under `with`.")
        for name, (_, required) in check.options.items()
        if required and name not in use.options
    ]
    if check.mistakes and not mistakes:
        found = check.mistakes(options, file.path.parent)
        mistakes = [file.complain((*at, "with", name), cause) for name, cause in found]
    if mistakes:
        raise GraderError("\n".join(mistakes))
    return options
