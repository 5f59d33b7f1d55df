import pytest

from grader.authoring.public_course import public_course
from grader.checks.calls.plan import plans_in
from grader.checks.calls.values import Likeness
from grader.checks.catalogue import load_assignment
from grader.marking.course import Course
from grader.sandbox import choose_sandbox

ACROSS = Likeness(same_language=False, has_c=True)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("expected", "got", "alone", "across"),
    [
        (22, 22.0, True, True),
        (10**18, 10**18 + 1, False, False),
        (10**9, 10.0**9 + 1, False, False),
        (1 / 3, 0.33333334, True, True),
        (6.7e-11, 6.6e-11, False, False),
        (float("nan"), float("nan"), True, True),
        (float("inf"), 1e308, False, False),
        (None, "None", False, False),
        (False, None, False, False),
        (True, 2048, False, True),
        ([1, 2], {"tuple": [1, 2]}, False, True),
        ([1, 2], [2, 1], False, False),
        ({"set": [1, 2]}, {"set": [2.0, 1]}, True, True),
        ({"dict": [["a", 1], ["b", 2]]}, {"dict": [["b", 2], ["a", 1]]}, True, True),
        ({"dict": [[1, 2]]}, {"dict": [[2, 1]]}, False, False),
        ("RED", {"enum": "RED"}, False, True),
    ],
)
def test_what_agrees_within_a_language_and_across_two(expected, got, alone, across):
    assert (Likeness().same(expected, got), ACROSS.same(expected, got)) == (alone, across)


def test_the_rubric_and_the_seed_alone_choose_the_calls(course):
    shapes = "[{list: {from: 0, to: 999}, sorted: true, unique: true, at_most: 4}, {text: a-c}]"
    course.set("", f"compare.calls {{function: f, generate: {shapes}}}")
    (plan,) = plans_in(load_assignment(Course.at(course.root), "work"))
    arguments = [case.calls[0].arguments for case in plan.cases(1)]
    assert arguments[:2] == [[[28, 207], "aba"], [[738, 830], "bab"]]
    assert len(arguments) >= 50 and all(xs == sorted(set(xs)) for xs, _ in arguments)
    assert plan.cases(2) != plan.cases(1)


def test_a_kit_keeps_a_tiny_argument_a_number(course):
    course.set("def f(x): return x", "compare.calls {function: f, arguments: [0.0000001]}")
    kit = public_course(load_assignment(Course.at(course.root), "work"), choose_sandbox(), 1)
    assert b"- 0.0000001\n" in kit["rubrics/work/rubric.yaml"]
