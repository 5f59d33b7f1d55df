"""Finds a file by any name that would find it on the student's own machine.

This file runs inside the sandbox, on its own: it can import the standard library only.
"""

import builtins
import contextlib
import io
import os
import re
import weakref
from collections.abc import Callable
from typing import Any

OWN_MACHINE = re.compile(r"[A-Za-z]:/|/Users/")
OPENED: "weakref.WeakSet[Any]" = weakref.WeakSet()
list_folder = os.listdir


def exists(path: str) -> bool:
    return os.access(path, os.F_OK)


def in_any_case(parts: list[str]) -> str:
    path = ""
    for part in filter(None, parts):
        if not exists(path + part):
            with contextlib.suppress(OSError):
                alike = (name for name in list_folder(path or ".") if name.lower() == part.lower())
                part = min(alike, default=part)
        path += f"{part}/"
    return path[:-1] or "."


def found(name: str, homes: list[str]) -> str:
    """`homes` hold the code. Data that is looked for beside it is in the working folder."""
    path = name.replace("\\", "/")
    home = next((home for home in (*homes, os.getcwd()) if path.startswith(f"{home}/")), None)
    if not name or (exists(name) and (home is None or name.endswith((".py", ".pyw")))):
        return name
    if OWN_MACHINE.match(path):
        parts = path.split("/")
        endings = (in_any_case(parts[start:]) for start in range(1, len(parts)))
        return next(filter(exists, endings), parts[-1])
    if home is None:
        return name if path.startswith("/") else in_any_case(path.split("/"))
    here = in_any_case(path[len(home) :].split("/"))
    return name if exists(name) and not exists(here) else here


class Forgiving:
    """Not a function, which Python 3.10's pathlib would make into a method."""

    def __init__(self, real: Callable[..., Any], homes: list[str]) -> None:
        self.real, self.homes = real, homes

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if "file" in named:
            arguments = (named.pop("file"), *arguments)
        if arguments and isinstance(arguments[0], str | os.PathLike) and "dir_fd" not in named:
            name = os.fspath(arguments[0])
            if isinstance(name, str) and (other := found(name, self.homes)) != name:
                arguments = (other, *arguments[1:])
        result = self.real(*arguments, **named)
        if isinstance(result, io.IOBase):
            OPENED.add(result)
        return result


def install(homes: list[str]) -> None:
    vars(builtins)["open"] = vars(io)["open"] = Forgiving(io.open, homes)
    for name in ("open", "stat", "listdir", "remove", "mkdir"):
        vars(os)[name] = Forgiving(getattr(os, name), homes)


def flush_files() -> None:
    """As Python does on its way out, for a program that never closes them."""
    for file in list(OPENED):
        with contextlib.suppress(OSError, ValueError):
            file.flush()
