import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from grader.classroom.review.remarker import Remarker
from grader.classroom.review.server import open_server
from grader.classroom.store.folder import ClassFolder
from tests.browsing import browser, page  # noqa: F401


@pytest.fixture
def reviewing(out):
    """Runs the real command, and gives its address."""

    @contextmanager
    def run(*options):
        command = [sys.executable, "-m", "grader", "review", str(out), *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                yield server.stdout.readline().strip()
            finally:
                server.terminate()
                server.communicate()
        assert server.returncode == 0

    return run


@pytest.fixture
def address(out):
    folder = ClassFolder(out)
    remarker = Remarker(folder)
    with open_server(folder, remarker, marker="Kim") as (server, address):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield address
        server.shutdown()
    remarker.wait()
