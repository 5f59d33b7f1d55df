import pytest

from grader.languages.base import Project, SourceFile
from grader.languages.c import seeding


@pytest.mark.parametrize(
    ("body", "noted"),
    [
        ("/* srand(1); */ return rand();", True),
        ("srand(time(0)); return rand();", False),
        ('puts("rand()");', False),
        ("std::mt19937 dice; return dice();", True),
        ("std::mt19937 dice; dice.seed(time(0));", False),
        ("std::mt19937 dice(std::random_device{}());", False),
    ],
)
def test_a_generator_that_is_never_seeded_gets_a_note(body, noted):
    project = Project("cpp", (SourceFile("a.cpp", f"int main() {{ {body} }}", "cpp"),))
    assert bool(seeding.notes(project)) == noted
