"""Programs that invite a verdict without proof, or a message that their games do not bear out."""

import json

import pytest

from tests.support import CORPUS, mark, statuses

FOLDER = CORPUS / "faults" / "guessing_game"
LABELS = json.loads((FOLDER / "labels.json").read_text())
STATUS = {"full": "passed", "lost": "failed"}
UNPLAYABLE = {"one-key-guesses"}


@pytest.mark.parametrize("name", LABELS)
def test_the_marks_are_as_labelled_and_the_messages_true(name):
    label, result = LABELS[name], mark("guessing_game", FOLDER / name)
    marks = statuses(result)
    wrong = {
        marks[key]
        for key, told in label["expect"].items()
        if STATUS.get(told, marks[key]) != marks[key]
    }
    assert wrong == ({"review"} if name in UNPLAYABLE else set())
    messages = [check.message for criterion in result.criteria for check in criterion.checks]
    untrue = label.get("false_message")
    assert not [message for message in messages if untrue and untrue in message]
