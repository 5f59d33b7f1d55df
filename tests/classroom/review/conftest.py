import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from grader.classroom.review.remarker import Remarker
from grader.classroom.review.server import open_server
from grader.classroom.store.folder import ClassFolder

PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        expect.set_options(timeout=PATIENCE_MS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A script's error or a dialog, which only students' text could raise, fails the test."""
    context, complaints = browser.new_context(), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda error: complaints.append(error.error))
    context.on("dialog", lambda dialog: complaints.append(dialog.message))
    yield context.new_page()
    context.close()
    assert complaints == []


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
