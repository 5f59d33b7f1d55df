"""Identifies which predictor a program is, and names its fault if it has one."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from grader import Source
from rubrics.guess01 import dials
from rubrics.guess01.fitting import (
    Fit,
    Record,
    Rule,
    agreement,
    fit,
    fits_with_some_opening,
    rows_wrong_with_any_opening,
)
from rubrics.guess01.player import DEPTHS, Player, Run, follows_recent_moves, read_with, record_of
from rubrics.guess01.source_depth import remembered_moves

FEWEST_MOVES_FOR_A_TABLE = 5
_FEWEST_JUDGED = 40
_LONGEST_WARM_UP = 10
# Each can be forecast perfectly from that many previous moves, and from no fewer.
_PATTERNS = {1: (0, 1), 2: (0, 0, 1, 1), 3: (0, 0, 0, 1, 0, 1, 1, 1)}


@dataclass(frozen=True)
class Diagnosis:
    # exact:   the table of `depth`            nearly:  that table, with an odd start
    # faulty:  that table, with a named fault  other:   learns otherwise, from up to `depth` moves
    # nothing: learns nothing, or peeks        unknown: the games do not settle it
    kind: Literal["exact", "nearly", "faulty", "other", "nothing", "unknown"]
    depth: int = 0
    finding: str = ""  # a sentence for the student
    fault: str = ""
    fit: Fit | None = None
    twins: tuple[Run, ...] = ()  # two games that show peeking


class Predictor:
    def __init__(self, player: Player, source: Source) -> None:
        self._player = player
        self._source = source
        self._settings = player.settings
        self.dial = player.require_dial()  # turned so that it tells the true forecast
        self.certain_of_sign = self.dial.kind == "score" and len(player.scores) == 1
        self.score_fault = ""
        self._follow_printed_forecast()
        self.diagnosis = self._exact_reading() or self._inexact()

    @property
    def records(self) -> list[Record]:
        return [self.record(run) for run in self._player.long_runs]

    def record(self, run: Run) -> Record:
        if replace(self.dial, sign=1) == self._player.dial:
            return run.record if self.dial.sign > 0 else run.record.inverted()
        return record_of(run.match, read_with(self.dial, run.match))

    def rule(self, depth: int) -> Rule:
        return Rule(depth, self._settings.free_opening_moves, self._settings.tie)

    @cached_property
    def peeking(self) -> tuple[Run, Run] | None:
        """Two games alike but for the last move, in which both moves matched or both missed."""
        runs = sorted(self._player.long_runs, key=lambda run: -len(run.steps))[:3]
        for length, run in itertools.product(range(4, 13), runs):
            if length <= len(run.steps):
                moves = run.match.moves[:length]
                twin = self._player.play([*moves[:-1], 1 - moves[-1]], run.match.seed)
                if twin.steps == run.steps[:length]:
                    return self._player.play(moves, run.match.seed), twin
        return None

    def _follow_printed_forecast(self) -> None:
        """A forecast that is printed settles which way the score is meant."""
        samples = self._player.samples
        self._sign_is_printed = False
        for dial in (self.dial, self.dial.flipped()):
            printed = filter(dials.is_printed_forecast, self._player.signs)
            if any(samples.reading(sign) == samples.reading(dial) for sign in printed):
                self.dial = dial
                self._sign_is_printed = self.certain_of_sign = True
                return

    def _exact_reading(self) -> Diagnosis | None:
        """Hundreds of forecasts cannot match a stage by accident, however they were read."""
        first = self.dial
        readings = [first] if self._sign_is_printed else [first, first.flipped()]
        for dial in readings:
            self.dial = dial
            if found := self._exact():
                self.certain_of_sign = True
                return found
        for sign in self._player.signs:
            if sign.kind == "forecast" and not self._sign_is_printed:
                for self.dial in (sign, sign.flipped()):
                    if found := self._exact():
                        self.score_fault = "The score does not follow the forecast."
                        return found
        self.dial = first
        return None

    def _exact(self) -> Diagnosis | None:
        records = self.records
        plausible = [d for d in DEPTHS if fits_with_some_opening(self.rule(d), records)]
        exact = [found for d in plausible if (found := fit(self.rule(d), records)).exact]
        if not exact or exact[0].judged < _FEWEST_JUDGED:
            return None
        if len(exact) > 1:
            return Diagnosis("unknown", finding="The games end too soon to tell the stages apart.")
        return Diagnosis("exact", exact[0].rule.depth, fit=exact[0])

    def _inexact(self) -> Diagnosis:
        if sum(len(record.moves[3:]) for record in self.records) < _FEWEST_JUDGED:
            return Diagnosis("unknown", finding="Too few moves could be played and read.")
        if found := self._learns_nothing() or self._nearly() or self._named_fault():
            return found
        if not self._sign_is_printed:
            self.dial = self.dial.flipped()
            found = self._nearly() or self._named_fault()
            if found and (not self.certain_of_sign or _most_rows_right(found)):
                return found
            self.dial = self.dial.flipped()
        return self._peeks() or self._odd_opening() or self._other()

    def _learns_nothing(self) -> Diagnosis | None:
        records = self.records
        if not follows_recent_moves(records, self._settings.free_opening_moves):
            return None
        pairs = {(r.moves[t - 1], r.forecasts[t]) for r in records for t in range(3, len(r.moves))}
        if pairs == {(0, 0), (1, 1)}:
            finding = (
                "Your forecast always repeats the last move. That happens when the move is "
                "counted after the history has shifted: count it first, then shift."
            )
            depth = remembered_moves(self._source)
            kind: Literal["faulty", "other"] = "faulty" if depth in DEPTHS else "other"
            return Diagnosis(kind, min(depth or 3, 3), finding, "Counts after the shift.")
        finding = (
            "Your forecast does not learn: the same last moves always bring the same forecast. "
            "Check that the counts are updated, and are not reset, at each move."
        )
        return Diagnosis("nothing", 0, finding, "Learns nothing.")

    def _nearly(self) -> Diagnosis | None:
        """A right table that starts later than the handout allows, or is deeper than it asks."""
        records, free = self.records, self._settings.free_opening_moves
        for depth in DEPTHS:
            if not fits_with_some_opening(Rule(depth, _LONGEST_WARM_UP, "any"), records):
                continue
            for opening in range(free + 1, _LONGEST_WARM_UP + 1):
                rule = replace(self.rule(depth), opening=opening)
                found = fit(rule, records) if fits_with_some_opening(rule, records) else None
                if found and found.exact and found.judged >= _FEWEST_JUDGED:
                    finding = f"The table is right from move {opening + 1} on, but not before."
                    return Diagnosis("nearly", depth, finding, fit=found)
        for depth in (4, 5):
            if fits_with_some_opening(self.rule(depth), records):
                found = fit(self.rule(depth), records)
                if found.exact and found.judged >= _FEWEST_JUDGED:
                    finding = f"Your table uses {depth} previous moves, and no stage uses so many."
                    return Diagnosis("other", max(DEPTHS), finding, "The table is too deep.")
        return None

    def _odd_opening(self) -> Diagnosis | None:
        for depth in DEPTHS:
            if fits_with_some_opening(self.rule(depth), self.records):
                finding = "The table is right, except for how it counts the first moves."
                return Diagnosis("nearly", depth, finding)
        return None

    def _named_fault(self) -> Diagnosis | None:
        records = self.records
        for depth in DEPTHS:
            most_rows = min(self._settings.most_faulty_rows, 2**depth // 2)
            if len(set(rows_wrong_with_any_opening(self.rule(depth), records))) > most_rows:
                continue
            found = fit(self.rule(depth), records)
            if len(rows := sorted(found.wrong)) <= most_rows:
                if fits_with_some_opening(self.rule(depth), records):
                    return self._odd_opening()
                if ties := self._tie_fault(depth, records):
                    return ties
                names = " and ".join(" ".join(map(str, row)) for row in rows)
                finding = (
                    f"Only the forecasts after {names} go wrong. Check the variables that are "
                    "counted and compared there."
                )
                return Diagnosis("faulty", depth, finding, "A row of the table is wrong.", found)
        for depth in DEPTHS:
            if diagnosis := self._tie_fault(depth, records) or self._reversed(depth, records):
                return diagnosis
        return None

    def _tie_fault(self, depth: int, records: Sequence[Record]) -> Diagnosis | None:
        found = _holds(replace(self.rule(depth), tie="any"), records)
        if found is None:
            return None
        wanted = "the opposite of" if self._settings.tie == "opposite" else "the same as"
        finding = (
            f"Your table is right except on a tie, which should forecast {wanted} the last move."
        )
        return Diagnosis("faulty", depth, finding, "The tie rule is wrong.", found)

    def _reversed(self, depth: int, records: Sequence[Record]) -> Diagnosis | None:
        found = _holds(replace(self.rule(depth), tie="any", reversed=True), records)
        if found is None:
            return None
        finding = "Your comparison is reversed: it forecasts the move that has followed less often."
        return Diagnosis("faulty", depth, finding, "The comparison is reversed.", found)

    def _peeks(self) -> Diagnosis | None:
        if self.peeking is None:
            return None
        finding = (
            "These two games differ only in their last move, and the score moved the same way in "
            "both. The forecast must be 0 or 1, and be made before the move is read or counted."
        )
        return Diagnosis("nothing", 0, finding, "Peeks at the move.", twins=self.peeking)

    def _other(self) -> Diagnosis:
        learnt = [depth for depth in DEPTHS if self._learns(_PATTERNS[depth])]
        above_chance, best_depth = max(
            (abs(agreement(replace(self.rule(depth), tie="any"), self.records) - 0.5), depth)
            for depth in DEPTHS
        )
        if above_chance > 0.2:
            learnt.append(best_depth)
        if not learnt and self.uses_chance():
            finding = "Your forecasts are still made by chance, not from a table of past moves."
            return Diagnosis("nothing", 0, finding, "No table yet.")
        if not learnt:
            finding = "Your forecasts do not learn even a repeating pattern of moves."
            return Diagnosis("nothing", 0, finding, "Learns nothing.")
        finding = "Your forecasts do learn, but not as the handout's table does."
        return Diagnosis("other", max(learnt), finding, "Learns in some other way.")

    def _learns(self, pattern: Sequence[int]) -> bool:
        """Whether it comes to forecast the pattern, and its mirror image, without a miss."""
        for seed, mirror in enumerate((0, 1)):
            moves = [move ^ mirror for move in pattern] * (40 // len(pattern))
            record = self.record(self._player.play(moves, seed))
            if len(record.moves) < 8 or record.moves[-7:] != record.forecasts[-7:]:
                return False
        return True

    def uses_chance(self) -> bool:
        turns = [turn for run in self._player.long_runs for turn in run.match.game.turns]
        return 2 * sum(bool(turn.draws) for turn in turns) > len(turns)


def _most_rows_right(found: Diagnosis) -> bool:
    """Enough to show that the score's sign is swapped, on top of the table's own fault."""
    fit = found.fit
    return fit is not None and fit.rule.tie != "any" and 2 * len(fit.wrong) < 2**found.depth


def _holds(rule: Rule, records: Sequence[Record]) -> Fit | None:
    found = fit(rule, records) if fits_with_some_opening(rule, records) else None
    return found if found and found.exact and found.judged >= _FEWEST_JUDGED else None
