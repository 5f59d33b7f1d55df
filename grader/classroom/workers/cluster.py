"""Marks on a Dask cluster. The course and each hand-in travel with the task."""

import contextlib
import os
import tempfile
import threading
import time
import uuid
from collections.abc import Generator, Iterable, Mapping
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


def mark_on_cluster(
    setup: Setup, handins: Mapping[str, Path], address: str
) -> Generator[tuple[str, Reply], None, None]:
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
    root, run = Path(setup.course), f"grader-{uuid.uuid4().hex}"
    files = course_files(Course(root), setup.assignment)
    job = _Job(
        run, setup, grader_digest(), {str(f.relative_to(root)): f.read_bytes() for f in files}
    )
    try:
        yield from _run(dask, client, job, handins)
    except (OSError, dask.CancelledError) as error:
        raise GraderError(
            f"The scheduler at {address} was lost. Run this again to resume."
        ) from error
    except ImportError as error:
        raise GraderError(f"The cluster's machines need this grader installed: {error}") from error
    finally:
        with contextlib.suppress(Exception):
            if client.status == "running":
                client.run(_leave, run, on_error="ignore")
        client.close()


@dataclass(frozen=True)
class _Job:
    run: str
    setup: Setup
    grader: str
    course: Files


def _run(
    dask: Any, client: Any, job: _Job, handins: Mapping[str, Path]
) -> Generator[tuple[str, Reply], None, None]:
    # Scattered data would be lost with its worker; the result of a task is made again.
    shared = client.submit(replace, job, key=job.run)
    waiting = iter(enumerate(handins))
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
        for number, key in islice(waiting, max(2 * max(threads, 1) - len(running), 0)):
            path = handins[key]
            parcel = _Parcel(path.name, _pack(path))
            running[client.submit(_mark, shared, parcel, key=f"{job.run}-{number}")] = key
        if not running:
            return
        with contextlib.suppress(dask.TimeoutError):
            dask.wait(list(running), _LOOK_EVERY_SECONDS, return_when="FIRST_COMPLETED")
        for future in [future for future in running if future.done()]:
            try:
                reply = future.result()
            except dask.KilledWorker:
                reply = Reply(failure="Several of the cluster's workers died while marking this.")
            yield running.pop(future), reply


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
