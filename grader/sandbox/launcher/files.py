"""Applies Landlock, after which a process can reach only the files that it was granted."""

import os
import struct

from .kernel import call
from .plan import Plan

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE, _READ, _LIST = 1, 2, 4, 8
_MAKE_DEVICE = 1 << 6 | 1 << 11
_TRUNCATE, _CONTROL_DEVICE = 1 << 14, 1 << 15
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # how many there are; later versions have 16
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty")


class Ruleset:
    def __init__(self, plan: Plan) -> None:
        try:
            version = call("syscall", _CREATE_RULESET, 0, 0, 1)
        except OSError as error:
            raise OSError("Landlock is off, or this kernel is older than Linux 5.13.") from error
        self._known = (1 << _RIGHTS_BY_VERSION.get(version, 16)) - 1
        tcp = 3 if version >= 4 else 0
        signals_and_sockets = 3 if version >= 6 else 0
        forbidden = struct.pack("QQQ", self._known, tcp, signals_and_sockets)
        self._descriptor = call("syscall", _CREATE_RULESET, forbidden, len(forbidden), 0)
        for path in plan.readable:
            self._allow_reading(path, plan.hidden)
        for device in _DEVICES:
            self._allow(device, _READ | _WRITE | _TRUNCATE | _CONTROL_DEVICE)
        self._allow(plan.scratch, ~_MAKE_DEVICE)

    def enforce(self) -> None:
        call("syscall", _RESTRICT_SELF, self._descriptor, 0)

    def _allow_reading(self, path: str, hidden: tuple[str, ...]) -> None:
        """A right covers all below it, so a folder with something to hide is granted in pieces."""
        below = tuple(secret for secret in hidden if secret.startswith(f"{path}/"))
        if not below:
            self._allow(path, _EXECUTE | _READ | (_LIST if os.path.isdir(path) else 0))
            return
        self._allow(path, _LIST)
        for entry in os.scandir(path):
            if entry.path not in below and not entry.is_symlink():
                self._allow_reading(entry.path, below)

    def _allow(self, path: str, rights: int) -> None:
        try:
            target = os.open(path, os.O_PATH)
        except (FileNotFoundError, PermissionError):
            return
        rule = struct.pack("=Qi", rights & self._known, target)
        call("syscall", _ADD_RULE, self._descriptor, 1, rule, 0)
        os.close(target)
