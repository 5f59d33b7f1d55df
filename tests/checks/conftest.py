import pytest

from tests.checks.little_course import LittleCourse


@pytest.fixture
def course(tmp_path):
    return LittleCourse(tmp_path)
