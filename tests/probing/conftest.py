import pytest

from grader import Dialogue, Source, Vocabulary
from grader.languages.base import SourceFile
from grader.reading.actions import Actions


@pytest.fixture
def talk(submit):
    """A Dialogue with the program in this text, for a rubric with these actions."""

    def begin(text, *actions, name="main.py", answers=None):
        submission = submit({name: text})
        submission._answers = answers or {}
        source = Source(name, submission.language, (SourceFile(name, text, "python"),), (name,))
        words = Vocabulary({}, "\n".join(source.literals))
        return Dialogue(submission, words, Actions(dict.fromkeys(actions, ()), words), source)

    return begin
