"""Which of a hand-in's programs is marked."""

import pytest

from tests.marking.courses import SmallCourse, compare

NUMBERS = compare("numbers", inputs=[[3], [8], [20]])
RIGHT = "n = int(input('Number to double? '))\nprint('Doubled:', 2 * n)\n"
WRONG = RIGHT.replace("2 * n", "2 + n")
OTHER = "age = int(input('How old are you? '))\nprint('Next birthday you turn', age + 1, 'years')\n"


@pytest.fixture
def course(tmp_path):
    return SmallCourse(tmp_path, [NUMBERS], {"a.py": RIGHT}, title="Double a number")


@pytest.mark.parametrize(
    ("files", "status", "marked"),
    [
        ({"work.py": WRONG, "old/work.py": RIGHT}, "failed", "work.py"),
        ({"work.py": RIGHT + "(", "work_backup.py": RIGHT}, "failed", "work.py"),
        ({"work.py": RIGHT, "work - Copy.py": WRONG}, "passed", "work.py"),
        ({"work.py": RIGHT, "lab1.py": OTHER}, "passed", "work.py"),
        ({"work.py": WRONG, "lab1.py": OTHER}, "failed", None),
        (
            {
                "a.py": f"import maths\n{RIGHT}",
                "b.py": "import maths",
                "maths.py": "twice = 1 + 1 + 0",
            },
            "passed",
            None,
        ),
        ({"test.py": RIGHT, "lab1.py": OTHER}, "passed", "test.py"),
        ({"a/work.py": WRONG, "b/work.py": WRONG}, "failed", "a/work.py"),
        (
            {"work.py": RIGHT, "test_work.py": "import work\ndef test_it(): pass"},
            "passed",
            "work.py",
        ),
    ],
)
def test_the_assignment_is_marked_whichever_scores_best(course, files, status, marked):
    result = course.mark(files)
    assert result.criteria[0].status == status
    assert marked is None or [source.name for source in result.sources] == [marked]


def test_between_attempts_whose_marks_differ_a_person_chooses(course):
    files = {"work.py": RIGHT, "work2.py": WRONG}
    result = course.mark(files)
    question = result.criteria[0].checks[0].wording
    assert (result.criteria[0].status, set(question.choices)) == ("review", set(files))
    assert result.unanswered == (question.key,)
    answered = course.mark(files, {question.key: "work2.py"})
    assert (answered.criteria[0].status, answered.answers_used) == ("failed", (question.key,))
    classmate = {"work.py": RIGHT + "# mine", "work2.py": WRONG}
    assert course.mark(classmate, {question.key: "work2.py"}).criteria[0].status == "review"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"Double (1).py": RIGHT, "age.py": OTHER}, ["passed", "passed"]),
        ({"double/main.py": WRONG, "sam_age_2.py": OTHER}, ["failed", "passed"]),
        ({"double.py": RIGHT}, ["passed", "failed"]),
        ({"double.py": RIGHT, "part2.py": OTHER}, ["passed", "passed"]),
        ({"double.py": RIGHT, "part2.py": "print()"}, ["passed", "review"]),
    ],
)
def test_a_criterion_marks_the_program_that_it_names(tmp_path, files, expected):
    criteria = [{"program": name, "checks": [NUMBERS]} for name in ("double", "age.py")]
    course = SmallCourse(tmp_path, criteria, {"double.py": RIGHT, "age.py": OTHER})
    assert course.statuses(files) == expected
