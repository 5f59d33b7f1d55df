import pytest
from leap import days_in, is_leap


@pytest.mark.parametrize(("year", "right"), [(2023, False), (2024, True), (2026, False)])
def test_leap_ordinary(year: int, right: bool) -> None:
    """Every fourth year is a leap year."""
    assert is_leap(year) == right


def test_centuries() -> None:
    assert [year for year in range(1500, 2500, 100) if is_leap(year)] == [1600, 2000, 2400]


def test_days_in_a_year() -> None:
    assert days_in(1) == 365
    assert days_in(2024) == 366


def test_days_before_year_one() -> None:
    with pytest.raises(ValueError):
        days_in(0)
