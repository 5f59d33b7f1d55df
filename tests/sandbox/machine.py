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
DOCKERS_CAPABILITIES = (
    "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap,+net_bind_service,"
    "+net_raw,+sys_chroot,+mknod,+audit_write,+setfcap"
)
# Runs a command with namespaces forbidden, as Docker does, and with the calls in argv[1] absent.
IN_DOCKER = """
import os, sys
from grader.sandbox import seccomp
from grader.sandbox.launcher import confining, kernel, plan
seccomp._NUMBERS["landlock"] = ["444", "444"]
rules = [seccomp.Rule("unshare"), seccomp.Rule("clone", when=(0, 0x10000000, 0x10000000))]
rules.append(seccomp.Rule(f"clone3 {sys.argv.pop(1)}", 0x50000 | 38))
docker = plan.Plan()
docker.filter = seccomp.compile_filter(rules)
kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
confining._apply_filter(docker)
os.execvp(sys.argv[1], sys.argv[1:])
"""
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


def in_docker(absent):
    """The start of a command that runs as in Docker, on a kernel without these calls."""
    docker = ["setpriv", f"--bounding-set={DOCKERS_CAPABILITIES}", "env", "-u", "GRADER_SANDBOX"]
    return [*docker, sys.executable, "-c", IN_DOCKER, absent]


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
