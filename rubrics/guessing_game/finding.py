"""Finds the secret by play. The way into the game is the one on which that succeeds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader import Dialogue, Draw, Luck, Reply
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.directions import read_hint

# Near the middle, and unlike any number that a program is likely to print for its own reasons.
WANTED_SECRET = 53
NUMBERS = range(LOWEST, HIGHEST + 1)
_USUAL_AIM = Draw(WANTED_SECRET - 1, of=100)
_OTHER_RANGES = (101, 99, 1000, 50, 20, 10)


@dataclass(frozen=True)
class Table:
    """Every draw gets the outcome `aim`, so it does not matter which of them makes the secret."""

    dialogue: Dialogue
    aim: Draw = _USUAL_AIM

    @property
    def luck(self) -> Luck:
        return Luck((self.aim,), length=24, each_turn=True)

    def play(self, *guesses: int, pictures: bool = False) -> Reply:
        return self.dialogue.play(*guesses, luck=self.luck, pictures=pictures)

    def look(self, *guesses: int) -> object:
        reply = self.play(*guesses)
        return frozenset(reply.said), reply.ended

    def points(self, guess: int) -> set[bool]:
        """The directions that the reply to a first guess gives: True for up."""
        reply = self.play(guess)
        return {one.up for one in read_hint(reply, reply.said - self.play().said)}

    def gives_hints(self) -> bool:
        low, high = self.points(12), self.points(99)
        return bool(low and high and low != high)

    def stands_out(self, guess: int) -> bool:
        return self.look(guess) not in (self.look(guess - 1), self.look(guess + 1))

    def winner_near(self, middle: int) -> int | None:
        around = (middle, middle - 1, middle + 1)
        return next(filter(self.wins, around), None) or next(filter(self.splits, around), None)

    def wins(self, guess: int) -> bool:
        reply, below, above = (self.play(guess + step) for step in (0, -1, 1))
        if reply.ended and not (below.ended or above.ended or reply.accident):
            return True
        return reply.said.affirms("win", reply.said - below.said - above.said) and (
            self.stands_out(guess) and not self.points(guess)
        )

    def splits(self, guess: int) -> bool:
        """A win in unknown words, or in none, is unlike all the misses around it."""
        if any(self.look(guess) == self.look(guess + step) for step in (-1, 1, -2, 2)):
            return False
        if (below := self.points(guess - 1)) and (above := self.points(guess + 1)):
            return below != above or not self.points(guess)
        # "Very close" is said on both sides of the secret, so it is never the odd one out.
        own = set(self.play(guess).said - self.play(guess - 1).said - self.play(guess + 1).said)
        return not own or not any(own <= set(self.play(guess + far).said) for far in (-2, 2))


def find_secret(tables: Iterator[Table]) -> tuple[Table, int] | None:
    tried = []
    for table in tables:
        if secret := table.winner_near(WANTED_SECRET):
            return _confirmed(table, secret)
        tried.append(table)
    tried.sort(key=lambda t: (not t.gives_hints(), not t.points(99) and t.look(12) == t.look(99)))
    return next(filter(None, map(_search, tried[:2])), None)


def ways_in(dialogue: Dialogue) -> Iterator[Table]:
    def answers(lines: list[str], kind: str) -> Iterator[str]:
        for name, answer in (("asks_lowest", LOWEST), ("asks_highest", HIGHEST)):
            if dialogue.words.says(name, "".join(lines[-1:])):
                yield str(answer)
        yield from (level[0] for level in dialogue.words.find("level", " ".join(lines[-6:])))
        if kind == "open":  # it may set the range or the number of guesses, which 1 would spoil
            yield from ("", dialogue.manner.name, str(HIGHEST))

    plain = dialogue.variant(reads_prompts=False)  # "Guess, or press Enter to quit" is no pause
    return map(Table, plain.ways(Table(plain).luck, answers, lambda way: Table(way).gives_hints()))


def _search(table: Table) -> tuple[Table, int] | None:
    """For a secret from another range, a fixed one, or one that never wins."""
    drawn = table.play(WANTED_SECRET).draws
    sizes = [size for size in drawn[:3] if 10 <= size < 2**31] + list(_OTHER_RANGES)
    for size in dict.fromkeys(sizes if drawn else ()):
        other = replace(table, aim=Draw(min(WANTED_SECRET - 1, size // 2), of=size))
        if secret := other.winner_near(other.aim.index + 1):
            return _confirmed(other, secret)
    # At a menu, one number may well end the program; but the others bring no hints.
    wins = (n for n in NUMBERS if table.wins(n) and (n > 9 or table.gives_hints()))
    if secret := next(wins, None) or next(filter(table.splits, NUMBERS[3:-3]), None):
        return _confirmed(table, secret)
    turns = [n for n in NUMBERS[3:-3] if table.look(n) != table.look(n - 1)]
    if WANTED_SECRET in turns or WANTED_SECRET + 1 in turns:
        return _confirmed(table, WANTED_SECRET)
    return (table, turns[0]) if len(turns) == 1 and turns[0] > 10 else None


def _confirmed(table: Table, secret: int) -> tuple[Table, int]:
    """Play has shown the way in to be right, however it was guessed."""
    table = replace(table, dialogue=table.dialogue.variant(doubt=""))
    for onward in table.dialogue.past_a_key_menu(table.luck):
        if replace(table, dialogue=onward).winner_near(secret) == secret:
            table = replace(table, dialogue=onward)
            break
    miss = secret - 1 if secret > LOWEST else secret + 1
    first = table.play(miss)
    marks = table.play(secret).said - first.said - table.play().said

    def goes_on(candidate: Table) -> bool:
        reply = candidate.play(miss, secret)
        told = marks & reply.said or reply.said.affirms("win", reply.said - first.said)
        return len(reply.moves) == 2 and not reply.accident and bool(told)

    # Only a question that wants a guess can tell the secret from the number after it.
    if first.ended or goes_on(table) or table.look(miss, secret) != table.look(miss, secret + 1):
        return table, secret
    paused = (replace(table, dialogue=one) for one in table.dialogue.answering(first))
    return next(filter(goes_on, paused), table), secret
