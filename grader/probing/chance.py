"""Finds which of a program's random draws feeds a value, however the program draws."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from grader.errors import GraderError
from grader.play.chance import RAW_RANGE, Draw
from grader.probing.dialogue import Dialogue
from grader.probing.die import Die, Outcomes, shown_draws
from grader.probing.faces import FaceReader, NumberFaces, WordFaces
from grader.probing.luck import LEVELS, Luck, spread
from grader.probing.reply import Face, Move, Reply
from grader.reading.actions import Actions
from grader.reading.clauses import clauses_in

# The first is in the middle of any range, and far from the lowest remainder by 6, 10, 13 or 100.
_FILLERS = (Draw(2**30 // 3900 * 3900 + 1749, RAW_RANGE), *LEVELS[5:8])
_MOST_DRAWS, _SPARE_DRAWS = 12, 48
_MOST_OUTCOMES = 130
_GLANCE, _SWEEP, _SAMPLE, _FINE_SWEEP = 12, 60, 150, 300


class Chance:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue

    def source(
        self, *moves: Move, shows: Iterable[Face], after: Reply | None = None, skip: int = 0
    ) -> Die:
        """What gives the first random value that is shown once these moves are made.

        `shows` are the values that it should have: numbers, or the names of actions or word lists.
        `skip` passes over so many values, as to reach the second of two dice.
        """
        faces = list(shows)
        sweep = _Sweep(self._dialogue, moves, after, self._reader(faces, moves))
        places = sweep.feeding(all_of_them=isinstance(faces[0], str) and not skip)
        for _ in range(skip if places else 0):
            sweep.pass_over(places)
            places = sweep.feeding(all_of_them=False)
        if not places:
            found = sweep.of_nothing()
        elif len(places) == 1:
            found = sweep.of_one(places[0], _SWEEP).unless_totals(faces)
            found = found if found.is_even(faces) else sweep.of_one(places[0], _FINE_SWEEP)
        else:
            found = sweep.of_several(places)
        return Die(self._dialogue, faces, found, places, sweep.reader, sweep.filler)

    def _reader(self, faces: list[Face], moves: Sequence[Move]) -> FaceReader:
        dialogue = self._dialogue
        if len(faces) < 2:
            raise GraderError("`shows` needs at least two values.")
        if not isinstance(faces[0], str):
            return NumberFaces(faces, dialogue.words)
        known = dialogue.actions.phrases
        names = {str(f): known.get(str(f)) or dialogue.words.get(str(f)) for f in faces}
        own = next((move for move in reversed(moves) if move in faces), None)
        keys = dialogue.keys_at(dialogue.play())
        assert own is None or isinstance(own, str)
        return WordFaces(Actions(names, dialogue.words), own, keys.typed if keys else {})


class _Sweep:
    """The same moves, played with some draws changed and the rest held still."""

    def __init__(
        self, dialogue: Dialogue, moves: Sequence[Move], after: Reply | None, reader: FaceReader
    ) -> None:
        self._dialogue, self.reader = dialogue, reader
        self._moves = (*after.moves, *moves) if after else moves
        self._since = len(after.moves) + 1 if after else 0
        self._kept = dict(enumerate(shown_draws(after, reader) if after else ()))
        for self.filler in _FILLERS:  # one may give a value, such as Pig's 1, that never lets up
            base = self._play({})
            if not base.accident and len(base.draws) < len(self._kept) + _SPARE_DRAWS // 2:
                break
        else:
            self.filler = _FILLERS[0]
        self._sizes = dict(list(enumerate(self._play({}).draws))[len(self._kept) :])

    def feeding(self, all_of_them: bool) -> list[int]:
        """The draws that decide the value. With numbers, any after the first are later rolls."""
        found: list[int] = []
        for place in list(self._sizes)[:_MOST_DRAWS]:
            if (
                len(shuffle := self._shuffle_from(place)) > 1
                and self.of_several(shuffle, _GLANCE).faces
            ):
                return shuffle
            if self.of_one(place, _GLANCE).faces:
                found.append(place)
                if not all_of_them and not self._is_a_deck:
                    break
        return list(self._sizes) if self._is_a_deck else found

    def pass_over(self, places: list[int]) -> None:
        self._sizes = {p: size for p, size in self._sizes.items() if p > max(places, default=-1)}

    def of_one(self, place: int, count: int) -> Outcomes:
        return self.outcomes({place: draw} for draw in _draws(self._sizes[place], count))

    def of_several(self, places: list[int], count: int = _SAMPLE) -> Outcomes:
        """Every way for the draws to fall, or else a sample."""
        sizes = [self._sizes[place] for place in places]
        if 0 < prod(sizes) <= count:
            every = product(*(_draws(size, count) for size in sizes))
            return self.outcomes(dict(zip(places, draws, strict=True)) for draws in every)
        chance = self._dialogue.submission.random("sampled draws")
        sample = (
            {p: Draw(chance.getrandbits(31), RAW_RANGE) for p in places} for _ in range(count)
        )
        return replace(self.outcomes(sample), is_exact=False)

    def outcomes(self, choices: Iterable[dict[int, Draw]]) -> Outcomes:
        replies = list(map(self._play, choices))
        texts = list(map(self._shown, replies))
        read = self.reader.read(list(dict.fromkeys(texts)))
        return Outcomes(
            [(reply, read.get(text)) for reply, text in zip(replies, texts, strict=True)]
        )

    def of_nothing(self) -> Outcomes:
        """What can be said when no draw is seen to give the value."""
        scattered = (dict.fromkeys(self._sizes, draw) for draw in spread(_GLANCE))
        replies = [self._play(draws, seed) for seed, draws in enumerate(scattered)]
        texts = set(map(self._shown, replies))
        said = [{clause.key: clause.text for clause in clauses_in(text)} for text in texts]
        varying = {
            text for own in said for key, text in own.items() if not all(key in s for s in said)
        }
        verdicts = list(map(self._dialogue.referee.read, varying))
        is_hidden = bool(varying) and all(verdict is not None for verdict in verdicts)
        return Outcomes([(replies[0], None)], is_unmoved=len(texts) == 1, is_hidden=is_hidden)

    @property
    def _is_a_deck(self) -> bool:
        """Many draws of unknown range, as when a C program shuffles."""
        return len(self._sizes) >= _SPARE_DRAWS // 2 and not any(self._sizes.values())

    def _shuffle_from(self, first: int) -> list[int]:
        """A shuffle draws from a range that shrinks, or grows, by one each time."""
        sizes, last = self._sizes, first
        while sizes[last] and sizes.get(last + 1) and abs(sizes[last + 1] - sizes[last]) == 1:
            if last > first and sizes[last + 1] == sizes[last - 1]:
                break
            last += 1
        reaches_two = min(sizes[first], sizes[last]) <= 2
        return list(range(first, last + 1)) if reaches_two else [first]

    def _play(self, draws: dict[int, Draw], seed: int | None = None) -> Reply:
        luck = Luck((self.filler,), seed=seed, length=len(self._kept) + _SPARE_DRAWS)
        return self._dialogue.play(*self._moves, luck=luck.choosing({**self._kept, **draws}))

    def _shown(self, reply: Reply) -> str:
        return "\n".join(past.text for past in reply.history[self._since :])


def _draws(size: int, count: int) -> list[Draw]:
    """Every outcome of a range that is known and small, and otherwise an even spread."""
    is_small = 0 < size <= (count if count == _GLANCE else _MOST_OUTCOMES)
    return [Draw(index, size) for index in range(size)] if is_small else spread(count)
