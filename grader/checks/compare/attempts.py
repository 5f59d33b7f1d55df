"""A student's game, cut into replies that correspond to the reference's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.compare.cases import Case
from grader.play.chance import Draw
from grader.play.game import Game
from grader.play.setup import NO_SETUP, Setup
from grader.probing.luck import Luck
from grader.probing.reply import Reply
from grader.reading.clauses import lines_in
from grader.reading.figures import figures_in
from grader.reading.numbers import mask_numbers


@dataclass(frozen=True)
class Straying:
    """Why a game could not be followed past its last reply."""

    message: str  # follows "After the inputs ..., "
    fault: str = ""  # empty when only a person can tell whether it is one
    is_allowed: bool = False  # it asks again for a value that the reference refuses too


@dataclass(frozen=True)
class Attempt:
    case: Case
    game: Game
    turns: tuple[int, ...]  # for each reply, its last turn in `game`
    replies: tuple[str, ...]  # fewer than the reference's if the program ended early or strayed
    waiting: bool  # whether it still wanted input at the end
    nudged: bool = False  # whether it ended only after a blank line that it did not ask for
    overread: bool = False  # whether it read on, until its input was ended, where it should stop
    reads_on: bool = False  # whether it would have done so after several more lines too
    straying: Straying | None = None
    menu: frozenset[str] = frozenset()  # the lines whose numbers are only its keys
    by_action: bool = False  # whether its own keys were typed for the reference's

    @classmethod
    def cut(cls, case: Case, game: Game, turns: Sequence[int]) -> "Attempt":
        texts = ["\n".join((*turn.screen, turn.text)) for turn in game.turns]
        starts = [0, *(end + 1 for end in turns)]
        replies = ("\n".join(texts[a : b + 1]) for a, b in zip(starts, turns, strict=False))
        return cls(case, game, tuple(turns), tuple(replies), game.running)

    @property
    def complete(self) -> bool:
        return len(self.replies) == len(self.case.replies)

    def replayed(self, game: Game) -> "Attempt":
        """The same inputs, as another run answered them."""
        last = len(game.turns) - 1
        again = Attempt.cut(self.case, game, [*(t for t in self.turns[:-1] if t < last), last])
        waiting = game.running and self.waiting
        return replace(self, game=game, turns=again.turns, replies=again.replies, waiting=waiting)

    def doubted(self, doubt: str) -> "Attempt":
        return replace(self, game=self.game.until(len(self.game.turns) - 1, doubt))

    def spread(self) -> "Attempt":
        """Where nothing prompts, a program may keep its results until it has read everything."""
        counts = [len(lines_in(reply.text)) for reply in self.case.replies[1:]]
        is_late = any(counts[:-1]) and not "".join(self.replies[1:-1]).strip()
        if not (self.case.is_unprompted and self.complete and is_late):
            return self
        lines = lines_in(self.replies[-1])
        if len(lines) == sum(counts):
            shares = ["\n".join(lines.pop(0) for _ in range(count)) for count in counts]
            turns = (self.turns[0], *[self.turns[-1]] * len(shares))
            return replace(self, replies=(self.replies[0], *shares), turns=turns)
        if max(len(lines), len(figures_in(self.replies[-1]))) < sum(map(bool, counts)):
            return self
        return self.doubted("it keeps its results until the last input")


def luck_of(tape: Sequence[Draw], seed: int, setup: Setup = NO_SETUP) -> Luck:
    return Luck(chosen=tuple(enumerate(tape)), seed=seed, setup=setup)


def asking_for(value: str, reply: Reply) -> Reply:
    """The reply only as far as its question for a value, if that was passed as a mere pause.

    "Item:" takes anything and goes on, as a pause does. Only the game tells that a value is due.
    """
    is_an_amount = reply.dialogue.words.says("amount_prompt", reply.question.text)
    if reply.since is None or (is_an_amount and figures_in(value) and not reply.question.offers):
        return reply
    move, *answers = reply.spot.inputs[len(reply.since.inputs) :] or ("",)
    spot = reply.since.type(move) if answers else reply.spot
    for answer in answers:
        if not answer and spot.question.kind == "open":
            return replace(reply, spot=spot, next={})
        spot = spot.type(answer)
    return reply


def prompt_of(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].strip()


def repeats_a_prompt(replies: Sequence[str]) -> bool:
    """Whether the last prompt is one at which an input was taken earlier."""
    *earlier, last = (mask_numbers(prompt_of(reply)) for reply in replies)
    return last in filter(None, earlier)
