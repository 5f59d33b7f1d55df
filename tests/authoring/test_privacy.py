"""What holds solutions is its owner's alone, unless it is put where a group shares it."""

import pytest

from grader.authoring.files import write_private_zip
from grader.authoring.new import new_assignment


@pytest.mark.parametrize(
    ("folder", "inner", "file"),
    [(0o755, 0o700, 0o600), (0o777, 0o700, 0o600), (0o750, 0o750, 0o640), (0o2775, 0o770, 0o660)],
    ids=oct,
)
def test_solutions_are_never_open_to_others(tmp_path, folder, inner, file):
    tmp_path.chmod(folder)
    new_assignment(tmp_path, "sum", "python", with_checks=False)
    write_private_zip({"a": b"solution"}, tmp_path / "a.zip")
    made = [tmp_path / name for name in ("reference/sum", "rubrics/sum", "a.zip")]
    assert [path.stat().st_mode & 0o777 for path in made] == [inner, inner, file]
    assert tmp_path.stat().st_mode & 0o7777 == folder
