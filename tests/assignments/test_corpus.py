"""The development corpus gets the marks that its labels give. `make accuracy` adds the rest."""

import json

import pytest

from tests.support import CORPUS, mark, statuses

STATUS = {"full": "passed", "lost": "failed"}
LABELS = {
    f"{path.parent.name}/{name}": label["expect"]
    for path in sorted(CORPUS.glob("*/labels.json"))
    for name, label in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize("program", LABELS)
def test_the_marks_are_as_labelled(program):
    labelled = {key: STATUS[label] for key, label in LABELS[program].items() if label != "any"}
    marks = statuses(mark(program.partition("/")[0], CORPUS / program))
    assert {key: marks[key] for key in labelled} == labelled
