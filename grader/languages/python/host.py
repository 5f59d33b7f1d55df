"""Plays a student's Python program, forking once per game. See play/protocol.py.

This file runs inside the sandbox, on its own: it can import the standard library only.
"""

import atexit
import builtins
import contextlib
import datetime
import getpass
import io
import json
import locale
import mmap
import os
import random
import signal
import sys
import time
import traceback
import types
from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn

MASK = 2**64 - 1
MOST_DRAWS_REPORTED = 1000
SHELL_COMMANDS_SKIPPED = ("pause", "cls", "clear", "color", "title", "mode", "chcp", "stty", "")
PYTHON_3_ERRORS = (TypeError, AttributeError, NameError, ImportError, UnicodeError)


def write(data: bytes) -> None:
    while data:
        data = data[os.write(TERMINAL, data) :]


def emit(**event: object) -> None:
    write(b"\x1b_grader:" + json.dumps(event).encode() + b"\x1b\\")


def read_command() -> list[str]:
    line = b""
    while not line.endswith(b"\n"):
        if not (chunk := os.read(TERMINAL, 65536)):
            os._exit(0)
        line += chunk
    return line.decode().split()


class Chance:
    def __init__(self, seed: int, tape: list[str]) -> None:
        self.state = seed
        self.tape = deque(tape)
        self.reported: list[int] = []
        self.after_seed: dict[str, list[tuple[float, int]]] = {}

    def next(self, outcomes: int) -> tuple[float, int]:
        if len(self.reported) < MOST_DRAWS_REPORTED:
            self.reported.append(outcomes)
        if self.tape:
            fraction, raw = self.tape.popleft().split(":")
            return float(fraction), int(raw)
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
        z ^= z >> 31
        return (z >> 11) / 2**53, z >> 33

    def fraction(self, generator: Any, outcomes: int) -> float:
        seen = getattr(generator, "_seen", None)
        if seen is None:
            return self.next(outcomes)[0]
        if generator._position == len(seen):
            seen.append(self.next(outcomes))
        generator._position += 1
        return float(seen[generator._position - 1][0])

    def install(self) -> None:
        def below(generator: Any, outcomes: int) -> int:
            return min(int(self.fraction(generator, outcomes) * outcomes), outcomes - 1)

        def seed(generator: Any, a: object = None, version: int = 2) -> None:
            generator._seen = None if a is None else self.after_seed.setdefault(repr(a), [])
            generator._position = 0

        methods: dict[str, Callable[..., object]] = {
            "_randbelow": below,
            "random": lambda generator: self.fraction(generator, 0),
            "getrandbits": lambda generator, k: below(generator, 2**k),
            "seed": seed,
        }
        for name, method in methods.items():
            setattr(random.Random, name, method)
            setattr(random.SystemRandom, name, method)
            setattr(random, name, getattr(vars(random)["_inst"], name))


class Clock:
    def __init__(self, start: float) -> None:
        self.now = self.began = start

    def read(self) -> float:
        self.now += 0.001
        return self.now

    def sleep(self, seconds: float) -> None:
        self.now += seconds

    def install(self) -> None:
        def since_start() -> float:
            return self.read() - self.began

        def of_now(convert: Callable[[float], object]) -> Callable[..., object]:
            return lambda seconds=None: convert(self.read() if seconds is None else seconds)

        strftime = time.strftime
        vars(time).update(
            sleep=self.sleep,
            time=self.read,
            time_ns=lambda: int(self.read() * 1e9),
            strftime=lambda form, moment=None: strftime(form, moment or time.localtime()),
            **dict.fromkeys(("monotonic", "perf_counter", "process_time"), since_start),
            **{name: of_now(getattr(time, name)) for name in ("localtime", "gmtime", "ctime")},
        )
        now = classmethod(lambda cls, tz=None: cls.fromtimestamp(self.read(), tz))
        vars(datetime)["datetime"] = type("datetime", (datetime.datetime,), {"now": now})


class Console(io.RawIOBase):
    """Standard input, which announces each wait."""

    def __init__(self, chance: Chance, clock: Clock, cpu_seconds: float) -> None:
        self.chance, self.clock, self.cpu_seconds = chance, clock, cpu_seconds
        self.unread = b""
        self.ended = False

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        data = self.take(len(buffer), "line")
        buffer[: len(data)] = data
        return len(data)

    def key(self) -> bytes:
        return self.take(1, "key")

    def take(self, size: int, wants: str) -> bytes:
        if not self.unread and not self.ended:
            self.wait(wants)
        data, self.unread = self.unread[:size], self.unread[size:]
        return data

    def wait(self, wants: str) -> None:
        flush()
        emit(event="wait", wants=wants, draws=self.chance.reported)
        self.chance.reported = []
        command, *words = read_command()
        if command == "quit":
            os._exit(0)
        self.ended = command == "eof"
        if words:
            self.unread = bytes.fromhex(words[0][1:])
            if words[1] == "tape":
                self.chance.tape = deque(words[2:])
        self.clock.now += 3
        self.restart_timer()

    def restart_timer(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, self.cpu_seconds)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):  # the program may have closed or replaced it
            stream.flush()


def supply_windows_and_shell(console: Console) -> None:
    def skip_console_commands(command: str, system: Callable[[str], int] = os.system) -> int:
        flush()
        name = (command.lower().replace(">", " ").split() or [""])[0]
        return 0 if name in SHELL_COMMANDS_SKIPPED else system(f"({command}) </dev/null")

    vars(os)["system"] = skip_console_commands
    vars(getpass)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
    modules: dict[str, dict[str, Any]] = {
        "msvcrt": {
            **dict.fromkeys(("getch", "getche"), console.key),
            **dict.fromkeys(("getwch", "getwche"), lambda: console.key().decode("latin-1")),
            "kbhit": lambda: True,
        },
        "winsound": dict.fromkeys(("Beep", "MessageBeep", "PlaySound"), lambda *_: None),
    }
    for name, members in modules.items():
        STAND_INS[name] = types.ModuleType(name)
        vars(STAND_INS[name]).update(members)

    # Only the student's imports get them: the standard library takes msvcrt to mean Windows.
    def import_for_student(name: str, scope: Any = None, *rest: Any, **named: Any) -> Any:
        if name in STAND_INS and str((scope or {}).get("__file__")).startswith(ROOT):
            return STAND_INS[name]
        return real_import(name, scope, *rest, **named)

    real_import = builtins.__import__
    vars(builtins)["__import__"] = import_for_student


def supply_locales() -> None:
    """Any locale can be chosen, installed or not, and reads numbers as the grader types them."""
    conventions = {
        **locale.localeconv(),
        **dict.fromkeys(("thousands_sep", "mon_thousands_sep"), ","),
        **dict.fromkeys(("grouping", "mon_grouping"), (3, 0)),
        **dict.fromkeys(("frac_digits", "int_frac_digits"), 2),
        **dict.fromkeys(("p_cs_precedes", "n_cs_precedes", "p_sign_posn", "n_sign_posn"), 1),
        **dict.fromkeys(("p_sep_by_space", "n_sep_by_space"), 0),
        "mon_decimal_point": ".",
        "negative_sign": "-",
        "currency_symbol": "$",
        "int_curr_symbol": "USD ",
    }

    def choose(category: int, locale: object = None) -> str:
        if locale is not None:
            vars(sys.modules["locale"])["localeconv"] = conventions.copy
        return "C.UTF-8"

    vars(locale)["setlocale"] = choose


def ask(prompt: object = "") -> str:
    print(prompt, end="")
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def leave(code: Any = None) -> NoReturn:
    raise SystemExit(code)


def python_2_might_go_on(error: BaseException) -> bool:
    *_, (last, _) = traceback.walk_tb(error.__traceback__)
    in_what_was_typed = last.f_code.co_filename == "<string>"
    return isinstance(error, PYTHON_3_ERRORS) and not in_what_was_typed


def play(code: types.CodeType, words: list[str], outcome: mmap.mmap) -> NoReturn:
    seed = int(words[0])
    chance, clock = Chance(seed, words[5:]), Clock(float(words[3]))
    sys.argv = [os.path.basename(MAIN), *bytes.fromhex(words[4][1:]).decode().split("\0")[:-1]]
    console = Console(chance, clock, int(words[1]) / 1000)
    chance.install()
    clock.install()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed % 2**32)
    supply_windows_and_shell(console)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(console), encoding="utf-8")
    vars(builtins).update(input=ask, exit=leave, quit=leave)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    ending: dict[str, object] = {"how": "exited"}
    console.restart_timer()
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code)
        ending["status"] = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        ending = {"how": "crashed", "error": f"{type(error).__name__}: {error}"[:500]}
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename.startswith(ROOT):
                ending["where"] = f"{os.path.relpath(frame.f_code.co_filename, ROOT)}:{line}"
        if VERSION == "2" and python_2_might_go_on(error):
            doubt = f"This is Python 2, and under Python 3 it stops at {ending.get('where')}"
            ending.update(how="stalled", error=f"{doubt} ({ending['error']}).")
    atexit._run_exitfuncs()
    flush()
    FILE_NAMES.flush_files()
    outcome.write(json.dumps({**ending, "draws": chance.reported}).encode())
    os._exit(0)


def has_leftover_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def adopt_orphans() -> None:
    """So that a game's background children can be noticed after it ends."""
    with contextlib.suppress(ImportError, AttributeError):
        import ctypes

        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER


def prepare_imports(plan: dict[str, Any]) -> None:
    for name in plan["packages"]:  # once for all games, and on no turn's time
        with contextlib.suppress(Exception):  # the game's own import then says what is wrong
            __import__(name)
    if plan["quiet"]:
        paths = {name: os.path.join(ROOT, file) for name, file in plan["quiet"].items()}
        sys.meta_path.insert(0, __import__("quiet_import").Finder(paths))
    sys.path[:0] = [os.path.normpath(os.path.join(ROOT, folder)) for folder in plan["folders"]]


def serve() -> None:
    with open(MAIN, encoding="utf-8") as file:
        code = compile(file.read(), MAIN, "exec", dont_inherit=True)
    FILE_NAMES.install([os.path.dirname(MAIN), ROOT])
    prepare_imports(json.loads(PLAN))
    atexit._clear()
    adopt_orphans()
    supply_locales()
    emit(event="ready")
    while True:
        words = read_command()[1:]
        with mmap.mmap(-1, 65536) as outcome:
            if (child := os.fork()) == 0:
                play(code, words, outcome)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            told = outcome.read().rstrip(b"\0")
        ending = {"how": "exited", "status": status}
        if status == -signal.SIGPROF:
            ending = {"how": "hung"}
        elif status < 0:
            ending = {"how": "crashed", "signal": -status}
        elif told:
            ending = json.JSONDecoder().raw_decode(told.decode())[0]
        emit(event="end", spoiled=has_leftover_children(), **ending)


STAND_INS: dict[str, types.ModuleType] = {}

if __name__ == "__main__":
    ROOT, MAIN, VERSION, PLAN = sys.argv[1:]
    TERMINAL = os.dup(0)
    FILE_NAMES = __import__("file_names")
    del sys.modules["file_names"]  # a student may have one of that name
    HOST = sys.modules["__main__"]  # kept alive, since each game replaces that entry
    try:
        serve()
    except OSError as error:  # such as no process to be had: not the program's crash
        emit(event="fault", message=str(error))
