"""How far a number may be out: by an amount, or by a share of the right number."""

from typing import Annotated

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator


class Share(float):
    """A tolerance that is this share of the right number."""


def _or_a_share(value: object, as_number: ValidatorFunctionWrapHandler) -> object:
    if isinstance(value, str) and value.endswith("%"):
        return Share(as_number(value[:-1].strip()) / 100)
    return as_number(value)


Tolerance = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False),
    WrapValidator(_or_a_share, json_schema_input_type=float | str),
]
