"""One source of chance in a program: what it gives, and how to make it give what is wanted."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from math import sqrt

from grader.play.chance import Draw
from grader.probing.dialogue import Dialogue
from grader.probing.faces import FaceReader
from grader.probing.luck import Luck, spread
from grader.probing.reply import Face, Move, Reply
from grader.reading.measures import counts_in

_SPARE_VALUES = 48
_MOST_EARLY_DRAWS = 4
_LARGEST_SHUFFLE = 8  # more than this is a deck, which is not shuffled for each value
_SHUFFLES = (
    "The program shuffles, so its later values could not be chosen. Please play it and mark this "
    "by hand."
)
_LEEWAY = 0.1  # of a face's fair share: 33, 33 and 34 in 100 are equal; 3, 3 and 4 in 10 are not
_STANDARD_ERRORS = 4.5


@dataclass(frozen=True)
class Outcomes:
    """Games that cover the draw's range evenly, each with the face that it shows."""

    games: list[tuple[Reply, Face | None]]
    is_exact: bool = True  # false for a random sample
    is_unmoved: bool = False  # whether no draw, nor the clock, changes anything in them
    is_hidden: bool = False  # whether the draws change only a total, or who is said to win

    @cached_property
    def faces(self) -> dict[Face, float]:
        counts = Counter(face for _, face in self.games if face is not None)
        return {face: count / len(self.games) for face, count in counts.items()}

    def is_even(self, faces: Sequence[Face]) -> bool:
        fair = 1 / len(faces)
        noise = _STANDARD_ERRORS * sqrt(fair * (1 - fair) / len(self.games))
        leeway = max(_LEEWAY * fair, 1.01 / len(self.games) if len(self.games) > 50 else 0)
        allowed = leeway if self.is_exact else noise
        shares = [self.faces.get(face, 0) for face in faces]
        return set(self.faces) <= set(faces) and all(abs(s - fair) <= allowed for s in shares)

    def unless_totals(self, faces: Sequence[Face]) -> "Outcomes":
        """Values that are all well above the faces are totals, in which the faces lie hidden."""
        shown, wanted = (
            sorted(f for f in found if isinstance(f, int)) for found in (self.faces, faces)
        )
        shifts = {seen - face for seen, face in zip(shown, wanted, strict=False)}
        if len(shown) != len(wanted) or len(shifts) != 1 or (shift := shifts.pop()) < 2:
            return self
        games = [(reply, f - shift if isinstance(f, int) else f) for reply, f in self.games]
        return replace(self, games=games, is_hidden=True)

    def showing(self, face: Face | None) -> Reply:
        return next(reply for reply, shown in self.games if shown == face)


class Die:
    def __init__(
        self,
        dialogue: Dialogue,
        expected: Sequence[Face],
        outcomes: Outcomes,
        places: Sequence[int],
        reader: FaceReader,
        filler: Draw,
    ) -> None:
        self._dialogue, self._expected, self._outcomes = dialogue, expected, outcomes
        self._places, self._reader, self._filler = places, reader, filler
        self.faces = outcomes.faces  # each value that it gives, with its share
        is_small_shuffle = len(places) <= _LARGEST_SHUFFLE and isinstance(expected[0], int)
        self.steerable = len(places) == 1 or is_small_shuffle  # if not, only its first value is

    def require_fair(self, what: str) -> None:
        """Fail unless it gives just the expected values, equally often. `what` names them."""
        outcomes, expected = self._outcomes, self._expected
        example = outcomes.games[0][0]
        for reply, face in outcomes.games:
            if face is None:
                reply.require_no_accident()
        if not self.faces or outcomes.is_hidden:
            self._fail_unless_hidden(example, what)
        if strays := [face for face in self.faces if face not in expected]:
            message = f"Here {what} is {strays[0]}, but it should be {_listed(expected, 'or')}."
            outcomes.showing(strays[0]).fail(message, fault=f"The range of {what} is wrong.")
        if any(face is None for _, face in outcomes.games):
            outcomes.showing(None).unsure(
                f"In this game {what} could not be read. Is it always {_listed(expected, 'or')}, "
                "each as likely as the others?"
            )
        if not outcomes.is_even(expected):
            missing = [face for face in expected if face not in self.faces]
            shares = [f"{face} {self.faces.get(face, 0):.0%}" for face in expected]
            found = (
                f"is never {_listed(missing, 'or')}"
                if missing
                else f"falls {_listed(shares, 'and')}"
            )
            message = f"Over the whole range of your random numbers, {what} {found}."
            example.fail(message, fault=f"Not every value of {what} is equally likely.")

    def giving(self, *faces: Face) -> "Giving":
        """Luck in which the next values are these. The last is repeated for as long as needed."""
        if not self.faces:
            self._outcomes.games[0][0].unsure(
                "No random value that is shown in this game could be found, so none could be "
                "chosen. Please play the program and mark this by hand."
            )
        for face in faces:
            if face not in self.faces:
                self._outcomes.games[0][0].unsure(_cannot_draw(face))
        return Giving(self, faces)

    def steer(self, before: Reply | None, moves: tuple[Move, ...], faces: Sequence[Face]) -> Reply:
        """The reply to the last of `moves`, which follows `before`."""
        if not self.steerable:
            return self._first_value(moves, faces[0])
        tape = list(shown_draws(before, self._reader) if before else ())
        earlier = before.luck.first(len(before.draws)) if before else ()
        settled, rolled = len(tape), list[Face]()
        length = settled + _SPARE_VALUES * len(self._places)

        def play(coming: Sequence[Face]) -> Reply:
            values = (*coming, *[coming[-1]] * _SPARE_VALUES)
            draws = (*tape, *(draw for face in values for draw in self._draws[face]))[:length]
            luck = Luck(draws, seed=before.luck.seed if before else None, length=length)
            return self._dialogue.play(*moves, luck=luck)

        while True:
            coming = faces[len(rolled) :] or faces[-1:]
            reply = play(coming)
            if len(tape) >= min(len(reply.draws), length):
                return replace(reply, rolled=tuple(rolled), steered=settled, next={})
            if (face := self._asking_for(play, coming, rolled)) is None:
                tape.append(earlier[len(tape)] if len(tape) < len(earlier) else self._filler)
            else:
                rolled.append(coming[0])
                tape += self._draws[face]
                settled = len(tape)

    def _asking_for(
        self, play: Callable[[Sequence[Face]], Reply], coming: Sequence[Face], rolled: list[Face]
    ) -> Face | None:
        """The face whose draws make the next value the wanted one. None for a taunt's draw."""
        wanted, (one, other) = coming[0], self._probes

        def text_with(face: Face) -> str:
            return play((face, *(coming[1:] or coming))).spot.text()

        # Two rivals, since a die with fewer sides gives the same for two of this one's draws.
        rivals = [
            face for face in dict.fromkeys((one, other, *self._expected[::-1])) if face != wanted
        ]
        rivals = [face for face in rivals if face in self.faces][:2]
        text = text_with(wanted)
        if (changed := next((t for t in map(text_with, rivals) if t != text), None)) is None:
            return None
        shown = self._reader.parting(text, changed)
        if shown == wanted:
            return wanted
        if (
            shown is not None
            and not self._outcomes.is_hidden
            and not _is_a_running_total(shown, [*rolled, wanted])
        ):
            # Another formula, as for a computer's own die, or a pile that is shuffled again.
            for face in self.faces:
                if self._reader.parting(text_with(face), text) == wanted:
                    return face
            play(coming).unsure(_cannot_draw(wanted))
        # With all later values alike, a draw more or less for a taunt changes none of them.
        text, changed = (play((face, one)).spot.text() for face in (one, other))
        return wanted if self._reader.moves(text, changed, (one, other)) else None

    @cached_property
    def _probes(self) -> tuple[Face, Face]:
        """Two values from the middle, since rules single out the ends."""
        faces = [face for face in self._expected if face in self.faces] or list(self.faces)
        middle = (len(faces) - 1) // 2
        return faces[middle], faces[(middle + 1) % len(faces)]

    @cached_property
    def _draws(self) -> dict[Face | None, list[Draw]]:
        games = self._outcomes.games
        return {face: [reply.luck.tape[place] for place in self._places] for reply, face in games}

    def _first_value(self, moves: tuple[Move, ...], face: Face) -> Reply:
        shown = self._outcomes.showing(face)
        reply = self._dialogue.play(*moves, luck=shown.luck)
        if len(moves) > len(shown.moves):
            reply.unsure(_SHUFFLES)
        rolled = (face,) if len(moves) == len(shown.moves) else ()
        return replace(reply, rolled=rolled, steered=self._places[-1] + 1, next={})

    def _fail_unless_hidden(self, example: Reply, what: str) -> None:
        if self._outcomes.is_unmoved:
            example.fail(
                f"No new random number decides {what}: it is the same whatever is drawn here.",
                fault=f"No chance decides {what}.",
            )
        if self._outcomes.is_hidden:
            example.fail(f"Your program does not show {what}.", fault=f"It does not show {what}.")
        example.unsure(f"In this game {what} could not be found. Is it shown, and random?")


@dataclass(frozen=True)
class Giving:
    die: Die
    faces: tuple[Face, ...]

    def play(self, dialogue: Dialogue, before: Reply | None, moves: Sequence[Move]) -> Reply:
        reply = before or self.die.steer(None, (), self.faces)
        used = 0 if before else len(reply.rolled)
        for move in moves:
            if not reply.ended:
                faces = self.faces[used:] or self.faces[-1:]
                reply = self.die.steer(reply, (*reply.moves, move), faces)
                used += len(reply.rolled)
        return reply


def shown_draws(reply: Reply, reader: FaceReader) -> tuple[Draw, ...]:
    """A game's draws, less any at the end whose values are still to be shown."""
    draws = reply.luck.first(len(reply.draws) if reply.steered is None else reply.steered)
    fewest = len(draws) if reply.steered is not None else max(len(draws) - _MOST_EARLY_DRAWS, 0)
    for count in range(len(draws), fewest, -1):
        tapes = ((*draws[: count - 1], other, *draws[count:]) for other in spread(5))
        lucks = (Luck(tape, seed=reply.luck.seed, length=len(tape)) for tape in tapes)
        texts = {reply.dialogue.play(*reply.moves, luck=luck).spot.text() for luck in lucks}
        if len(set(map(counts_in, texts))) > 1 or reader.read(sorted(texts)):
            return draws[:count]
    return draws[:fewest]


def _cannot_draw(face: Face) -> str:
    return f"The program could not be made to draw {face}. Please play it and mark this by hand."


def _is_a_running_total(shown: Face, rolled: list[Face]) -> bool:
    """It is what changes first in a program that does not show the values themselves."""
    return shown in list(accumulate(face for face in reversed(rolled) if isinstance(face, int)))


def _listed(values: Sequence[Face], joiner: str) -> str:
    numbers = [value for value in values if isinstance(value, int)]
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(values))):
        return f"from {numbers[0]} to {numbers[-1]}"
    *rest, last = map(str, values)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last
