"""Fixtures and helpers for testing each sandbox on files that the test itself makes."""

import os
import shutil
import sys
import tempfile
import time
import uuid
from pathlib import Path

import psutil
import pytest

from grader.sandbox import choose_sandbox, survey
from tests.support import ROOT

SANDBOXES = ("bubblewrap", "landlock", "user", "none")
ORDINARY_USER = 60_123
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="needs root")


def working(name):
    if reason := dict(survey())[name]:
        pytest.skip(reason)
    return choose_sandbox(name)


@pytest.fixture(params=SANDBOXES)
def sandbox(request):
    return working(request.param)


@pytest.fixture(params=SANDBOXES[:3])
def real_sandbox(request):
    return working(request.param)


@pytest.fixture
def public():
    """A folder that every user may enter, so that only a sandbox can keep a program out."""
    with tempfile.TemporaryDirectory(prefix="public-") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder).resolve()


@pytest.fixture
def scratch():
    with tempfile.TemporaryDirectory(prefix="private-") as folder:
        yield Path(tempfile.mkdtemp(dir=folder)).resolve()


@pytest.fixture
def nap():
    """A length for `sleep`, of about a minute, by which this test's processes can be known."""
    return f"60.{uuid.uuid4().int % 10**12}"


def napping(nap):
    return [p for p in psutil.process_iter(["cmdline"]) if (p.info["cmdline"] or [])[1:] == [nap]]


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return bool(condition())


def with_mounts(*mounts):
    """The start of a command that sees these bwrap mounts, which change nothing outside it."""
    working("bubblewrap")
    return [shutil.which("bwrap"), "--dev-bind", "/", "/", *map(str, mounts), "--"]


def as_ordinary_user():
    """The start of a command that runs as one, even if Python and the project are under /root."""
    mounts, closed = [], set()
    for path in sorted({Path(sys.base_prefix).resolve(), Path(sys.prefix).resolve(), ROOT}):
        shut = [folder for folder in path.parents if not folder.stat().st_mode & 1]
        if shut:
            mounts += [] if shut[-1] in closed else ["--tmpfs", shut[-1]]
            mounts += ["--dir", path.parent, "--ro-bind", path, path]
            closed.add(shut[-1])
    ids = [f"--reuid={ORDINARY_USER}", f"--regid={ORDINARY_USER}", "--clear-groups"]
    return [*with_mounts(*mounts), "setpriv", *ids, "--inh-caps=-all"]
