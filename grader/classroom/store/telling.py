"""The history in words."""

from grader.classroom.store.decisions import Answer, author, value_of
from grader.classroom.store.history import Step
from grader.marking.result import WAY_IN


def deed(step: Step) -> str:
    value = value_of(step)
    if step.undoes:
        return f"undid a step, which left {value or 'it undecided'}"
    if value is None:
        return "took it back"
    if isinstance(value, Answer):
        return f"{'showed that' if value.topic == WAY_IN else 'answered'} {value}"
    return f"gave {value}"


def topic(step: Step) -> str:
    return ", ".join(step.subject[1:])


def told(step: Step) -> str:
    return f"{author(step)} {deed(step)}" + (f", where it was {step.saw}" if step.saw else "")
