import pytest

from grader.checks import source as checks
from tests.source.support import lines_found, verdict


@pytest.mark.parametrize(
    "construct, name, using, lookalike",
    [
        ("loop", "a.py", "a = [b for b in c]", "print('for a in b: while')"),
        ("for", "A.java", "for (int a : b) go();", "while (a) go();"),
        ("while", "a.c", "void f() { while (a) b(); }", "void f() { do b(); while (a); }"),
        ("do-while", "a.pde", "do { a(); } while (b);", "while (b) { a(); }"),
        ("nested-loop", "a.py", "while a:\n for b in c: d()", "while a: b()\nwhile c: d()"),
        ("if", "a.c", "int a = b ? 1 : 2;", "// if (a) b();"),
        ("switch", "A.java", "switch (a) { case 1: b(); }", "if (a) b();"),
        ("break", "a.pde", "while (a) break;", "while (a) switch (b) { case 1: break; }"),
        ("continue", "a.py", "while a: continue", "while a: break"),
        ("goto", "a.c", "void f() { a: goto a; }", "void go_to() { }"),
        ("array", "A.java", "int[] a;", "void main(String[] args) { }"),
        ("array", "a.cpp", "std::vector<int> a;", "int main(int argc, char *argv[]) { }"),
        ("class", "a.c", "struct A { int b; };", "int structure;"),
        ("try", "a.py", "try: a()\nexcept: b()", "retry()"),
        ("recursion", "a.py", "def a(): b()\ndef b(): a()", "def a(): other.a()\ndef b(): a()"),
        ("recursion", "a.pde", "void a() { a(); }", "void a() { a(1); } void a(int n) { }"),
        ("global-variable", "a.c", "int a;", "const int A = 1; int f(void); void g() { int b; }"),
        ("global-variable", "A.java", "class A { static int a; }", "class A { int a; }"),
        ("global-variable", "a.py", "def f():\n global a", "LIMIT = 3"),
    ],
)
def test_a_construct_is_told_from_its_lookalike(construct, name, using, lookalike):
    assert verdict(checks.uses, {name: using}, construct=construct) == "passed"
    assert verdict(checks.avoids, {name: using}, construct=construct) == "failed"
    assert verdict(checks.uses, {name: lookalike}, construct=construct) == "failed"
    assert verdict(checks.avoids, {name: lookalike}, construct=construct) == "passed"


def test_calls_are_matched_by_the_end_of_their_name():
    java = {"A.java": "// sort(a);\ndouble a = java.lang.Math.sqrt(2);\nint b = resort(1);"}
    assert verdict(checks.calls, java, any_of=["pow", "Math.sqrt"]) == "passed"
    assert verdict(checks.calls, java, any_of=["sort", "Maths.sqrt"]) == "failed"
    cpp = {"a.cpp": "void f() {\nstd::sort(a, b);\n}"}
    assert lines_found(checks.never_calls, cpp, any_of=["sort"]) == [2]


def test_the_students_own_function_is_not_the_forbidden_one():
    files = {"a.py": "def max(a, b):\n    return a\nmax(1, 2)"}
    assert verdict(checks.never_calls, files, any_of=["max"]) == "passed"
