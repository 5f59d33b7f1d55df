import json

import pytest

from grader.authoring.mutation import mutants_of
from tests.authoring.courses import EXAMPLES, write_course
from tests.support import run_grader, write_files

DOUBLE = """
def double(n):
    return n * 2


print(double(int(input("Number? "))))
print("Bye")
"""
DOUBLES = {"doubles": {"check": "compare.numbers", "with": {"inputs": [3, 40]}}}


def verify(course, *arguments):
    return run_grader("verify", "--course", course, "--seeds", 1, "--jobs", 1, *arguments)


def test_a_worked_example_passes():
    """`make verify` tries them all."""
    done = run_grader("verify", "change", "--course", EXAMPLES, "--seeds", 2)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "No faults."), done.stdout
    assert done.stdout.count("earns every automatic mark on 2 seeds") == 2


def test_one_run_lists_every_fault(tmp_path):
    files = {
        "reference/task/c/main.c": '#include <stdio.h>\nint main(void) { puts("7"); }',
        "student_template/task/python/main.py": DOUBLE,
        "student_template/task/c/main.c": "int main(void) { return }",
        "rubrics/broken/rubric.yaml": "title: Broken\ntotl: 1\n",
        "rubrics/alone/rubric.yaml": "title: A\ntotal: 1\n"
        "criteria: [{id: a, title: A, points: 1, manual: true}]",
    }
    done = verify(write_course(tmp_path, DOUBLE, DOUBLES, files))
    assert done.returncode == 1
    for expected in (
        "FAULT  there is a reference solution",
        "rubric.yaml:2: there is no key 'totl' here. Did you mean 'total'?",
        "FAULT  reference/task/c earns",
        "ok     reference/task/python earns",
        "main.c:1:",
        "It earns 1 of 1 for 'doubles'.",
    ):
        assert expected in done.stdout


def test_a_starter_may_earn_marks_for_its_source(tmp_path):
    checks = {**DOUBLES, "comment": "source.opening_comment"}
    comment = "# Doubles the number that is typed, and shows the answer.\n"
    files = {"student_template/task/python/main.py": comment + "print('To do')"}
    done = verify(write_course(tmp_path, comment + DOUBLE, checks, files))
    assert done.returncode == 0, done.stdout


def test_samples_get_their_marks(tmp_path):
    course = write_course(tmp_path / "course", DOUBLE, DOUBLES)
    labels = {
        "right": {"expect": {"doubles": "full"}},
        "wrong.py": {"expect": {"doubles": "lost"}},
        "mislabelled.py": {"expect": {"doubles": "full"}},
        "absent": {"expect": {"double": "ful"}},
    }
    wrong = DOUBLE.replace("* 2", "+ 2")
    files = {"right/a.py": DOUBLE, "wrong.py": wrong, "mislabelled.py": wrong}
    write_files(tmp_path / "samples/task", {**files, "labels.json": json.dumps(labels)})
    done = verify(course, "--samples", tmp_path / "samples")
    assert done.stdout.endswith("4 faults.\n")
    assert "mislabelled.py: 'doubles' is labelled full, but its status is failed" in done.stdout
    assert "Did you mean 'doubles'?" in done.stdout and "Did you mean 'full'?" in done.stdout
    assert verify(course, "--samples", course).returncode == 2


def test_a_survivor_is_a_gap_until_it_has_a_reason(tmp_path):
    course = write_course(tmp_path, DOUBLE, DOUBLES)
    done = verify(course, "--mutants")
    assert "5 mutants of reference/task/python: 4 caught, 1 survived" in done.stdout
    entry = "".join(line[9:] for line in done.stdout.splitlines(keepends=True)[-5:-1])
    assert entry.startswith("- file: python/main.py\n  was: 'print(\"Bye\")'")

    write_files(course, {"rubrics/task/mutants.yaml": entry})
    assert "mutants.yaml:4: 'reason'" in verify(course, "--mutants").stdout

    stale = "- {file: python/main.py, function: double, reason: These are all caught.}\n"
    moved = "import math\n\n" + DOUBLE
    ledger = entry.rstrip() + " Only a farewell.\n" + stale
    write_files(
        course, {"rubrics/task/mutants.yaml": ledger, "reference/task/python/main.py": moved}
    )
    done = verify(course, "--mutants", "--language", "python")
    assert "4 caught, 1 harmless" in done.stdout
    assert "mutants.yaml:5: this entry is stale" in done.stdout
    assert done.stdout.endswith("1 fault.\n")


BRACES = "int f(int n) { n++; return n < 3 && true; }"


@pytest.mark.parametrize(
    ("language", "text"),
    [("c", BRACES), ("cpp", BRACES), ("java", f"class A {{\n{BRACES}\n}}"), ("processing", BRACES)],
)
def test_mutants_in_every_language_with_braces(language, text):
    mutants = list(mutants_of("file", text, language))
    changes = [("n++", ""), ("++", "--"), ("<", "<="), ("<", ">="), ("3", "4"), ("3", "2")]
    changes += [("&&", "||"), ("true", "false")]
    assert {m.becomes for m in mutants} == {BRACES.replace(*change) for change in changes}
    assert {(m.function, m.was) for m in mutants} == {("f", BRACES)}


def test_mutants_in_python_leave_text_and_comments_alone():
    text = '"""1 + 1"""\nif not x in y:  # é 2 < 3\n    z = "é" + w\n'
    assert [mutant.text for mutant in mutants_of("a.py", text, "python")] == [
        text.replace("not", ""),
        text.replace(" in ", " not in "),
        text.replace('z = "é" + w', "pass"),
    ]
