"""Fixtures for tests in a real Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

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
