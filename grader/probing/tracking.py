"""Follows one number, such as a score, through replies that may hold many others."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import isclose

from grader.probing.reply import Reply
from grader.reading.clauses import lines_in
from grader.reading.figures import figures_in
from grader.reading.measures import Key, Measures
from grader.reading.winners import Referee

_measured = lru_cache(maxsize=1024)(Measures)
_MOSTLY = 0.75


@dataclass
class _Record:
    """How one place in the replies compares with the expected values."""

    values: set[float] = field(default_factory=set)  # those that it showed rightly
    right: int = 0
    wrong: int = 0

    @property
    def is_mostly_right(self) -> bool:
        return self.right >= _MOSTLY * (self.right + self.wrong)


class Gauge:
    """Where a program shows a number. It is found by how the number moves, not by its label."""

    def __init__(
        self, expected: Mapping[Reply, float], label: str, family: str, spell: Callable[[str], str]
    ) -> None:
        self._expected, self._label, self._family, self._spell = expected, label, family, spell
        self._records: dict[Key, _Record] = {}
        for text, value in {(reply.text, value) for reply, value in expected.items()}:
            measures = _measured(spell(text))
            for key in self._keys(measures):
                record = self._records.setdefault(key, _Record())
                is_right = _same(measures.get(key), value)
                record.values |= {value} if is_right else set()
                record.right += is_right
                record.wrong += not is_right
        self._variety = min(2, len(set(expected.values())))
        ranked = sorted(self._records, key=self._rank, reverse=True)
        self._moving = [key for key in ranked if len(self._records[key].values) >= self._variety]
        self._faithful = [key for key in ranked if not self._records[key].wrong]
        self._proven = [key for key in self._faithful if key in self._moving]

    @property
    def is_exact(self) -> bool:
        """Whether every reply that it learned from shows the expected value."""
        return bool(self._proven) and all(map(self._is_covered, self._expected))

    def read(self, reply: Reply) -> float | None:
        key = self._key_in(reply)
        return None if key is None else self._measures(reply).get(key)

    def expect(self, reply: Reply, value: float, *, fault: str = "") -> None:
        """Fail if the reply shows another value. It need not show any."""
        reply.require_no_accident()
        measures = self._measures(reply)
        shown = [measures.get(key) for key in self._proven if key[1] != "any"]
        if any(seen is not None for seen in shown) and not any(_same(s, value) for s in shown):
            self._fail(reply, value, fault)

    def require_exact(self, fault: str) -> None:
        doubts = [reply for reply in self._expected if not self._is_covered(reply)]
        doubts = doubts or ([] if self._proven else list(self._expected))
        doubts.sort(key=lambda reply: reply.spot.place)
        constant = set.intersection(*(set(reply.lines) for reply in self._expected))
        for reply in doubts:
            value, key = self._expected[reply], self._key_in(reply)
            lines = [
                line for line in reply.lines if line not in constant or len(self._expected) < 2
            ]
            is_there = any(_same(f.value, value) for f in figures_in(self._spell("\n".join(lines))))
            is_contradicted = key is not None and self._records[key].is_mostly_right
            if (is_contradicted or not is_there) and not _same(self.read(reply), value):
                self._fail(reply, value, fault)
        if doubts:
            value = self._expected[doubts[0]]
            doubts[0].unsure(f"Here {self._label} should be {value:g}. Is it shown, and right?")

    def require_side(self, side: str, fault: str) -> None:
        """Fail if the number is always shown under the name of the other side."""
        lines = [key for key in self._proven if key[1] == "line"]
        reply = max(self._expected, key=self._expected.__getitem__)
        words = reply.dialogue.words
        referee = Referee(words, reply.dialogue.manner.name, reply.text)
        for key in lines:
            shape = str(key[2])
            sides = referee.sides_in(shape)
            is_clear = len(sides) == shape.count("#") and not words.says("lose_verb", shape)
            is_clear &= not (
                words.says("speaker", shape) and words.says("computer_side", reply.text)
            )
            if not is_clear or sides[int(key[3])] == side:
                return
        if lines and self._variety > 1:
            message = f"Here {self._label} is {self._expected[reply]:g}, but it has the wrong name."
            reply.fail(message, fault=fault)

    def _keys(self, measures: Measures) -> list[Key]:
        if self._family == "number":
            return list(measures.keys("number"))
        texts = {reply.text for reply in self._expected}
        return [("symbol", sign) for sign in set("".join(texts)) if not sign.isalnum()]

    def _rank(self, key: Key) -> tuple[object, ...]:
        record = self._records[key]
        return record.right, key[1] != "any", -record.wrong, repr(key)

    def _measures(self, reply: Reply) -> Measures:
        return _measured(self._spell(reply.text))

    def _key_in(self, reply: Reply) -> Key | None:
        measures = self._measures(reply)
        labelled = (key for key in (*self._proven, *self._moving) if key[1] != "any")
        return next((key for key in labelled if measures.get(key) is not None), None)

    def _is_covered(self, reply: Reply) -> bool:
        """A line that is seen with one value only counts unless a better one contradicts it."""
        measures, key = self._measures(reply), self._key_in(reply)
        is_contradicted = key is not None and self._records[key].is_mostly_right
        keys = self._proven if is_contradicted else self._faithful
        return any(measures.get(key) is not None for key in keys)

    def _fail(self, reply: Reply, value: float, fault: str) -> None:
        key, shown = self._key_in(reply), self.read(reply)
        found = "but your program does not show that"
        if key is not None and shown is not None and self._records[key].is_mostly_right:
            holds = (x for x in lines_in(reply.text)[::-1] if _measured(x).get(key) == shown)
            line = next(holds, "")
            found = f'but your program shows "{line}"' if line else found
        reply.fail(f"Here {self._label} should be {value:g}, {found}.", fault=fault)


def track(expected: Mapping[Reply, float], *, label: str) -> Gauge:
    """Learn where the number stands, from replies whose value is known. It fails nobody."""
    words = next(iter(expected)).dialogue.words
    plain = Gauge(expected, label, "number", str)
    if plain.is_exact:
        return plain
    readings = (("number", words.with_digits), ("symbol", str))
    others = (Gauge(expected, label, family, spell) for family, spell in readings)
    return next((gauge for gauge in others if gauge.is_exact), plain)


def expect_number(
    expected: Mapping[Reply, float], *, label: str, side: str | None = None, fault: str = ""
) -> Gauge:
    """Fail unless each reply shows its value. `label` names it, as in "your score"."""
    for reply in expected:
        reply.require_no_accident()
    gauge = track(expected, label=label)
    gauge.require_exact(fault)
    if side is not None:
        gauge.require_side(side, fault)
    return gauge


def _same(shown: float | None, value: float) -> bool:
    return shown is not None and isclose(shown, value, abs_tol=1e-9)
