"""The class code, and the passes that the page gets for it."""

import hmac
import re
import secrets
import threading
import time
from collections import Counter, deque

from grader.errors import GraderError
from grader.serving.limits import Refused

MOST_HELD = 64  # each holds a thread
_MOST_HELD_FOR_AN_ADDRESS = 24
_FREE_MISTAKES, _WINDOW_SECONDS = 5, 30
_HOLD_SECONDS = 2
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def new_code() -> str:
    return "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))


class Door:
    """After a few wrong codes, every code from that address waits before it is looked at.

    Slowing only the wrong ones would tell a guesser at once which is right. A pass never waits,
    so students who share the guesser's address and have entered already notice nothing.
    """

    def __init__(self, code: str) -> None:
        if not re.fullmatch(r"[A-Za-z0-9._~+/=-]+", code):
            raise GraderError("--code takes letters without accents, digits, and . _ - only.")
        self.code = code
        self._key = secrets.token_bytes(32)  # not the code, or a forged pass would test a guess
        self._lock = threading.Lock()
        self._mistakes: deque[tuple[float, str]] = deque()
        self._held: Counter[str] = Counter()

    def new_pass(self) -> str:
        holder = secrets.token_hex(8)
        return f"{holder}:{self._signature(holder)}"

    def admit(self, secret: str, address: str) -> str:
        """Who holds this pass, or nobody in particular for the code itself."""
        holder, _, signature = secret.partition(":")
        if signature:
            if not _same(signature, self._signature(holder)):
                raise Refused(401, "The server has been restarted. Enter the class code again.")
            return holder
        if not secret:
            raise Refused(401, "Give the class code, as: Authorization: Bearer CODE")
        if self._is_guessing(address):
            self._hold(address)
        if _same(secret, self.code):
            return ""
        with self._lock:
            self._mistakes.append((time.monotonic(), address))
        raise Refused(401, "That is not the class code.")

    def _is_guessing(self, address: str) -> bool:
        with self._lock:
            while self._mistakes and self._mistakes[0][0] < time.monotonic() - _WINDOW_SECONDS:
                self._mistakes.popleft()
            return sum(source == address for _, source in self._mistakes) >= _FREE_MISTAKES

    def _hold(self, address: str) -> None:
        with self._lock:
            if self._held[address] >= _MOST_HELD_FOR_AN_ADDRESS or self._held.total() >= MOST_HELD:
                message = "Too many wrong codes have come from your network. Try again in a moment."
                raise Refused(429, message, retry_after=_HOLD_SECONDS)
            self._held[address] += 1
        time.sleep(_HOLD_SECONDS)
        with self._lock:
            self._held -= Counter([address])

    def _signature(self, holder: str) -> str:
        return hmac.new(self._key, holder.encode(errors="replace"), "sha256").hexdigest()


def _same(given: str, wanted: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), wanted.encode())
