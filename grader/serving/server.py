"""Puts the service together, and clears all of it away when it stops."""

import logging
import socket
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from waitress.server import create_server

from grader.checks.catalogue import load_assignment
from grader.classroom.workers.cluster import ClusterWorker, connect
from grader.classroom.workers.local import available_cores, cores_for
from grader.classroom.workers.process import Setup, Worker
from grader.errors import GraderError
from grader.marking.course import Course
from grader.sandbox import Sandbox, sandbox_or_none, survey
from grader.serving.access import MOST_HELD, Door
from grader.serving.app import Service
from grader.serving.limits import Limits
from grader.serving.markers import Hand, marking
from grader.serving.offerings import offer
from grader.serving.waiting import Queue

_SAFE = ("bubblewrap", "landlock")
_THREADS_FOR_PAGES = 16
_MOST_CONNECTIONS = 900  # below the usual limit of 1,024 open files


@dataclass(frozen=True)
class Plan:
    course: Course
    assignments: Sequence[str]
    code: str
    host: str
    port: int
    seed: int
    sandbox: str | None = None
    jobs: int | None = None
    scheduler: str | None = None
    limits: Limits = field(default_factory=Limits)


@contextmanager
def open_service(plan: Plan) -> Iterator[tuple[str, Callable[[], None]]]:
    """Its address, and a call that serves until it is interrupted."""
    door, sandbox, limits = Door(plan.code), _safe_sandbox(plan.sandbox), plan.limits
    assignments = [load_assignment(plan.course, name) for name in dict.fromkeys(plan.assignments)]
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(plan.host, plan.port))
        root = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="grader-serve-")))
        (uploads := root / "uploads").mkdir()
        offerings = {
            a.name: offer(a, sandbox, plan.seed, root / "open" / a.name) for a in assignments
        }
        hidden = (str(plan.course.root), str(root))
        setups = {
            name: Setup(
                str(root / "open" / name), name, plan.seed, sandbox.name, {}, hidden, limits.seconds
            )
            for name in offerings
        }
        queue, teams = Queue(limits.queue), _teams(plan, setups, cleanup)
        server = create_server(
            Service(offerings, door, queue, limits, uploads).app(),
            sockets=[listener],
            # A call of the API holds a thread for as long as it waits.
            threads=limits.queue + len(teams) + MOST_HELD + _THREADS_FOR_PAGES,
            connection_limit=_MOST_CONNECTIONS,
            max_request_body_size=2 * limits.upload_bytes,  # below this, the refusal is our own
            channel_request_lookahead=1,
            asyncore_use_poll=True,
            trusted_proxy="127.0.0.1",
            trusted_proxy_headers="x-forwarded-for",
            ident="grader",
        )
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        cleanup.enter_context(marking(queue, offerings, teams))
        host = f"[{plan.host}]" if ":" in plan.host else plan.host
        yield f"http://{host}:{listener.getsockname()[1]}/", server.run


def _safe_sandbox(name: str | None) -> Sandbox:
    sandbox = sandbox_or_none(name)
    if sandbox.name not in _SAFE:
        reasons = "".join(f"\n  {n}: {why.strip()}" for n, why in survey() if n in _SAFE and why)
        raise GraderError(
            f"`serve` runs strangers' programs, so it starts only with bubblewrap or landlock, "
            f"not with '{sandbox.name}'.{reasons}"
        )
    return sandbox


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_MOST_CONNECTIONS)
    except OSError as error:
        raise GraderError(f"Port {port} of {host} cannot be used: {error.strerror}.") from error


def _teams(plan: Plan, setups: Mapping[str, Setup], cleanup: ExitStack) -> list[Mapping[str, Hand]]:
    """For each hand-in that can be marked at once, a worker for every assignment."""
    if plan.scheduler is None:
        cores = cores_for(plan.jobs or available_cores())
        return [{name: Worker(setup, core) for name, setup in setups.items()} for core in cores]
    client = cleanup.enter_context(connect(plan.scheduler))
    shared = {name: ClusterWorker(client, setup) for name, setup in setups.items()}
    return [shared] * (plan.jobs or sum(client.nthreads().values()) or available_cores())
