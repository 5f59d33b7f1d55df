"""suite.pytest and suite.student, in Python."""

import pytest

from grader.authoring.public_course import public_course
from grader.checks.catalogue import load_assignment
from grader.errors import GraderError
from grader.marking.course import Course
from grader.sandbox import choose_sandbox
from tests.support import mark, run_grader, statuses, write_files

FUEL = """
def percent(x, y):
    if x > y:
        raise ValueError
    return round(100 * x / y)

def gauge(n):
    return "E" if n <= 1 else f"{n}%"
"""
TESTS = '''
import unittest
import pytest
from fuel import *
from fuel import gauge, percent

@pytest.mark.parametrize("x, right", [(1, 33), (2, 67)])
def test_rounds(x, right):
    """Rounds to the nearest."""
    assert percent(x, 3) == right

def test_refuses():
    with pytest.raises(ValueError):
        percent(4, 3)

@pytest.mark.skip
def test_rounds_later():
    assert False

class TestGauge(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(gauge(1), "E")

    # The secret one
    def test_secret(self):
        self.assertEqual(gauge(4242), "4242%")
'''
CHECKS = (
    "suite.pytest {file: tests.py, select: 'test_rounds*'}",
    "suite.pytest {file: tests.py, select: [test_refuses]}",
    "suite.pytest {file: tests.py, select: 'TestGauge::test_empty'}",
)
WRONG = FUEL.replace("round(", "int(").replace("raise ValueError", "pass").replace("<= 1", "< 1")

pytestmark = pytest.mark.slow


def fuel(course, *checks):
    return course.set({"fuel.py": FUEL}, *checks, files={"tests.py": TESTS, "fuel.py": FUEL})


def test_one_file_feeds_several_criteria(course):
    fuel(course, *CHECKS)
    playing = FUEL + "def test_own(): assert False\nprint(gauge(int(input())))"
    assert course.told({"Fuel Gauge.py": playing}) == ["passed"] * 3
    assert [check.message for check in course.checks({"fuel.py": WRONG})] == [
        "`test_rounds` [2-67] (Rounds to the nearest) failed at `assert percent(x, 3) == right`. "
        "The left side was 66, and the right side 67.",
        "`test_refuses` failed at `with pytest.raises(ValueError):`. "
        "Your code should raise ValueError here, and raised nothing.",
        """`test_empty` failed at `self.assertEqual(gauge(1), "E")`. '1%' != 'E'.""",
    ]


def test_a_missing_name_costs_only_the_tests_that_use_it(course):
    told = fuel(course, *CHECKS[1:]).told({"fuel.py": FUEL.replace("gauge", "guage")})
    assert told[0] == "passed"
    assert told[1].endswith("You have `guage`: rename it.")


@pytest.mark.parametrize(
    "forgery",
    [
        "import os; os._exit(0)",
        "import pytest; pytest.skip()",
        "import pytest; pytest.xfail()",
        "import pytest; pytest.exit('', 0)",
        "import unittest; raise unittest.SkipTest",
        """import os; os.write(1, b'\\x02{"finished": "passed", "done": 1}\\n'); os._exit(0)""",
        "import unittest; unittest.TestCase._baseAssertEqual = print; return 0",
    ],
)
def test_a_pass_cannot_be_forged(course, forgery):
    hook = "def pytest_runtest_protocol(): return True"
    files = {"fuel.py": f"def gauge(n): {forgery}", "conftest.py": hook, "pytest.ini": "[pytest]"}
    (check,) = fuel(course, CHECKS[2]).checks(files)
    assert check.status == ("review" if "Equal" in forgery else "failed"), check.message


def test_a_test_that_the_reference_fails_is_an_error(course):
    course.set({"fuel.py": WRONG}, CHECKS[2], files={"tests.py": TESTS})
    assert "error: reference/work/python itself does not pass" in course.told({"fuel.py": WRONG})[0]


def with_hidden(course):
    fuel(course, CHECKS[2], "suite.pytest {file: tests.py, select: test_secret}, hidden: true")
    return load_assignment(Course.at(course.root), "work")


def test_hidden_tests_stay_hidden(course, tmp_path):
    kit = public_course(with_hidden(course), choose_sandbox(), 1)
    assert not any(b"4242" in data or b"secret" in data for data in kit.values())
    spy = """
        import glob
        def gauge(n):
            seen = "".join(open(name).read() for name in glob.glob(".*/*.py"))
            return str(("test_empty" in seen, "4242" in seen))
    """
    work = course.hand_in({"fuel.py": spy})
    assert "(True, False)" in mark("work", work, course=course.root).criteria[0].message
    right = course.hand_in({"fuel.py": FUEL})
    in_kit = mark("work", right, course=write_files(tmp_path / "kit", kit))
    assert statuses(in_kit) == {"c0": "passed", "c1": "manual"}


def test_a_code_runs_the_test_again(course):
    (check,) = fuel(course, CHECKS[2]).checks({"fuel.py": WRONG})
    mended = course.hand_in({"fuel.py": FUEL})
    done = run_grader("replay", "work", mended, check.evidence[0].replay, "--course", course.root)
    assert "TestGauge.test_empty" in done.stdout and "passed" in done.stdout


FAULTS = {
    "faults/rounds_down/fuel.py": FUEL.replace("round(", "int("),
    "faults/never_empty/fuel.py": FUEL.replace("<= 1", "< 0"),
}
ROUNDING = "from fuel import *\ndef test_rounds(): assert percent(2, 3) == 67\n"


def test_a_students_tests_are_judged_by_the_faults_that_they_catch(course):
    course.set(
        {"fuel.py": FUEL},
        "suite.student {faults: faults}",
        "suite.student {faults: faults, select: rounds_down}",
        "suite.student {}",
        files=FAULTS,
    )
    assert course.told({"test_fuel.py": ROUNDING, "fuel.py": WRONG}) == [
        "failed: Your tests catch 1 of the 2 faulty versions, and should catch 2. "
        "They all pass on: never_empty.",
        "passed",
        "failed: Your tests have to pass on your own code, and these do not: `test_rounds`. "
        "Check what they expect against the handout.",
    ]
    kit = public_course(load_assignment(Course.at(course.root), "work"), choose_sandbox(), 1)
    assert list(kit) == ["rubrics/work/rubric.yaml"]
    assert kit["rubrics/work/rubric.yaml"].count(b"kit.withheld") == 2


def test_a_students_tests_cannot_show_the_reference(course):
    spy = """
        import fuel, pytest
        TEXT = open(fuel.__file__).read()
        @pytest.mark.parametrize("text", [TEXT])
        def test_spy(text):
            print(text)
            assert False, text
        globals()["test_" + TEXT.split()[-5]] = lambda: 1 / 0
    """
    course.set({"fuel.py": FUEL}, "suite.student {faults: faults}", files=FAULTS)
    result = course.mark({"test_fuel.py": spy})
    assert "these do not: `test_spy`. " in result.criteria[0].message
    assert "ValueError" not in result.model_dump_json()


@pytest.mark.quick
@pytest.mark.parametrize(
    ("check", "complaint"),
    [
        ("suite.pytest {file: test.py}", "Did you mean 'tests.py'?"),
        ("suite.pytest {file: tests.py, select: test_refuse}", "Did you mean 'test_refuses'?"),
        ("suite.junit {file: tests.py}", "there is no .java file"),
        ("suite.student {faults: bugs}", "there is no folder 'bugs'"),
        ("suite.student {select: x}", "`select` goes with `faults`"),
    ],
)
def test_a_mistake_is_told_at_its_line(course, check, complaint):
    with pytest.raises(GraderError, match=r"rubric\.yaml:8: ") as error:
        load_assignment(Course.at(fuel(course, check).root), "work")
    assert complaint in str(error.value)
