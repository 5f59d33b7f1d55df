"""The grader chooses every draw, which would hide from a student that theirs never change."""

import re

from grader.languages.base import Project
from grader.languages.c import code

_SEEDERS = {"srand", "srandom", "srand48", "randomize", "qsrand"}
_DEFAULT_ENGINE = re.compile(r"\b(?:default_random_engine|mt19937(?:_64)?)\s+(\w+)\s*(?:\{\s*\})?;")


def notes(project: Project) -> tuple[str, ...]:
    text = "\n".join(source.text for source in project.files)
    bare, called = code.bare(text), code.named_functions(text) - code.defined_functions(text)
    if "rand" in called and not called & _SEEDERS:
        cause, cure = "calls rand() but never srand()", "Call srand(time(NULL)) once"
    elif any(not _is_seeded(name, bare) for name in _DEFAULT_ENGINE.findall(bare)):
        cause, cure = "never seeds its random engine", "Seed it from std::random_device"
    else:
        return ()
    return (
        f"Your program {cause}, so on your own machine every run gets the same numbers. "
        f"{cure}, at the start.",
    )


def _is_seeded(engine: str, text: str) -> bool:
    """By a call, an assignment or a constructor's initialiser."""
    return re.search(rf"\b{engine}\s*(?:\.\s*seed|=|\(\s*[^\s)]|\{{\s*[^\s}}])", text) is not None
