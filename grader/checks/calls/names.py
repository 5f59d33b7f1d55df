"""The names by which a program may offer what a rubric calls for."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

TEXT_FORM = ("str", "__str__", "toString", "to_string")
EQUALITY = ("==", "__eq__", "equals", "operator==")


def _snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def _camel(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])_([a-z0-9])", lambda found: found[1].upper(), name)


def spellings(name: str, language: str, is_method: bool) -> list[str]:
    """The name as written, then as the language's own custom would have it."""
    names = [name]
    if is_method and name.endswith("="):
        names.append(f"set_{_snake(name[:-1])}")
    elif is_method:
        names += [f"get_{_snake(name)}", _snake(name).removeprefix("get_")]
    customs = {"java": [_camel], "python": [_snake]}.get(language, [_snake, _camel])
    return list(dict.fromkeys([name, *(custom(each) for each in names for custom in customs)]))


def near_miss(name: str, offered: Iterable[str]) -> str | None:
    def bare(text: str) -> str:
        return text.replace("_", "").casefold()

    by_letters = {bare(each): each for each in sorted(offered) if each != name}
    close = get_close_matches(bare(name), by_letters, n=1, cutoff=0.75)
    return by_letters[close[0]] if close else None
