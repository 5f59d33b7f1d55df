"""memory.clean, under the real sanitizer and the real Valgrind."""

import pytest

from grader.languages.c import watching
from tests.marking.courses import SmallCourse

pytestmark = pytest.mark.slow

CLEAN = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int *numbers;
int main(int argc, char **argv) {
    char word[4];
    int count = 0, sum = 0;
    FILE *file = fopen(argv[1], "r");
    scanf("%d", &count);
    numbers = malloc(count * sizeof *numbers);
    for (int i = 0; i < count; i++) sum += numbers[i] = rand() % 1;
    fscanf(file, "%s", word);
    printf("%s %d\n", word, sum);
    fclose(file);
    free(numbers);
}
"""
CPP = r"""#include <iostream>
#include <vector>
int main() {
    std::vector<std::string> words(2, "some words that are too long for a small string");
    int *n = new int[2];
    std::cin >> n[0];
    std::cout << words[1] << n[0] << std::endl;
    delete[] n;
    exit(0);
}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    game = {"args": "a.txt", "files": {"a.txt": "cat"}, "typed": 3}
    check = {"check": "memory.clean", "with": {"inputs": [game]}}
    return SmallCourse(tmp_path_factory.mktemp("course"), [check], {"a.py": "input()"})


@pytest.mark.parametrize(
    ("name", "source", "told"),
    [
        ("my work/a.c", CLEAN, ""),
        ("my work/a.c", CLEAN.replace("[4]", "[3]"), "line 12: This line writes outside 'word'."),
        ("a.c", CLEAN.replace("free(numbers);", ""), "line 10: This line sets aside memory that"),
        ("a.c", CLEAN.replace("fclose(file);", ""), "line 8: This line opens a file that is never"),
        ("a.c", CLEAN.replace("sum = 0", "sum"), "line 13: This line uses a value that was never"),
        ("a.c", CLEAN.replace("argv[1]", '"no"'), "line 12: This line reads through a pointer"),
        ("a.cpp", CPP, ""),
        ("a.cpp", CPP.replace("delete[]", "delete"), "line 8: This line frees memory in the wrong"),
    ],
    ids=["clean", "stack", "leak", "file", "unset", "null", "clean C++", "delete"],
)
def test_a_fault_is_told_at_the_students_line(course, name, source, told):
    (criterion,) = course.mark({name: source}).criteria
    assert (criterion.status, told in criterion.message) == (
        "failed" if told else "passed",
        True,
    ), criterion.message
    if told:
        assert criterion.checks[0].findings[0].file == name


def test_a_missing_tool_is_an_error_and_another_language_goes_to_review(course, monkeypatch):
    assert course.statuses({"a.py": "input()"}) == ["review"]
    monkeypatch.setattr(watching, "TOOLS", [watching.Tool.on_path("no-valgrind", "valgrind")])
    (criterion,) = course.mark({"a.c": CLEAN}).criteria
    assert (criterion.status, "apt-get install valgrind" in criterion.message) == ("error", True)
