"""Who a game says has won, where some results may have messages of their own."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import cache, partial
from itertools import pairwise
from typing import NoReturn

from grader.probing.classes import Classes
from grader.probing.reply import CRASH, Reply
from grader.reading.clauses import Clause, clauses_in, mask, words_in
from grader.reading.numbers import numbers_in
from grader.reading.winners import COMPUTER, TIE, USER, Referee, Verdict, headed

_SHOULD = {USER: "you should win", COMPUTER: "you should lose", TIE: "it is a tie"}
_DECISIVE = (USER, COMPUTER)
_SCORES = range(3, 40)  # other numbers could be a tally or a purse, which tells the result


class Results(Classes):
    """The plain wins and losses teach the program's words. Other games only must not belie them."""

    def __init__(
        self,
        allowed: Mapping[Reply, Set[str]],
        *,
        facts: Mapping[Reply, str],
        plain: Collection[Reply],
        topic: str,
        controls: Sequence[Reply] = (),
        aliases: Set[str] = frozenset(),
    ) -> None:
        """`allowed` has the most ordinary games first, and `facts` say how each stood.

        One of `aliases` may be the program's own name for the computer.
        """
        dialogue = next(iter(allowed)).dialogue
        everything = "\n".join({reply.text for reply in allowed})
        referee = Referee(dialogue.words, dialogue.manner.name, everything, aliases)
        super().__init__(allowed, topic=topic, read=cache(partial(_in_any_language, referee)))
        self._facts = facts
        self._headings = self._find_headings(referee)
        self._statements = {reply: self._stated(reply) for reply in allowed}
        routine = {clause.key for reply in controls for clause in clauses_in(reply.text)}
        opening = clauses_in(next(iter(allowed)).history[0].text)
        routine |= {c.key for c in opening if "#" in c.key and not self._read(c.text)}
        self._routine = routine | self._decoration()
        self._plain = {s: [r for r in plain if allowed[r] == {s}] for s in _DECISIVE}
        wins, losses = ([self._own_keys(reply) for reply in self._plain[s]] for s in _DECISIVE)
        self._neutral = set().union(*wins) & set().union(*losses)
        self._signs = {
            side: _in_all(said) - self._neutral for side, said in ((USER, wins), (COMPUTER, losses))
        }

    def expect(self, fault: str, only: Iterable[Reply] | None = None) -> None:
        """Failures come first: a question about one game must not hide proof from another."""
        replies = list(self._allowed if only is None else only)
        doubts = [reply for reply in replies if not self._is_settled(reply, fault)]
        for reply in replies:
            self._fail_if_like_another(reply, fault)
        examples = [found[0] for found in self._plain.values() if found]
        if examples and examples[0] in replies and not self._is_oriented():
            doubts.append(examples[0])
        for reply in doubts:
            self._ask(reply, fault)

    def _stated(self, reply: Reply) -> list[Clause]:
        """Without the question that follows. A line of signs alone, such as "=", may tell too."""
        question = reply.question
        asked = {clause.key for clause in clauses_in(question.text) if question.offers}
        said = [c for c in self._with_headings(reply) if c.key not in asked or self._read(c.text)]
        signs = [Clause(x, mask(x)) for x in reply.lines if not any(map(str.isalnum, x))]
        return list({clause.key: clause for clause in (*said, *signs)}.values())

    def _with_headings(self, reply: Reply) -> list[Clause]:
        found: list[Clause] = []
        for clause in reply.clauses:
            if found and found[-1].key in self._headings:
                found[-1] = headed(found[-1], clause)
            else:
                found.append(clause)
        return found

    def _find_headings(self, referee: Referee) -> set[str]:
        """As "Winner" is, if it comes with wins and losses, and a name follows that differs."""
        follows: dict[str, dict[str, set[str]]] = {}
        for reply, allowed in self._allowed.items():
            for clause, name in pairwise(clauses_in(reply.text) if len(allowed) == 1 else ()):
                if referee.is_a_heading(clause.text) and len(words_in(name.text)) <= 2:
                    follows.setdefault(clause.key, {}).setdefault(min(allowed), set()).add(name.key)
        return {
            key for key, names in follows.items() if len(set(map(frozenset, names.values()))) > 1
        }

    def _decoration(self) -> set[str]:
        """Clauses that come whether the user should win or lose."""
        chosen = [r for r in self._allowed if r.moves[-1:] == next(iter(self._allowed)).moves[-1:]]
        for replies in (chosen, list(self._allowed)):
            if all(any(self._allowed[r] == {side} for r in replies) for side in _DECISIVE):
                return _in_all({clause.key for clause in self._statements[r]} for r in replies)
        return set()

    def _own(self, reply: Reply) -> list[Clause]:
        return [clause for clause in self._statements[reply] if clause.key not in self._routine]

    def _own_keys(self, reply: Reply) -> set[str]:
        return {clause.key for clause in self._own(reply)}

    def _readings(self, reply: Reply) -> dict[Clause, Verdict]:
        return {clause: told for clause in self._own(reply) if (told := self._read(clause.text))}

    def _is_settled(self, reply: Reply, fault: str) -> bool:
        allowed, readings = self._allowed[reply], self._readings(reply)
        if not readings and self._own_keys(reply) <= self._neutral:
            return self._judge_silence(reply)
        firm = {c: v for c, v in readings.items() if v.plain or self._names_ties(c, v)}
        wrong = [clause for clause, verdict in firm.items() if verdict.meaning not in allowed]
        for clause in wrong:
            if self._is_proven(clause, is_contradicted=len(wrong) < len(firm)):
                self._fail(reply, f'your program said "{clause.text}"', fault)
        if firm:
            return not wrong
        is_plain = any(reply in found for found in self._plain.values())
        for side, signs in self._signs.items():
            if signs and signs <= self._own_keys(reply) and not is_plain:
                return side in allowed
        hints = {verdict.meaning for verdict in readings.values()}
        if is_plain and TIE not in hints:
            # Which message is the win is settled once, for all, unless this one only belies it.
            unread = self._own_keys(reply) - self._neutral - {clause.key for clause in readings}
            return bool(unread or hints & allowed or not hints)
        return not hints or bool(hints & allowed)

    def _names_ties(self, clause: Clause, verdict: Verdict) -> bool:
        ties = (r for r, allowed in self._allowed.items() if self._is_level(allowed))
        return verdict.meaning == TIE and any(clause.key in self._own_keys(r) for r in ties)

    @staticmethod
    def _is_level(allowed: Set[str]) -> bool:
        return TIE in allowed and allowed != {COMPUTER, TIE}

    def _is_proven(self, clause: Clause, *, is_contradicted: bool) -> bool:
        verdict = self._read(clause.text)
        assert verdict is not None
        if is_contradicted:
            # It is how that result is told, if the games that deserve it say nothing else.
            deserving = self._plain.get(verdict.meaning, [])
            keys = {other.key for reply in deserving for other in self._readings(reply)}
            return clause.key in self._signs.get(verdict.meaning, ()) or keys == {clause.key}
        uses = (allowed for r, allowed in self._allowed.items() if clause.key in self._own_keys(r))
        if verdict.meaning == TIE or any(verdict.meaning in allowed for allowed in uses):
            return True
        is_reversed = all(
            found and any(v.plain and v.meaning != side for v in self._readings(found[0]).values())
            for side, found in self._plain.items()
        )
        return is_reversed and not verdict.first_person

    def _judge_silence(self, reply: Reply) -> bool:
        facts = self._facts[reply]
        if reply.accident:
            reply.fail(f"{facts}, but no result was shown. {reply.accident}", fault=CRASH)
        if self._statements[reply] and not any(self._signs.values()) and all(self._plain.values()):
            return True  # wins and losses are not told apart, which is judged by comparing them
        if any(self._dialogue.words.says("tie_word", c.text) for c in self._statements[reply]):
            return False  # a count of ties may be the result
        what = "A tie" if self._is_level(self._allowed[reply]) else "A game"
        message = f"{facts}, but your program did not say how the game ended."
        reply.fail(message, fault=f"{what} gets no result.")

    def _fail_if_like_another(self, reply: Reply, fault: str) -> None:
        """The less ordinary of the two games is the one at fault."""
        allowed = self._allowed[reply]
        if any(v.plain and v.meaning in allowed for v in self._readings(reply).values()):
            return
        for other, theirs in self._allowed.items():
            if other is reply:
                return
            if not allowed & theirs and self._outline(reply) == self._outline(other):
                facts = self._facts[other]
                found = (
                    f"the game ended in the same words as one where {facts[0].lower()}{facts[1:]}, "
                    f"and {self._wanted(other)}"
                )
                self._fail(reply, found, fault, other)

    def _outline(self, reply: Reply) -> object:
        telling = {number for number in numbers_in(reply.text) if abs(number) not in _SCORES}
        return [clause.key for clause in self._own(reply)], telling

    def _is_oriented(self) -> bool:
        """Whether something shows which of the two messages is the win."""
        votes = {True: 0, False: 0}
        for side, found in self._plain.items():
            readings = [v for reply in found for v in self._readings(reply).values()]
            if any(v.plain and v.meaning == side for v in readings):
                return True
            signs = self._signs[side]
            alike = [r for r in self._allowed if signs and signs <= self._own_keys(r)]
            readings = readings or [v for reply in alike for v in self._readings(reply).values()]
            for meaning in {verdict.meaning for verdict in readings}:
                votes[meaning == side] += 1
        return votes[True] > votes[False]

    def _in_question(self, reply: Reply) -> tuple[list[Clause], str]:
        own = self._own(reply) or self._statements[reply]
        return own, " / ".join(clause.key for clause in own)

    def _wanted(self, reply: Reply) -> str:
        allowed = self._allowed[reply]
        if allowed == {COMPUTER, TIE}:
            return "you cannot win"
        return " or ".join(words for side, words in _SHOULD.items() if side in allowed)

    def _fail(self, reply: Reply, found: str, fault: str, *others: Reply) -> NoReturn:
        message = f"{self._facts[reply]}, so {self._wanted(reply)}, but {found}."
        reply.fail(message, *others, fault=fault)


def _in_any_language(referee: Referee, clause: str) -> Verdict | None:
    """A short program may say too little for its language to be known."""
    if verdict := referee.read(clause):
        return verdict
    named = referee.named_in(clause)
    return Verdict(*named.popitem()) if len(named) == 1 else None


def _in_all(sets: Iterable[set[str]]) -> set[str]:
    found = list(sets)
    return set.intersection(*found) if found else set()
