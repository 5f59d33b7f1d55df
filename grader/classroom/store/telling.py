"""The history in words."""

from grader.classroom.store.decisions import MARK, author, value_of
from grader.classroom.store.history import Step


def deed(step: Step) -> str:
    value = value_of(step)
    if step.undoes:
        return f"undid a step, which left {value or 'it undecided'}"
    if value is None:
        return "took it back"
    return f"{'gave' if step.subject[0] == MARK else 'answered'} {value}"


def topic(step: Step) -> str:
    return ", ".join(step.subject[1:])


def told(step: Step) -> str:
    return f"{author(step)} {deed(step)}" + (f", where it was {step.saw}" if step.saw else "")
