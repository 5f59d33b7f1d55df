"""Keeps students' text from acting on the terminal, page or XML parser that shows it."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

_Model = TypeVar("_Model", bound=BaseModel)

# Controls but tab and newline; line separators and bidi overrides; surrogates; non-characters.
_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_ONE_LINE_FIELDS = frozenset({"submission", "file", "name", "typed", "title", "replay"})


def printable(text: str, *, one_line: bool = False) -> str:
    r"""The text with each active character spelled out, as in \x1b or \u202e."""
    if one_line:
        text = text.replace("\n", r"\n").replace("\t", r"\t")
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def printable_record(record: _Model) -> _Model:
    """A copy in which every string is printable."""
    copy: _Model = _mapped(
        record, "", lambda text, field: printable(text, one_line=field in _ONE_LINE_FIELDS)
    )
    return copy


def encodable_record(record: _Model) -> _Model:
    """A copy without lone surrogates, which strict JSON readers refuse."""
    copy: _Model = _mapped(record, "", lambda text, _: _SURROGATE.sub("\ufffd", text))
    return copy


def _mapped(value: Any, field: str, change: Callable[[str, str], str]) -> Any:
    if isinstance(value, str):
        return change(value, field)
    if isinstance(value, tuple | list):
        return type(value)(_mapped(item, field, change) for item in value)
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: _mapped(item, name, change) for name, item in value})
    return value
