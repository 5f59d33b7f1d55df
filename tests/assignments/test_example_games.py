"""One program in four for each example game gets its labels. `make snapshot` marks the rest."""

import json

import pytest

from tests.support import CORPUS, ROOT, mark, statuses

STATUS = {"full": "passed", "lost": "failed"}
FOLDER = CORPUS / "examples" / "round1"
LABELS = {
    f"{path.parent.name}/{name}": label["expect"]
    for path in sorted(FOLDER.glob("*/labels.json"))
    for place, (name, label) in enumerate(json.loads(path.read_text()).items())
    if place % 8 in (2, 7)
}


@pytest.mark.parametrize("program", LABELS)
def test_the_marks_are_as_labelled(program):
    labelled = {key: STATUS[label] for key, label in LABELS[program].items() if label != "any"}
    marks = statuses(mark(program.partition("/")[0], FOLDER / program, course=ROOT / "examples"))
    assert {key: marks[key] for key in labelled} == labelled
