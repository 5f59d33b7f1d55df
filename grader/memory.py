"""Tunes the garbage collector for the grader's own processes."""

import gc


def collect_less_often() -> None:
    """What is loaded by now lives to the end, and most of a marking lives until that ends."""
    gc.freeze()
    gc.set_threshold(50_000)
