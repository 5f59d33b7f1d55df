"""How a check is written, and the two ways in which it can object."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from keyword import iskeyword
from pathlib import Path
from typing import Any, get_type_hints

from grader.marking.result import Evidence
from grader.play.game import Game


@dataclass(frozen=True)
class Check:
    function: Callable[..., None]
    # Given its options and the rubric's folder: each option that is wrong, with the cause.
    mistakes: Callable[[Mapping[str, Any], Path], Iterable[tuple[str, str]]] | None = None

    @property
    def description(self) -> str:
        return (inspect.getdoc(self.function) or self.function.__name__).split("\n\n")[0]

    @cached_property
    def options(self) -> dict[str, tuple[Any, bool]]:
        """The keyword-only parameters, which a rubric sets: type, and whether it is required."""
        hints = get_type_hints(self.function, include_extras=True)
        return {
            rubric_key(name): (hints.get(name, Any), parameter.default is parameter.empty)
            for name, parameter in inspect.signature(self.function).parameters.items()
            if parameter.kind is parameter.KEYWORD_ONLY
        }


def rubric_key(parameter: str) -> str:
    """The option `class` is the parameter `class_`."""
    return parameter[:-1] if parameter.endswith("_") and iskeyword(parameter[:-1]) else parameter


def check(function: Callable[..., None]) -> Check:
    """Make a function into a check that a rubric can name. It passes by returning.

    Its docstring is the sentence that the student sees. Each ordinary parameter is filled by its
    annotation: Submission, Source, Vocabulary, the assignment's `Settings`, or any class of the
    author's, which is built the same way, once per submission. Keyword-only parameters are set
    by the rubric, under `with`.
    """
    return Check(function)


@lru_cache(maxsize=1024)
def asks_for(function: Callable[..., object], kind: type, seen: tuple[object, ...] = ()) -> bool:
    """Whether a check is given a `kind`, directly or through a class that it asks for."""
    try:
        hints = get_type_hints(function.__init__ if isinstance(function, type) else function)  # type: ignore[misc]
        parameters = inspect.signature(function).parameters.values()
    except (NameError, TypeError, ValueError):
        return False  # marking reports what is wrong with such a check
    kinds = [hints.get(p.name) for p in parameters if p.kind is not p.KEYWORD_ONLY]
    return kind in kinds or any(
        isinstance(inner, type) and inner not in seen and asks_for(inner, kind, (*seen, inner))
        for inner in kinds
    )


@dataclass(frozen=True)
class Finding:
    """A remark on one line of the student's source."""

    file: str
    line: int
    message: str


class Objection(Exception):
    def __init__(
        self,
        message: str,
        *games: Game,
        turn: int | None = None,
        fault: str = "",
        findings: Iterable[Finding] = (),
        evidence: Iterable[Evidence] | None = None,
    ) -> None:
        """`turn` points at `games[0].turns[turn]`, and that game is shown no further.

        `fault` names the fault briefly, in the same words for every student who has it.
        `evidence` is shown in place of the games, where those would mean nothing to a student.
        """
        super().__init__(message)
        self.games = games
        self.turn = turn if turn is None or not games else turn % len(games[0].turns)
        self.fault = fault
        self.findings = tuple(findings)
        self.evidence = None if evidence is None else tuple(evidence)


class Failed(Objection):
    """The program is wrong, and the games or findings show it."""


class Unsure(Objection):
    """The check cannot tell. The message is a precise question for a person."""

    # Set by Submission.ask: the topic, the text and the possible answers.
    wording: tuple[str, str, tuple[str, ...]] | None = None
