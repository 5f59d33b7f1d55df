"""The system calls that a job is refused, as a seccomp filter."""

import errno
import os
import struct
import sys
from collections.abc import Iterable
from typing import NamedTuple

# Each call's number on x86-64, and on 64-bit Arm if it exists there.
_TABLE = """
add_key 248 217; bpf 321 280; chmod 90; chown 92; clone 56 220; clone3 435 435; fallocate 285 47;
fchmod 91 52; fchmodat 268 53; fchmodat2 452 452; fchown 93 55; fchownat 260 54; fork 57;
fremovexattr 199 16; fsetxattr 190 7; futimesat 261; io_uring_setup 425 425; ioctl 16 29;
keyctl 250 219; kill 62 129; lchown 94; lremovexattr 198 15; lsetxattr 189 6; memfd_create 319 279;
mq_open 240 180; msgctl 71 187; msgget 68 186; open 2; openat 257 56; openat2 437 437;
perf_event_open 298 241; pidfd_getfd 438 438; prlimit64 302 261; process_vm_readv 310 270;
process_vm_writev 311 271; ptrace 101 117; removexattr 197 14; removexattrat 466 466;
request_key 249 218; seccomp 317 277; semctl 66 191; semget 64 190; setns 308 268; setpgid 109 154;
setsid 112 157; setxattr 188 5; setxattrat 463 463; shmat 30 196; shmctl 31 195; shmget 29 194;
socket 41 198; socketpair 53 199; truncate 76 45; unshare 272 97; userfaultfd 323 282; utime 132;
utimensat 280 88; utimes 235; vfork 58
"""
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column, audit number

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _ASK_SUPERVISOR, _FAIL = 0x7FFF0000, 0x7FC00000, 0x50000
_REFUSE = _FAIL | errno.EPERM
_ABSENT = _FAIL | errno.ENOSYS  # for calls that libraries can do without
_ALL_BITS = 0xFFFFFFFF
_X32_CALLS = 0x40000000
_CLONE_NEWUSER, _SOCK_STREAM, _TIOCSTI = 0x10000000, 1, 0x5412


class Rule(NamedTuple):
    calls: str
    action: int = _REFUSE
    when: tuple[int, int, int] | None = None  # an argument's index, a mask, and the masked value


# With no way out of its process group, one signal ends all that a job started.
STAY_IN_GROUP = (Rule("setsid setpgid"), Rule("kill", when=(0, _ALL_BITS, _ALL_BITS)))
STAY_APART = (
    *STAY_IN_GROUP,
    Rule("socketpair", _ALLOW, (1, 0xF, _SOCK_STREAM)),
    Rule("socket socketpair", _FAIL | errno.EACCES),
    Rule("ptrace process_vm_readv process_vm_writev pidfd_getfd perf_event_open"),
    Rule("unshare setns bpf userfaultfd keyctl add_key request_key"),
    Rule("clone", when=(0, _CLONE_NEWUSER, _CLONE_NEWUSER)),
    Rule("ioctl", when=(1, _ALL_BITS, _TIOCSTI)),
    Rule("prlimit64", _ALLOW, (0, _ALL_BITS, 0)),
    Rule("prlimit64"),
    # These hold memory or disk that no limit counts, or do what a filter cannot see.
    Rule("shmget shmat shmctl semget semctl msgget msgctl mq_open"),
    Rule("memfd_create clone3 io_uring_setup", _ABSENT),
    Rule("fallocate", _FAIL | errno.EOPNOTSUPP),
)
# Landlock does not guard a file's attributes, nor before Linux 6.2 its length.
LEAVE_FILES_ALONE = (
    Rule("chown fchown lchown fchownat utime utimes futimesat utimensat truncate"),
    Rule("setxattr lsetxattr fsetxattr setxattrat"),
    Rule("removexattr lremovexattr fremovexattr removexattrat"),
    Rule("open", when=(1, os.O_TRUNC | 3, os.O_TRUNC | os.O_RDONLY)),
    Rule("openat", when=(2, os.O_TRUNC | 3, os.O_TRUNC | os.O_RDONLY)),
    Rule("openat2", _ABSENT),
)
LEAVE_MODES_ALONE = (Rule("chmod fchmod fchmodat fchmodat2"),)
ASK_TO_FORK = (Rule("clone fork vfork", _ASK_SUPERVISOR),)


def is_supported() -> bool:
    return sys.platform == "linux" and os.uname().machine in _ARCHITECTURES and sys.maxsize > 2**32


def call_number(name: str) -> int | None:
    column = _ARCHITECTURES[os.uname().machine][0]
    numbers = _NUMBERS[name]
    return int(numbers[column]) if column < len(numbers) else None


def compile_filter(rules: Iterable[Rule]) -> bytes:
    """Classic BPF, in which the first rule that fits decides. Empty where it is not supported."""
    if not is_supported():
        return b""
    program = [
        (_LOAD, 0, 0, 4),
        (_IF_EQUAL, 1, 0, _ARCHITECTURES[os.uname().machine][1]),
        (_RETURN, 0, 0, _ABSENT),
        (_LOAD, 0, 0, 0),
        (_IF_AT_LEAST, 0, 1, _X32_CALLS),
        (_RETURN, 0, 0, _ABSENT),
    ]
    for rule in rules:
        body = [(_RETURN, 0, 0, rule.action)]
        if rule.when:
            index, mask, value = rule.when
            test = [(_LOAD, 0, 0, 16 + 8 * index), (_AND, 0, 0, mask), (_IF_EQUAL, 0, 1, value)]
            body = [*test, *body, (_LOAD, 0, 0, 0)]
        for number in filter(None, map(call_number, rule.calls.split())):
            program += [(_IF_EQUAL, 0, len(body), number), *body]
    program.append((_RETURN, 0, 0, _ALLOW))
    return b"".join(struct.pack("HBBI", *instruction) for instruction in program)


_NUMBERS = {name: numbers for name, *numbers in map(str.split, _TABLE.split(";"))}
