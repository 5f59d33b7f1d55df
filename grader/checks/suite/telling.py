"""A test's failure, in a beginner's terms."""

import re

from grader.checks.calls.names import near_miss
from grader.checks.suite.listing import tests_in
from grader.checks.suite.running import Failure
from grader.languages.base import SourceFile
from grader.play.endings import Ending

_ASSERTIONS = re.compile(r"Assertion|ComparisonFailure|^Failed$|MultipleFailures")
_SKIPS = re.compile(r"Skip|XFailed|Aborted|Assumption")
_NOT_RAISED = re.compile(
    r"DID NOT RAISE (?:<class '(?:\w+\.)*)?(\w+)|^(\w+) not raised|[Ee]xpected (?:exception: )?"
    r"(?:\w+\.)+(\w+)(?:$| to be thrown, but nothing)"
)
_EXPECTED = re.compile(r"(?s)(.*?)(?: ==> )?expected: ?<(.*)> but was: ?<(.*)>$")
_NO_ATTRIBUTE = re.compile(r"(?:module )?'(\w+)'(?: object)? has no attribute '(\w+)'")


def told(failure: Failure, file: SourceFile, names: set[str]) -> str:
    """`names` are those that the student's code defines."""
    if not failure.test:
        return f"The tests could not start. {cause_of(failure, names)}"
    name = failure.test.rpartition(".")[2]
    described = next((t.description for t in tests_in(file) if t.name == name), "")
    subject = f"`{name}`" + f" [{failure.case}]" * bool(failure.case)
    subject += f" ({described})" * bool(described)
    lines = file.text.splitlines() if file.name.endswith(failure.file) else []
    line = "".join(lines[failure.line - 1 : failure.line]).strip()[:200]
    return f"{subject} failed{f' at `{line}`' * bool(line)}. {cause_of(failure, names)}"


def cause_of(failure: Failure, names: set[str]) -> str:
    kind, message = failure.type, failure.message.strip()
    if not kind:
        return message.replace("ended.", "ended before the test did. Do not call exit there.")
    if kind == "SystemExit":
        return "Your program ended before the test did. Do not call exit there."
    if kind == "Missing":
        name, *offered = message.split()
        return f"There is nothing named `{name}` in your code.{_advice(name, set(offered))}"
    if _SKIPS.search(kind):
        return "Your code tried to skip it."
    if "reading from stdin" in message or (kind == "EOFError" and failure.where):
        return "Your code asked for input, and the test gives none."
    if not failure.where and (found := _NO_ATTRIBUTE.match(message)):
        return f"Your `{found[1]}` has no `{found[2]}`.{_advice(found[2], names)}"
    if _ASSERTIONS.search(kind) and not failure.where:
        return _assertion(message)
    error = f"{kind}: {message}" if message else kind
    if not failure.where:
        return f"What your code gave the test led to {error[:300].rstrip('.')}."
    return Ending("crashed", error=error, where=failure.where).explanation


def _assertion(message: str) -> str:
    if found := _NOT_RAISED.search(message):
        return f"Your code should raise {found[found.lastindex or 1]} here, and raised nothing."
    if found := _EXPECTED.match(message):
        return f"It expected {found[2]}, and your code gave {found[3]}. {found[1]}".strip()
    first = message.partition("\n")[0].rstrip(".")
    if not first:
        return "That was not so."
    return f"It came to `{first}`." if first.startswith("assert ") else f"{first}."


def _advice(name: str, offered: set[str]) -> str:
    close = near_miss(name, offered)
    return f" You have `{close}`: rename it." if close else ""
