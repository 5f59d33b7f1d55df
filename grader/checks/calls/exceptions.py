"""When one program's exception is as good as another's."""

import re

from grader.checks.calls.outcomes import Raised

_ALIKE = (
    ("ValueError", "IllegalArgumentException", "invalid_argument", "domain_error"),
    ("ValueError", "NumberFormatException", "out_of_range", "length_error", "range_error"),
    ("TypeError", "IllegalArgumentException", "invalid_argument"),
    ("IndexError", "IndexOutOfBoundsException", "out_of_range", "underflow_error"),
    ("IndexError", "KeyError", "LookupError", "NoSuchElementException", "EmptyStackException"),
    ("KeyError", "out_of_range"),
    ("ZeroDivisionError", "ArithmeticError", "ArithmeticException", "domain_error"),
    ("OverflowError", "ArithmeticException", "overflow_error"),
    ("RuntimeError", "IllegalStateException", "runtime_error", "logic_error"),
    ("FileNotFoundError", "OSError", "FileNotFoundException", "IOException"),
)
_STYLES = {"python": "Error$", "java": "Exception$", "cpp": "_", "c": "_"}
_ANY = {"Exception", "RuntimeException", "exception"}


def will_do(expected: Raised, got: Raised, same_language: bool) -> bool:
    """A subclass will do, and so will another language's usual exception for the same thing."""
    wanted = expected.types[0]
    if wanted in _ANY:
        return got.deliberate
    if wanted in got.types or same_language:
        return wanted in got.types
    return any(wanted in alike and set(alike) & set(got.types) for alike in _ALIKE)


def name_in(language: str, expected: Raised, same_language: bool) -> str:
    """What a program in this language should raise."""
    wanted = expected.types[0]
    if same_language:
        return "an exception" if wanted in _ANY else wanted
    names = next((alike for alike in _ALIKE if wanted in alike), ())
    return next((name for name in names if re.search(_STYLES[language], name)), "an exception")
