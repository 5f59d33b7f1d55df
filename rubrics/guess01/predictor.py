"""Identifies which predictor a program is, and names its fault if it has one."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from grader import Luck, Source
from rubrics.guess01 import fitting
from rubrics.guess01.fitting import Fit, Record, Rule, exact_fit, fit, fits_with_some_opening
from rubrics.guess01.player import DEPTHS, Player, Run
from rubrics.guess01.source_depth import remembered_moves

FEWEST_MOVES_FOR_A_TABLE = 5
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
        assert player.dial is not None
        self.player, self.source, self._settings = player, source, player.settings
        # A forecast that is printed settles which way the score is meant.
        dials, turned = player.dials, (player.dial, player.dial.flipped())
        printed = [dials.reading(sign) for sign in dials.signs if sign.prints_a_secret]
        self._readings = [dial for dial in turned if dials.reading(dial) in printed] or turned
        self.dial = self._readings[0]  # turned so that it tells the true forecast
        is_only_score = self.dial.kind == "count" and len(player.scores) == 1
        self.certain_of_sign = is_only_score or len(self._readings) == 1
        self.diagnosis = self._exact_reading() or self._inexact()
        is_another = self.dial not in turned
        self.contradicts_the_score = is_another or (is_only_score and self.dial.sign < 0)

    @property
    def records(self) -> list[Record]:
        return [self.record(run) for run in self.player.long_runs]

    def record(self, run: Run) -> Record:
        if replace(self.dial, sign=1) != self.player.dial:
            return Record.read(run.last, self.dial)
        return Record.of(run.opening, run.moves, [step * self.dial.sign for step in run.steps])

    def rule(self, depth: int) -> Rule:
        return Rule(depth, self._settings.free_opening_moves, self._settings.tie)

    def uses_chance(self) -> bool:
        turns = [turn for run in self.player.long_runs for turn in run.last.game.turns]
        return 2 * sum(bool(turn.draws) for turn in turns) > len(turns)

    def _exact_reading(self) -> Diagnosis | None:
        """Hundreds of forecasts cannot match a stage by accident, however they were read."""
        signs = [s for s in self.player.dials.signs if s.kind == "secret" and self._readings[1:]]
        for dial in (*self._readings, *(d for s in signs for d in (s, s.flipped()))):
            self.dial = dial
            records = self.records
            if exact := [found for d in DEPTHS if (found := exact_fit(self.rule(d), records))]:
                self.certain_of_sign = True
                if len(exact) > 1:
                    return Diagnosis("unknown", 0, "The games are too short to tell stages apart.")
                return Diagnosis("exact", exact[0].rule.depth, fit=exact[0])
        self.dial = self._readings[0]
        return None

    def _inexact(self) -> Diagnosis:
        if sum(len(record.moves[3:]) for record in self.records) < fitting.FEWEST_JUDGED:
            return Diagnosis("unknown", finding="Too few moves could be played and read.")
        if found := self._learns_nothing() or self._nearly() or self._named_fault():
            return found
        if len(self._readings) > 1:
            self.dial = self._readings[1]
            found = self._nearly() or self._named_fault()
            if found and (not self.certain_of_sign or _most_rows_right(found.fit)):
                return found
        self.dial = self._readings[0]
        return self._peeks() or self._odd_opening() or self._other()

    def _learns_nothing(self) -> Diagnosis | None:
        records = self.records
        if not fitting.follows_recent_moves(records, self._settings.free_opening_moves):
            return None
        pairs = {(r.moves[t - 1], r.forecasts[t]) for r in records for t in range(3, len(r.moves))}
        if pairs == {(0, 0), (1, 1)}:
            finding = (
                "Your forecast always repeats the last move. That happens when the move is "
                "counted after the history has shifted: count it first, then shift."
            )
            depth = remembered_moves(self.source)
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
            starts_late = fits_with_some_opening(Rule(depth, _LONGEST_WARM_UP, "any"), records)
            for opening in range(free + 1, _LONGEST_WARM_UP + 1) if starts_late else ():
                if found := exact_fit(replace(self.rule(depth), opening=opening), records):
                    finding = f"The table is right from move {opening + 1} on, but not before."
                    return Diagnosis("nearly", depth, finding, fit=found)
        for depth in (4, 5):
            if exact_fit(self.rule(depth), records):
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
            rule, most_rows = self.rule(depth), min(self._settings.most_faulty_rows, 2**depth // 2)
            always_wrong = set(fitting.rows_wrong_with_any_opening(rule, records))
            if (
                len(always_wrong) <= most_rows
                and len((found := fit(rule, records)).wrong) <= most_rows
            ):
                if not always_wrong:
                    return self._odd_opening()
                names = " and ".join(" ".join(map(str, row)) for row in sorted(found.wrong))
                finding = (
                    f"Only the forecasts after {names} go wrong. Check the variables that are "
                    "counted and compared there."
                )
                row = Diagnosis("faulty", depth, finding, "A row of the table is wrong.", found)
                return self._tie_or_reversed(rule, records) or row
        faults = (self._tie_or_reversed(self.rule(depth), records) for depth in DEPTHS)
        return next(filter(None, faults), None)

    def _tie_or_reversed(self, rule: Rule, records: Sequence[Record]) -> Diagnosis | None:
        if found := exact_fit(replace(rule, tie="any"), records):
            wanted = "the opposite of" if rule.tie == "opposite" else "the same as"
            finding = f"Your table is wrong only on a tie. There, forecast {wanted} the last move."
            return Diagnosis("faulty", rule.depth, finding, "The tie rule is wrong.", found)
        if found := exact_fit(replace(rule, tie="any", reversed=True), records):
            finding = "Your comparison is reversed: it forecasts the move that followed less often."
            return Diagnosis("faulty", rule.depth, finding, "The comparison is reversed.", found)
        return None

    def _peeks(self) -> Diagnosis | None:
        """Two games alike but for the last move, in which both moves matched or both missed."""
        runs = sorted(self.player.long_runs, key=lambda run: -len(run.steps))[:3]
        finding = (
            "These two games differ only in their last move, and the score moved the same way in "
            "both. The forecast must be 0 or 1, and be made before the move is read or counted."
        )
        for length, run in itertools.product(range(4, 13), runs):
            if length <= len(run.steps):
                *moves, last = run.moves[:length]
                twin = self.player.play([*moves, 1 - last], run.last.luck)
                if twin.steps == run.steps[:length]:
                    twins = (self.player.play([*moves, last], run.last.luck), twin)
                    return Diagnosis("nothing", 0, finding, "Peeks at the move.", twins=twins)
        return None

    def _other(self) -> Diagnosis:
        learnt = [depth for depth in DEPTHS if self._learns(_PATTERNS[depth])]
        above_chance, best_depth = max(
            (abs(fitting.agreement(d, self.records) - 0.5), d) for d in DEPTHS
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
            record = self.record(self.player.play(moves, Luck(seed=seed)))
            if len(record.moves) < 8 or record.moves[-7:] != record.forecasts[-7:]:
                return False
        return True


def _most_rows_right(found: Fit | None) -> bool:
    """Enough to show that the score's sign is swapped, on top of the table's own fault."""
    return bool(found and found.rule.tie != "any" and 2 * len(found.wrong) < 2**found.rule.depth)
