"""compare.calls across C, C++, Java and Python."""

import subprocess

import pytest

pytestmark = pytest.mark.slow

REFERENCE = """
def count_of(marks, x): return marks.count(x)
def double_all(marks): marks[:] = [2 * mark for mark in marks]
def shout(text): return text.upper()
def grid_mean(grid): return sum(map(sum, grid)) / len(grid) / len(grid[0])
def is_digit(letter): return letter.isdigit()
def longest(words): return max(words, key=len)
def light(n): return ["RED", "GREEN"][n]
"""
CHECKS = (
    "compare.calls {function: count_of, generate: [{list: {from: 0, to: 5}}, {from: 0, to: 5}]}",
    "compare.calls {function: double_all, arguments: [[[1, 2]], [[]]]}",
    "compare.calls {function: shout, arguments: ['a \"b\"']}",
    "compare.calls {function: grid_mean, arguments: [[[[1, 2, 4], [0, 0, 0]]]]}",
    "compare.calls {function: is_digit, arguments: ['7', x]}",
    "compare.calls {function: longest, arguments: [[[to, three]]]}",
    "compare.calls {function: light, arguments: [0, 1]}",
)
RIGHT = {
    "c": """
        #include <ctype.h>
        #include <stdio.h>
        #include <string.h>
        #define size 10
        typedef long long big;
        typedef enum { RED, GREEN } Light;
        int count_of(const int *a, int x, int n) {
            int c = 0;
            while (n--) c += a[n] == x;
            return c;
        }
        void double_all(size_t len, big a[]) { while (len--) a[len] *= 2; }
        char *shout(char *s) {
            static char loud[99];
            for (int i = 0; (loud[i] = toupper(s[i])); i++) continue;
            return loud;
        }
        float grid_mean(int rows, int cols, int g[][size]) {
            float sum = 0;
            for (int i = 0; i < rows * cols; i++) sum += g[i / cols][i % cols];
            return sum / rows / cols;
        }
        int is_digit(char c) { return isdigit(c); }
        char *longest(char *words[], int n) { return words[strlen(words[1]) > strlen(words[0])]; }
        Light light(int n) { return n ? GREEN : RED; }
        int main(void) { int n; scanf("%d", &n); }
    """,
    "cpp": """
        #include <string>
        #include <vector>
        using namespace std;
        enum class Light { RED, GREEN };
        template <typename T> int countOf(const vector<T> &a, T x) {
            int c = 0;
            for (T each : a) c += each == x;
            return c;
        }
        void double_all(std::vector<int> &a, int by = 2) { for (int &x : a) x *= 2; }
        namespace text { string shout(string s) { for (char &c : s) c = toupper(c); return s; } }
        double grid_mean(vector<vector<int>> g) {
            double sum = 0;
            for (auto &row : g) for (int x : row) sum += x;
            return sum / g.size() / g[0].size();
        }
        bool is_digit(char c) { return isdigit(c); }
        string longest(string w[], int n) { return w[w[1].size() > w[0].size()]; }
        Light light(int n) { return n ? Light::GREEN : Light::RED; }
    """,
    "java": """
        import java.util.*;
        public class Main {
            enum Light { RED, GREEN }
            static Scanner in = new Scanner(System.in);
            static int countOf(List<Integer> a, int x) {
                int c = 0;
                for (int each : a) if (each == x) c += 1;
                return c;
            }
            private static void doubleAll(long[] a) {
                for (int i = 0; i < a.length; i++) a[i] *= 2;
            }
            String shout(String s) { return s.toUpperCase(); }
            static float gridMean(int[][] g) {
                float sum = 0;
                for (int[] row : g) for (int x : row) sum += x;
                return sum / g.length / g[0].length;
            }
            static boolean isDigit(char c) { return Character.isDigit(c); }
            static String longest(String... w) { return w[w[1].length() > w[0].length() ? 1 : 0]; }
            static Light light(int n) { return Light.values()[n]; }
            public static void main(String[] a) { in.nextInt(); }
        }
    """,
}
CALLS = {
    "c": ["int a[] = {0}; count_of(a, 0, 1)", "long long a[] = {1, 2}; double_all(2, a)"],
    "cpp": ["vector<int> a = {0}; countOf(a, 0)", "std::vector<int> a = {1, 2}; double_all(a)"],
    "java": [
        "Main.countOf(new ArrayList<>(Arrays.asList(0)), 0)",
        "Main.doubleAll(new long[] {1L, 2L})",
    ],
}


@pytest.mark.parametrize("language", RIGHT)
def test_a_python_reference_marks_every_language(course, language):
    course.set(REFERENCE, *CHECKS)
    assert course.told(RIGHT[language], language) == ["passed"] * len(CHECKS)
    wrong = RIGHT[language].replace("c += ", "c -= ").replace("*= 2", "*= 3")
    checks = course.checks(wrong, language)
    assert [check.status for check in checks] == ["failed"] * 2 + ["passed"] * 5
    for check, call in zip(checks, CALLS[language], strict=False):
        written = check.evidence[0].turns[0].typed
        assert written.translate(dict.fromkeys(b"0123456789")) == call.translate(
            dict.fromkeys(b"0123456789")
        )


@pytest.mark.parametrize("language", RIGHT)
def test_a_reference_in_any_language_marks_python(course, language):
    course.set(RIGHT[language], *CHECKS[:4], *CHECKS[5:], language=language)
    assert course.told(REFERENCE, "python") == ["passed"] * 6


def test_the_call_that_is_shown_compiles_as_c(course, tmp_path):
    course.set(REFERENCE, *CHECKS)
    wrong = RIGHT["c"].replace("return ", "return 1 + ").replace("*= 2", "*= 3")
    calls = [c.evidence[0].turns[0].typed for c in course.checks(wrong, "c") if c.evidence]
    assert len(calls) >= 6
    pasted = wrong + "void pasted(void) {" + "".join(f"{{ {call}; }}" for call in calls) + "}"
    (tmp_path / "pasted.c").write_text(pasted)
    subprocess.run(["gcc", "-Werror", "-fsyntax-only", tmp_path / "pasted.c"], check=True)


def test_c_pointers_unset_memory_and_what_needs_a_driver(course):
    reference = """
        void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
        int total(int a[], int n) { int sum = 0; while (n--) sum += a[n]; return sum; }
        int abs(int n) { return n < 0 ? -n : n; }
        int first(int a[], int n) { return a[0]; }
    """
    course.set(
        reference,
        "compare.calls {function: swap, arguments: [[1, 2]]}",
        *(
            f"compare.calls {{function: {name}, arguments: [[[1, 2]]]}}"
            for name in ("total", "first")
        ),
        "compare.calls {function: abs, arguments: [-1]}",
        language="c",
    )
    wrong = reference.replace("*b = t", "*b = *a").replace("sum = 0", "sum").replace("-n :", "n :")
    swap, total, first, own_abs = course.told(wrong.replace("int first", "int *first"))
    assert swap.endswith(
        "swap(&a, &b)` left its second argument as it was, but should change it to 1."
    )
    assert total.startswith("failed") and "before it is given a value" in total
    assert first.startswith("review") and "cannot read a `int*`" in first
    assert own_abs == "failed: `abs(-1)` returned -1, but should return 1."


@pytest.mark.parametrize(
    ("language", "program", "signature"),
    [
        ("c", "int shout(int n) { return n; } int countof(void) { return 0; }", "int shout(int n)"),
        ("java", "class Main { void shout(int n) {} void countof() {} }", "shout(int)"),
    ],
)
def test_near_misses_are_named(course, language, program, signature):
    name, parameters = course.set(REFERENCE, CHECKS[0], CHECKS[2]).told(program, language)
    assert name.endswith("You have `countof`: rename it.")
    assert parameters.startswith(f"failed: Your `{signature}` cannot be called with")


def test_the_students_compile_error_is_theirs(course):
    result = course.set(REFERENCE, CHECKS[6]).mark("int light(int n) { return n }", "c")
    assert result.criteria[0].status == "failed"
    assert "main.c:1" in result.criteria[0].message
