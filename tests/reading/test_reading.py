import pytest

from grader import Vocabulary, mask_numbers, numbers_in
from grader.errors import GraderError


@pytest.mark.parametrize(
    ("text", "numbers", "masked"),
    [
        ("Score:  -3 (1-10)", [-3, 1, 10], "Score: # (#-#)"),
        ("score=+4, then −2.", [4, -2], "score=#, then #."),
        ("---3---", [3], "---#---"),
    ],
)
def test_numbers(text, numbers, masked):
    assert (numbers_in(text), mask_numbers(text)) == (numbers, masked)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Go HIGHER!", True),
        ("prueba uno MÁS   alto", True),
        ("a bigger one", True),
        ("za malo", True),
        ("请猜大一点", True),
        ("highers", False),
        ("", False),
    ],
)
def test_phrases_match_whole_words_whatever_their_case_and_accents(text, said):
    assert (
        Vocabulary({"up": ["higher", "mas alto", "big*", "za mało", "大"]}).says("up", text) == said
    )


def test_a_missing_list_is_named():
    with pytest.raises(GraderError, match="Did you mean 'higher'"):
        Vocabulary({"higher": []}).says("hihger", "")
