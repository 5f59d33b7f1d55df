"""Python 2's built-in functions, which legacy.py makes a program call. It runs in the sandbox."""

import builtins
import functools
import math
import sys
from typing import Any


def raw_input(prompt: object = "") -> str:
    return builtins.input(prompt)


def input(prompt: object = "") -> Any:
    caller = sys._getframe(1)
    return eval(raw_input(prompt).strip(), caller.f_globals, caller.f_locals)


def divide(top: Any, bottom: Any) -> Any:
    return top // bottom if isinstance(top, int) and isinstance(bottom, int) else top / bottom


def round(number: float, digits: int = 0) -> float:
    """Halves go away from zero, and the result is always a float."""
    scaled = abs(number) * 10.0**digits
    if scaled % 1 == 0.5:
        return math.copysign(math.ceil(scaled) / 10.0**digits, number)
    return float(builtins.round(number, digits))


def cmp(one: Any, other: Any) -> int:
    return int(one > other) - int(one < other)


def _giving_a_list(function: Any) -> Any:
    return lambda *arguments: list(function(*arguments))


long = int
reduce = functools.reduce
xrange = builtins.range
range = _giving_a_list(builtins.range)
map = _giving_a_list(builtins.map)
filter = _giving_a_list(builtins.filter)
zip = _giving_a_list(builtins.zip)
