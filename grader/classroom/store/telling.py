"""The history in words."""

from grader.classroom.store.decisions import author, value_of
from grader.classroom.store.history import Step
from grader.classroom.store.values import KINDS


def deed(step: Step) -> str:
    value = value_of(step)
    if step.undoes:
        return f"undid a step, which left {value or 'it undecided'}"
    return value.deed if value else "took it back"


def topic(step: Step) -> str:
    kind, *parts, last = step.subject
    return ", ".join((*parts, KINDS[kind].called or last))


def told(step: Step) -> str:
    return f"{author(step)} {deed(step)}" + (f", where it was {step.saw}" if step.saw else "")
