"""Model-written, model-labelled programs get the marks that their labels give."""

import json

import pytest

from tests.support import CORPUS, mark, statuses

STATUS = {"full": "passed", "lost": "failed"}
LABELS = {
    path.parent / name: label["expect"]
    for path in sorted(CORPUS.glob("**/gray_jack/labels.json"))
    for name, label in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize("path", LABELS, ids=lambda path: str(path.relative_to(CORPUS)))
def test_the_marks_are_as_labelled(path):
    expected = {id: STATUS[label] for id, label in LABELS[path].items() if label != "any"}
    assert statuses(mark("gray_jack", path)).items() >= expected.items()
