def is_leap(year):
    """Whether the year has a 29 February."""


def days_in(year):
    """How many days the year has."""
