import pytest

from grader.languages.base import BuildFailure
from grader.play.program import CannotPlay


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("print 'a', 1", "a 1\n"),
        ("print'a',\nprint 'b'\nprint\nif 1: print 'c'; print 'd'", "a b\n\nc\nd\n"),
        ("print 'x'\nprint 'y'\nprint('%d up') % 3", "x\ny\n3 up\n"),
        ("import sys\nprint >>sys.stderr, 'a', 2\nprint 'b'", "a 2\nb\n"),
        ("n = 9\nn /= 4 / 2\nprint 7/2/2, 7/2.0, -7/2, n, (1 + 8) / 2 * 2", "1 3.5 -4 4 8\n"),
        ("from __future__ import division\nprint 7 / 2", "3.5\n"),
        ("print range(2) + map(abs, [-3]), round(2.5), 1 <> 2", "[0, 1, 3] 3.0 True\n"),
        ("try:\n\tint('x')\nexcept ValueError, e:\n\tprint 'no'\n        print 'é'", "no\né\n"),
        ("print cmp(1, 2), reduce(max, [1, 3]), long('4')", "-1 3 4\n"),
        ("def range(n): return 'own'\nprint range(1)", "own\n"),
    ],
)
def test_it_prints_what_python_2_would(submit, source, printed):
    assert submit({"a.py": source}).start().last.text == printed


def test_input_is_worked_out_and_raw_input_is_not(submit):
    program = submit({"a.py": "import ask\nprint ask.word(), input() * 2", "ask.py": ASK})
    assert program.play([4, 4]).last.lines == ["44 8"]


ASK = "def word():\n    return raw_input('? ') * 2"


def test_a_program_written_for_both_versions_runs_as_python_3(submit):
    source = "import sys\nif sys.version_info < (3,):\n    x = raw_input()\nprint(input() * 2)"
    assert submit({"a.py": source}).play([4]).last.lines == ["44"]


def test_one_print_without_brackets_is_a_slip(submit):
    with pytest.raises(BuildFailure) as caught:
        submit({"a.py": "print('a')\nprint('b')\nprint 'c'"})
    assert not caught.value.needs_person


def test_a_crash_names_the_students_line(submit):
    assert "a.py:3" in submit({"a.py": "print 'a'\n\nprint input()"}).play(["word"]).accident


def test_a_crash_that_python_2_might_not_have_had_goes_to_a_person(submit):
    with pytest.raises(CannotPlay, match=r"a\.py:1"):
        submit({"a.py": "print raw_input() > 3"}).play([4])


def test_what_cannot_be_rewritten_goes_to_a_person(submit):
    with pytest.raises(BuildFailure, match="Python 2") as caught:
        submit({"a.py": "print 'a'\nprint 017"})
    assert caught.value.needs_person
