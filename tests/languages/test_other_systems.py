from types import SimpleNamespace

import pytest

from grader.languages import LANGUAGES, NEED_LINUX
from tests.accidents.doubler import lost, mark_files


@pytest.mark.parametrize("name", NEED_LINUX)
def test_on_macos_a_language_that_needs_linux_says_so(tmp_path, monkeypatch, name):
    files = {f"Main{LANGUAGES[name].suffixes[0]}": LANGUAGES[name].prints_ok}
    monkeypatch.setattr("grader.languages.sys", SimpleNamespace(platform="darwin"))
    result = mark_files(tmp_path, files)
    assert set(lost(result).values()) == {"error"}
    assert "only on Linux" in result.problem.message and "GitHub" in result.problem.message
