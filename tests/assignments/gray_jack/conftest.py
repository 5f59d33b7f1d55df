import shutil

import pytest

from tests.assignments.gray_jack.programs import program
from tests.support import ROOT, mark, write_files


@pytest.fixture
def marked(tmp_path):
    """Marks the plain game with some pieces replaced. `settings` change lines of the rubric."""

    def run(*pieces, settings=None, **options):
        if settings:
            course = options["course"] = tmp_path / "course"
            for part in ("rubrics", "reference"):
                shutil.copytree(
                    ROOT / part / "gray_jack", course / part / "gray_jack", dirs_exist_ok=True
                )
            rubric = course / "rubrics" / "gray_jack" / "rubric.yaml"
            old, new = settings
            assert old in rubric.read_text()
            rubric.write_text(rubric.read_text().replace(old, new))
        folder = write_files(tmp_path / "handin", {"game.py": program(*pieces)})
        return mark("gray_jack", folder, **options)

    return run
