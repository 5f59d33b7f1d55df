r"""Runs tests through a harness, which is played like any other program.

The first line typed is a secret, which begins every line of the harness's own: \x02, the secret
and a JSON object. So a program cannot print a pass. Each test is a turn, with a turn's limits.

    started     a test's name, with `case` if it has parameters. The harness then waits for a line.
    finished    "passed", "skipped" or "failed"; a failure has `type`, `message`, `line` in the
                test's file, `where` in the code under test, and `printed`
    unloaded    as a failure, but the file's tests could not be found at all
    tampered    what the code under test changed in the test library
    done        only after this does any pass count
"""

import json
import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from grader.cache import text_digest
from grader.languages.base import Project
from grader.marking.work import Work
from grader.play.output import plain_text

TEST_SECONDS = 5  # of CPU, for each test and for the library's start


@dataclass(frozen=True)
class Job:
    project: Project
    request: str


@dataclass(frozen=True)
class Failure:
    test: str  # empty if no test could start
    case: str = ""
    type: str = ""  # of the exception. Empty if the program ended, crashed outright or hung.
    message: str = ""
    file: str = ""  # the file of tests
    line: int = 0
    where: str = ""
    printed: str = ""


@dataclass
class Run:
    passed: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    tampered: str = ""


def run_tests(work: Work, job: Job, *, is_hidden: bool = False) -> Run:
    """Raises BuildFailure. Hidden tests share no folder with those whose failures are shown."""
    purpose = f"suite:{text_digest(*(file.text for file in job.project.files))[:8]}:{is_hidden}"
    submission = work.build(job.project, purpose)
    for program, played in work.submissions.items():
        if played is submission:
            program.least_turn_seconds = TEST_SECONDS
    secret = secrets.token_hex(16)
    own_line = re.compile(rf"\x02{secret}(\{{.*)\n")
    game, run = submission.start(), Run()
    current: dict[str, Any] = {}
    typed = f"{secret} {job.request}"
    while game.running:
        answers = [_parsed(line) for line in own_line.findall(game.send(typed).styled)]
        for answer in answers:
            if "started" in answer:
                current = answer
            elif answer.get("finished") == "passed":
                run.passed.append(str(current.get("started")))
            elif answer.get("finished") == "failed" or "unloaded" in answer:
                run.failures.append(_failure({} if "unloaded" in answer else current, answer))
            run.tampered = run.tampered or plain_text(str(answer.get("tampered", "")))
            if "done" in answer:
                return run
        if not answers or "started" not in answers[-1]:
            break
        typed = ""
    stop = "Your program waited for input." if game.running else "Your program ended."
    run.failures.append(_failure(current, {"message": game.accident or stop}))
    return run


def _parsed(line: str) -> dict[str, Any]:
    try:
        return dict(json.loads(line))
    except (ValueError, RecursionError):
        return {}


def _failure(started: dict[str, Any], answer: dict[str, Any]) -> Failure:
    keys = ("type", "message", "file", "where", "printed")
    texts = {key: plain_text(str(answer.get(key) or ""))[:600] for key in keys}
    line = answer["line"] if isinstance(answer.get("line"), int) else 0
    case = plain_text(str(started.get("case", "")))[:80]
    return Failure(str(started.get("started", "")), case, line=line, **texts)
