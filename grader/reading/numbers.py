"""The whole numbers in a piece of output."""

import re

# A dash is a minus sign unless it joins two things, as in "1-10", or ends a rule, as in "---3".
_NUMBER = re.compile(r"(?:(?<![0-9\-−])[-−+])?[0-9]{1,18}")


def numbers_in(text: str) -> list[int]:
    """The whole numbers, in order: "Score: -3 (1-10)" gives [-3, 1, 10]."""
    return [int(number.replace("−", "-")) for number in _NUMBER.findall(text)]


def mask_numbers(text: str) -> str:
    """The text with each of those numbers replaced by `#`, and its spacing evened out."""
    return " ".join(_NUMBER.sub("#", text).split())
