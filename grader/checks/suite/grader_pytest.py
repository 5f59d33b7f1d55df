"""Runs pytest on the files that are typed to it. See running.py.

This file runs inside the sandbox, with the standard library and pytest alone.
"""

import ast
import contextlib
import importlib
import io
import json
import os
import shutil
import sys
import traceback
import types
from collections.abc import Generator
from typing import Any

import pytest

ROOT = os.path.dirname(__file__) + os.sep
TESTS = os.path.abspath(".grader-tests") + os.sep
KEYBOARD, SCREEN = sys.stdin, sys.stdout
FLAGS = "-q --tb=no --capture=sys --noconftest -p no:cacheprovider -p no:faulthandler"
WATCHED = "pytest unittest unittest.case _pytest.python _pytest.runner _pytest.reports"


class Missing(BaseException):
    """Not an Exception, which a test might be expecting."""


def missing(name: str, module: types.ModuleType) -> Any:
    """Stands in for a name that the tests import, so that only those which use it fail."""

    def use(*_: object, **__: object) -> None:
        raise Missing(" ".join([name, *(own for own in vars(module) if own[0] != "_")]))

    return use


def fill_gaps(text: str) -> None:
    for node in ast.parse(text).body:
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            module = importlib.import_module(node.module)
            is_students = str(getattr(module, "__file__", "")).startswith(ROOT)
            for name in [alias.name for alias in node.names if is_students]:
                if name != "*" and not hasattr(module, name) and not hasattr(module, "__path__"):
                    setattr(module, name, missing(name, module))


def library() -> dict[str, object]:
    """The functions of the test libraries, to see whether any is replaced."""
    found = {}
    for module in filter(None, map(sys.modules.get, WATCHED.split())):
        for name, value in vars(module).items():
            found[f"{module.__name__}.{name}"] = value
            for key, member in vars(value).items() if isinstance(value, type) else ():
                found[f"{value.__name__}.{key}"] = member
    return {name: value for name, value in found.items() if callable(value)}


class Teller:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        self.failure: dict[str, Any] | None = None
        self.is_skipped = self.has_run = self.has_started = False
        self.sides = ""

    def tell(self, **answer: object) -> None:
        SCREEN.write(f"\x02{self.secret}{json.dumps(answer)}\n")
        SCREEN.flush()

    def described(self, error: BaseException) -> dict[str, Any]:
        while type(error).__name__ == "CollectError" and error.__cause__:
            error = error.__cause__
        told: dict[str, Any] = {"type": type(error).__name__, "message": str(error)[:600]}
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 0))
        for file, line in places:
            if file.startswith(TESTS):
                told.update(file=file.removeprefix(TESTS), line=line, where="")
            elif file.startswith(ROOT) and file != __file__:
                told["where"] = f"{file.removeprefix(ROOT)}:{line}"
        if isinstance(error, AssertionError) and self.sides and not told.get("where"):
            own_words = told["message"].partition("\nassert ")[0]
            said = "" if own_words.startswith("assert ") else f" {own_words}"
            told["message"] = self.sides + said
        return told

    def pytest_assertrepr_compare(self, left: object, right: object) -> None:
        with contextlib.suppress(Exception):
            self.sides = f"The left side was {left!r:.200}, and the right side {right!r:.200}."

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        """`from jar import *` may bring in tests of the student's own."""
        items[:] = [item for item in items if not is_imported(item)]

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            self.tell(unloaded=True, **self.described(call.excinfo.value))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, Any]:
        name, _, case = item.name.partition("[")
        owner = f"{item.cls.__name__}." if getattr(item, "cls", None) else ""
        self.tell(started=owner + name, case=case[:-1])
        self.has_started = bool(KEYBOARD.readline())
        self.failure, self.is_skipped, self.has_run, self.sides = None, False, False, ""
        result = yield
        if self.failure:
            self.tell(finished="failed", **self.failure)
        else:
            self.tell(finished="passed" if self.has_run and not self.is_skipped else "skipped")
        return result

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, Any]:
        report: Any = yield
        told = self.described(call.excinfo.value) if call.excinfo else {"type": "Failed"}
        # A skip counts only where the tests ask for it, and never from the code under test.
        is_theirs = call.excinfo is not None and raised_by_student(call.excinfo.value)
        is_excused = hasattr(report, "wasxfail") and told["type"] != "XFailed"
        if report.failed or (report.skipped and is_theirs and not is_excused):
            self.failure = self.failure or {**told, "printed": report.capstdout[-600:]}
        self.is_skipped |= report.skipped
        self.has_run |= call.when == "call"
        return report


def raised_by_student(error: BaseException | None) -> bool:
    while error is not None:
        files = (frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__))
        if any(file.startswith(ROOT) and file != __file__ for file in files):
            return True
        error = error.__context__
    return False


def is_imported(item: Any) -> bool:
    owner = getattr(item, "cls", None) or getattr(item, "function", None)
    module = sys.modules.get(getattr(owner, "__module__", ""))
    return str(getattr(module, "__file__", "")).startswith(ROOT)


def fixtures(trusted: bool) -> list[object]:
    """A student's conftest.py gives fixtures, but no hook that could change an outcome."""
    if not os.path.exists(f"{TESTS}conftest.py"):
        return []
    conftest = importlib.import_module("conftest")
    for name in [] if trusted else [name for name in vars(conftest) if name.startswith("pytest_")]:
        delattr(conftest, name)
    return [conftest]


def lay_out(files: dict[str, str]) -> None:
    shutil.rmtree(TESTS, ignore_errors=True)
    os.mkdir(TESTS)
    for name, text in {**files, "pytest.ini": "[pytest]\npython_files = *.py\n"}.items():
        with open(TESTS + name, "w", encoding="utf-8") as file:
            file.write(text)
    # For tests that run a program by its file's name.
    for folder in [path for path in reversed(sys.path) if f"{path}/".startswith(ROOT)]:
        for name in os.listdir(folder):
            if name.endswith(".py") and not os.path.exists(name):
                shutil.copyfile(f"{folder}/{name}", name)
        sys.path.append(sys.path.pop(sys.path.index(folder)))  # behind the libraries
    sys.path.insert(0, TESTS)


def main() -> None:
    secret, _, line = KEYBOARD.readline().partition(" ")
    request = json.loads(line)
    teller = Teller(secret)
    lay_out(request["files"])
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    importlib.import_module("unittest")
    before = library()
    sys.stdin, sys.stdout = io.StringIO(), io.StringIO()
    try:
        for name in request["run"]:
            with contextlib.suppress(Exception):  # pytest's own import then tells of it
                fill_gaps(request["files"][name])
        plugins = [teller, *fixtures(request["trusted"])]
    except Exception as error:
        teller.tell(unloaded=True, done=True, **teller.described(error))
        return
    flags = [*FLAGS.split(), "-c", f"{TESTS}pytest.ini", *["-x"] * request["until_failure"]]
    status = pytest.main([*flags, *(TESTS + name for name in request["run"])], plugins)
    after = library()
    if changed := [name for name, value in before.items() if after.get(name) is not value]:
        teller.tell(tampered=changed[0])
    if status in (0, 1, 5) or not teller.has_started:  # otherwise a test was broken off
        teller.tell(done=True)


if __name__ == "__main__":
    main()
