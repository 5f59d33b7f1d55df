"""Calls as evidence, and making them again from a report's code."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.checks.calls.caller import Caller, Naming
from grader.checks.calls.outcomes import Outcome
from grader.checks.calls.plan import Call, Case
from grader.checks.calls.spelling import shown
from grader.errors import GraderError
from grader.marking.checks import Unsure
from grader.marking.result import Evidence, TurnRecord
from grader.marking.work import Work
from grader.play.script import Script, Step

PURPOSE = "calls"  # marks a code whose steps are calls, which any program's harness can make
_LONGEST_PRINT = 2000

Played = Sequence[tuple[Call, Outcome]]


def as_evidence(
    played: Played, work: Work, *, refilled: bool = False, marked: bool = True
) -> Evidence:
    language = work.project.language
    turns = tuple(turn for call, outcome in played for turn in _turns(call, outcome, language))
    steps = tuple(
        Step(json.dumps([call.kind, call.name, call.arguments, call.typed]), call.draws or None)
        for call, _ in played
    )
    script = Script(work.seed, (), steps, refilled, replace(work.target, purpose=PURPOSE))
    last = played[-1][1]
    return Evidence(
        turns=turns,
        wrong_turn=len(turns) - 1 if marked else None,
        ending=last.detail if last.how == "broke" else "",
        replay=script.to_code(),
    )


def replay_calls(work: Work, script: Script) -> Evidence:
    cases: list[Case] = []
    try:
        for step in script.steps:
            kind, name, arguments, typed = json.loads(step.text or "")
            call = Call(kind, str(name), list(arguments), tuple(typed), step.draws or ())
            cases.append(Case((*(cases.pop().calls if kind == "method" else ()), call)))
        work = replace(work, seed=script.seed)
        caller = Caller(work, Naming(work.project.language), cases)
    except (ValueError, TypeError, IndexError) as error:
        raise GraderError(
            "This is not a whole game code. Copy it again from the report."
        ) from error
    except Unsure as reason:
        raise GraderError(str(reason)) from reason
    caller.refilled = script.refilled
    played = [pair for case in cases for pair in zip(case.calls, caller.play(case), strict=False)]
    return as_evidence(played, work, refilled=script.refilled, marked=False)


def _turns(call: Call, outcome: Outcome, language: str) -> Iterator[TurnRecord]:
    screens = outcome.screens or ("",)
    for at, screen in enumerate(screens):
        printed = screen[:_LONGEST_PRINT].rstrip().split("\n") if screen.strip() else []
        lines = [f"printed: {line}" for line in printed]
        if at == len(screens) - 1:
            lines += _results(outcome, language)
        typed = call.typed[at - 1] if at else outcome.code or call.name
        yield TurnRecord(typed=typed, text="\n".join(lines), is_call=not at)


def _results(outcome: Outcome, language: str) -> Iterator[str]:
    for at, value in outcome.changed.items():
        yield f"argument {at + 1} is now {shown(value, language)}"
    if outcome.how == "returned" and outcome.value is not None:
        yield f"{'is' if outcome.is_attribute else 'returned'} {shown(outcome.value, language)}"
    elif outcome.how not in ("returned", "broke"):
        yield {
            "raised": f"raised {outcome.raised}",
            "exited": f"ended the program, with status {outcome.value}",
            "asked": "waits for input",
            "missing": "is not in the program",
            "unfit": f"does not fit {outcome.detail}",
        }.get(outcome.how, outcome.detail)
