"""Every point of every game that has been played, so that none is played twice."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from grader.marking.submission import Submission
from grader.play.game import Game, Turn
from grader.probing.luck import Luck
from grader.reading.clauses import mask
from grader.reading.numbers import mask_numbers
from grader.reading.questions import NO_QUESTION, Question, Questions

_MOST_DRAWS_IN_A_TURN = 20_000
_MOST_REPLAYS = 3


@lru_cache(maxsize=4096)
def _last_shape(text: str) -> str:
    return mask_numbers(text.rstrip().rpartition("\n")[2])


class Spots:
    def __init__(self, submission: Submission, questions: Questions) -> None:
        self.submission, self.questions = submission, questions
        self._starts: dict[object, Spot] = {}
        self._busiest = 0  # the most draws seen in one turn

    def start(self, luck: Luck, pictures: bool = False) -> "Spot":
        key = (luck.tape, luck.seed, luck.each_turn, luck.setup, pictures)
        if key not in self._starts:
            self._starts[key] = Spot(self, luck, pictures, self.play(luck, pictures, ()), ())
        return self._starts[key]

    def play(
        self, luck: Luck, pictures: bool, inputs: Sequence[str], live: Game | None = None
    ) -> Game:
        """`live` is a game that has had all the inputs but the last."""
        for _ in range(_MOST_REPLAYS):
            tape = luck.lengthened(self._busiest).tape if luck.each_turn else luck.tape
            game = live or self.submission.start(
                draws=tape, seed=luck.seed, pictures=pictures, setup=luck.setup
            )
            for text in inputs[-1:] if live else inputs:
                if game.running:  # a program that keeps a file may not go the same way twice
                    game.send(text, draws=tape if luck.each_turn else None)
            drawn = len(game.last.draws) if luck.each_turn and luck.fill and not game.hung else 0
            self._busiest = max(self._busiest, min(drawn, _MOST_DRAWS_IN_A_TURN))
            if not len(tape) < drawn <= _MOST_DRAWS_IN_A_TURN:
                break
            live = None  # its tape ran out
        return game


class Spot:
    """The point that some luck and some inputs lead to."""

    def __init__(
        self, spots: Spots, luck: Luck, pictures: bool, game: Game, inputs: tuple[str, ...]
    ) -> None:
        self._spots, self._pictures, self._game = spots, pictures, game
        self.luck, self.inputs = luck, inputs
        self.place = len(game.turns) - 1
        self.turn = game.last
        self.ended = not game.running
        self.accident = game.accident
        self.hung = game.hung
        self._next: dict[str, Spot] = {}

    @cached_property
    def question(self) -> Question:
        return NO_QUESTION if self.ended else self._spots.questions.asked_in(self.turn)

    @property
    def prompt(self) -> str:
        """The last line with its numbers masked, which costs far less than the question."""
        return _last_shape(self.turn.text if not self.turn.screen else "\n".join(self.turn.lines))

    @property
    def is_silent(self) -> bool:
        """Whether the program took the last input and went on waiting, without a word."""
        return not (self.ended or self.turn.lines or self.turn.draws)

    def type(self, *texts: str) -> "Spot":
        """As much of it as the program lasts for."""
        spot = self
        for text in texts:
            if spot.ended:
                break
            if text not in spot._next:
                spot._next[text] = spot._play(text)
            spot = spot._next[text]
        return spot

    def has_hung_on(self, text: str) -> bool:
        """Whether it was typed here already, and led to an endless loop."""
        return text in self._next and self._next[text].hung

    def under(self, luck: Luck) -> "Spot":
        """Where the same inputs lead with other luck, which must have its seed."""
        return self._spots.start(luck, self._pictures).type(*self.inputs)

    def turns(self, since: "Spot | None" = None) -> Sequence[Turn]:
        return self._game.turns[since.place + 1 if since else 0 : self.place + 1]

    def text(self, since: "Spot | None" = None) -> str:
        return "\n".join(piece for turn in self.turns(since) for piece in (*turn.screen, turn.text))

    def look(self, since: "Spot") -> tuple[str, bool]:
        """What came of the inputs since then, apart from numbers."""
        return mask(self.text(since)), self.ended

    def game(self, doubt: str = "") -> Game:
        return self._game.until(self.place, doubt)

    def _play(self, text: str) -> "Spot":
        game, inputs = self._game, (*self.inputs, text)
        is_here = game.is_live and len(game.turns) == self.place + 1
        game = self._spots.play(self.luck, self._pictures, inputs, game if is_here else None)
        return Spot(self._spots, self.luck, self._pictures, game, inputs)
