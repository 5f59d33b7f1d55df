"""Plays one submission for all the checks, and learns what its ordinary replies are."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from grader import Draw, Failed, Source, Submission, Unsure, Vocabulary
from reference.guessing_game.python import model
from rubrics.guessing_game.clauses import affirms
from rubrics.guessing_game.directions import Reading, read_hint
from rubrics.guessing_game.finding import Finder, offered_answers
from rubrics.guessing_game.table import Reply, Table

LONGEST_GAME = 11
_ANOTHER_SECRET = 24  # above the usual one
_BY_MOUSE = re.compile(
    r"\bmouse(?:Pressed|Clicked|Released|Dragged)\b|\bcontrolP5\b|\b(?:UP|LEFT)\b *\)"
)
_BY_DIALOG = re.compile(r"\b(?:get(?:Int|Long|Float|Double|String)|showInputDialog|Scanner) *\(")
_BY_KEYS = re.compile(r"\bkey(?:Pressed|Typed|Released)\b")


class Player:
    """Games are planned around the secret that was found, so they suit any program's."""

    def __init__(self, submission: Submission, source: Source, vocabulary: Vocabulary) -> None:
        self.submission = submission
        self.vocabulary = vocabulary
        self.finder = Finder(submission, vocabulary)
        self.code = "\n".join(
            file.text for file in source.files if not file.name.lower().endswith("input.pde")
        )
        found = self.finder.find()
        if found is None:
            raise self._no_game()
        self.table, self.secret = found.table, found.secret
        self.room = min(self.secret - model.LOWEST, model.HIGHEST - self.secret)
        self.stride = min(10, (self.room - 1) // 4 or self.room // 4)
        if self.stride <= 0:
            raise self.play(self.secret).unsure(
                f"The secret was {self.secret} in every game, which leaves too few numbers on "
                "one side to test with. Please mark this by playing it."
            )
        self.steerable = found.steerable and self._follows_the_aim()

    def play(self, *guesses: int) -> Reply:
        return self.table.play(*guesses)

    def away(self, *strides: int) -> tuple[int, ...]:
        """Guesses this many strides above the secret, or below it if negative."""
        return tuple(self.secret + self.stride * count for count in strides)

    def misses(self, count: int) -> tuple[int, ...]:
        """Fair guesses that close in on the secret from both sides."""
        gap = max(1, self.stride * 3 // 5)
        sides = (
            (-1) ** (left + count + 1) * gap * ((left + 1) // 2) for left in range(count, 0, -1)
        )
        return tuple(self.secret + side for side in sides)

    def table_for(self, secret: int) -> Table:
        """A table whose secret is within one of this. Only if the program is `steerable`."""
        return self.table.variant(aim=Draw(secret - 1, of=self.table.aim.of))

    def replies(self, plans: Iterable[Sequence[int]]) -> Iterator[Reply]:
        """The last reply of each plan of misses that the program lets us play out."""
        for plan in plans:
            if len(plan) == 1 or len(plan) < self.guess_limit:
                reply = self.play(*plan)
                if len(reply.guesses) == len(plan):
                    yield reply

    def win_after(self, *guesses: int) -> Reply | None:
        """The reply to the secret, unless the game was over before that."""
        if len(guesses) >= self.guess_limit:
            return None
        reply = self.play(*guesses, self.secret)
        return reply if len(reply.guesses) > len(guesses) else None

    def read(self, reply: Reply, keys: Iterable[str]) -> set[Reading]:
        return read_hint(self.vocabulary, reply.clauses, set(keys), reply.guesses[-1])

    @cached_property
    def opening(self) -> Reply:
        return self.play()

    @cached_property
    def by_keys(self) -> bool:
        """Whether guesses are typed into a window, which cannot stop listening."""
        sketch = self.submission.language == "processing"
        return self.opening.turn.wants == "key" or (sketch and not _BY_DIALOG.search(self.code))

    @cached_property
    def guess_limit(self) -> int:
        """The most guesses that a game can have, as far as the checks need to know."""
        count = min(LONGEST_GAME, self.room)
        gap = max(1, (self.room - 3) // count)
        replies = history(self.play(*(self.secret - gap * left for left in range(count, 0, -1))))
        first = replies[0]
        hint = set(first.keys - self.opening.keys)
        asked_something_else = False
        for number, reply in enumerate(replies, 1):
            new = reply.keys - self.opening.keys
            later = reply.having(set(new) - set(first.keys))
            if affirms(self.vocabulary, "lost", later):
                return number
            opens_again = set(reply.keys) & set(self.opening.keys) - set(first.keys)
            if opens_again and reply.turn.draws and not first.turn.draws:
                return number  # a new game has begun unasked
            if number > 2 and hint and not hint & set(reply.keys) and not self.read(reply, new):
                # This number may have been the answer to "Play again?".
                return number - asked_something_else
            if reply.ended:
                return number
            asked_something_else = reply.question != first.question and any(
                clause.key == reply.question for clause in later
            )
        return count + 1

    @cached_property
    def _fair_replies(self) -> list[Reply]:
        """To misses near and far, early and late, warmer and colder."""
        plans = [(-4, -3, -2, -1), (4, 3, 2, 1), (-1, 2), (1, -2), (-4, 1, -2), (4, -1, 2)]
        games = (history(self.play(*self.away(*plan))) for plan in plans)
        return [reply for game in games for reply in game[: max(1, self.guess_limit - 1)]]

    @cached_property
    def ordinary(self) -> set[str]:
        """Every clause after a fair miss."""
        return {key for reply in self._fair_replies for key in reply.keys}

    def unusual_signs(self, reply: Reply) -> set[str]:
        """Symbols or capitals that fair play does not bring, which may be a message."""
        return reply.signs.difference(self.opening.signs, *(x.signs for x in self._fair_replies))

    def unusual(self, reply: Reply, *controls: Reply) -> set[str]:
        """The clauses that neither fair play nor the controls bring."""
        others = (self.opening, *controls)
        return set(reply.keys).difference(self.ordinary, *(other.keys for other in others))

    def _follows_the_aim(self) -> bool:
        """False if a higher draw is seen to give a lower secret, as in 100 - random(100)."""
        guess = self.secret + _ANOTHER_SECRET // 2
        usual = self.finder.points(self.play(guess))
        raised = self.table_for(self.secret + _ANOTHER_SECRET)
        return not usual or self.finder.points(raised.play(guess)) != usual

    def _no_game(self) -> Failed | Unsure:
        table = self.finder.first_table
        opening, guessed = table.play(), table.play(50)
        if opening.accident:
            return opening.failed(opening.accident, fault="A crash or an endless loop.")
        sketch = self.submission.language == "processing"
        if sketch and (_BY_MOUSE.search(self.code) or _BY_KEYS.search(self.code)):
            return table.play(50, pictures=True).unsure(
                "Typing numbers did not play this sketch, which may want the mouse or other keys. "
                "Please mark it by playing it."
            )
        if opening.ended:
            return opening.failed(
                "Your program never asks for a guess.", fault="No guess is ever asked for."
            )
        asks = self.vocabulary.says("asks_guess", " ".join(opening.turn.lines[-2:]))
        if guessed.accident and all(one.play(50).accident for one in self.finder.tables):
            message = f"{guessed.story}: {guessed.accident}"
            return guessed.failed(message, fault="A crash or an endless loop.")
        judged = any(self.finder.points(one.play(50)) for one in self.finder.tables[1:])
        if asks and not judged and self._ignores_the_guess(table):
            return table.play(25, 50, 75).failed(
                "Every first guess from 1 to 100 gets the same kind of reply, so the game cannot "
                "be won. Store the guess, and compare it with the secret.",
                fault="The guess makes no difference.",
            )
        return guessed.unsure(
            "No way was found to get this program to judge a guess. Please mark it by playing it."
        )

    def _ignores_the_guess(self, table: Table) -> bool:
        """Whether all valid guesses get one reply, which is not a question of its own."""
        replies = [table.play(guess) for guess in range(model.LOWEST, model.HIGHEST + 1)]
        first = replies[0]
        asks_more = first.turn.options or offered_answers("".join(first.turn.lines[-1:]))
        if asks_more and not first.ended and not self.vocabulary.says("new_game", first.question):
            return False
        return len({(frozenset(reply.keys), reply.ended) for reply in replies}) == 1


def history(reply: Reply) -> list[Reply]:
    """The replies to each guess of the game, up to this one."""
    return [*history(reply.before), reply] if reply.before and reply.guesses else []
