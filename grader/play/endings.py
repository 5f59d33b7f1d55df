"""How a game ended, in a beginner's words."""

import signal
from dataclasses import dataclass
from typing import Literal

How = Literal["exited", "crashed", "hung", "flooded", "stalled"]

_MEMORY = "it used far more memory than it should need"
_RECURSION = "a function kept calling itself without ever stopping"
_INDEX = "it used a position that is outside an array, list or string"
_NOT_A_NUMBER = "it tried to read or convert a number from text that is not one"
_NO_INPUT = "it tried to read when there was no input left, or after closing its input"
_NO_FILE = "it tried to open a file that is not there"
_UNSET = "it used a variable before giving it a value"

_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "it used memory that is not its own (a segmentation fault). Look for a "
    "missing & in scanf, an index outside an array, or a function that calls itself for ever",
    signal.SIGBUS: "it used memory that is not its own",
    signal.SIGFPE: "it divided by zero",
    signal.SIGABRT: "it was aborted, by an uncaught exception, a failed assert or a write past "
    "the end of an array",
    signal.SIGILL: "it ran past the end of a function that should return a value",
    signal.SIGXFSZ: "it wrote a file far larger than it should need",
    signal.SIGKILL: "it was stopped for using too much of the machine",
}
_EXCEPTIONS = {
    "ArithmeticException": "it divided by zero",
    "ZeroDivisionError": "it divided by zero",
    "ArrayIndexOutOfBoundsException": _INDEX,
    "IndexOutOfBoundsException": _INDEX,
    "StringIndexOutOfBoundsException": _INDEX,
    "IndexError": _INDEX,
    "KeyError": "it looked up a key that is not in the dictionary",
    "InputMismatchException": _NOT_A_NUMBER,
    "NumberFormatException": _NOT_A_NUMBER,
    "ValueError": "it passed a value that cannot be used, such as text that is not a number",
    "TypeError": "it mixed values of kinds that do not go together, such as text and a number",
    "NoSuchElementException": _NO_INPUT,
    "EOFError": _NO_INPUT,
    "NullPointerException": _UNSET,
    "UnboundLocalError": _UNSET,
    "NameError": "it used a name that has not been defined",
    "FileNotFoundError": _NO_FILE,
    "FileNotFoundException": _NO_FILE,
    "NoSuchFileException": _NO_FILE,
    "StackOverflowError": _RECURSION,
    "RecursionError": _RECURSION,
    "OutOfMemoryError": _MEMORY,
    "MemoryError": _MEMORY,
}


@dataclass(frozen=True)
class Ending:
    how: How
    status: int = 0
    signal: int = 0
    error: str = ""
    where: str = ""

    @property
    def is_accident(self) -> bool:
        """A crash or an endless loop: the student's own fault, and evidence."""
        return self.how in ("crashed", "hung", "flooded")

    @property
    def exception(self) -> str:
        """The name of the uncaught exception, if that is what ended it."""
        return self.error.partition(":")[0].rpartition(".")[2] if self.how == "crashed" else ""

    @property
    def explanation(self) -> str:
        """A whole sentence about "your program"."""
        if self.how == "crashed":
            return self._crash()
        return {
            "exited": "Your program ended.",
            "hung": "Your program kept running without printing or asking for anything more. "
            "Look for a loop that never ends.",
            "flooded": "Your program kept printing without stopping for input. "
            "Look for a loop that never ends.",
            "stalled": "Your program stopped and waited for something other than typed input.",
        }[self.how]

    def _crash(self) -> str:
        place = f" at {self.where}" if self.where else ""
        if self.signal:
            cause = _SIGNALS.get(self.signal, f"it was killed by signal {self.signal}")
            return f"Your program crashed{place}: {cause}."
        meaning = _EXCEPTIONS.get(self.exception)
        detail = self.error[:300] or "it stopped without saying why"
        if meaning:
            return f"Your program crashed{place}: {meaning} ({detail})."
        return f"Your program crashed{place}: {detail}."
