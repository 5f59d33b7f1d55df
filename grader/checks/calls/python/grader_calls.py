"""The harness of a Python program. See ../harness.py.

This file runs inside the sandbox. It imports only what the host has loaded already, since a
student's file may have the name of any other module, and each import costs time in every run.
"""

import enum
import json
import os
import sys
import traceback
from collections import abc
from itertools import islice
from types import ModuleType
from typing import Any

ROOT = os.path.dirname(__file__) + os.sep
MOST_ITEMS = 20_000
DEEPEST = 30
IS_PYTHON_2 = "2" in sys.orig_argv  # as the host was told
OF_PYTHON_3 = (TypeError, AttributeError, NameError, ImportError, UnicodeError)
KEYBOARD, SCREEN = sys.stdin, sys.stdout
SPECIAL: dict[str, Any] = {"str": str, "==": lambda one, other: one == other}


class Answer(Exception):
    """The call cannot be made."""


def raises() -> None:
    raise Answer


RAISE = raises.__code__.co_code[-2]  # the instruction's number differs between versions


def is_students(file: str) -> bool:
    return file.startswith(ROOT) and file != __file__


def load(file: str) -> ModuleType:
    """The module in this file, whatever the file is called."""
    name = os.path.splitext(os.path.basename(file))[0]
    if getattr(sys.modules.get(name), "__file__", None) == ROOT + file:
        return sys.modules[name]
    if name in sys.modules or name in sys.stdlib_module_names:
        name = f"students_{name}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = ROOT + file
        try:
            __import__("quiet_import").Loader(name, ROOT + file).exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def tell(**answer: object) -> None:
    SCREEN.write(f"\x02{json.dumps(answer)}\n")


def neutral(value: Any, around: tuple[int, ...] = ()) -> Any:
    kind = type(value)
    if value is None or kind in (bool, float, str):
        return value
    if isinstance(value, enum.Enum):
        return {"enum": value.name}
    if isinstance(value, int):
        return int(value) if int(value).bit_length() < 4000 else {"huge": hex(value)}
    if isinstance(value, float) or kind.__module__ in ("decimal", "fractions"):
        return float(value)
    if isinstance(value, str):
        return "".join(value)
    if id(value) in around or len(around) > DEEPEST:
        return "..."
    around = (*around, id(value))
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return neutral(value.tolist(), around)
    if isinstance(value, abc.Mapping):
        return {"dict": [[neutral(k, around), neutral(v, around)] for k, v in value.items()]}
    is_lazy = isinstance(value, abc.Iterator | abc.MappingView | range)
    if is_lazy or isinstance(value, list | tuple | set | frozenset):
        items = [neutral(item, around) for item in islice(value, MOST_ITEMS)]
        if isinstance(value, list):
            return items
        return {"iterator" if is_lazy else "tuple" if isinstance(value, tuple) else "set": items}
    return {"object": {"class": kind.__name__, **views_of(value, around)}}


def views_of(value: Any, around: tuple[int, ...]) -> dict[str, Any]:
    kind: Any = type(value)
    views: dict[str, Any] = {"text": None, "fields": {}}
    if callable(value) and hasattr(value, "__name__"):
        return {**views, "text": value.__name__}
    names = [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
    names += [name for name in dir(kind) if isinstance(getattr(kind, name, None), property)]
    # A fault in one of these belongs to whichever step asks for it.
    for name in names:
        try:
            if not name.startswith("_"):
                views["fields"][name] = neutral(getattr(value, name), around)
        except Exception:
            continue
    try:
        if (kind.__str__, kind.__repr__) != (object.__str__, object.__repr__):
            views["text"] = str(value)
    except Exception:
        return views
    return views


def native(value: Any, files: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [native(item, files) for item in value]
    if not isinstance(value, dict):
        return value
    ((tag, held),) = value.items()
    if tag == "new":
        module = load(files[held[0]])
        return find(module, [held[0]], "class")[1](*native(held[1], files))
    if tag == "enum":
        owner, name = held.split(".")
        return find(find(load(files[owner]), [owner], "class")[1], [name], "value")[1]
    items = native(held, files)
    if tag == "dict":
        return {hashable(key): item for key, item in items}
    return tuple(items) if tag == "tuple" else {hashable(item) for item in items}


def hashable(value: Any) -> Any:
    return tuple(hashable(item) for item in value) if isinstance(value, list) else value


def find(owner: Any, names: list[str], noun: str) -> tuple[str, Any]:
    offered = dir(owner)
    for name in names:
        if name in offered or hasattr(owner, name):
            return name, getattr(owner, name)
    own = [name for name in offered if not name.startswith("__")]
    raise Answer({"missing": own, "wanted": [noun, names[0]]})


def signature(target: Any) -> Any:
    folders, sys.path = sys.path, [path for path in sys.path if not f"{path}/".startswith(ROOT)]
    try:
        import inspect
    finally:
        sys.path = folders
    return inspect.signature(target)


def signature_of(name: str, target: Any) -> str:
    try:
        return f"{name}{signature(target)}"
    except (TypeError, ValueError):
        return f"{name}, which is no function"


def misfits(target: Any, arguments: list[Any]) -> bool:
    try:
        signature(target).bind(*arguments)
    except TypeError:
        return True
    except ValueError:  # such as a class with no constructor
        return isinstance(target, type) and bool(arguments)
    return False


def described(error: BaseException) -> dict[str, Any]:
    where, deliberate = "", False
    entry = error.__traceback__
    for frame, line in traceback.walk_tb(entry):
        code = frame.f_code
        is_own = is_students(code.co_filename)
        if is_own:
            where = f"{code.co_filename.removeprefix(ROOT)}:{line}"
        assert entry is not None
        deliberate = is_own and code.co_code[entry.tb_lasti] == RAISE
        entry = entry.tb_next
    types = [kind.__name__ for kind in type(error).__mro__]
    return {"types": types, "message": str(error)[:300], "where": where, "deliberate": deliberate}


class Caller:
    subject: Any = None

    def target(self, request: dict[str, Any], count: int) -> tuple[str, Any, str]:
        """The name that was found, what to call, and its form."""
        kind, names, files = request["kind"], request["names"], request["files"]
        if kind != "method":
            owner = load(files[""])
            if request["within"]:
                owner = getattr(owner, request["within"], owner)
            return *find(owner, names, "class" if kind == "new" else "function"), "call"
        subject = self.subject
        if names[0] in SPECIAL:
            return names[0], lambda *rest: SPECIAL[names[0]](subject, *rest), "call"
        for name in names:
            if name.endswith("=") and name[:-1] in dir(subject):
                return name, lambda value, key=name[:-1]: setattr(subject, key, value), "attribute"
        name, found = find(subject, names, "method")
        if count or callable(found):
            return name, found, "call"
        return name, lambda: found, "attribute"

    def call(self, request: dict[str, Any]) -> dict[str, Any]:
        answer: dict[str, Any] = {}
        arguments = target = None
        try:
            name, target, form = self.target(request, len(request["arguments"]))
            arguments = native(request["arguments"], request["files"])
            answer.update(name=name, form=form, before=neutral(arguments))
            value = target(*arguments)
            if request["kind"] == "new":
                self.subject, value = value, None
            is_self = request["kind"] == "method" and value is self.subject
            answer["value"] = {"self": None} if is_self else neutral(value)
        except Answer as refusal:
            return dict(refusal.args[0])
        except Exception as error:
            if (
                isinstance(error, TypeError)
                and arguments is not None
                and misfits(target, arguments)
            ):
                return {"unfit": signature_of(name, target)}
            answer["raised"] = described(error)
            if (
                IS_PYTHON_2
                and isinstance(error, OF_PYTHON_3)
                and not answer["raised"]["deliberate"]
            ):
                raise  # the host asks a person, since Python 2 might go on
        return answer if arguments is None else {**answer, "after": neutral(arguments)}


def serve() -> None:
    caller = Caller()
    tell()
    for line in KEYBOARD:
        request = json.loads(line)
        for file in request["files"].values():
            load(file)
        answer = caller.call(request)
        sys.stdin, sys.stdout = KEYBOARD, SCREEN
        tell(**answer, done=True)


if __name__ == "__main__":
    serve()
