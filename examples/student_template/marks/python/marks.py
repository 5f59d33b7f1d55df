def median(marks):
    """The middle mark, or the mean of the middle two."""


def add_bonus(marks, bonus):
    """Raise each mark in the list, to at most 100."""


class Tally:
    """Counts marks from 0 to `most`."""
