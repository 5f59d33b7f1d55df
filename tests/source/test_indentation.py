import random
import re

import pytest

from grader.checks.source import consistent_indentation
from tests.source.support import lines_found, verdict

TIDY = """int play(int secret) {
    int tries = 0;
    while (tries < 9) {
        int guess = ask("a long question",
  secret);
// a comment at the margin
        if (guess < secret)
            say(1);
        else if (guess > secret) {
            say(2);
            say(3);
        } else
            return tries;
        switch (guess) {
        case 1:
            say(4);
            break;
        default: say(5);
        }
        switch (guess) {
            case 2: {
                say(6);
            }
            break;
        }
        tries++;
    }
    return 0;
}
"""


def reindented(change):
    return re.sub(r"(?m)^(?:    )+", lambda found: change(len(found[0]) // 4), TIDY)


def braces_on_their_own_lines(before_brace):
    return re.sub(r"(?m)^( *)(.*) \{$", rf"\1\2\n\1{before_brace}{{", TIDY)


_chance = random.Random(1)
STYLES = {
    "four": TIDY,
    "one": reindented(lambda depth: " " * depth),
    "tabs": reindented(lambda depth: "\t" * depth),
    "tabs of eight": reindented(lambda depth: "\t" * (depth // 2) + "    " * (depth % 2)),
    "tabs or spaces": reindented(lambda depth: _chance.choice(["\t", "    "]) * depth),
    "growing": reindented(lambda depth: " " * depth * depth),
    "allman": braces_on_their_own_lines(""),
    "whitesmiths": braces_on_their_own_lines("    "),
    "gnu": braces_on_their_own_lines("  "),
    "if under else": TIDY.replace("else if", "else\n        if"),
    "crlf": TIDY.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["a.c", "a.cpp", "a.pde", "A.java"])
def test_any_consistent_style_has_not_one_slip(name, style):
    text = f"class A {{\n{STYLES[style]}}}" if name == "A.java" else STYLES[style]
    assert verdict(consistent_indentation, {name: text}, most_percent=0) == "passed"


def test_the_odd_slip_is_forgiven_but_can_be_pointed_to():
    slipped = {"a.c": TIDY.replace("        tries++", "tries++").replace(" say(3)", "     say(3)")}
    assert verdict(consistent_indentation, slipped) == "passed"
    assert lines_found(consistent_indentation, slipped, most_percent=0) == [11, 26]


def test_one_misplaced_header_is_one_slip():
    slipped = {"a.c": TIDY.replace("    while", "            while")}
    assert lines_found(consistent_indentation, slipped, most_percent=0) == [3]


def test_none_and_chaos_fail():
    chance = random.Random(2)
    for change in (lambda _: "", lambda _: "  ", lambda _: " " * chance.randrange(12)):
        assert verdict(consistent_indentation, {"a.c": reindented(change)}) == "failed"


def test_a_function_body_at_the_margin_is_borderline():
    body = "int main() {\n" + "go();\nif (a) {\n    go();\n    go();\n}\n" * 4 + "}"
    assert verdict(consistent_indentation, {"a.c": body}) == "review"


@pytest.mark.parametrize(
    "text, expected",
    [
        ("if a:\n b()\nif c:\n\t\td()\n", "passed"),
        ("if a:\n\tb()\n        print 'c'\n", "passed"),
        ("if a:\n    b()\n  c()\n", "review"),
        ("if a:\n  b()\nelif c:\n     d()\nelse:\n       e()\n", "review"),
        ("if a:\n  b()\n" * 5 + "if c:\n   d()\nelse:\n    e()\n", "passed"),
        ("if a:\nb()\nwhile c:\nd()\n", "failed"),
    ],
)
def test_python(text, expected):
    assert verdict(consistent_indentation, {"a.py": text}) == expected
