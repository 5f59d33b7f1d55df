import pytest

from grader.checks import source as checks
from tests.source.support import lines_found, objection, verdict

STRUCTURE = [
    checks.small_main,
    checks.several_functions,
    checks.functions_take_parameters,
    checks.functions_return_values,
]
JAVA = """class Game {
    public static void main(String[] args) {
        show(twice(card()));
    }

    static int card() {
        if (Math.random() > 2) {
            return 1;
        }
        return 4;
    }

    static int twice(int value) {
        return 2 * value;
    }

    static void show(int total) {
        System.out.println("Total: " + total);
    }
}
"""
PROGRAMS = {
    "Game.java": JAVA,
    "a.c": "card() { return 4; }\nchar *name(int n) { return 0; }\nvoid show(void) { puts(0); }\n"
    "main() { name(card()); show(); }",
    "a.cpp": "struct H { int t; void add(int &c); int &get() { return t; } };\n"
    "void H::add(int &c) { t += c; }\ntemplate <class T> void show(T t) { f(t); }\n"
    "int main() { H h; h.add(h.get()); show(h); }",
    "a.py": "def card():\n return 4\ndef twice(n):\n return 2*n\n@cache\ndef show():\n print 'a'\n"
    "twice(card())\nshow()",
    "a.pde": "color c = #FF00AA;\nint card() { return int(random(9)); }\n"
    "void bar(int n) { fill(#00ff00); }\nvoid keyPressed() { redraw(); }\n"
    "void draw() { bar(card()); }",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_divided_program_passes_in_every_language(name):
    assert [verdict(check, {name: PROGRAMS[name]}) for check in STRUCTURE] == ["passed"] * 4


@pytest.mark.parametrize(
    "right, wrong",
    [
        ("return 4;", "return 4"),
        ("return 1;\n        }", "return 1;"),
        ("return 4;\n    }", "return 4;"),
        ("return 4;\n    }", "return 4;\n    }}"),
        ('"Total: "', '"Total: '),
        ("class Game {", "class Game { /* never closed"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("    ", "\u00a0\u00a0"),
    ],
)
def test_code_that_does_not_compile_keeps_its_functions(right, wrong):
    files = {"Game.java": JAVA.replace(right, wrong)}
    assert [verdict(check, files) for check in STRUCTURE] == ["passed"] * 4


def test_forgotten_colons_hide_no_function():
    text = "def a(n)  # doubles\n    if n\n        return 2 * n\ndef b()\n    a(1)\nb()"
    assert verdict(checks.several_functions, {"a.py": text}, at_least=2) == "passed"
    assert verdict(checks.functions_return_values, {"a.py": text}) == "passed"


def test_garbled_code_goes_to_a_person_and_is_not_failed():
    swallowed = 'def a():\n  ""one"""\n  return 1\ndef b(n):\n  """two"""\n  return n\n'
    assert verdict(checks.several_functions, {"a.py": swallowed}, at_least=2) == "review"
    assert verdict(checks.several_functions, {"a.c": "int main() { if (a) { b();"}) == "review"


@pytest.mark.parametrize("size, expected", [(20, "passed"), (21, "review"), (29, "failed")])
@pytest.mark.parametrize(
    "name, frame, step",
    [
        ("a.c", "void go() { a(); }\nint main() {\n%s}", "go();\n"),
        ("a.py", "import os\nLIMIT = 3\ndef go():\n    a()\n    b()\n%s", "go()\n"),
        ("a.py", "def go():\n    a()\ndef main():\n%smain()", "    go()\n"),
        ("a.pde", "void go() { a(); }\nvoid setup() {}\nvoid draw() {\n%s}", "go();\n"),
    ],
)
def test_the_size_of_main(name, frame, step, size, expected):
    assert verdict(checks.small_main, {name: frame % (step * size)}) == expected


def test_a_main_that_does_everything_is_not_borderline():
    assert verdict(checks.small_main, {"a.py": "go()\n" * 21}) == "failed"


def test_declarations_are_free_and_a_run_of_prints_counts_once():
    text = "\nint main() {" + "int a = 0;" * 30 + 'puts("rule"); /* more */' * 30 + "go(); }"
    assert verdict(checks.small_main, {"a.c": text}, most_statements=2) == "passed"
    assert lines_found(checks.small_main, {"a.c": text}, most_statements=1) == [2]


def test_main_self_and_void_are_no_parameters_or_results():
    python = (
        "class A:\n def go(self):\n  print(1)\n  return None\ndef main(argv):\n return A().go()"
    )
    c = "void go(void) { puts(0); return; }\nint main(int argc, char **argv) { go(); return 0; }"
    for files in ({"a.py": python}, {"a.c": c}):
        assert verdict(checks.functions_take_parameters, files) == "failed"
        assert verdict(checks.functions_return_values, files) == "failed"


def test_empty_functions_do_not_count_and_uncalled_ones_are_doubtful():
    empty = {"a.py": "def a():\n    'Later.'\n    pass\na()"}
    assert verdict(checks.several_functions, empty, at_least=1) == "failed"
    uncalled = {"a.py": "def deal():\n    print(1)\n"}
    assert verdict(checks.several_functions, uncalled, at_least=1) == "review"


def test_a_textbook_keyboard_class_neither_earns_nor_costs():
    readers = "".join(
        f"static int read{t}(int a) {{ return 0; }}" for t in ("Int", "Double", "Char")
    )
    helper = {"Keyboard.java": f"class Keyboard {{ {readers} }}"}
    bare = {"A.java": "class A { public static void main(String[] a) { Keyboard.readInt(1); } }"}
    assert verdict(checks.functions_return_values, bare | helper) == "failed"
    commented = {"Game.java": JAVA.replace("    static", "    // Does its part.\n    static")}
    assert verdict(checks.functions_are_commented, commented | helper) == "passed"


def test_the_rubric_names_other_supplied_files():
    files = {"a.py": "import lib\nlib.go(1)", "course/Lib.py": "def go(n):\n    return n"}
    assert verdict(checks.functions_return_values, files) == "passed"
    raised = objection(checks.functions_return_values, files, supplied=["lib.*"])
    assert str(raised) == "The program has no functions with a return value; it needs at least 1."
