"""compare.calls, with a Python reference and Python hand-ins."""

import pytest

from grader.checks.catalogue import load_assignment
from grader.errors import GraderError
from grader.marking.course import Course
from grader.reports import render

PLACE = """
def place(x, marks):
    return len([mark for mark in marks if mark < x])
"""
ANY_PLACE = (
    "compare.calls {function: place, generate: [{from: 0, to: 500}, "
    "{list: {from: 0, to: 500}, sorted: true, at_least: 0}]}"
)


def test_a_failure_is_shrunk_to_a_call_that_can_be_pasted(course):
    course.set(PLACE, ANY_PLACE)
    wrong = "def place(x, marks): return sum(mark < x for mark in marks[:3])"
    result = course.mark(wrong)
    (check,) = result.criteria[0].checks
    assert check.message == "`place(1, [0, 0, 0, 0])` returned 3, but should return 4."
    assert "call | place(1, [0, 0, 0, 0])" in render(result, "text")
    names = {}
    exec(wrong, names)
    assert eval(check.evidence[0].turns[0].typed, names) == 3


def test_top_level_code_does_no_harm(course):
    program = """
        import sys
        print(place(1, 2, 3))
        while True:
            try:
                x = int(input("Mark? "))
            except:
                print("Try again")
        sys.exit()
        ONE = 0
        for _ in "x":
            ONE += 1
        def place(x, marks):
            print("debugging")
            return sum(ONE for mark in marks if mark < x)
        assert place(1, []) == 7
        place = place(1, [0])
        sum = 3
        1 / 0
    """
    assert course.set(PLACE, ANY_PLACE).told({"numbers.py": program}) == ["passed"]


@pytest.mark.slow
def test_endless_loops_cost_only_the_function_that_has_one(course):
    reference = PLACE + "def twice(n): return 2 * n"
    course.set(reference, "compare.calls {function: twice, arguments: [1]}", ANY_PLACE)
    hung, other = course.told(f"def twice(n):\n    while True: pass\ntwice(1)\n{PLACE}")
    assert hung.startswith("failed: `twice(1)` did not finish.")
    assert other == "passed"


def test_near_misses_are_named(course):
    course.set(PLACE, ANY_PLACE)
    assert course.told("def Plase(x, marks): pass") == [
        "failed: There is no function named `place`. You have `Plase`: rename it."
    ]
    assert "Your `place(marks)` cannot be called with" in course.told("def place(marks): pass")[0]
    printing = "def place(x, marks): print(len([m for m in marks if m < x]))"
    assert "use `return` to hand it back" in course.told(printing)[0]


RESULTS = """
def double(marks):
    marks[:] = [2 * mark for mark in marks]
def middle(marks):
    return sorted(marks)[len(marks) // 2]
def parse(text):
    return int(text)
def box(n):
    print("#" * n + "\\n" + "#" * n)
def link(text):
    return text[5:] if text.startswith("link ") else None
def third(n):
    return n / 3
def level():
    while (n := int(input("Level: "))) > 3:
        pass
    return n
"""
OF_RESULTS = (
    "compare.calls {function: double, arguments: [[[1, 2]]]}",
    "compare.calls {function: middle, arguments: [[[3, 1, 2]]]}",
    "compare.calls {function: parse, arguments: ['7', cat]}",
    "compare.calls {function: box, arguments: [2]}",
    "compare.calls {function: link, arguments: [nothing]}",
    "compare.calls {function: third, arguments: [1, 66]}",
    "compare.calls {function: level, arguments: [{typed: [9, 2]}, {typed: [1]}]}",
)


def test_changes_exceptions_and_printed_text_are_results(course):
    wrong = """
        def double(marks): return [2 * mark for mark in marks]
        def middle(marks):
            marks.sort()
            return marks[len(marks) // 2]
        def parse(text): return int(text) if text.isdigit() else 0
        def box(n): print("#" * n + "\\n " + "#" * n)
        def link(text): return "None"
        def third(n): return round(n / 3, 2)
        def level(): return int(input())
    """
    assert [check.message for check in course.set(RESULTS, *OF_RESULTS).checks(wrong)] == [
        "`double([1, 2])` left its argument as it was, but should change it to [2, 4].",
        "`middle([3, 1, 2])` changed its argument to [1, 2, 3], but should leave it as it is.",
        "`parse('cat')` returned 0. It should raise ValueError.",
        '`box(2)` printed " ##" as line 2, but should print "##" there.',
        "`link('nothing')` returned 'None', but should return None.",
        "`third(1)` returned 0.33, but should return 0.3333333333333333.",
        "`level()` returned 9, but should return 2.",
    ]


def test_another_style_passes(course):
    right = """
        class NotANumber(ValueError): pass
        def double(marks):
            for at in range(len(marks)): marks[at] *= 2
            return marks
        def middle(marks): return float(sorted(marks)[1])
        def parse(text):
            if not text.isdigit(): raise NotANumber("other words")
            return int(text)
        def box(n):
            for _ in range(2): print("#" * n, end=" \\n")
        def link(text): pass
        def third(n): return n // 3 if n % 3 == 0 else 1 - 2 * n / 3
        def level():
            n = int(input("Which level, please?\\n"))
            return n if n <= 3 else level()
    """
    assert course.set(RESULTS, *OF_RESULTS).told(right) == ["passed"] * 7


def test_options_loosen_and_tighten(course):
    course.set(
        "def f(xs): return [x / 3 for x in xs]\ndef g(): print('Hi, Al!'); return 1",
        "compare.calls {function: f, arguments: [[[1, 2]]], tolerance: 2%, "
        "ignore: [order, changes]}",
        "compare.calls {function: g, printed: true, ignore: [case, punctuation]}",
    )
    loose = "def f(xs): xs.reverse(); return [round(x / 3, 2) for x in xs]\n"
    assert course.told(loose + "def g(): print('hi al'); return 1") == ["passed"] * 2
    assert course.told(loose + "def g(): print('bye al'); return 1")[1].startswith("failed")


def test_state_left_by_an_earlier_call_is_shown_with_that_call(course):
    check = "compare.calls {function: once, arguments: [[[1]], [[1, 1]], [[1]], [[2]]]}"
    course.set("def once(xs): return list(dict.fromkeys(xs))", check)
    (found,) = course.checks(
        "def once(xs, seen={}): seen.update(dict.fromkeys(xs)); return [*seen]"
    )
    assert [turn.typed for turn in found.evidence[0].turns] == ["once([1])", "once([2])"]
    assert "kept from earlier calls" in found.message


def test_a_reference_that_remembers_is_followed_in_order(course):
    counter = "import itertools\nids = itertools.count()\ndef tag(s): return s + str(next(ids))"
    course.set(counter, "compare.calls {function: tag, arguments: [a, b]}")
    assert course.told(counter) == ["passed"]
    (found,) = course.checks("def tag(s): return s + '0'")
    assert [turn.typed for turn in found.evidence[0].turns] == ["tag('a')", "tag('b')"]


@pytest.mark.slow
def test_chance_is_shared_and_another_use_of_it_goes_to_a_person(course):
    def roll(expression):
        return f"import random\ndef roll(sides): return {expression}"

    check = "compare.calls {function: roll, arguments: [6], calls: 8}"
    course.set(roll("random.randint(1, sides)"), check)
    ways = ["int(random.random() * sides) + 1", "sides - random.randrange(sides)", "4"]
    statuses = [course.checks(roll(way))[0].status for way in ways]
    assert statuses == ["passed", "review", "failed"]


def test_generated_arguments_that_break_the_reference_are_left_out(course):
    check = "compare.calls {function: top, generate: [{list: {from: 0, to: 9}, at_least: 0}]}"
    course.set("def top(xs): return max(xs)", check)
    assert course.told("def top(xs): return max(xs, default=0)") == ["passed"]


@pytest.mark.parametrize(
    ("reference", "complaint"),
    [
        ("def f(x): pass", "would pass every program"),
        ("def g(x): return 1", "has no function f"),
        ("def f(x, y): return 1", "do not fit `f(x, y)`"),
        ("def f(x): return y", "NameError"),
        ("def f(x): return input()", "asks for more input"),
    ],
)
def test_a_fault_of_the_reference_is_an_error(course, reference, complaint):
    (told,) = course.set(reference, "compare.calls {function: f, arguments: [1]}").told("f = abs")
    assert told.startswith("error") and complaint in told


@pytest.mark.quick
@pytest.mark.parametrize(
    ("check", "complaint"),
    [
        ("compare.calls {function: 'f()'}", "Give it with no brackets"),
        ("compare.calls {arguments: [1]}", "needs the option 'function'"),
        ("compare.calls {function: f, generate: [{from: 3, to: 1}]}", "is above `to`"),
        ("compare.calls {function: f, generate: [{lst: 1}]}", "there is no key 'lst'"),
        ("compare.calls {function: f, generate: [{text: a, sorted: true}]}", "go with `list`"),
        ("compare.calls {function: f, arguments: [[{tuple: 1}]]}", "`tuple` takes a list"),
        ("compare.objects {class: Jar, steps: [[]]}", "begins with a method's name"),
        ("compare.objects {steps: [size]}", "needs the option 'class'"),
    ],
)
def test_a_mistake_is_told_at_its_line(course, check, complaint):
    with pytest.raises(GraderError, match=r"rubric\.yaml:8: ") as error:
        load_assignment(Course.at(course.set("", check).root), "work")
    assert complaint in str(error.value)


def test_what_may_be_right_in_python_2_goes_to_a_person(course):
    course.set("def f(): return 'a'", "compare.calls {function: f}")
    assert course.told("def f(): return {'a': 1}.keys()[0]\nprint 'hi'")[0].startswith("review")
