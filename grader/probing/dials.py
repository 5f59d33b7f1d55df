"""Finds what shows which of two ways each move went, in a game where that is not known beforehand.

A step is +1 or -1. Twin games differ in their last move only, so they should take opposite steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, pairwise
from typing import Literal

from grader.probing.reply import Move, Reply
from grader.reading.measures import Key, Measures, whole_measures
from grader.reading.numbers import mask_numbers

_Values = tuple[tuple[float, ...], ...]  # for each game, the value after each move

_MOST_KEYS = 12
_MOST_PAIRED = 24
_FEWEST_PLACES = 4


@dataclass(frozen=True)
class Dial:
    """One way of reading steps from replies. Its keys are names for the same thing."""

    keys: tuple[Key, ...]
    # count:   moves by one, from `start`      pointer: moves either way, from `start`
    # change:  changes by one of two amounts   outcome: has one of two values
    # secret:  has one of two values, which the move either matches (-1) or misses (+1)
    kind: Literal["count", "pointer", "change", "outcome", "secret"]
    start: float = 0
    labelled: tuple[Key, ...] = ()  # those of its keys that go by the label that was looked for
    steps: Mapping[float, int] = field(default_factory=dict)  # for the kinds with two values
    move: Move = 0  # the one for which a secret takes its `steps`
    less: Key | None = None  # read the difference between two measures, such as two tallies
    scale: int = 1  # -1 where a dash stands before every value, as in "Score-3" and "Score--3"
    sign: int = 1

    def flipped(self) -> "Dial":
        return replace(self, sign=-self.sign)

    @property
    def prints_a_secret(self) -> bool:
        """Whether it is the digit 0 or 1, and stays the same whichever move is played."""
        return self.kind == "secret" and self.keys[0][0] == "number" and set(self.steps) == {0, 1}

    def step(self, reply: Reply) -> int | None:
        """How the move went, if this dial shows it."""
        now, earlier = self.values(reply), reply.before
        before = self.values(earlier) if earlier and earlier.moves else [self.start] * len(now)
        pairs = set(zip(before, now, strict=True))  # its keys nearly always agree
        total = self._vote(*pairs.pop()) if len(pairs) == 1 else sum(map(self._vote, before, now))
        if self.kind == "secret" and reply.moves[-1] != self.move:
            total = -total
        return self.sign * (1 if total > 0 else -1) if total else None

    def values(self, reply: Reply) -> Sequence[float | None]:
        """What each of its keys finds."""
        if (text := reply.text) not in self._read:
            measures = whole_measures(text)
            less = measures.get(self.less) if self.less else 0
            values = measures.get_all(self.keys)
            if less != 0 or self.scale != 1:
                values = [
                    None if value is None or less is None else self.scale * (value - less)
                    for value in values
                ]
            self._read[text] = values
        return self._read[text]

    def value(self, reply: Reply) -> float | None:
        """What stands by its label, if that is plain."""
        pairs = zip(self.keys, self.values(reply), strict=True)
        shown = {value for key, value in pairs if key in self.labelled}
        return shown.pop() if len(shown) == 1 else None

    @cached_property
    def _read(self) -> dict[str, list[float | None]]:
        return {}

    def _vote(self, before: float | None, value: float | None) -> int:
        if value is not None and self.kind in ("outcome", "secret"):
            return self.steps.get(value, 0)
        if value is None or before is None:
            return 0
        change = value - before
        if self.kind == "change":
            return self.steps.get(change, 0)
        if change == 0 or (self.kind == "count" and abs(change) != 1):
            return 0
        return 1 if change > 0 else -1


class Dials:
    def __init__(self, twins: Sequence[tuple[Reply, Reply]], *, label: str) -> None:
        """Each pair is a short game, and one that follows it up to a last move that differs.

        `label` names the vocabulary's list of words for the number that is sought.
        """
        ends = [end for ends in zip(*twins, strict=True) for end in ends]
        self._label, self._words = label, ends[0].dialogue.words
        # The last words of a program are no ordinary reply.
        self.games = [[reply for reply in end.history[1:] if not reply.ended] for end in ends]
        self.replies = [reply for game in self.games for reply in game]
        self.twins = [
            (game[len(twin.moves) - 1], twin)
            for game, (_, twin) in zip(self.games, twins, strict=False)
            if 0 < len(twin.moves) <= len(game) and not twin.ended
        ]
        self._measures = [[whole_measures(reply.text) for reply in game] for game in self.games]
        self._grouped: dict[str, dict[_Values, list[Key]]] = {}

    def reading(self, dial: Dial) -> list[int | None]:
        return list(map(dial.step, self.replies))

    def contrasts(self, dial: Dial) -> list[bool]:
        """For each pair of twins, whether their last moves took opposite steps."""
        return [{dial.step(one), dial.step(other)} == {1, -1} for one, other in self.twins]

    def scores(self, *, is_guessed: bool = False) -> list[Dial]:
        """The best running totals. `is_guessed` says that the way into the game may be wrong."""
        opening = self.replies[0].history[0].turns if self.replies else ()
        answered = (turn for turn in opening if (turn.typed or "").isdigit())
        ordinary = [reply.shapes for reply in self.replies]
        began_with_a_move = any([*map(mask_numbers, turn.lines)] in ordinary for turn in answered)
        counts = self._counts()
        if is_guessed or began_with_a_move:  # another start, or a lag, means that those were moves
            counts = [dial for dial in counts if dial.start == 0 and any(self.contrasts(dial))]
        if any(dial.start == 0 for dial in counts):
            return counts
        if labelled := [dial for dial in counts if dial.labelled]:
            return labelled
        picture = None if began_with_a_move else self._picture()
        return [picture] if picture else counts

    @cached_property
    def labelled(self) -> list[Dial]:
        """The numbers that follow the label in every reply, however they move."""
        groups = self._groups("number").values()
        named = ([k for k in self._with_label(keys) if k[1] == "after"] for keys in groups)
        return [self._dial(keys, "count") for keys in named if keys]

    @cached_property
    def signs(self) -> list[Dial]:
        """Whatever else tells how a move went: a printed secret, a word, a tally."""
        dials = []
        for values, keys in self._groups("number", "word").items():
            seen = sorted({value for game in values for value in game})
            changes = sorted(_changes([(0, *game) for game in values]))
            if len(seen) == 2:
                move = min((reply.moves[-1] for reply in self.replies), key=str)
                dial = replace(self._dial(keys, "secret"), steps={seen[0]: -1, seen[1]: 1})
                dials += [replace(dial, move=move), replace(dial, kind="outcome")]
            if len(changes) == 2:
                steps = {changes[0]: -1, changes[1]: 1}
                dials.append(replace(self._dial(keys, "change"), steps=steps))
        return [dial for dial in dials if self.twins and all(self.contrasts(dial))]

    def _counts(self) -> list[Dial]:
        """The numbers that go up or down by one at every move, those that start at 0 first."""
        dials = []
        for values, keys in self._groups("number").items():
            changes, seen = _changes(values), {value for game in values for value in game}
            if not changes or changes - {-1, 1}:
                continue
            dial = self._dial(keys, "count", _start(values) or 0)
            if None in self.reading(dial):
                continue
            if any(self.contrasts(dial)):
                # A lead that is shown without its sign moves like this, but only from 1 upwards.
                plausible = _start(values) is not None or min(seen) < 0
            else:  # a count of moves never responds, nor does the score of a program that cheats
                plausible = len(seen) > 2 and bool(dial.labelled) and -1 in changes
            if plausible and max(seen) > 0 and self._always_has_a_dash(dial):
                dial = replace(dial, scale=-1, start=-dial.start)
            dials += [dial] * plausible
        return sorted(dials, key=lambda dial: dial.start != 0)

    def _picture(self) -> Dial | None:
        """A pointer under a bar, a bar that grows, or the difference between two tallies."""
        unresponsive = None
        for keys, less in self._pictures():
            values = self._values(keys[0], less)
            start, changes = _start(values), _changes(values)
            if 0 in changes or len({value for game in values for value in game}) < _FEWEST_PLACES:
                continue
            opening = None if less else whole_measures(self.replies[0].history[0].text).get(keys[0])
            dial = self._dial(keys, "pointer", opening or 0 if start is None else start)
            dial = replace(dial, less=less)
            if not self.twins or not self._has_one_look_for_each_sum(dial, values):
                continue
            if start is not None and all(self.contrasts(dial)):
                return dial
            # If the program cheats, twins may step alike. Then it must move evenly from its start.
            if opening and len({abs(c) for c in _changes([(opening, *v) for v in values])}) == 1:
                unresponsive = unresponsive or (dial if len(changes) == 2 else None)
        return unresponsive if unresponsive and not self._follows_the_move(unresponsive) else None

    def _dial(
        self,
        keys: list[Key],
        kind: Literal["count", "pointer", "change", "secret"],
        start: float = 0,
    ) -> Dial:
        return Dial(tuple(keys[:_MOST_KEYS]), kind, start, self._with_label(keys[:_MOST_KEYS]))

    def _with_label(self, keys: list[Key]) -> tuple[Key, ...]:
        return tuple(k for k in keys if self._words.says(self._label, Measures.label_of(k)))

    def _groups(self, *families: str) -> dict[_Values, list[Key]]:
        """The keys that every reply has a value for, with those that always agree together."""
        if (name := " ".join(families)) not in self._grouped:
            every = list(dict.fromkeys(each for game in self._measures for each in game))
            found: set[Key] = set()
            for family in families:
                # Words and symbols count as 0 where they are absent, so any reply may add one.
                among = every if family in ("word", "symbol") else every[:1]
                found.update(key for measures in among for key in measures.keys(family))
            groups = self._grouped[name] = {}
            keys = tuple(sorted(found, key=lambda key: (not Measures.label_of(key), repr(key))))
            columns = zip(*(measures.get_all(keys) for measures in every), strict=True)
            alike: dict[tuple[float | None, ...], list[Key]] = {}
            for key, column in zip(keys, columns, strict=True):
                alike.setdefault(column, []).append(key)
            for column, same in alike.items():
                if None not in column:
                    groups[self._values(same[0])] = same
        return self._grouped[name]

    def _values(self, key: Key, less: Key | None = None) -> _Values:
        return tuple(
            tuple((each.get(key) or 0) - ((each.get(less) or 0) if less else 0) for each in game)
            for game in self._measures
        )

    def _pictures(self) -> Iterator[tuple[list[Key], Key | None]]:
        yield from ((keys, None) for keys in self._groups("column", "symbol").values())
        for family in ("number", "symbol"):
            groups = self._groups(family).items()
            slow = [keys for values, keys in groups if {0} < _changes(values) <= {-1, 0, 1}]
            for one, other in combinations(slow[:_MOST_PAIRED], 2):
                yield one, other[0]

    def _has_one_look_for_each_sum(self, dial: Dial, values: _Values) -> bool:
        looks: dict[int, float] = {}
        for game, shown in zip(self.games, values, strict=True):
            total = 0
            for reply, value in zip(game, shown, strict=True):
                step = dial.step(reply)
                if step is None or looks.setdefault(total := total + step, value) != value:
                    return False
        return True

    def _follows_the_move(self, dial: Dial) -> bool:
        return len({(reply.moves[-1], dial.step(reply)) for reply in self.replies}) <= 2

    def _always_has_a_dash(self, dial: Dial) -> bool:
        """A dash that stands before the number whatever its value is no minus sign."""
        single = (whole_measures(reply.text.replace("--", "-")) for reply in self.replies)
        shown = [measures.get(dial.keys[0]) for measures in single]
        return all(value is not None and value <= 0 for value in shown)


def _changes(values: Sequence[Sequence[float]]) -> set[float]:
    return {after - before for game in values for before, after in pairwise(game)}


def _start(values: _Values) -> float | None:
    """The value before the first move, which took it one way in some games and not in others."""
    firsts = {game[0] for game in values if game}
    return sum(firsts) / 2 if len(firsts) == 2 else None
