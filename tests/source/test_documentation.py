import pytest

from grader.checks import source as checks
from tests.source.support import lines_found, objection, verdict


def java(members):
    return {"A.java": f"class A {{\npublic static void main(String[] a) {{ }}\n\n{members}\n}}"}


@pytest.mark.parametrize(
    "files",
    [
        java("// Deals a card.\nint card() { return 1; }"),
        java("/** Deals.\n * @return a card */\n\n@Deprecated\nint card() { return 1; }"),
        java("/** @return the next card */\nint card() { return 1; }"),
        java("int card() // deals a card\n{\nreturn 1;\n}"),
        java("int card()\n// deals a card\n{\nreturn 1;\n}"),
        java("int card() {\n// deals a card\nreturn 1;\n}"),
        java("int card() { return 1; } // deals"),
        java("int card() {\nreturn 1;\n}\n// the method above deals a card\n"),
        java("// input: none; output: a card;\nint card() { return 1; }"),
        java("// end the game\nvoid stop() { go(); }"),
        java("// tip for the dealer\nint tip() { return 1; }"),
        java("// 發牌\nint card() { return 1; }"),
        java("// Deals a card.\n// return 2;\nint card() { return 1; }"),
        java(
            "int t;\nA(int t) { go(); }\nint getT() { return t; }\nvoid setT(int v) { this.t = v; }"
            '\npublic String toString() { return "" + t; }\n// Deals.\nint card() { return 1; }'
        ),
        {"a.c": "int a;\n/* Deals. */\nint card(void);\nint main() {}\nint card(void) {return 1;}"},
        {"a.c": "int card(void); // deals\nint main() {}\nint card(void) { return 1; }"},
        {"a.c": "int main() {}\nint *card() { return 0; }", "a.h.c": "// Deals.\nint *card();"},
        {"a.cpp": "class H {\n// Adds a card.\nvoid add(int);\n};\nvoid H::add(int c) { t += c; }"},
        {"a.py": "a = 1\ndef card():\n    '''Deals.'''\n    def inner():\n        go()\n    go()"},
        {"a.py": "a = 1\ndef card():\n    # card = a random number\n    return 1"},
        {"a.py": "def main():\n    go()\n\n# Deals.\n@cache\ndef card():\n    return 1"},
        {"a.py": 'def main():\n    go()\n"""Deals."""\ndef card():\n    return 1'},
        {"a.py": "class A:\n    # Deals.\n    def card(self):\n        return go()"},
        {"a.py": "def card():  # deals\n    return 1"},
        {"a.pde": "void setup() {}\nvoid keyPressed() {a();}\n// The bar.\nvoid bar() {b();}"},
    ],
)
def test_every_reasonable_place_for_a_function_comment(files):
    assert verdict(checks.functions_are_commented, files) == "passed"


@pytest.mark.parametrize(
    "above",
    [
        "",
        "// System.out.println(total);",
        "/* int old(int a) {\n if (a > 1) {\n  a = a + 1;\n }\n return a;\n} */",
        "// ----------",
        "// TODO Auto-generated method stub",
        "/**\n * @param a\n * @return\n */",
        "int total; // the running total",
    ],
)
def test_what_is_no_function_comment(above):
    files = java(f"{above}\nint card(int a) {{\nreturn 1;\n}} // end of card")
    assert lines_found(checks.functions_are_commented, files) == [5 + above.count("\n")]
    assert verdict(checks.functions_are_commented, files) == "failed"


def test_commented_out_python_is_no_comment():
    files = {"a.py": "a = 1\n# print('the card', card)\n# total = total + 1\ndef card():\n    go()"}
    assert verdict(checks.functions_are_commented, files) == "failed"


def test_borderline_commenting_goes_to_a_person():
    four = "".join(f"// Does a part.\nvoid part{n}() {{ go(); }}\n" for n in range(4))
    one_missing = java(f"{four}void last() {{ go(); }}")
    assert verdict(checks.functions_are_commented, one_missing) == "review"
    assert verdict(checks.functions_are_commented, one_missing, most_missing=1) == "passed"
    listed = java("/* card(): deals one */\nint total;\nint card() { return 1; }")
    assert verdict(checks.functions_are_commented, listed) == "review"
    further_in = java("int card() {\nint c;\n// pick a card\nreturn 1;\n}")
    assert verdict(checks.functions_are_commented, further_in) == "review"
    heading = {"a.py": "# cards project\ndef card():\n    return 1"}
    assert verdict(checks.functions_are_commented, heading) == "review"
    signed = {"a.py": "# Jo Doe\n# CS 101\ndef card():\n    return 1"}
    assert verdict(checks.functions_are_commented, signed) == "review"
    own = {"a.py": "x = 1\n# Makes the assignment to x\ndef store():\n    return 1"}
    assert verdict(checks.functions_are_commented, own) == "passed"
    both = {"a.py": "# Jo Doe\n# Deals a card\ndef deal_card():\n    return 1"}
    assert verdict(checks.functions_are_commented, both) == "passed"


def test_no_functions_earn_no_marks_for_their_comments():
    assert verdict(checks.functions_are_commented, java("")) == "failed"


def test_the_note_on_what_a_comment_leaves_out():
    method = "\nint add(int total) { return total + 1; }"
    raised = objection(checks.comments_describe_functions, java(f"// Hits once more.{method}"))
    assert [f.message for f in raised.findings] == ["Say what goes in and what comes out."]
    assert str(raised).endswith("Look again at add (line 5).")
    whole = java(f"// Adds a card to total and returns the sum.{method}")
    assert verdict(checks.comments_describe_functions, whole) == "passed"


SKETCH = "int secret = 4;\nvoid setup() {\n  go();\n}\n"
NETBEANS = """/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 * and open the template in the editor.
 */
package a;
/**
 * %s
 * @author user
 */
class A { }"""


@pytest.mark.parametrize(
    "name, text, expected",
    [
        ("a.pde", "// Jo Doe\n" + SKETCH, "passed"),
        ("a.pde", "\ufeff/* guess my number */\n\n" + SKETCH, "passed"),
        ("a.pde", "// adivina el número\n// por ana\n" + SKETCH, "passed"),
        ("a.pde", "import javax.swing.*;\n// guessing game\n" + SKETCH, "passed"),
        ("a.py", '#!/usr/bin/env python\nimport os\n"""Guess a number."""\n\ngo()', "passed"),
        ("a.c", "#include <stdio.h>\nint main() {\n// Name: Jo\nreturn 0; }", "passed"),
        ("A.java", "class A\n{\n// This program plays hi-lo.\nint a; }", "passed"),
        ("A.java", NETBEANS % "Plays hi-lo.", "passed"),
        ("a.pde", "// the hidden value\n" + SKETCH, "review"),
        ("a.py", "import os\n# runs the game\ndef main():\n    go()", "review"),
        ("a.py", "# needed to pick a number\nimport random\n\ngo()", "review"),
        ("A.java", "/** Created by jo on 1/2/2020. */\nclass A { }", "review"),
        ("A.java", NETBEANS % "", "failed"),
        ("a.pde", SKETCH, "failed"),
        ("a.pde", "// global variables\n" + SKETCH, "failed"),
        ("a.pde", "// game state\n\n" + SKETCH, "failed"),
        ("a.pde", "// int secret = 5;\n\n" + SKETCH, "failed"),
        ("a.pde", "// Name:\n// Date: ____\n\n" + SKETCH, "failed"),
        ("a.pde", "// TODO: say what this program does\n\n" + SKETCH, "failed"),
        ("a.pde", SKETCH + "// draws the game\nvoid draw() {}", "failed"),
        ("a.py", "#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n\ngo()", "failed"),
        (
            "a.cpp",
            "// a.cpp : Defines the entry point for the console application.\n\nint a;",
            "failed",
        ),
    ],
)
def test_opening_comments(name, text, expected):
    assert verdict(checks.opening_comment, {name: text}) == expected


def test_the_supplied_tab_has_not_the_students_opening_comment():
    header = "// Written by A. Teacher\n\nint a;"
    assert verdict(checks.opening_comment, {"a.pde": SKETCH, "Input.pde": header}) == "failed"
    assert verdict(checks.opening_comment, {"a.pde": SKETCH, "Bar.pde": header}) == "review"


def test_only_real_comments_are_counted():
    text = '// Jo Doe\nint a; // the score\n// a = 2;\nchar *s = "// not one";'
    assert verdict(checks.has_comments, {"a.c": text}) == "passed"
    assert verdict(checks.has_comments, {"a.c": text}, at_least=3) == "failed"
