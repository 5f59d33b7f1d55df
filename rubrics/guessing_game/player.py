"""Plays one submission for all the checks, and learns what its ordinary replies are."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from grader import Dialogue, Draw, Reply, Source
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.directions import read_hint
from rubrics.guessing_game.finding import NUMBERS, Table, find_secret, ways_in

LONGEST_GAME = 11
BELOW, ABOVE = -1, 1
EDGE = {BELOW: LOWEST, ABOVE: HIGHEST}


class Player:
    """Games are planned around the secret that was found, so they suit any program's."""

    def __init__(self, dialogue: Dialogue, source: Source) -> None:
        self.submission, self.words = dialogue.submission, dialogue.words
        self.is_a_sketch = source.language == "processing"
        self.table, self.secret = find_secret(ways_in(dialogue)) or _when_shown(dialogue, source)
        self.play, self.opening = self.table.play, self.table.play()
        self.room = min(self.secret - LOWEST, HIGHEST - self.secret)
        if self.stride > 0 and self._refuses(4 * self.stride):  # it has a range of its own
            self.room = bisect_left(range(1, 4 * self.stride), True, key=self._refuses)
        won = self.play(self.secret)
        if self.stride <= 0:
            won.unsure(
                f"The secret was {self.secret} in every game, which leaves too few numbers on "
                "one side to test with. Please mark this by playing it."
            )
        self.can_win = self.table.stands_out(self.secret)
        if self.can_win and self.table.look(self.secret + 10) == self.table.look(self.secret):
            won.unsure(
                f"{self.secret} and {self.secret + 10} get the same reply, so each key may be "
                "a guess of its own. Please mark this by playing it.",
                self.play(self.secret + 10),
            )
        self.by_keys = self.opening.spot.turn.in_window  # a window cannot stop listening

    @property
    def stride(self) -> int:
        return min(10, (self.room - 1) // 4 or self.room // 4)

    def away(self, *strides: int) -> tuple[int, ...]:
        """Guesses this many strides above the secret, or below it if negative."""
        return tuple(self.secret + self.stride * count for count in strides)

    def misses(self, count: int, side: int = 0) -> tuple[int, ...]:
        """Fair guesses that close in on the secret from one side, or else from both."""
        gap, steps = max(1, self.stride * 3 // 5), range(count, 0, -1)
        if side:
            return tuple(self.secret + side * max(1, self.stride // 3) * left for left in steps)
        return tuple(self.secret - (-1) ** (n + count) * gap * ((n + 1) // 2) for n in steps)

    def table_for(self, secret: int) -> Table:
        """A table whose secret is within one of this. Only if the program is `steerable`."""
        return replace(self.table, aim=Draw(secret - 1, of=self.table.aim.of))

    def replies(self, plans: Iterable[Sequence[int]]) -> Iterator[Reply]:
        """The last reply of each plan of misses that the program lets us play out."""
        for plan in plans:
            if len(plan) < max(2, self.guess_limit) and len(self.play(*plan).moves) == len(plan):
                yield self.play(*plan)

    def win_after(self, *guesses: int) -> Reply | None:
        """The reply to the secret, unless the game was over before that."""
        if len(guesses) >= self.guess_limit or self.play(*guesses).ended:
            return None
        return self.play(*guesses, self.secret)

    def news_of(self, won: Reply) -> set[str]:
        """What is said at the win, and not at a miss."""
        earlier = (past for past in won.history[:-1] if past.moves[-1:] != (self.secret,))
        return self.unusual(won, *earlier, *(self.play(self.secret + side) for side in EDGE))

    def unusual(self, reply: Reply, *controls: Reply) -> set[str]:
        """The phrases that neither fair play nor the controls bring."""
        return reply.said.beyond(self.ordinary, self.opening.said, *(one.said for one in controls))

    def unusual_signs(self, reply: Reply) -> set[str]:
        """Symbols or capitals that fair play does not bring, which may be a message."""
        return reply.said.signs.difference(*(x.said.signs for x in (self.opening, *self.fair)))

    @cached_property
    def fair(self) -> list[Reply]:
        """The replies to misses near and far, early and late, warmer and colder."""
        plans = [(-4, -3, -2, -1), (4, 3, 2, 1), (-1, 2), (1, -2), (-4, 1, -2), (4, -1, 2)]
        games = (self.play(*self.away(*plan)).history for plan in plans)
        return [reply for game in games for reply in game[1 : max(2, self.guess_limit)]]

    @cached_property
    def ordinary(self) -> set[str]:
        return {key for reply in self.fair for key in reply.said}

    @cached_property
    def steerable(self) -> bool:
        """False for a fixed secret, a small range, or 100 - random(100)."""
        if self.table.aim.of <= 90 or abs(self.secret - self.table.aim.index - 1) > 1:
            return False
        usual = self.table.points(self.secret + 12)
        return not usual or self.table_for(self.secret + 24).points(self.secret + 12) != usual

    @cached_property
    def guess_limit(self) -> int:
        """The most guesses that a game can have, as far as the checks need to know."""
        count = min(LONGEST_GAME, self.room)
        gap = max(1, (self.room - 3) // count)
        opening, *replies = self.play(*range(self.secret - gap * count, self.secret, gap)).history
        first, asked_something_else = replies[0], False
        hint = first.said - opening.said
        for number, reply in enumerate(replies, 1):
            new = reply.said - opening.said
            later = set(new) - set(first.said)
            opens_again = set(reply.said) & opening.said.beyond(first.said)
            is_new_game = opens_again and reply.turns[-1].draws and not first.turns[-1].draws
            if reply.said.affirms("lost", later) or is_new_game:
                return number
            if number > 2 and hint and not hint & reply.said and not read_hint(reply, new):
                return number - asked_something_else  # this may have answered "Play again?"
            if reply.ended:
                return number
            asked_something_else = reply.said.last in later
        return count + 1

    def _refuses(self, gap: int) -> bool:
        """Whether a guess this far from the secret brings an error in place of a hint."""
        far = (n for n in (self.secret - gap, self.secret + gap) if not self.table.points(n))
        usual = [self.opening.said, *(self.play(self.secret + side).said for side in EDGE)]
        return any(s.using("error", s.beyond(*usual)) for s in (self.play(n).said for n in far))


def story(reply: Reply) -> str:
    """The guesses so far, to begin a sentence."""
    *earlier, last = map(str, reply.moves)
    if not earlier:
        return f"After a first guess of {last}"
    return f"After the guesses {', '.join(earlier)} and {last}"


def _when_shown(dialogue: Dialogue, source: Source) -> tuple[Table, int]:
    """Fails a program that plainly has no game. For any other, a person shows the way in."""
    tables = list(ways_in(dialogue))
    table = Table(dialogue.variant(way=(), reads_prompts=False))
    opening, guessed = table.play(), table.play(50)
    opening.require_no_accident()
    if opening.ended:
        opening.fail("Your program never asks for a guess.", fault="No guess is ever asked for.")
    takes_clicks = source.language == "processing" and any("mouse" in f.text for f in source.files)
    if not (takes_clicks or opening.spot.turn.in_window):
        if all(one.play(50).accident for one in tables):
            guessed.require_no_accident()
        asks = dialogue.words.says("asks_guess", " ".join(opening.lines[-2:]))
        asks_more = guessed.question.offers and not guessed.said.using("new_game", guessed.said)
        is_judged = asks_more or any(one.points(50) for one in tables[1:])
        if asks and not is_judged and len(set(map(table.look, NUMBERS))) == 1:
            table.play(25, 50, 75).fail(
                "Every first guess from 1 to 100 gets the same kind of reply, so the game cannot "
                "be won. Store the guess, and compare it with the secret.",
                fault="The guess makes no difference.",
            )
    shown = Table(table.dialogue.shown())
    return find_secret(iter([shown])) or shown.play(50, pictures=True).unsure(
        "No guess was found that this program takes as right. Please mark it by playing it."
    )
