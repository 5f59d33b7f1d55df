"""Tells a fault from a correct program that uses its random draws in another way."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case
from grader.play.chance import Draw

Tape = tuple[Draw, ...]
Relabelling = Callable[[Case], Tape]

MOST_TAPES = 220  # enough for three dice


def _turned_round(case: Case) -> Tape:
    draws = iter(case.tape)
    turns = [list(itertools.islice(draws, reply.draws)) for reply in case.replies]
    return tuple(draw for turn in turns for draw in reversed(turn))


def _mirrored(tape: Tape) -> Tape:
    return tuple(Draw(draw.of - 1 - draw.index, draw.of) for draw in tape)


def _shifted(tape: Tape, step: int) -> Tape:
    return tuple(Draw((draw.index + step) % draw.of, draw.of) for draw in tape)


# Each keeps every outcome as likely as it was, so a program that agrees under one is right.
RELABELLINGS: tuple[Relabelling, ...] = (
    lambda case: _mirrored(case.tape),
    _turned_round,
    lambda case: _mirrored(_turned_round(case)),
    lambda case: _shifted(case.tape, 1),
    lambda case: _shifted(case.tape, -1),
    lambda case: _shifted(_mirrored(case.tape), 1),
    lambda case: _shifted(_mirrored(case.tape), -1),
)


def _draws(attempt: Attempt) -> list[int]:
    return [size for turn in attempt.game.turns for size in turn.draws]


def draws_more(attempt: Attempt, tape: Tape) -> bool:
    return len(_draws(attempt)) > len(tape)


def uses_chance(attempt: Attempt) -> bool:
    return bool(attempt.case.tape or _draws(attempt))


def every_tape(attempt: Attempt) -> list[Tape] | None:
    """All that chance could give the student's program in this game, if that is few enough."""
    sizes = _draws(attempt)
    if 0 in sizes:
        if not _draws_like_reference(attempt):
            return None
        sizes = [draw.of for draw in attempt.case.tape[: len(sizes)]]
    return list(_tapes(sizes)) if math.prod(sizes) <= MOST_TAPES else None


def tapes_for_last_draws(attempt: Attempt, index: int) -> list[Tape] | None:
    """Every way for the latest draws before a reply to fall, with the earlier ones kept."""
    if not _draws_like_reference(attempt):
        return None
    case = attempt.case
    counts = [reply.draws for reply in case.replies[: index + 1] if reply.draws]
    start, end = sum(counts[:-1]), sum(counts)
    sizes = [draw.of for draw in case.tape[start:end]]
    if math.prod(sizes) > MOST_TAPES:
        return []
    return [(*case.tape[:start], *tape, *case.tape[end:]) for tape in _tapes(sizes)]


def _tapes(sizes: Sequence[int]) -> Iterator[Tape]:
    return itertools.product(*([Draw(index, size) for index in range(size)] for size in sizes))


def _draws_like_reference(attempt: Attempt) -> bool:
    """As many draws in each turn, among as many outcomes where that can be seen."""
    counts = [len(turn.draws) for turn in attempt.game.turns]
    so_far = itertools.accumulate(reply.draws for reply in attempt.case.replies)
    return (
        all(sum(counts[: end + 1]) == n for end, n in zip(attempt.turns, so_far, strict=False))
        and sum(counts) <= len(attempt.case.tape)
        and all(n in (0, d.of) for n, d in zip(_draws(attempt), attempt.case.tape, strict=False))
    )
