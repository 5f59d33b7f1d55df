"""Marks on a Dask cluster. The course and each hand-in travel with the task."""

import contextlib
import os
import tempfile
import threading
import time
import uuid
from collections.abc import Generator, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from grader.classroom.fingerprint import course_files, grader_digest
from grader.classroom.workers.process import Reply, Setup, Worker
from grader.errors import GraderError
from grader.marking.course import Course

Files = dict[str, bytes | None]  # by relative path; None stands for a link
_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 120
_LOOK_EVERY_SECONDS = 2


@contextlib.contextmanager
def connect(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError as error:
        raise GraderError(
            "--scheduler needs Dask. In the grader's folder, run: pip install '.[cluster]'"
        ) from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise GraderError(f"No Dask scheduler answers at {address}: {error}") from error
    with contextlib.closing(client):
        yield client


def mark_on_cluster(
    setup: Setup, handins: Mapping[str, Path], address: str
) -> Generator[tuple[str, Reply], None, None]:
    with connect(address) as client, contextlib.closing(ClusterWorker(client, setup)) as worker:
        try:
            yield from _run(client, worker, handins)
        except (OSError, CancelledError) as error:
            raise GraderError(
                f"The scheduler at {address} was lost. Run this again to resume."
            ) from error
        except ImportError as error:
            message = f"The cluster's machines need this grader installed: {error}"
            raise GraderError(message) from error


class ClusterWorker:
    """Marks one assignment on whichever of the cluster's workers is free. Threads may share it."""

    def __init__(self, client: Any, setup: Setup) -> None:
        root, self._run = Path(setup.course), f"grader-{uuid.uuid4().hex}"
        files = course_files(Course(root), setup.assignment)
        course: Files = {str(file.relative_to(root)): file.read_bytes() for file in files}
        self._client, self._setup = client, setup
        # Scattered data would be lost with its worker; the result of a task is made again.
        self._job = client.submit(
            replace, _Job(self._run, setup, grader_digest(), course), key=self._run
        )

    def submit(self, path: Path) -> Any:
        parcel, key = _Parcel(path.name, _pack(path)), f"{self._run}-{uuid.uuid4().hex}"
        return self._client.submit(_mark, self._job, parcel, key=key)

    def mark(self, path: Path) -> Reply:
        return _reply_of(
            self.submit(path), _SECONDS_WITHOUT_WORKERS + (self._setup.most_seconds or 0)
        )

    def interrupt(self) -> None:
        with contextlib.suppress(Exception):
            self._job.cancel()

    def close(self) -> None:
        with contextlib.suppress(Exception):
            if self._client.status == "running":
                self._client.run(_leave, self._run, on_error="ignore")


def _reply_of(future: Any, most_seconds: int | None = None) -> Reply:
    from distributed import KilledWorker

    try:
        reply: Reply = future.result(most_seconds)
    except KilledWorker:
        return Reply(failure="Several of the cluster's workers died while marking this.")
    return reply


@dataclass(frozen=True)
class _Job:
    run: str
    setup: Setup
    grader: str
    course: Files


def _run(
    client: Any, worker: ClusterWorker, handins: Mapping[str, Path]
) -> Generator[tuple[str, Reply], None, None]:
    import distributed

    dask: Any = distributed
    waiting = iter(handins)
    running: dict[Any, str] = {}
    staffed_at = time.monotonic()
    while True:
        if client.status != "running":
            raise ConnectionError
        if threads := sum(client.nthreads().values()):
            staffed_at = time.monotonic()
        elif time.monotonic() - staffed_at > _SECONDS_WITHOUT_WORKERS:
            raise GraderError(
                "The cluster has no workers. Start some, and run this again to resume."
            )
        for key in islice(waiting, max(2 * max(threads, 1) - len(running), 0)):
            running[worker.submit(handins[key])] = key
        if not running:
            return
        with contextlib.suppress(dask.TimeoutError):
            dask.wait(list(running), _LOOK_EVERY_SECONDS, return_when="FIRST_COMPLETED")
        for future in [future for future in running if future.done()]:
            yield running.pop(future), _reply_of(future)


@dataclass(frozen=True)
class _Parcel:
    name: str
    files: Files


def _pack(path: Path) -> Files:
    paths: Iterable[Path] = [path]
    if path.is_dir():
        paths = (Path(parent, name) for parent, _, names in os.walk(path) for name in names)
    return {
        str(file.relative_to(path.parent)): None if file.is_symlink() else file.read_bytes()
        for file in paths
    }


# The rest runs on the cluster's workers.


@dataclass
class _Bench:
    """What one Dask worker keeps for the length of a run."""

    course: tempfile.TemporaryDirectory[str]
    idle: list[Worker] = field(default_factory=list)


_benches: dict[str, _Bench] = {}
_benches_lock = threading.Lock()


def _mark(job: _Job, parcel: _Parcel) -> Reply:
    if grader_digest() != job.grader:
        raise GraderError(
            "A worker has another version of the grader, Python, tree-sitter or Pillow. "
            "Install the same on all."
        )
    with _benches_lock:
        if job.run not in _benches:
            try:
                _benches[job.run] = _new_bench(job.course)
            except OSError as error:
                return Reply(failure=f"A worker could not store the course: {error.strerror}.")
        bench = _benches[job.run]
        setup = replace(job.setup, course=os.path.realpath(bench.course.name))
        worker = bench.idle.pop() if bench.idle else Worker(setup)
    try:
        with tempfile.TemporaryDirectory(prefix="grader-parcel-") as folder:
            _unpack(parcel.files, Path(folder))
            if not parcel.files:
                Path(folder, parcel.name).mkdir()
            return worker.mark(Path(folder, parcel.name))
    except OSError as error:
        return Reply(failure=f"A worker could not store the hand-in: {error.strerror}.")
    finally:
        with _benches_lock:
            if job.run in _benches:
                bench.idle.append(worker)
            else:
                worker.close()


def _new_bench(course: Files) -> _Bench:
    """Nothing may be marked with a course that was stored only in part."""
    folder = tempfile.TemporaryDirectory(prefix="grader-course-")
    try:
        _unpack(course, Path(folder.name))
    except OSError:
        folder.cleanup()
        raise
    return _Bench(folder)


def _unpack(files: Files, into: Path) -> None:
    for name, content in files.items():
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            (into / name).symlink_to("link-not-followed")
        else:
            (into / name).write_bytes(content)


def _leave(run: str) -> None:
    with _benches_lock:
        bench = _benches.pop(run, None)
    if bench:
        for worker in bench.idle:
            worker.close()
        bench.course.cleanup()
