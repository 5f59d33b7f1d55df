"""A real scheduler and two worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from grader.classroom.workers import cluster
from grader.classroom.workers.process import Setup
from grader.errors import GraderError
from tests.classroom.support import (
    COURSE,
    batch,
    batch_arguments,
    grades,
    program,
    results,
    wait_until,
)
from tests.support import write_files

pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def start():
    with ExitStack() as running:

        def run(*arguments, **options):
            process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], **options)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield run


def start_scheduler(start, tmp_path):
    info = tmp_path / "scheduler.json"
    process = start(
        "distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", info
    )
    wait_until(lambda: info.exists() and info.read_text().endswith("}"))
    return process, json.loads(info.read_text())["address"]


def start_worker(start, address, orders):
    env = os.environ | {"DOUBLER_ORDERS": str(orders), "TMPDIR": str(orders)}
    alone = ("--nthreads", 1, "--no-nanny")
    return start("distributed.cli.dask_worker", address, *LOOPBACK, *alone, env=env)


def test_a_worker_is_killed_and_the_results_equal_a_local_runs(start, tmp_path):
    files = {f"s{i}/main.py": program(2 + i % 2, tag=f"s{i}") for i in range(8)}
    source = write_files(tmp_path / "in", files | {"junk.zip": "junk"})
    (source / "empty").mkdir()
    batch(source, tmp_path / "local")

    orders = write_files(tmp_path / "orders", {"s3.wait": ""})
    _, address = start_scheduler(start, tmp_path)
    workers = [start_worker(start, address, orders) for _ in range(2)]
    try:
        marking = start(
            "grader", *batch_arguments(source, tmp_path / "far", "--scheduler", address)
        )
        wait_until(lambda: (orders / "waiting").exists() or marking.poll() is not None)
        [busy] = [w for w in workers if w.pid == int((orders / "waiting").read_text())]
        busy.kill()
        busy.wait()
    finally:
        (orders / "s3.wait").unlink()
    assert marking.wait() == 0
    assert results(tmp_path / "far") == results(tmp_path / "local")
    assert grades(tmp_path / "far") == grades(tmp_path / "local")


def test_a_lost_scheduler_ends_the_run_with_advice(start, handins, tmp_path):
    scheduler, address = start_scheduler(start, tmp_path)
    orders = write_files(tmp_path / "orders", {"di.wait": ""})
    start_worker(start, address, orders)
    arguments = batch_arguments(handins, tmp_path / "far", "--scheduler", address)
    marking = start("grader", *arguments, stderr=subprocess.PIPE, text=True)
    try:
        wait_until(lambda: (orders / "waiting").exists() or marking.poll() is not None)
        scheduler.kill()
        said = marking.communicate()[1]
    finally:
        (orders / "di.wait").unlink()
    assert marking.returncode == 2 and "was lost. Run this again to resume" in said


def test_a_task_needs_no_file_of_the_instructors():
    course = {str(p.relative_to(COURSE)): p.read_bytes() for p in COURSE.glob("rubrics/*/*.*")}
    job = cluster._Job(
        "run", Setup("/nowhere", "doubler", 1, None), cluster.grader_digest(), course
    )
    parcel = cluster._Parcel("ann", {"ann/main.py": program().encode()})
    try:
        assert json.loads(cluster._mark(job, parcel).result)["score"] == 7
    finally:
        cluster._leave("run")
    with pytest.raises(GraderError, match="another version"):
        cluster._mark(cluster._Job("run", job.setup, "older", course), parcel)


def test_no_scheduler(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(GraderError, match="No Dask scheduler answers"):
            list(cluster.mark_on_cluster(Setup(str(COURSE), "doubler", 1, None), {}, address))
