"""Trying a reply at some point of a game, to see what it does."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from grader import Game, Submission, Turn
from rubrics.gray_jack.luck import Luck, mirrored
from rubrics.gray_jack.questions import Question, Questions, Reply

MOST_PAUSES = 30
_MOST_HANGS = 10


@dataclass(frozen=True)
class Spot:
    """A point in a game, as the way to reach it."""

    luck: Luck
    replies: tuple[Reply, ...] = ()

    def then(self, *replies: Reply) -> "Spot":
        return Spot(self.luck, (*self.replies, *replies))

    @property
    def fair(self) -> bool:
        """Whether every reply was one that the program offered."""
        return all(reply.offered for reply in self.replies)


@dataclass(frozen=True)
class Effect:
    """What one reply led to, up to the next question that is more than a pause."""

    reply: Reply
    spot: Spot
    game: Game
    turns: tuple[Turn, ...]
    next: Question | None

    @property
    def text(self) -> str:
        return "\n".join(turn.text for turn in self.turns)

    @property
    def draws(self) -> int:
        return sum(len(turn.draws) for turn in self.turns)

    @property
    def exited(self) -> bool:
        return self.next is None and not self.game.accident

    @property
    def swallowed(self) -> bool:
        """Whether the program read the reply and went on waiting, without a word."""
        return self.next is not None and not self.text.strip() and not self.draws

    def leads_to(self, question: Question) -> bool:
        return self.next is not None and self.next.signature == question.signature


class Probes:
    def __init__(self, submission: Submission, questions: Questions) -> None:
        self._submission = submission
        self._questions = questions
        self._mirrors = False
        self._hangs: Counter[Spot] = Counter()
        self._effects: dict[tuple[Spot, Reply], Effect] = {}

    def reach(self, spot: Spot) -> Game:
        typed = [reply.text for reply in spot.replies]
        tape = list(map(mirrored, spot.luck.tape)) if self._mirrors else spot.luck.tape
        return self._submission.play(typed, draws=tape, seed=spot.luck.seed)

    def mirror(self) -> None:
        """From now on, turn every draw upside down: for cards such as 10 - random(10)."""
        self._mirrors = True
        self._effects.clear()

    def question(self, game: Game) -> Question | None:
        return self._questions.read(game.last) if game.running else None

    def effect(self, spot: Spot, reply: Reply) -> Effect:
        if (spot, reply) not in self._effects:
            self._effects[spot, reply] = self.send(self.reach(spot), spot, reply)
        return self._effects[spot, reply]

    def effects(self, spot: Spot, replies: Iterable[Reply]) -> Iterable[Effect]:
        return (self.effect(spot, reply) for reply in self.worth_trying(spot, replies))

    def worth_trying(self, spot: Spot, replies: Iterable[Reply]) -> Iterable[Reply]:
        """A hang is slow to wait for, so guessing stops where guesses keep causing them."""
        return (r for r in replies if r.offered or self._hangs[spot] < _MOST_HANGS)

    def send(self, game: Game, spot: Spot, reply: Reply) -> Effect:
        """Type a reply in a game that stands at `spot`, and go through any pauses after it."""
        first, typed = len(game.turns), [reply]
        if game.running:
            game.send(reply.text)
        question = self.question(game)
        while question and question.is_pause and len(typed) < MOST_PAUSES:
            typed += self.pass_pause(game, question)
            question = self.question(game)
        self._hangs[spot] += game.ending is not None and game.ending.how in ("hung", "flooded")
        return Effect(reply, spot.then(*typed), game, tuple(game.turns[first:]), question)

    def pass_pause(self, game: Game, pause: Question) -> list[Reply]:
        """Press Enter. A program that reads a word waits on silently, so it then gets one."""
        typed = [pause.offers[0]]
        turn = game.send("")
        if game.running and not turn.text.strip() and not turn.draws:
            typed.append(Reply("1"))
            game.send("1")
        return typed


def transcript(game: Game) -> str:
    return "\n".join(turn.text for turn in game.turns)
