import pytest
from hypothesis import HealthCheck, settings

from grader.marking.workshop import open_workshop
from grader.sandbox import choose_sandbox
from tests.support import build_submission, write_files
from tests.tiers import slow_among

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def pytest_configure(config):
    if config.getoption("quick"):
        settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
        settings.load_profile("quick")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = set(slow_among(items))
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


@pytest.fixture
def submit(tmp_path_factory):
    """Builds {file name: text or bytes}, or a path, into a Submission that can be played."""
    with open_workshop(choose_sandbox()) as workshop:

        def build(files):
            if isinstance(files, dict):
                files = write_files(tmp_path_factory.mktemp("handin"), files)
            return build_submission(workshop, files)

        yield build
