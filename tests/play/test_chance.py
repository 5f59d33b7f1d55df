from hypothesis import given
from hypothesis import strategies as st

from grader import Draw
from grader.play.chance import RAW_RANGE
from grader.play.script import Script, Step

draws = st.integers(1, 10_000).flatmap(
    lambda of: st.builds(Draw, st.integers(0, of - 1), st.just(of))
)
tapes = st.lists(draws, max_size=5).map(tuple)
steps = st.builds(Step, st.none() | st.text(), st.none() | tapes)


@given(draws)
def test_remainder_and_scaling_agree(draw):
    assert 0 <= draw.raw < RAW_RANGE
    assert draw.raw % draw.of == draw.index
    assert draw.raw * draw.of // RAW_RANGE == draw.index
    assert int(draw.fraction * draw.of) == draw.index


@given(st.builds(Script, st.integers(), tapes, st.lists(steps, max_size=5).map(tuple)))
def test_a_script_survives_its_code(script):
    assert Script.from_code(script.to_code()) == script


def test_a_seed_gives_the_same_chance_in_every_language(submit):
    programs = {
        "a.py": "import random\nfor _ in range(9): print(random.randrange(100))",
        "a.c": '#include <stdlib.h>\nmain() { for (int i = 0; i < 9; i++) printf("%d\\n", (int)(drand48() * 100)); }',  # noqa: E501
        "A.java": "class A { public static void main(String[] a) { for (int i = 0; i < 9; i++) System.out.println((int)(Math.random() * 100)); } }",  # noqa: E501
    }
    python, c, java = (submit({n: text}).start(seed=7).last.lines for n, text in programs.items())
    assert python == c == java
    assert len(set(python)) > 5
