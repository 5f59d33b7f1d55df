"""A result as it is stored for a student, and the little of it that class-wide views need."""

import hashlib
from collections.abc import Mapping

from pydantic import Field

from grader.classroom.store.records import Entry, Scheme
from grader.marking.result import Points, Record, Result, Status, Wording


class StoredResult(Result):
    """results/<student>.json: what `grader check` gives, and what it was worked out from."""

    student: str
    marked_from: str
    answers: dict[str, str] = Field(default={})  # the choices made for `answers_used`


def marked_from(scheme: Scheme, entry: Entry) -> str:
    basis = f"{scheme.digest} {scheme.seed} {entry.digest} {entry.obstacle}"
    return hashlib.sha256(basis.encode(errors="replace")).hexdigest()[:32]


class CriterionSummary(Record):
    status: Status
    points: Points
    pending: Points
    question: str = ""  # what a person is asked, unless a wording answer would settle it
    faults: tuple[str, ...] = ()
    wordings: tuple[Wording, ...] = ()


class Summary(Record):
    marked_from: str
    criteria: dict[str, CriterionSummary]
    answers: dict[str, str]
    problem: str = ""
    unanswered: tuple[str, ...]  # met in play, whether or not a check went on to ask

    @property
    def has_error(self) -> bool:
        return any(criterion.status == "error" for criterion in self.criteria.values())

    def is_current(self, scheme: Scheme, entry: Entry, answers: Mapping[str, str]) -> bool:
        asked = (wording for c in self.criteria.values() for wording in c.wordings)
        return (
            self.marked_from == marked_from(scheme, entry)
            and all(answers.get(key) == choice for key, choice in self.answers.items())
            and not any(key in answers for key in self.unanswered)
            and not any(answers.get(wording.key) in wording.choices for wording in asked)
        )


_LONGEST_QUESTION = 300


def summarise(result: StoredResult) -> Summary:
    problem = result.problem.message[:_LONGEST_QUESTION] if result.problem else ""
    criteria = {}
    for criterion in result.criteria:
        checks = criterion.checks
        open_checks = [check for check in checks if check.status in ("review", "error", "manual")]
        questions = [
            check.message or check.description for check in open_checks if not check.wording
        ]
        faults = [check.fault for check in checks if check.status == "failed"]
        if not checks and criterion.pending:
            questions = [criterion.message]
        if not checks and criterion.status == "failed" and result.language is None:
            faults = ["There was no program to mark."]
        criteria[criterion.id] = CriterionSummary(
            status=criterion.status,
            points=criterion.points,
            pending=criterion.pending,
            question=" ".join(dict.fromkeys(questions))[:_LONGEST_QUESTION],
            faults=tuple(dict.fromkeys(faults)),
            wordings=tuple(check.wording for check in open_checks if check.wording),
        )
    return Summary(
        marked_from=result.marked_from,
        criteria=criteria,
        answers=result.answers,
        problem=problem,
        unanswered=result.unanswered,
    )
