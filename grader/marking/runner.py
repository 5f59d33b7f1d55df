"""Runs checks on one program, giving each what its parameters ask for."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, get_type_hints

from grader.errors import GraderError, HandInError, naming_machine_faults
from grader.languages.base import BuildFailure
from grader.marking.assignment import Assignment, BoundCheck, Withheld, describe_bug
from grader.marking.checks import Failed, Objection, Unsure
from grader.marking.evidence import as_evidence
from grader.marking.result import CheckResult, SourceFinding, Status, Wording
from grader.marking.submission import Source
from grader.marking.work import objection_to
from grader.play.game import Game
from grader.play.program import CannotPlay
from grader.reading.actions import Actions
from grader.reading.vocabulary import Vocabulary


class CheckRunner:
    def __init__(self, assignment: Assignment, given: Mapping[type, object]) -> None:
        """An exception among `given` is raised by each check that needs that value."""
        self._assignment = assignment
        source = given.get(Source)
        spoken = "\n".join(source.literals) if isinstance(source, Source) else None
        words = Vocabulary(assignment.rubric.vocabulary, spoken)
        self._values: dict[type, object] = {
            Assignment: assignment,
            Vocabulary: words,
            Actions: Actions(assignment.rubric.actions, words),
            type(assignment.settings): assignment.settings,
            **given,
        }
        self.failing_games: list[Game] = []

    def run(self, bound: BoundCheck) -> CheckResult:
        def result(status: Status, **details: Any) -> CheckResult:
            return CheckResult(
                name=bound.use.check,
                description=bound.check.description,
                status=status,
                hidden=bound.use.hidden,
                **details,
            )

        try:
            with naming_machine_faults():
                self._call(bound)
        except Failed as failed:
            if doubt := next((game.doubt for game in failed.games if game.doubt), ""):
                return result("review", **_details(failed) | {"message": _doubted(failed, doubt)})
            self.failing_games += failed.games
            fault = failed.fault or bound.check.description
            return result("failed", fault=fault, hint=bound.use.hint, **_details(failed))
        except Unsure as unsure:
            return result("review", wording=_wording(unsure), **_details(unsure))
        except Withheld as reason:
            return result("manual", message=str(reason))
        except CannotPlay as reason:
            return result("review", message=f"{reason} Please run it and mark this by hand.")
        except GraderError as error:
            return result("error", message=str(error))
        except Exception as error:
            bug = describe_bug(error, self._assignment.course)
            return result("error", message=f"The check itself failed, at {bug}")
        return result("passed")

    def _call(self, bound: BoundCheck) -> None:
        try:
            function = bound.check.function
            function(*self._arguments(function), **bound.options)
        except (BuildFailure, HandInError) as failure:  # of a build that the check asked for
            raise objection_to(failure) from failure

    def _arguments(self, function: Callable[..., object]) -> list[object]:
        hints = get_type_hints(function.__init__ if isinstance(function, type) else function)  # type: ignore[misc]
        arguments = []
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY:
                continue
            if not isinstance(hints.get(name), type):
                raise GraderError(
                    f"The parameter '{name}' of {function.__name__} needs a class as its "
                    "annotation, such as Submission."
                )
            arguments.append(self._value(hints[name]))
        return arguments

    def _value(self, kind: type) -> object:
        if kind not in self._values:
            try:
                self._values[kind] = kind(*self._arguments(kind))
            except Exception as error:
                self._values[kind] = error
        value = self._values[kind]
        if isinstance(value, Exception):
            raise value
        return value


def _doubted(failed: Failed, doubt: str) -> str:
    """No verdict comes from a game that was not reached fairly, whichever check played it."""
    return f"{failed} But {doubt}, so this game may not be fair. Is the fault there when you play?"


def _details(objection: Objection) -> dict[str, Any]:
    return {
        "message": str(objection),
        "evidence": objection.evidence
        if objection.evidence is not None
        else tuple(
            as_evidence(game, None if position else objection.turn)
            for position, game in enumerate(objection.games)
        ),
        "findings": tuple(
            SourceFinding(file=finding.file, line=finding.line, message=finding.message)
            for finding in objection.findings
        ),
    }


def _wording(unsure: Unsure) -> Wording | None:
    if unsure.wording is None:
        return None
    topic, text, choices = unsure.wording
    return Wording(topic=topic, text=text, choices=choices)
