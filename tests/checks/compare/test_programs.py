"""Programs with arguments, files, statuses and drawings."""

import io

import pytest
from PIL import Image

from grader.authoring.public_course import public_course
from grader.errors import GraderError
from grader.reports import render
from grader.sandbox import choose_sandbox
from tests.marking.courses import SmallCourse, compare
from tests.support import mark, write_files

SHIFT = """
import sys
if len(sys.argv) != 2:
    sys.exit("Usage: shift KEY")
print("Shifted:", int(input("Number: ")) + int(sys.argv[1]))
"""
KEYED = [{"args": [key], "typed": [n]} for key, n in ((1, 5), (30, 5), (7, 100))]


def judged(course, source):
    (criterion,) = course.mark({"b.py": source}).criteria
    return criterion.status, criterion.message


def test_arguments_reach_both_programs_the_report_the_replay_and_a_kit(tmp_path):
    course = SmallCourse(tmp_path, [compare("numbers", inputs=KEYED)], {"a.py": SHIFT})
    assert judged(course, "import sys\nprint(int(sys.argv[1]) + int(input()))")[0] == "passed"
    result = course.mark({"b.py": SHIFT.replace("int(sys.argv[1])", "1")})
    assert result.criteria[0].message.startswith("With the argument 30, after the input 5, your")
    assert "args | 30" in render(result, "text")
    evidence = result.criteria[0].checks[0].evidence[0]
    assert course.replay(evidence).given == evidence.given
    kit = write_files(tmp_path / "kit", public_course(course.assignment, choose_sandbox(), 1))
    assert mark("t", course.handin, course=kit).criteria[0].message == result.criteria[0].message


@pytest.mark.parametrize(
    ("exact", "refusal", "status", "told"),
    [
        (True, "sys.exit(1)", "passed", ""),
        (True, "sys.exit(2)", "failed", "With no arguments, your program should end with the"),
        (False, "sys.exit(2)", "passed", ""),
        (False, "sys.exit()", "failed", "other than 0, but its status was 0"),
        (False, "raise IndexError", "failed", "crashed"),
        (True, "input('Key? ')", "failed", ""),
    ],
)
def test_a_status_agrees_and_a_crash_is_none(tmp_path, exact, refusal, status, told):
    check = compare("status", inputs=[{"args": []}, {"args": "1 2"}, *KEYED], exact=exact)
    course = SmallCourse(tmp_path, [check], {"a.py": SHIFT})
    found, message = judged(course, SHIFT.replace('sys.exit("Usage: shift KEY")', refusal))
    assert (found, told in message) == (status, True), message


def test_a_crash_matches_only_the_references_own_exception(tmp_path):
    checks = [compare("status", inputs=[["x"], [1]]), compare("numbers", inputs=[["x"], [1]])]
    course = SmallCourse(tmp_path, checks, {"a.py": "print(int(input()))"})
    assert course.statuses({"b.py": "print(float(input()))"}) == ["passed", "error"]
    wrong = course.mark({"b.py": "print({'1': 1}[input()])"}).criteria[0]
    assert (wrong.status, "uncaught ValueError" in wrong.message) == ("failed", True)


COPY = """
import sys
rows = [line.strip().split(",") for line in open(sys.argv[1])]
with open("out.csv", "w") as out:
    for a, b in rows:
        out.write(f"{b},{a}\\n")
"""


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('f"{b},{a}\\n"', "f'\"{b}\",{a}\\r\\n'", ""),
        ('"out.csv"', '"OUT.CSV"', ""),
        ('"w"', '"a"', 'line 1 of the file out.csv should be "2,1", but it is "old"'),
        ("in rows", "in rows[:1]", "but the file ends before it"),
        ('"out.csv"', '"after.csv"', "should write the file out.csv. It wrote after.csv."),
    ],
)
def test_text_files_agree_whatever_their_line_ends(tmp_path, old, new, told):
    game = {"args": "in.csv", "files": {"in.csv": "1,2\n3,4\n", "out.csv": "old\n"}}
    course = SmallCourse(tmp_path, [compare("files", names="*.csv", inputs=[game])], {"a.py": COPY})
    status, message = judged(course, COPY.replace(old, new))
    assert (status, told in message) == ("failed" if told else "passed", True), message


def test_binary_files_agree_byte_for_byte_and_pictures_pixel_for_pixel(tmp_path):
    def writes(*files):
        return "\n".join(f"open('{n}.bin', 'wb').write({d!r})" for n, d in enumerate(files))

    def png(colour, level):
        Image.new("RGB", (9, 9), colour).save(saved := io.BytesIO(), "PNG", compress_level=level)
        return saved.getvalue()

    checks = [compare("files", names="?.bin"), compare("files", names="0.bin", content=False)]
    course = SmallCourse(tmp_path, checks, {"a.py": writes(b"\0\1\n", png("red", 9))})
    for files, told in [
        ((b"\0\1\n", png("red", 0)), ""),
        ((b"\0\2\n", png("red", 9)), "byte 1 of the file 0.bin, counted from 0, should be 0x01"),
        ((b"\0\1\n", png("blue", 9)), "some of its pixels are wrong"),
        ((b"\0\1\n", png("red", 9), b""), "wrote 2.bin, which it should not"),
    ]:
        exact, any_content = course.mark({"b.py": writes(*files)}).criteria
        assert (exact.status, any_content.status) == ("failed" if told else "passed", "passed")
        assert told in exact.message


ROWS = "for i in range(1, n + 1): print(' ' * (n - i) + '#' * i)\n"
PYRAMID = f"n = int(input('Height: '))\nprint('Your pyramid of', n)\n{ROWS}print('Done')"


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (
            f"print('####\\nHi')\nn = int(input('How tall?\\n'))\n{ROWS}print('\\n####\\nBye')",
            "",
        ),
        (f"input('Your name? ')\nn = int(input('Rows? '))\n{ROWS}input('Press Enter')", ""),
        (PYRAMID.replace("n - i", "n - i + 1"), "Only the spaces differ"),
        (PYRAMID.replace("n + 1", "n + 2"), 'the line "##", which should not be there'),
        (PYRAMID.replace("n + 1", "n"), 'line 1 of the result should be "#"'),
    ],
)
def test_a_drawing_agrees_under_any_prompt_or_banner(tmp_path, source, told):
    course = SmallCourse(tmp_path, [compare("lines", inputs=[[1], [3], [4]])], {"a.py": PYRAMID})
    status, message = judged(course, source)
    assert (status, told in message) == ("failed" if told else "passed", True), message


def test_a_wrong_drawing_fails_only_the_first_criterion_that_sees_it(tmp_path):
    checks = [compare("lines", inputs=[[2], [3]]), compare("lines", inputs=[[9], [4]])]
    course = SmallCourse(tmp_path, checks, {"a.py": PYRAMID})
    assert course.statuses({"b.py": PYRAMID.replace("n - i", "0")}) == ["failed", "review"]


def test_a_verse_may_be_added_but_not_run_into_another(tmp_path):
    course = SmallCourse(tmp_path, [compare("lines")], {"a.py": r"print('One cat\n\nThe end')"})
    assert judged(course, r"print('One cat\n\nMy own goat\n\nThe end')")[0] == "passed"
    assert judged(course, r"print('One cat\nThe end')") == (
        "failed",
        'At the start, a blank line should come before "The end".',
    )


TALLY = """
import sys
words = sys.stdin.read().split()
for w in sorted(set(words)): print(words.count(w), w)
"""


@pytest.mark.parametrize(
    ("order", "source", "status"),
    [
        ("same", f"{TALLY}print('That is all')", "passed"),
        ("same", TALLY.replace("sorted(set(words))", "dict.fromkeys(words)"), "failed"),
        ("any", TALLY.replace("sorted(set(words))", "dict.fromkeys(words)"), "passed"),
        ("any", TALLY.replace("set(words)", "words"), "failed"),
    ],
)
def test_a_table_of_piped_data_agrees_in_order_or_in_any(tmp_path, order, source, status):
    games = [{"typed": "pear\nfig\npear\n"}, {"typed": "yam\nbean\nkale\n"}]
    course = SmallCourse(tmp_path, [compare("lines", inputs=games, order=order)], {"a.py": TALLY})
    assert judged(course, source)[0] == status


def test_a_tolerance_can_be_relative(tmp_path):
    check = compare("numbers", inputs=[[-9], [0], [30]], tolerance="0.1%")
    course = SmallCourse(tmp_path, [check], {"a.py": "print(3.14159 * 10.0 ** int(input()))"})
    java_style = "print(f'3.1416E{int(input())}')"
    assert judged(course, java_style)[0] == "passed"
    assert judged(course, "print(round(3.14159 * 10.0 ** int(input()), 4))")[0] == "failed"


def test_the_rubric_sets_the_date_and_a_game_can_set_another(tmp_path):
    check = compare("text", inputs=[[], {"today": "2000-01-01"}])
    source = "import datetime\nprint(datetime.date.today())"
    course = SmallCourse(tmp_path, [check], {"a.py": source}, today="2024-02-29")
    assert judged(course, "print('2024-02-29')")[1].startswith(
        'With the date 2000-01-01, your program should show "2000-01-01"'
    )


@pytest.mark.slow
def test_a_rubric_can_allow_a_longer_turn(tmp_path):
    slow = "import os\nwhile sum(os.times()[:2]) < 2.3: pass\nprint('done')"
    course = SmallCourse(tmp_path, [compare("text")], {"a.py": "print('done')"}, turn_seconds=20)
    assert judged(course, slow)[0] == "passed"


@pytest.mark.parametrize(
    ("game", "keys", "cause"),
    [
        ({"arg": [1]}, {}, "a game has no key 'arg'. Did you mean 'args'"),
        ({"args": [True]}, {}, "put quotes round true"),
        ({"args": "'a"}, {}, "cannot be split"),
        ({"files": {"../a": "b"}}, {}, "'../a' cannot name a file"),
        ({"files": ["a"]}, {}, "'files' should be a set of"),
        ({"today": "3/4/2020"}, {}, "Write it as in 2024-02-29"),
        ([], {"turn_seconds": 600}, "less than or equal to 60"),
    ],
)
def test_a_mistake_in_a_game_is_told_at_its_line(tmp_path, game, keys, cause):
    with pytest.raises(GraderError, match=rf"rubric.yaml:\d+: .*{cause}"):
        _ = SmallCourse(
            tmp_path, [compare("status", inputs=[game])], {"a.py": ""}, **keys
        ).assignment
