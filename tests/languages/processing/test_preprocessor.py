import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.languages.base import SourceFile
from grader.languages.java.lexing import bare_code
from grader.languages.processing.preprocessor import functions, to_java, translate

FRAGMENTS = [
    *("color", "int", "float", "void", "public", "class", "import", "new", "else", "x", "é"),
    *("#FF00aa", "#12", "1.5", ".5", "1e3", "2f", "0x1e3", "a.b", "size(1,2)", "draw()", "@A"),
    *"(){}[];,.=<>\"'\\",
    *("//", "/*", "*/", '"""', " ", " ", "\n", "\t"),
]
soup = st.lists(st.sampled_from(FRAGMENTS), max_size=60).map("".join) | st.text()
prose = soup.map(lambda text: re.sub(r"[\"\\\n*]", "", text))


def tab(text, name="Game.pde"):
    return SourceFile(name, text, "processing")


@pytest.mark.parametrize(
    ("sketch", "java"),
    [
        ("color c = #ff0000;", "int c = 0xFFff0000;"),
        (
            "color[] cs = {color(1), (color) x, #80FF0000};",
            "int[] cs = {color(1), (int) x, 0x80FF0000};",
        ),
        (
            "x = int (s) + float(s) + (int)(y);",
            "x = PApplet.parseInt (s) + PApplet.parseFloat(s) + (int)(y);",
        ),
        ("f(1.5, .5, 2., 1e3, 1.5e-2);", "f(1.5f, .5f, 2.f, 1e3f, 1.5e-2f);"),
        ("void draw() {}", "public void draw() {}"),
        (
            "class A { A() {} String toString() {} }",
            "class A { A() {} public String toString() {} }",
        ),
        ("@Override\nvoid f() throws E {}", "public @Override\nvoid f() throws E {}"),
        ("static Map<A, B[]> f(color c)\n{}", "public static Map<A, B[]> f(int c)\n{}"),
        ("color pick() {}", "public int pick() {}"),
    ],
)
def test_the_dialect(sketch, java):
    assert to_java(sketch) == java


@pytest.mark.parametrize(
    "java",
    [
        "f(1.5f, 1.5d, 0x1e3, v1.x, a.color, 12, tint(3), point(1, 2));",
        "private void f() { if (a) {} else if (b) {} for (;;) {} while (c) {} }",
        "x = new Thing() {}; switch (k) { case 1: if (a) {} } try {} catch (E e) {}",
        "enum Size { BIG(1) {}, SMALL(2) {} }",
        "c = '\"'; d = '#'; s = \"\\\"#FF0000 1.5\";",
    ],
)
def test_java_is_left_alone(java):
    assert to_java(java) == java


@given(soup)
def test_no_line_moves(text):
    assert to_java(text).count("\n") == text.count("\n")


@given(soup)
def test_blanking_moves_nothing(text):
    code = bare_code(text)
    assert len(code) == len(text)
    assert all(
        now == was or (now == " " and was != "\n") for now, was in zip(code, text, strict=True)
    )


@given(prose)
def test_strings_and_comments_are_untouched(text):
    code = f's = "{text}"; /* {text} */ // {text}'
    assert to_java(code) == code


@given(st.lists(soup, min_size=1, max_size=3))
def test_every_line_maps_back_to_its_tab(texts):
    tabs = [tab(text, f"{index}.pde") for index, text in enumerate(texts)]
    translation = translate(tabs)
    lines = translation.java.split("\n")[:-1]
    placed = set(zip(translation.origins, lines, strict=True))
    for each in tabs:
        for number, line in enumerate(to_java(each.text).split("\n"), 1):
            assert ((each.name, number), line) in placed


@given(st.lists(st.sampled_from(["f", "g", "draw"])), st.sampled_from([" ", "\n", "/* { */"]))
def test_functions_are_found_whatever_the_spacing(names, gap):
    words = "int[] {} ( int a ) {{ if ( a > 0 ) {{ h ( ) ; }} }} class C {{ void m ( ) {{ }} }}"
    text = gap.join(word for name in names for word in words.format(name).split())
    assert [function.name for function in functions(text)] == names
