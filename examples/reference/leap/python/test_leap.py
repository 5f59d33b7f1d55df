import pytest
from leap import days_in, is_leap


def test_centuries() -> None:
    assert is_leap(2000)
    assert not is_leap(1900)


def test_there_is_no_year_zero() -> None:
    with pytest.raises(ValueError):
        days_in(0)
