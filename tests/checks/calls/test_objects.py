"""compare.objects, with one Python reference for every language."""

import pytest

REFERENCE = """
class Jar:
    def __init__(self, capacity=12):
        if capacity < 0:
            raise ValueError
        self.capacity, self._size = capacity, 0
    @property
    def size(self): return self._size
    def deposit(self, n):
        if self._size + n > self.capacity:
            raise ValueError
        self._size += n
    def holds_more(self, other): return self.size > other.size
    def __str__(self): return "o" * self._size
"""
CHECKS = (
    "compare.objects {class: Jar, arguments: [5], steps: [[deposit, 2], size, str, "
    "[holds_more, {new: Jar, arguments: [3]}]]}",
    "compare.objects {class: Jar, arguments: [-1, 5], steps: [[deposit, 6], size]}",
    "compare.objects {class: Jar, generate: [{from: 30, to: 40}], calls: 10, "
    "generate_steps: [[deposit, {from: 0, to: 2}], size], steps: [size]}",
)
RIGHT = {
    "python": """
        class Jar(object):
            def __init__(jar, most):
                if most < 0: raise ValueError("no")
                jar.size, jar.most = 0, most
            def deposit(jar, n):
                if n > jar.most - jar.size: raise ValueError("full")
                jar.size += n
                return jar
            def holds_more(jar, other): return jar.size > other.size
            def __repr__(jar): return "".join(["o"] * jar.size)
    """,
    "java": {
        "src/kitchen/Jar.java": """
            package kitchen;
            public class Jar {
                private int most, size;
                public Jar(int most) {
                    if (most < 0) throw new IllegalArgumentException();
                    this.most = most;
                }
                public int getSize() { return size; }
                public void deposit(int n) {
                    if (size + n > most) throw new IllegalArgumentException();
                    size += n;
                }
                boolean holdsMore(Jar other) { return size > other.size; }
                public String toString() { return "o".repeat(size); }
            }
        """,
        "src/Hello.java": "class Hello { public static void main(String[] a) {} }",
    },
    "cpp": {
        "jar.h": """
            #include <iostream>
            class Jar {
                int most, count;
              public:
                Jar(int most = 12);
                int size() const { return count; }
                void deposit(int n);
                bool holdsMore(const Jar &other) const { return count > other.count; }
                friend std::ostream &operator<<(std::ostream &out, const Jar &jar);
            };
        """,
        "jar.cpp": """
            #include "jar.h"
            #include <stdexcept>
            using namespace std;
            Jar::Jar(int m) : most(m), count(0) { if (m < 0) throw invalid_argument("no"); }
            void Jar::deposit(int n) {
                if (count + n > most) throw out_of_range("full");
                count += n;
            }
            ostream &operator<<(ostream &out, const Jar &j) { return out << string(j.count, 'o'); }
        """,
        "main.cpp": '#include "jar.h"\nint main() { int n; std::cin >> n; Jar jar(n); }',
    },
    "c": """
        #include <stdlib.h>
        #include <string.h>
        typedef struct { int most, size; } Jar;
        Jar *jar_new(int most) { Jar *j = calloc(1, sizeof *j); j->most = most; return j; }
        void jar_deposit(Jar *jar, int n) { jar->size += n; }
        int jar_holds_more(const Jar *jar, Jar other) { return jar->size > other.size; }
        char *jar_to_string(Jar *jar) { return memset(calloc(99, 1), 'o', jar->size); }
    """,
}
FIRST_LINES = {
    "python": ["jar = Jar(5)", "jar.deposit(2)", "jar.size"],
    "java": ["Jar jar = new Jar(5)", "jar.deposit(2)", "jar.getSize()"],
    "cpp": ["Jar jar(5)", "jar.deposit(2)", "jar.size()"],
    "c": ["Jar *jar = jar_new(5)", "jar_deposit(jar, 2)", "jar->size"],
}


@pytest.mark.parametrize("language", RIGHT)
def test_a_class_in_any_language_is_marked_step_by_step(course, language):
    course.set(REFERENCE, *CHECKS)
    right = RIGHT[language]
    refusal = "review" if language == "c" else "passed"  # C has no exceptions
    told = course.told(right, language)
    assert [each.partition(":")[0] for each in told] == ["passed", refusal, "passed"], told
    if isinstance(right, dict):
        wrong = {name: text.replace("+= n", "+= n / 2") for name, text in right.items()}
    else:
        wrong = right.replace("+= n", "+= n // 2" if language == "python" else "+= n / 2")
    listed, _, generated = course.checks(wrong, language)
    assert [turn.typed for turn in listed.evidence[0].turns] == FIRST_LINES[language]
    assert listed.message.endswith(("is 1, but should be 2.", "returned 1, but should return 2."))
    assert len(generated.evidence[0].turns) == 3


def test_a_method_in_place_of_a_property_is_named(course):
    told = course.set(REFERENCE, CHECKS[0]).told(REFERENCE.replace("@property", ""))
    assert told == ["failed: `size` should be an attribute or property, not a method."]


def test_a_list_that_all_objects_share_is_found(course):
    bag = "class Bag:\n    {}\n    def add(self, x): self.items.append(x); return len(self.items)"
    check = "compare.objects {class: Bag, generate_steps: [[add, 1]], calls: 3}"
    course.set(bag.format("def __init__(self): self.items = []"), check)
    assert "kept from earlier calls" in course.told(bag.format("items = []"))[0]


def test_a_returned_object_is_compared_by_its_fields_or_its_text(course):
    def point(field, text, sign="+"):
        return (
            f"class Point:\n    def __init__(self, x): self.{field} = x\n    {text}\n"
            f"    def moved(self, by): return Point(self.{field} {sign} by)"
        )

    text = "def __str__(self): return f'({[*vars(self).values()][0]})'"
    check = "compare.objects {class: Point, arguments: [1], steps: [[moved, 2]]}"
    course.set(point("x", text), check)
    ways = [point("x", ""), point("_x", text), point("_x", ""), point("x", text, "-")]
    assert [course.checks(way)[0].status for way in ways] == ["passed"] * 2 + ["review", "failed"]
