import pytest

from grader import Source
from grader.languages.base import SourceFile
from rubrics.guess01.source_depth import remembered_moves


@pytest.mark.parametrize(
    ("code", "depth"),
    [
        ("last = move; seen[last][move]++;", 1),
        ("move = ask(); b = a; a = move; seen[b * 2 + a][move]++;", 2),
        ("c = b;\n b = a;\n a = key - '0';\n seen[row()][a]++;", 3),
        ("c, b, a = b, a, int(text)\nseen[c, b, a] += 1", 3),
        ("row = (row * 2 + move) % 8; seen[row][move]++;", 3),
        ("int seen[8][2]; shift(move); seen[row()][move]++;", None),
    ],
)
def test_the_depth_that_the_source_keeps(code, depth):
    assert remembered_moves(Source("", "c", (SourceFile("a.c", code, "c"),), ())) == depth
