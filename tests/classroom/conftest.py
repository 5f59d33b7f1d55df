import shutil

import pytest

from tests.classroom.markers import Person
from tests.classroom.support import batch, program
from tests.support import write_files

HANDINS = {
    "ann/main.py": program(),
    "ann/plan.txt": "First read the number.",
    "bob.py": program(times=3),
    "cy/double.py": program(word="grande"),
    "di/double.py": program(word="grande", tag="di"),
}


@pytest.fixture(scope="session")
def marked_once(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    batch(write_files(root / "in", HANDINS), root / "out")
    return root


@pytest.fixture
def handins(marked_once, tmp_path):
    return shutil.copytree(marked_once / "in", tmp_path / "in")


@pytest.fixture
def out(marked_once, tmp_path):
    """The class of `handins`, marked: ann 7, bob 3, and cy and di 4 with a wording question."""
    return shutil.copytree(marked_once / "out", tmp_path / "out")


@pytest.fixture
def people(out):
    """Two markers, each with a review of their own."""
    pair = Person(out, "Kim"), Person(out, "Zoë")
    yield pair
    for person in pair:
        person.close()


@pytest.fixture
def kim(people):
    return people[0]


@pytest.fixture
def zoe(people):
    return people[1]
