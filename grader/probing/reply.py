"""All that a program showed in answer to one move."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NoReturn, Protocol

from grader.marking.checks import Failed, Unsure
from grader.marking.shrinking import shrink
from grader.play.game import Game, Turn
from grader.probing.luck import Luck
from grader.probing.spots import Spot
from grader.reading.clauses import Clause, clauses_in, lines_in, mask
from grader.reading.figures import figures_in
from grader.reading.introductions import Introduction
from grader.reading.measures import counts_in, labelled_counts_in
from grader.reading.numbers import mask_numbers, numbers_in
from grader.reading.phrases import Said
from grader.reading.questions import Question

if TYPE_CHECKING:
    from grader.probing.dialogue import Dialogue
    from grader.reading.pictures import Picture

CRASH = "The program crashes or hangs."
_USUAL_YES = ("y", "yes", "Y", "1")
_USUAL_NO = ("n", "no", "N", "No", "q", "quit", "0", "2", "3", "")


@dataclass(frozen=True)
class Typed:
    """Text to type as it stands: a word, or the bad input under test."""

    text: str
    guess: bool = False  # a guess at what the program wants, so nothing after it can fail


Move = str | int | float | Typed  # a string is the name of an action
Face = int | str


class Steering(Protocol):
    def play(self, dialogue: "Dialogue", before: "Reply | None", moves: Sequence[Move]) -> "Reply":
        """Play the moves from `before`, or from the start, choosing their luck on the way."""


@dataclass(frozen=True, eq=False)
class Reply:
    dialogue: "Dialogue"
    spot: Spot  # where it ends, after any pauses and other asides
    since: Spot | None = None  # where the move was typed
    before: "Reply | None" = None
    moves: tuple[Move, ...] = ()  # all of the game's so far
    doubt: str = ""  # why the game may not be fair
    rolled: tuple[Face, ...] = ()  # the values that a Die gave during this move
    steered: int | None = None  # how many of the game's draws have had their part settled by a Die
    next: dict[Move, "Reply"] = field(default_factory=dict, repr=False)
    part: str | None = None  # all that counts of its text, if it is an excerpt

    def then(self, *moves: Move, luck: Steering | None = None) -> "Reply":
        """The reply to the last of these moves, or to the one that ended the game."""
        if luck is not None:
            return luck.play(self.dialogue, self, moves)
        reply = self
        for move in moves:
            if reply.ended:
                break
            if move not in reply.next:
                reply.next[move] = self.dialogue.make(reply, move)
            reply = reply.next[move]
        return reply

    @property
    def luck(self) -> Luck:
        return self.spot.luck

    @property
    def turns(self) -> Sequence[Turn]:
        return self.spot.turns(self.since)

    @cached_property
    def text(self) -> str:
        return self.spot.text(self.since) if self.part is None else self.part

    @property
    def masked(self) -> str:
        """Its text, the same whatever the numbers in it."""
        return mask(self.text)

    @property
    def counts(self) -> tuple[int, ...]:
        """The numbers that could be dice or cards: no signs, and no decimals."""
        return counts_in(self.text)

    @property
    def labelled_counts(self) -> list[tuple[tuple[str, ...], int]]:
        """Each of those, with the words on either side of it."""
        return labelled_counts_in(self.text)

    def excerpt(self, text: str) -> "Reply":
        """The same point of the same game, with only this text to be read."""
        return replace(self, part=text, next={})

    @property
    def lines(self) -> list[str]:
        return lines_in(self.text)

    @cached_property
    def shapes(self) -> list[str]:
        """Its lines, with their numbers masked."""
        return list(map(mask_numbers, self.lines))

    @property
    def prompt(self) -> str:
        """The shape of the last line that it showed after the last input."""
        return self.spot.prompt

    def introduction(self, *ordinary: "Reply") -> Introduction:
        """What an opening says of the author and the rules, against what ordinary moves bring."""
        in_play = {shape for reply in ordinary for shape in reply.shapes}
        return Introduction(self.lines, not self.ended, in_play, self.dialogue.words)

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        """What it states. Questions are left out."""
        return tuple(self.dialogue.referee.statements(clauses_in(self.text)))

    @cached_property
    def said(self) -> Said:
        """Its phrases, questions included, by their words alone."""
        return Said((line for turn in self._in_view for line in turn.lines), self.dialogue.words)

    def picture(self, view: str) -> "Picture":
        """As in "window shapes" or "console all". A window needs `pictures=True` in play."""
        from grader.reading.pictures import picture_of

        return picture_of(self._in_view, view)

    def answers(self, agreeing: bool) -> list[Typed]:
        """Ways to say yes, or no, to its question: those that it offers, and then guesses."""
        is_just, says = self.dialogue.words.is_just, self.dialogue.words.says
        offers = self.question.offers
        refusing = [
            offer
            for offer in offers
            if is_just("no_word", offer.text) or says("quit_word", f"{offer.text} {offer.label}")
        ]
        named = [o for o in offers if o not in refusing] if agreeing else refusing
        usual = self.spot.turn.options or (_USUAL_YES if agreeing else _USUAL_NO)
        texts = [offer.text for offer in named]
        return [Typed(text, guess=text not in texts) for text in dict.fromkeys((*texts, *usual))]

    @property
    def _in_view(self) -> Sequence[Turn]:
        """An opening is seen as it stands at the first move, without the way in."""
        return self.turns if self.since else self.turns[-1:]

    @property
    def numbers(self) -> list[float]:
        return [figure.value for figure in figures_in(self.text)]

    @property
    def draws(self) -> list[int]:
        """For each random draw of the game so far, its number of outcomes, or 0 if unknown."""
        return [size for turn in self.spot.turns() for size in turn.draws]

    @property
    def question(self) -> Question:
        return self.spot.question

    @property
    def ended(self) -> bool:
        return self.spot.ended

    @property
    def accident(self) -> str | None:
        return self.spot.accident

    @property
    def fair(self) -> bool:
        return not self.doubt

    @property
    def history(self) -> list["Reply"]:
        """The opening, and the reply to each move up to this one."""
        replies = [self]
        while replies[-1].before:
            replies.append(replies[-1].before)
        return replies[::-1]

    @cached_property
    def game(self) -> Game:
        return self.spot.game(self.doubt)

    def asks(self, action: str) -> bool:
        """Whether the program is waiting for a choice that includes this action."""
        keys = self.dialogue.keys_at(self)
        return keys is not None and action in keys.typed

    def beyond(self, *controls: "Reply") -> list[Clause]:
        """What none of the controls says."""
        return self.besides(most_said(controls))

    def besides(self, usual: Counter[str]) -> list[Clause]:
        """Its clauses, less as many of each as are usual."""
        seen: Counter[str] = Counter()
        return [c for c in self.clauses if seen.update([c.key]) or seen[c.key] > usual[c.key]]

    def since_move(self, earlier: "Reply") -> "Reply":
        """This reply and those before it, back to and including `earlier`, as one."""
        return replace(self, since=earlier.since, next={})

    def shortest_accident(self) -> "Reply":
        """The shortest game found, among parts of this one, that also crashes."""
        crashed = [self]

        def fails_after(moves: list[Move]) -> int | None:
            again = self.dialogue.afresh(self.luck).then(*moves)
            crashed.extend([again] if again.accident else [])
            return len(again.moves) if again.accident else None

        if not self.spot.hung:  # each hang is slow to wait for
            shrink(self.moves, fails_after, budget=15)
        return min(crashed, key=lambda reply: len(reply.moves))

    def ends_once_confirmed(self, questions: int = 2) -> bool:
        """Whether it has ended well, or does after offered answers to questions of its own."""
        if self.ended or not questions or self.prompt in (self.dialogue.manner.move_prompts or ()):
            return self.ended and not self.accident
        offered = [text for o in self.question.offers for text in (o.text, o.text.lower())]
        offered += [str(n) for n in numbers_in(self.question.text) if abs(n) < 3]
        later = (self.then(Typed(text)) for text in dict.fromkeys(offered))
        return any(reply.ends_once_confirmed(questions - 1) for reply in later)

    def require_no_accident(self) -> None:
        if self.accident:
            self.fail(self.accident, fault=CRASH)

    def fail(self, message: str, *others: "Reply", fault: str = "") -> NoReturn:
        raise Failed(message, self.game, *(other.game for other in others), turn=-1, fault=fault)

    def unsure(self, question: str, *others: "Reply") -> NoReturn:
        raise Unsure(question, self.game, *(other.game for other in others), turn=-1)


def most_said(replies: Iterable[Reply]) -> Counter[str]:
    """The most times that each clause comes in any one of the replies."""
    most: Counter[str] = Counter()
    for clauses in {reply.clauses for reply in replies}:
        most |= Counter(clause.key for clause in clauses)
    return most
