"""Lets a driver import a student's module without playing the program in it.

This file runs inside the sandbox, on its own: it can import the standard library only.
"""

import ast
import builtins
import contextlib
import importlib.machinery
import importlib.util
import io
import signal
import sys
import types
from typing import Any, NoReturn

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
CPU = signal.ITIMER_PROF
ENDLESS: list[types.CodeType] = []


class Playing(BaseException):
    """Top-level code has asked for input or never ends, so it is the program itself."""


def stop(*_: object) -> NoReturn:
    raise Playing


class NoInput(io.StringIO):
    """While a module is imported. One that keeps it, as `from sys import stdin` does, reads on."""

    def __init__(self) -> None:
        super().__init__()
        self.real = sys.stdin

    def readline(self, size: Any = -1) -> str:  # type: ignore[override]
        return self.source().readline(size)

    def read(self, size: Any = -1) -> str:
        return self.source().read(size)

    def source(self) -> io.StringIO:
        if sys.stdin is not self:
            return self.real  # type: ignore[return-value]
        leave_statement()


def leave_statement() -> NoReturn:
    """Raised again from the handler, in case a bare `except:` in a loop catches it."""
    frame: types.FrameType | None = sys._getframe()
    while frame and frame.f_code is not run_statement.__code__:
        if frame.f_globals is not globals():
            frame.f_trace = stop_at_a_line
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    stop()


def stop_at_a_line(frame: types.FrameType, event: str, argument: object) -> Any:
    return stop() if event == "line" else stop_at_a_line


class NoOutput(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self.real = sys.stdout

    def write(self, text: str) -> int:
        return len(text) if sys.stdout is self else self.real.write(text)


def run_statement(code: types.CodeType, module: types.ModuleType, is_needed: bool) -> None:
    """One that is not needed has time of its own, and is left when that is up."""

    def out_of_time(*_: object) -> None:
        ENDLESS.append(code)
        leave_statement()

    if not is_needed:
        handler, timer = signal.signal(signal.SIGPROF, out_of_time), signal.getitimer(CPU)
        signal.setitimer(CPU, 0.1 if ENDLESS else max(timer[0], 1), 0.05)
    try:
        exec(code, vars(module))
    except BaseException as error:
        if is_needed and not isinstance(error, Playing | SystemExit):
            raise
    finally:
        sys.settrace(None)
        if not is_needed:
            signal.setitimer(CPU, *timer)
            signal.signal(signal.SIGPROF, handler)


def is_a_trial(statement: ast.stmt) -> bool:
    """An `assert`, or something that is only printed."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    is_printed = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "print"
    return is_printed or isinstance(statement, ast.Assert)


def restore_functions(tree: ast.Module, names: dict[str, Any], defined: dict[str, Any]) -> None:
    """Undoes the likes of `total = total(marks)` and `max = largest(marks)`."""
    hidden = [name for name in names if name in defined or name in vars(builtins)]
    for name in [name for name in hidden if not callable(names[name]) and name[0] != "_"]:
        calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
        if name in defined:
            names[name] = defined[name]
        elif any(getattr(called, "id", "") == name for called in calls):
            del names[name]


class Loader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: types.ModuleType) -> None:
        source = importlib.util.decode_source(self.get_data(self.path))
        tree = ast.parse(source)
        futures = compile(tree, self.path, "exec").co_flags & 0x1000000  # lazy annotations
        defined: dict[str, Any] = {}
        keyboard, muted = NoInput(), NoOutput()
        sys.stdin = keyboard
        try:
            with contextlib.redirect_stdout(muted), contextlib.redirect_stderr(muted):
                for statement in tree.body:
                    if is_a_trial(statement):
                        continue
                    code = compile(ast.Module([statement], []), self.path, "exec", futures)
                    run_statement(code, module, isinstance(statement, DEFINITIONS))
                    if (name := getattr(statement, "name", "")) in vars(module):
                        defined[name] = vars(module)[name]
        finally:
            sys.stdin = keyboard.real
        restore_functions(tree, vars(module), defined)


class Finder:
    def __init__(self, paths: dict[str, str]) -> None:
        """The student's files, by each name under which they can be imported."""
        self.paths = paths

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        if (path := self.paths.get(name)) is None:
            return None
        return importlib.util.spec_from_file_location(name, path, loader=Loader(name, path))
