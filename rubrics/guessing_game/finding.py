"""Gets a program as far as its first guess, and finds its secret by play."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from grader import Draw, Submission, Vocabulary
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.clauses import affirms
from rubrics.guessing_game.directions import read_hint
from rubrics.guessing_game.table import Reply, Table

# Near the middle, and unlike any number that a program is likely to print for its own reasons.
WANTED_SECRET = 53
_MOST_QUESTIONS = 5
_MOST_TABLES = 24
_MOST_SCANS = 2
_OTHER_RANGES = (101, 99, 1000, 50, 20, 10)
_MENU_ENTRY = re.compile(r"(?:^|(?<=[\s,]))[\[(]?(\d|[A-Za-z])(?:[\]).:]|\s[-=]|\sfor\b)\s*(?=\S)")
_OFFERED = re.compile(r"""(\w+)\s*(?:/|\bor\b)\s*(\w+)|['"\[(](\w+)['"\])]""")


@dataclass(frozen=True)
class Found:
    table: Table
    secret: int
    steerable: bool  # another aim gives the secret that it should


class Finder:
    def __init__(self, submission: Submission, vocabulary: Vocabulary) -> None:
        self.first_table = Table(submission, Draw(WANTED_SECRET - 1, of=100))
        self.tables: list[Table] = []
        self._vocabulary = vocabulary

    def find(self) -> Found | None:
        for table in self._tables_from(self.first_table, set()):
            self.tables.append(table)
            if secret := self.winner_near(table, WANTED_SECRET):
                table = self._past_a_key_menu(table, secret)
                return Found(self._with_pause(table, secret), secret, steerable=True)
            if len(self.tables) == _MOST_TABLES:
                break
        likeliest = sorted(
            self.tables, key=lambda table: (not self._gives_hints(table), not self._reacts(table))
        )
        return next(filter(None, map(self._search, likeliest[:_MOST_SCANS])), None)

    def winner_near(self, table: Table, middle: int) -> int | None:
        """The first guess next to `middle` that wins, if one does."""
        for guess in (middle, middle - 1, middle + 1):
            if self._stands_out(table, guess) and self._looks_won(table, guess):
                return guess
        around = (middle, middle - 1, middle + 1)
        return next((guess for guess in around if self._splits_the_misses(table, guess)), None)

    def points(self, reply: Reply) -> set[bool]:
        """The directions that a reply to a first guess gives: True for up."""
        keys = reply.keys - reply.before.keys if reply.before else Counter()
        guess = reply.guesses[-1] if reply.guesses else 0
        return {one.up for one in read_hint(self._vocabulary, reply.clauses, keys, guess)}

    def _past_a_key_menu(self, table: Table, secret: int) -> Table:
        """A window's menu would swallow the first digit of those guesses that begin with a key."""
        opening = table.play()
        for key in menu_entries(self._vocabulary, opening) if opening.turn.screen else ():
            if key.isdigit() and _look(table, int(key)) != _look(table, 9):
                onward = table.variant(preamble=(*table.preamble, key))
                menu_is_gone = len(opening.keys - onward.play().keys) > 1
                if menu_is_gone and self.winner_near(onward, secret) == secret:
                    return onward
        return table

    def _stands_out(self, table: Table, guess: int) -> bool:
        return _look(table, guess) not in (_look(table, guess - 1), _look(table, guess + 1))

    def _looks_won(self, table: Table, guess: int) -> bool:
        reply, below, above = (table.play(guess + step) for step in (0, -1, 1))
        if reply.ended and not below.ended and not above.ended and not reply.accident:
            return True
        own = reply.having(reply.keys - below.keys - above.keys)
        return affirms(self._vocabulary, "win", own) and not self.points(reply)

    def _splits_the_misses(self, table: Table, guess: int) -> bool:
        """A win in unknown words, or in none, is unlike all the misses around it."""
        if not self._stands_out(table, guess):
            return False
        if _look(table, guess) in (_look(table, guess - 2), _look(table, guess + 2)):
            return False
        reply, below, above = (table.play(guess + step) for step in (0, -1, 1))
        sides = self.points(below), self.points(above)
        if all(sides):
            return sides[0] != sides[1] or not self.points(reply)
        # "Very close" is said on both sides of the secret, so it is never the odd one out.
        own = set(reply.keys - below.keys - above.keys)
        return not own or not any(own <= set(table.play(guess + far).keys) for far in (-2, 2))

    def _search(self, table: Table) -> Found | None:
        """For a secret from another range, a fixed one, or one that never wins."""
        drawn = [size for turn in table.play(WANTED_SECRET).game.turns for size in turn.draws]
        sizes = [size for size in drawn[:3] if 10 <= size < 2**31] + list(_OTHER_RANGES)
        for size in dict.fromkeys(sizes if drawn else ()):
            aim = Draw(min(WANTED_SECRET - 1, size // 2), of=size)
            other = table.variant(aim=aim)
            if secret := self.winner_near(other, aim.index + 1):
                return Found(self._with_pause(other, secret), secret, steerable=size > 90)
        numbers = range(LOWEST, HIGHEST + 1)
        secret = (
            next((n for n in numbers if self._wins_alone(table, n)), None)
            or next((n for n in numbers[3:-3] if self._splits_the_misses(table, n)), None)
            or self._turning_point(table, numbers[3:-3])
        )
        if secret is None:
            return None
        return Found(self._with_pause(table, secret), secret, abs(secret - WANTED_SECRET) <= 1)

    def _wins_alone(self, table: Table, guess: int) -> bool:
        """At a menu, one number may well end the program; but the others bring no hints."""
        if not (self._stands_out(table, guess) and self._looks_won(table, guess)):
            return False
        return guess > 9 or self._gives_hints(table)

    def _turning_point(self, table: Table, numbers: Iterable[int]) -> int | None:
        turns = [n for n in numbers if _look(table, n) != _look(table, n - 1)]
        if WANTED_SECRET in turns or WANTED_SECRET + 1 in turns:
            return WANTED_SECRET
        return turns[0] if len(turns) == 1 and turns[0] > 10 else None

    def _gives_hints(self, table: Table) -> bool:
        low, high = self.points(table.play(12)), self.points(table.play(99))
        return bool(low and high and low != high)

    def _reacts(self, table: Table) -> bool:
        return bool(self.points(table.play(99))) or _look(table, 12) != _look(table, 99)

    def _tables_from(self, table: Table, seen: set[object]) -> Iterator[Table]:
        """This table, then those that take its question to be something other than a guess."""
        opening = table.play()
        if opening.ended:
            return
        yield table
        if len(table.preamble) == _MOST_QUESTIONS or self._gives_hints(table):
            return
        listed = menu_entries(self._vocabulary, opening)
        for answer in dict.fromkeys((*listed, *self._likely_answers(opening))):
            onward = table.variant(preamble=(*table.preamble, answer))
            reply = onward.play()
            shown = "\n".join(reply.turn.lines)
            state = (re.sub(rf"\b{re.escape(answer)}\b", "", shown), reply.turn.draws)
            same_question = reply.question == opening.question and reply.turn.draws == (
                opening.turn.draws if opening.turn.screen else ()
            )
            stuck = same_question and (not reply.turn.screen or not opening.keys - reply.keys)
            if (answer in listed or state not in seen) and not (stuck and reply.question):
                seen.add(state)
                yield from self._tables_from(onward, seen)

    def _likely_answers(self, opening: Reply) -> Iterator[str]:
        question = " ".join(clause.text for clause in opening.clauses[-3:])
        last = " ".join(opening.turn.lines[-1:])
        if self._vocabulary.says("asks_lowest", last):
            yield str(LOWEST)
        if self._vocabulary.says("asks_highest", last):
            yield str(HIGHEST)
        offered = offered_answers(question)
        yield from (word for word in offered if self._vocabulary.says("yes", word))
        if self._vocabulary.says("asks_name", question):
            yield "Sam"
        yield from ("", " ", "y", "yes", "Y", str(HIGHEST), "1", "Sam")
        yield from offered[:4]

    def _with_pause(self, table: Table, secret: int) -> Table:
        """Some programs ask "Carry on?" or wait for Enter after every miss."""
        miss = secret - 1 if secret > LOWEST else secret + 1
        first, won = table.play(miss), table.play(secret)
        marks = set(won.keys - first.keys - table.play().keys)

        def works(candidate: Table) -> bool:
            reply = candidate.play(miss, secret)
            if len(reply.guesses) < 2 or reply.accident:
                return False
            new = reply.having(reply.keys - first.keys)
            return bool(marks & set(reply.keys)) or affirms(self._vocabulary, "win", new)

        def judged(guess: int) -> object:
            reply = table.play(miss, guess)
            return reply.keys, reply.ended

        # Only a question that wants a guess can tell the secret from the number after it.
        if first.ended or works(table) or judged(secret) != judged(secret + 1):
            return table
        answers = (*first.turn.options[:1], "", "y", "yes", "Y", " ", "1")
        paused = (table.variant(pause=(first.question, answer)) for answer in answers)
        return next(filter(works, paused), table)


def _look(table: Table, guess: int) -> object:
    reply = table.play(guess)
    return frozenset(reply.keys), reply.ended


def offered_answers(question: str) -> list[str]:
    """The words in "(yes/no)", "y or n" and "type 'go'"."""
    return [word for match in _OFFERED.findall(question) for word in match if word]


def menu_entries(vocabulary: Vocabulary, opening: Reply) -> list[str]:
    """What a menu offers, with the game from 1 to 100 first, and no way out."""
    entries = [(option, option) for option in opening.turn.options]
    for line in () if entries else opening.turn.lines[-12:]:
        marks = list(_MENU_ENTRY.finditer(line))
        ends = [mark.start() for mark in marks[1:]] + [len(line)]
        entries += [(m[1], line[m.end() : end]) for m, end in zip(marks, ends, strict=False)]
    if len(entries) < 2 and not opening.turn.options:
        entries = [
            (text[match.start() : match.end()], text[match.start() : match.end() + 12])
            for text in map(Vocabulary.fold, opening.turn.lines[-6:])
            for match in vocabulary.find("level", text)
        ]
    entries.sort(key=lambda entry: not re.search(rf"\b{HIGHEST}\b", entry[1]))
    return [answer for answer, text in entries if not vocabulary.says("leave", text)][:5]
