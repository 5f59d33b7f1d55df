from hypothesis import given
from hypothesis import strategies as st

from grader import shrink


def third_one(moves):
    ones = [place for place, move in enumerate(moves, 1) if move]
    return ones[2] if len(ones) > 2 else None


@given(st.lists(st.integers(0, 1), max_size=60).filter(third_one), st.integers(0, 20))
def test_the_result_still_fails_and_the_budget_holds(moves, budget):
    tried = []
    found = shrink(
        moves, lambda shorter: tried.append(shorter) or third_one(shorter), budget=budget
    )
    assert third_one(found)
    assert len(tried) <= budget


def test_moves_that_do_not_matter_are_dropped():
    assert shrink([0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0], third_one) == [1, 1, 1]
