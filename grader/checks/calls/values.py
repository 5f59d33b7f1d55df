"""Values in a form that belongs to no language, and when two of them agree.

A value is None, a bool, a number, text, a list, or a dict whose one key is a tag:

    tuple, set, iterator   a list of items
    dict                   a list of [key, value]
    enum                   its name
    float32                a number with only a `float`'s precision
    huge                   a whole number too long for JSON, in hexadecimal
    new                    an argument only: [class, the constructor's arguments]
    object                 a result only: {"class": name, "text": its own or None, "fields": {...}}
    self                   a result only: the object whose method was called
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from grader.checks.compare.tolerance import Share

Value = Any

IDENTIFIER = r"[^\W\d]\w*"
_COLLECTIONS = ("list", "tuple", "set", "iterator")
# A fraction may have passed through a `float` on its way, as beginners' often do.
_WHOLE_ERROR, _FRACTION_ERROR, _FLOAT_ERROR = 1e-12, 1e-6, 1e-5
_LEFTOVER = 1e-12


def kind_of(value: Value) -> str:
    """A tag, or else none, bool, int, float, str or list."""
    if isinstance(value, dict):
        return str(next(iter(value), ""))
    return "none" if value is None else type(value).__name__


def inside(value: Value) -> Any:
    """What a tag holds. Any other value is itself."""
    return next(iter(value.values()), None) if isinstance(value, dict) else value


def is_collection(value: Value) -> bool:
    return kind_of(value) in _COLLECTIONS


def leaves(value: Value) -> Iterator[Value]:
    if is_collection(value) or kind_of(value) == "dict":
        for item in inside(value):
            yield from leaves(item)
    else:
        yield inside(value) if kind_of(value) == "float32" else value


def from_rubric(written: object) -> Value:
    """Raises ValueError."""
    if isinstance(written, list):
        return [from_rubric(item) for item in written]
    if not isinstance(written, dict):
        return written
    if "new" in written and written.keys() <= {"new", "arguments"}:
        name, arguments = written["new"], written.get("arguments", [])
        if not re.fullmatch(IDENTIFIER, str(name)) or not isinstance(arguments, list):
            raise ValueError("write an object as {new: Date, arguments: [2, 28]}.")
        return {"new": [name, from_rubric(arguments)]}
    tag, held = next(iter(written.items())) if len(written) == 1 else ("", None)
    if tag == "enum":
        if not re.fullmatch(rf"{IDENTIFIER}\.{IDENTIFIER}", str(held)):
            raise ValueError("write an enum's value as {enum: Colour.RED}.")
        return {tag: held}
    if tag in ("tuple", "set", "dict"):
        if not isinstance(held, list):
            raise ValueError(f"`{tag}` takes a list.")
        if tag == "dict" and not all(isinstance(pair, list) and len(pair) == 2 for pair in held):
            raise ValueError("`dict` takes pairs, as in {dict: [[1, one], [2, two]]}.")
        return {tag: from_rubric(held)}
    return {"dict": [[key, from_rubric(item)] for key, item in written.items()]}


def as_tokens(value: Value) -> str:
    """For the harnesses that have no JSON to read with: a letter for the kind, then its parts."""
    kind, held = kind_of(value), inside(value)
    if kind in ("str", "enum"):
        text = held.rpartition(".")[2] if kind == "enum" else held
        return f"s x{text.encode(errors='replace').hex()}"
    if kind == "new":
        return f"o {as_tokens(str(held[0]))} {as_tokens(held[1])}"
    if isinstance(held, list):
        letter = {"set": "e", "dict": "m"}.get(kind, "l")
        return " ".join([letter, str(len(held)), *map(as_tokens, held)])
    return "n" if value is None else f"b {int(value)}" if kind == "bool" else f"{kind[0]} {value!r}"


@dataclass(frozen=True)
class Likeness:
    """How closely a result has to agree."""

    same_language: bool = True  # if not, a list will do for a tuple, and text for an enum
    has_c: bool = False  # where truths and characters are numbers
    tolerance: float = 0
    scale: float = 0  # of the numbers involved: what is tiny beside it may be rounding's leftover
    ignore: frozenset[str] = frozenset()

    def same(self, expected: Value, got: Value) -> bool:
        kinds = kind_of(expected), kind_of(got)
        wanted, found = inside(expected), inside(got)
        if self.has_c and kinds == ("bool", "int"):
            return bool(wanted == bool(found))
        if set(kinds) <= {"bool", "int", "float", "float32"}:
            return self._close(wanted, found, is_float="float32" in kinds)
        if kinds == ("str", "str"):
            return self.plain(wanted) == self.plain(found)
        if is_collection(expected) and is_collection(got):
            fits = kinds[0] in (kinds[1], "iterator") or not self.same_language
            return fits and self._same_items(wanted, found, "set" in kinds)
        if kinds == ("dict", "dict"):
            return self._match_up(wanted, found, pairs=True)
        if kinds == ("object", "object"):
            return self._same_object(wanted, found)
        if "enum" in kinds and ("bool" in kinds or not self.same_language):
            return str(wanted).casefold() == str(found).casefold()
        if self.has_c and not self.same_language and set(kinds) == {"str", "int"}:
            text, code = (wanted, found) if kinds[0] == "str" else (found, wanted)
            return len(text) == 1 and ord(text) == code
        return bool(expected == got)

    def plain(self, text: str) -> str:
        if "case" in self.ignore:
            text = text.casefold()
        if "punctuation" in self.ignore:  # but not a number's sign or point
            text = re.sub(r"[^\w\s.-]|[.-](?!\d)", "", text)
        return "".join(text.split()) if "spacing" in self.ignore else text

    def _close(self, expected: float, got: float, is_float: bool) -> bool:
        try:
            tolerance = self.tolerance * (abs(expected) if isinstance(self.tolerance, Share) else 1)
            if isinstance(expected, int) and isinstance(got, int):
                return abs(expected - got) <= tolerance
            if not (math.isfinite(expected) and math.isfinite(got)):
                return str(expected) == str(got)
            error = _FRACTION_ERROR if expected % 1 or got % 1 else _WHOLE_ERROR
            error, leftover = (_FLOAT_ERROR, _FRACTION_ERROR) if is_float else (error, _LEFTOVER)
            allowed = max(tolerance * (1 + _FRACTION_ERROR), leftover * self.scale)
            return math.isclose(expected, got, rel_tol=error, abs_tol=allowed)
        except OverflowError:
            return expected == got

    def _same_items(self, expected: Sequence[Value], got: Sequence[Value], is_set: bool) -> bool:
        if len(expected) == len(got) and all(map(self.same, expected, got)):
            return True
        if not is_set and "order" not in self.ignore:
            return False
        # Only the outermost order is free: (3, 1) is not (1, 3) in a list of pairs.
        inner = Likeness(**{**vars(self), "ignore": self.ignore - {"order"}})
        return inner._match_up(expected, got)

    def _match_up(
        self, expected: Sequence[Value], got: Sequence[Value], pairs: bool = False
    ) -> bool:
        def agree(one: Value, other: Value) -> bool:
            return all(map(self.same, one, other)) if pairs else self.same(one, other)

        if len(expected) != len(got):
            return False
        left = sorted(got, key=repr)  # so that a match is mostly the first tried
        for item in sorted(expected, key=repr):
            place = next((at for at, other in enumerate(left) if agree(item, other)), None)
            if place is None:
                return False
            del left[place]
        return True

    def _same_object(self, expected: dict[str, Any], got: dict[str, Any]) -> bool:
        """Each program may keep its state in its own way, so either view of it will do."""
        fields = expected["fields"]
        if expected["class"] != got["class"] and self.same_language:
            return False
        if expected["text"] is not None and self.same(expected["text"], got["text"]):
            return True
        return has_same_fields(expected, got) and all(
            self.same(value, got["fields"][name]) for name, value in fields.items()
        )


def has_same_fields(expected: dict[str, Any], got: dict[str, Any]) -> bool:
    return bool(expected["fields"]) and expected["fields"].keys() <= got["fields"].keys()


def cannot_compare(expected: Value, got: Value) -> bool:
    """Whether both hold objects of one class which show their state in no common way."""
    for one, other in zip(leaves(expected), leaves(got), strict=False):
        if kind_of(one) == kind_of(other) == "object":
            wanted, found = inside(one), inside(other)
            has_texts = wanted["text"] is not None and found["text"] is not None
            if wanted["class"] == found["class"] and not (
                has_texts or has_same_fields(wanted, found)
            ):
                return True
    return False
