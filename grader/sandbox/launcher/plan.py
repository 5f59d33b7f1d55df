"""What the grader tells the launcher."""

import marshal

CANNOT_START = "The sandbox could not start: "
FILTER_DESCRIPTOR = 19


class Plan:
    grader: int  # its process id
    scratch: str
    env: dict[str, str]
    cpu_seconds: int
    memory: int  # this and the next two are in bytes
    file_size: int
    disk: int
    processes: int

    only_reserves: bool = False  # if so, the supervisor alone limits memory
    user: int = 0  # the account to become, if any
    groups: tuple[int, ...] = ()
    readable: tuple[str, ...] = ()  # real paths. If there are any, Landlock forbids all else
    hidden: tuple[str, ...] = ()
    filter: bytes = b""  # for seccomp
    filter_is_optional: bool = False
    asks_to_fork: bool = False  # whether the filter refers each fork to the supervisor
    seccomp_call: int = 0  # its number on this machine, needed for that
    passed_filter: bytes = b""  # one that the command reads from FILTER_DESCRIPTOR and applies

    def encode(self) -> str:
        return marshal.dumps(vars(self)).hex()

    @classmethod
    def decode(cls, text: str) -> "Plan":
        plan = cls()
        vars(plan).update(marshal.loads(bytes.fromhex(text)))
        return plan
