def is_leap(year: int) -> bool:
    return year % 4 == 0 and year % 100 != 0


def days_in(year: int) -> int:
    if year < 1:
        raise ValueError(year)
    return 366 if is_leap(year) else 365
