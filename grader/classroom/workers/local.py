"""Marks on this machine, with a worker process for each core."""

import os
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from grader.classroom.workers.process import Reply, Setup, Worker


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def cores_for(workers: int) -> Sequence[int | None]:
    """A core each, when every core has a worker. A worker and the program that it plays take
    turns, and waking each other on one core costs far less than across two."""
    if hasattr(os, "sched_getaffinity") and workers == available_cores():
        return sorted(os.sched_getaffinity(0))
    return [None] * workers


def mark_locally(
    setup: Setup, handins: Mapping[str, Path], jobs: int | None = None
) -> Generator[tuple[str, Reply], None, None]:
    """Yields each hand-in's key and reply as it is ready. Few replies are held at any time."""
    count = min(jobs or available_cores(), len(handins)) or 1
    workers = [Worker(setup, core) for core in cores_for(count)]
    idle: SimpleQueue[Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def mark(key: str) -> tuple[str, Reply]:
        worker = idle.get()
        try:
            return key, worker.mark(handins[key])
        finally:
            idle.put(worker)

    waiting = iter(handins)
    running: set[Future[tuple[str, Reply]]] = set()
    threads = ThreadPoolExecutor(len(workers))
    try:
        while True:
            room = 2 * len(workers) - len(running)
            running |= {threads.submit(mark, key) for key in islice(waiting, room)}
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for worker in workers:
            worker.interrupt()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()
