"""Types guesses into a program, with its chance held still, and keeps the replies."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from grader import Draw, Failed, Game, Submission, Turn, Unsure
from rubrics.guessing_game.clauses import Clause, clauses_of

_SPARE_DRAWS = 24


@dataclass(frozen=True, eq=False)
class Reply:
    """All that the program showed after the last of `guesses`; with none, its opening."""

    game: Game
    guesses: tuple[int, ...]
    turns: tuple[Turn, ...]
    place: int  # of the last of those turns in the game
    before: "Reply | None"

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return clauses_of(line for turn in self.turns for line in turn.lines)

    @cached_property
    def keys(self) -> Counter[str]:
        return Counter(clause.key for clause in self.clauses if clause.key)

    @cached_property
    def signs(self) -> set[str]:
        """Its characters, other than those of numbers."""
        return set(re.sub(r"-?\d+|\s", "", "".join(clause.text for clause in self.clauses)))

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def ended(self) -> bool:
        return self.turn.wants is None

    @property
    def accident(self) -> str | None:
        return self.game.accident if self.ended else None

    @property
    def question(self) -> str:
        """The key of the last words shown."""
        return next((clause.key for clause in reversed(self.clauses) if clause.key), "")

    @property
    def story(self) -> str:
        """The guesses so far, to begin a sentence."""
        *earlier, last = map(str, self.guesses)
        if not earlier:
            return f"After a first guess of {last}"
        return f"After the guesses {', '.join(earlier)} and {last}"

    def having(self, keys: Collection[str]) -> list[Clause]:
        return [clause for clause in self.clauses if clause.key in keys]

    def failed(self, message: str, *others: "Reply", fault: str) -> Failed:
        games = [other.game for other in others]
        return Failed(message, self.game, *games, turn=self.place, fault=fault)

    def unsure(self, question: str, *others: "Reply") -> Unsure:
        return Unsure(question, self.game, *(other.game for other in others), turn=self.place)

    def require_no_accident(self) -> None:
        if self.accident:
            when = f"{self.story}: " if self.guesses else ""
            raise self.failed(when + self.accident, fault="A crash or an endless loop.")


@dataclass
class Table:
    """One way of playing a program.

    Every random draw gets the same outcome, `aim`. So it does not matter which draw makes the
    secret, or when, and messages that are picked at random stay the same from game to game.
    """

    submission: Submission
    aim: Draw
    preamble: tuple[str, ...] = ()  # the answers that lead to the first guess
    pause: tuple[str, str] | None = None  # a question asked between guesses, and its answer
    _busiest_turn: int = 0
    _replies: dict[tuple[tuple[int, ...], bool], Reply] = field(default_factory=dict)

    def variant(
        self,
        *,
        aim: Draw | None = None,
        preamble: tuple[str, ...] | None = None,
        pause: tuple[str, str] | None = None,
    ) -> "Table":
        answers = self.preamble if preamble is None else preamble
        return Table(
            self.submission, aim or self.aim, answers, pause or self.pause, self._busiest_turn
        )

    def play(self, *guesses: int, pictures: bool = False) -> Reply:
        """The reply to the last guess, or to the one that ended the game."""
        if (guesses, pictures) not in self._replies:
            self._replies[guesses, pictures] = self.play_afresh(guesses, pictures=pictures)
        return self._replies[guesses, pictures]

    def play_afresh(self, guesses: Sequence[int], *, pictures: bool = False) -> Reply:
        """As `play`, but the game can be continued with `guess` and `answer`."""
        allowed = self._busiest_turn
        game = self.submission.start(draws=self._tape(), pictures=pictures)
        reply = Reply(game, (), (game.last,), 0, None)
        for text in self.preamble:
            if game.running:
                reply = self.answer(reply, text)
        for guess in guesses:
            if game.running:
                reply = self.guess(reply, guess)
        self._busiest_turn = max(allowed, *(len(turn.draws) for turn in game.turns))
        if self._busiest_turn > allowed + _SPARE_DRAWS:
            return self.play_afresh(guesses, pictures=pictures)
        return reply

    def guess(self, before: Reply, guess: int) -> Reply:
        game = before.game
        reply = self._send(before, str(guess), (*before.guesses, guess))
        if self.pause and game.running and reply.question == self.pause[0]:
            turns = (reply.turn, self.answer(reply, self.pause[1]).turn)
            return Reply(game, reply.guesses, turns, len(game.turns) - 1, before)
        return reply

    def answer(self, before: Reply, text: str) -> Reply:
        """Type something that is not a guess."""
        return self._send(before, text, before.guesses)

    def _send(self, before: Reply, text: str, guesses: tuple[int, ...]) -> Reply:
        game = before.game
        draws = self._tape() if self._busiest_turn or game.last.draws else None
        turn = game.send(text, draws=draws)
        return Reply(game, guesses, (turn,), len(game.turns) - 1, before)

    def _tape(self) -> list[Draw]:
        return [self.aim] * (self._busiest_turn + _SPARE_DRAWS)
