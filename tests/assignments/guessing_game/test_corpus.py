"""The model-written, model-labelled programs get the marks that their labels give."""

import json

import pytest

from tests.support import CORPUS, mark, statuses

STATUS = {"full": "passed", "lost": "failed"}

# A range given only in numbers is left to a person, as `range_as_numbers` says.
LEFT_TO_A_PERSON = {CORPUS / "unseen/round3/guessing_game/u21": {"range-graphic": "review"}}
PROGRAMS = {
    path.parent / name: label["expect"]
    for path in sorted(CORPUS.glob("**/guessing_game/labels.json"))
    for name, label in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: str(path.relative_to(CORPUS)))
def test_a_program_gets_its_labelled_marks(path):
    labelled = {key: STATUS[label] for key, label in PROGRAMS[path].items() if label != "any"}
    labelled |= LEFT_TO_A_PERSON.get(path, {})
    marks = statuses(mark("guessing_game", path))
    assert {key: marks[key] for key in labelled} == labelled
