"""Compares a program's forecasts with the table's, allowing for any usual way of starting."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from grader import Dial, Reply
from reference.guess01.python import model

Row = tuple[int, ...]
FEWEST_JUDGED = 40


@dataclass(frozen=True)
class Record:
    """The moves of one game, and what was forecast for each."""

    moves: tuple[int, ...]
    forecasts: tuple[int, ...]
    began_by_chance: bool  # then the moves imagined before the game may differ from game to game

    @classmethod
    def of(cls, opening: Reply, moves: Sequence[int], steps: Sequence[int]) -> "Record":
        """A step is +1 when the forecast missed and -1 when it matched, as the score moves."""
        forecasts = tuple(move ^ (step > 0) for move, step in zip(moves, steps, strict=False))
        return cls(tuple(moves[: len(steps)]), forecasts, bool(opening.draws))

    @classmethod
    def read(cls, last: Reply, dial: Dial) -> "Record":
        """For as long as the dial can be read."""
        opening, *replies = last.history
        steps = (0 if reply.ended else dial.step(reply) or 0 for reply in replies)
        moves = [int(move == 1) for move in last.moves]
        return cls.of(opening, moves, list(itertools.takewhile(bool, steps)))


@dataclass(frozen=True)
class Start:
    """How the first moves are counted, which the handout leaves open."""

    history: Row  # the moves imagined before the game
    uncounted: int  # how many first moves stay out of the table
    spare_row: Row | None = None  # takes every move until the history is full

    def in_game(self, record: Record) -> list["Start"]:
        """What this way of starting may have come to in one game."""
        if not record.began_by_chance:
            return [self]
        histories = itertools.product((0, 1), repeat=len(self.history))
        return [replace(self, history=history) for history in histories]


@dataclass(frozen=True)
class Situation:
    move: int  # counted from 0
    row: Row
    zeros: int
    ones: int
    forecast: int  # the program's


@dataclass(frozen=True)
class Rule:
    depth: int
    opening: int  # so many first forecasts are free
    tie: Literal["opposite", "same", "any"] = "opposite"
    reversed: bool = False

    def expects(self, row: Row, zeros: int, ones: int) -> int | None:
        forecast = model.table_forecast(zeros, ones, row[-1])
        if zeros != ones:
            return forecast ^ self.reversed
        return {"opposite": forecast, "same": 1 - forecast, "any": None}[self.tie]

    def objects_to(self, seen: Situation) -> bool:
        return self.expects(seen.row, seen.zeros, seen.ones) == 1 - seen.forecast

    @property
    def first_judged(self) -> int:
        return max(self.opening, self.depth)

    def starts(self) -> Iterator[Start]:
        rows = list(itertools.product((0, 1), repeat=self.depth))
        for history, uncounted in itertools.product(rows, range(self.first_judged + 1)):
            if uncounted < self.depth or history == rows[0]:
                yield Start(history, uncounted)
        for spare_row, uncounted in itertools.product(rows, range(self.depth)):
            yield Start(rows[0], uncounted, spare_row)

    def opening_counts(self, moves: Sequence[int], start: Start) -> Counter[tuple[Row, int]]:
        padded = (*start.history, *moves)
        return Counter(
            ((start.spare_row if t < self.depth else None) or padded[t : t + self.depth], moves[t])
            for t in range(start.uncounted, min(self.first_judged, len(moves)))
        )

    def situations(self, record: Record, start: Start | None) -> Iterator[Situation]:
        counts = self.opening_counts(record.moves, start) if start else Counter()
        for move in range(self.first_judged, len(record.forecasts)):
            row = record.moves[move - self.depth : move]
            yield Situation(move, row, counts[row, 0], counts[row, 1], record.forecasts[move])
            counts[row, record.moves[move]] += 1


@dataclass(frozen=True)
class Fit:
    rule: Rule
    start: Start
    judged: int  # forecasts that the rule has an opinion on
    wrong: Counter[Row]


def _leads(rule: Rule, record: Record) -> Counter[tuple[Row, int, int]]:
    """How often each forecast was made with each lead of ones over zeros, the opening aside."""
    return Counter((s.row, s.ones - s.zeros, s.forecast) for s in rule.situations(record, None))


def fit(rule: Rule, records: Sequence[Record]) -> Fit:
    """With the way of starting that leaves the fewest rows, then forecasts, unexplained."""
    leads = [_leads(rule, record) for record in records]
    worked_out: dict[object, tuple[int, Counter[Row]]] = {}

    @cache
    def judge(index: int, start: Start) -> tuple[int, Counter[Row]]:
        counts = rule.opening_counts(records[index].moves[: rule.first_judged], start)
        key = (index, frozenset(counts.items()))
        if key not in worked_out:
            worked_out[key] = _judge(rule, leads[index], counts)
        return worked_out[key]

    fits = []
    for start in rule.starts():
        judged, wrong = 0, Counter[Row]()
        for index, record in enumerate(records):
            options = (judge(index, each) for each in start.in_game(record))
            judged_here, wrong_here = min(options, key=lambda option: option[1].total())
            judged += judged_here
            wrong.update(wrong_here)
        fits.append(Fit(rule, start, judged, wrong))
        if not wrong:
            break
    return min(fits, key=lambda each: (len(each.wrong), each.wrong.total()))


def _judge(
    rule: Rule, leads: Counter[tuple[Row, int, int]], opening: Counter[tuple[Row, int]]
) -> tuple[int, Counter[Row]]:
    judged, wrong = 0, Counter[Row]()
    for (row, lead, forecast), times in leads.items():
        expected = rule.expects(row, opening.get((row, 0), 0), opening.get((row, 1), 0) + lead)
        judged += times * (expected is not None)
        if expected == 1 - forecast:
            wrong[row] += times
    return judged, wrong


def rows_wrong_with_any_opening(rule: Rule, records: Sequence[Record]) -> Iterator[Row]:
    """Those that break the rule even if a game's first moves may have been counted in any row."""
    wrong: set[Row] = set()
    for record in records:
        ones = sum(record.moves[: rule.first_judged])
        possible: dict[Row, set[int]] = {}
        for row, lead, forecast in _leads(rule, record):
            offsets = possible.setdefault(row, set(range(ones - rule.first_judged, ones + 1)))
            offsets -= {n for n in offsets if rule.expects(row, 0, lead + n) == 1 - forecast}
            if not offsets and row not in wrong:
                wrong.add(row)
                yield row


def exact_fit(rule: Rule, records: Sequence[Record]) -> Fit | None:
    found = fit(rule, records) if fits_with_some_opening(rule, records) else None
    return found if found and not found.wrong and found.judged >= FEWEST_JUDGED else None


def fits_with_some_opening(rule: Rule, records: Sequence[Record]) -> bool:
    return not any(rows_wrong_with_any_opening(rule, records))


def agreement(depth: int, records: Sequence[Record]) -> float:
    """The share of forecasts that follow the handout's table, ties aside."""
    rule, start = Rule(depth, 3, "any"), Start((0,) * depth, 0)
    situations = (seen for record in records for seen in rule.situations(record, start))
    judged = [s for s in situations if s.zeros != s.ones]
    return 1 - sum(map(rule.objects_to, judged)) / len(judged) if judged else 0.5


def follows_recent_moves(records: Sequence[Record], first_judged: int) -> bool:
    """Whether the same last three moves always bring the same forecast: nothing is learnt."""
    seen = {
        (record.moves[move - 3 : move], record.forecasts[move])
        for record in records
        for move in range(max(first_judged, 3), len(record.forecasts))
    }
    return len(seen) == len(dict(seen))
