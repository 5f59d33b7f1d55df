"""A rubric past its stated limits is refused before it can use much memory."""

import pytest

from grader.errors import GraderError
from grader.marking.yaml_file import read_yaml

DOUBLING = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 21)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: " + "x" * 1_000_000, "limit of 1,000,000 bytes"),
        ("title: " + "[" * 50 + "]" * 50, "limit of 40"),
        ("title: " + "[" * 5000 + "]" * 5000, "nested deeper|nesting depth"),
        (DOUBLING, "limit of 100,000 values"),
        ("a: &a [*a]", "40 levels once its aliases are expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 500}]", "once its aliases are expanded"),
    ],
    ids=["size", "nesting", "far deeper", "aliases", "cycle", "long alias"],
)
def test_a_rubric_past_a_limit(tmp_path, text, message):
    (tmp_path / "rubric.yaml").write_text(text)
    with pytest.raises(GraderError, match=message):
        read_yaml(tmp_path / "rubric.yaml")
