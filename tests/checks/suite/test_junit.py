"""suite.junit and suite.student, in Java."""

import shutil

import pytest

from grader.checks.catalogue import load_assignment
from grader.checks.suite import with_junit
from grader.checks.suite.needs import junit_packages, require_junit
from grader.errors import GraderError
from grader.marking.course import Course

pytestmark = pytest.mark.slow

FUEL = """
public class Fuel {
    public static int percent(int x, int y) { return Math.round(100f * x / y); }
    public static String gauge(int n) { return n <= 1 ? "E" : n + "%"; }
}
"""
IMPORTS = {
    4: "import org.junit.*; import static org.junit.Assert.*;",
    5: "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;",
}
TESTS = """
public class FuelTest {
    @Test public void rounds() {
        assertEquals(67, Fuel.percent(2, 3));
    }
    @Test public void empty() {
        assertEquals("E", Fuel.gauge(1));
    }
}
"""
CHECKS = [f"suite.junit {{file: FuelTest.java, select: {name}}}" for name in ("rounds", "empty")]
ROUNDS_DOWN = FUEL.replace("100f", "100")


def fuel(course, version):
    files = {"FuelTest.java": IMPORTS[version] + TESTS}
    return course.set({"Fuel.java": FUEL}, *CHECKS, language="java", files=files)


@pytest.mark.parametrize("version", IMPORTS)
def test_each_criterion_has_its_own_tests(course, version):
    files = {"src/hw/Fuel.java": f"package hw; {ROUNDS_DOWN}"}
    assert fuel(course, version).told(files) == [
        "failed: `rounds` failed at `assertEquals(67, Fuel.percent(2, 3));`. "
        "It expected 67, and your code gave 66.",
        "passed",
    ]


def test_a_missing_method_and_an_early_exit_each_cost_their_own(course):
    exits = FUEL.replace("{ return Math", "{ System.exit(0); return Math").replace("gauge", "guage")
    forged = {"FuelTest.java": "public class FuelTest {}", "Fuel.java": exits}
    ended, lacking = fuel(course, 4).told(forged)
    assert ended.startswith("failed") and "ended before the test did" in ended
    assert lacking.startswith("failed") and "You have `guage`: rename it." in lacking


def test_a_students_tests_are_judged_by_the_faults_that_they_catch(course):
    faults = {
        "faults/rounds_down/Fuel.java": ROUNDS_DOWN,
        "faults/no_sign/Fuel.java": FUEL.replace("%", ""),
    }
    course.set({"Fuel.java": FUEL}, "suite.student {faults: faults}", language="java", files=faults)
    (told,) = course.told({"FuelTest.java": IMPORTS[4] + TESTS})
    assert told.endswith(
        "catch 1 of the 2 faulty versions, and should catch 2. They all pass on: no_sign."
    )


def test_the_jars_are_the_machines_or_the_courses(course, tmp_path, monkeypatch):
    assignment = load_assignment(Course.at(fuel(course, 4).root), "work")
    jars = with_junit.jars_for(4, ())
    assert junit_packages(assignment) == ["junit4"]
    monkeypatch.setattr(with_junit, "_SHARED", tmp_path)
    with pytest.raises(GraderError, match="apt-get install junit4"):
        require_junit(assignment)
    assignment.supplied.mkdir()
    for jar in jars:
        shutil.copyfile(jar, assignment.supplied / jar.name)
    assert course.told({"Fuel.java": FUEL}) == ["passed"] * 2
