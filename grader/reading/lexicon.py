"""The engine's own words, which are kept in one file for each natural language."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

ENGLISH, OTHERS = "en", "other"


@dataclass(frozen=True)
class Lexicon:
    lists: dict[str, list[str]]
    terms: dict[str, list[str]]  # what the usual actions are called, by their English names


@cache
def lexicons() -> dict[str, Lexicon]:
    """By the language's code, with English first."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # it leaves "yes" and "no" as text
    paths = {
        path.name.removesuffix(".yaml"): path for path in (files(__package__) / "words").iterdir()
    }
    found = {}
    for code in sorted(paths, key=lambda code: (code != ENGLISH, code)):
        lists = yaml.load(paths[code].read_bytes(), loader)
        found[code] = Lexicon(lists, lists.pop("terms", {}))
    return found
