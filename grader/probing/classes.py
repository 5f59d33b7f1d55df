"""Sorts replies by what they tell: by contrast first, then by their words, then by a person."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import NoReturn

from grader.probing.reply import Reply, most_said
from grader.reading.clauses import Clause
from grader.reading.meanings import reader_of
from grader.reading.winners import COMPUTER, TIE, USER, Referee, Verdict

Reader = Callable[[str], Verdict | None]

_IN_WORDS = {USER: "the user wins", COMPUTER: "the computer wins", TIE: "a tie"}
_NO_RESULT = "no result"


class Classes:
    def __init__(
        self,
        allowed: Mapping[Reply, str | Set[str]],
        *,
        topic: str,
        controls: Sequence[Reply] = (),
        read: Reader | None = None,
    ) -> None:
        """`allowed` gives what each reply should tell. What `controls` say is no part of that."""
        self._allowed = {r: {c} if isinstance(c, str) else set(c) for r, c in allowed.items()}
        self._topic = topic
        self._dialogue = next(iter(allowed)).dialogue
        self._names = sorted(set().union(*self._allowed.values()))
        self._read = read or self._usual_reader()
        self._usual = most_said(controls)
        if len(self._names) > 1:
            everywhere = set.intersection(*(_keys(reply.clauses) for reply in allowed))
            said = {c.key: c.text for reply in allowed for c in reply.clauses}
            # "You win!" in every reply is no decoration, but "Computer wins: 2" is.
            routine = {key for key in everywhere if not _is_plain(self._read(said[key]))}
            self._usual |= Counter(
                {key: n for key, n in most_said(allowed).items() if key in routine}
            )

    def told_by(self, reply: Reply) -> str | None:
        """What any reply tells, rightly or not. None if that is unclear."""
        known = set().union(*(_keys(self._own(other)) for other in self._allowed))
        own = self._own(reply)
        # The last round's own result comes before the match's, and before any summary.
        for clauses in ([clause for clause in own if clause.key in known], own):
            if told := self._firm(clauses):
                return next(iter(told.values()))
        worded = [clause for clause in own if clause.key in known and "#" not in clause.key]
        read = (self._read(clause.text) for clause in worded)
        marked = [name for name in self._names if self._markers(name) & _keys(worded)]
        hints = [verdict.meaning for verdict in read if verdict and not verdict.is_a_mood]
        return next((told[0] for told in (marked, hints) if len(set(told)) == 1), None)

    def expect(self, fault: str) -> None:
        """Failures come first: a question about one game must not hide proof from another."""
        for reply in self._allowed:
            if not self._firm(self._own(reply)):
                reply.require_no_accident()
        for reply in [reply for reply in self._allowed if not self._is_settled(reply, fault)]:
            self._ask(reply, fault)

    def _own(self, reply: Reply) -> list[Clause]:
        return reply.besides(self._usual)

    def _firm(self, clauses: Iterable[Clause]) -> dict[Clause, str]:
        read = ((clause, self._read(clause.text)) for clause in clauses)
        return {
            clause: verdict.meaning
            for clause, verdict in read
            if verdict and (verdict.plain or (verdict.unless_a_tally and self._is_a_marker(clause)))
        }

    def _is_a_marker(self, clause: Clause) -> bool:
        """As "You win 5 coins" is. A count of wins comes with more than one result."""
        uses = [a for r, a in self._allowed.items() if clause.key in _keys(r.clauses)]
        return ":" not in clause.text and bool(uses) and all(allowed == uses[0] for allowed in uses)

    def _markers(self, name: str) -> set[str]:
        """The clauses that come only where this is the result."""
        inside, outside = set(), set()
        for reply, allowed in self._allowed.items():
            if allowed == {name}:
                inside |= _keys(self._own(reply))
            elif name not in allowed:
                outside |= _keys(self._own(reply))
        return inside - outside

    def _is_settled(self, reply: Reply, fault: str) -> bool:
        """True if it is right, False if a person must read it. Raises Failed if it is wrong."""
        allowed, own = self._allowed[reply], self._own(reply)
        firm = self._firm(c for c in own if c.key not in self._usual) or self._firm(own)
        wrong = [clause for clause, told in firm.items() if told not in allowed]
        for clause in wrong:
            if self._is_proven(clause, is_contradicted=len(wrong) < len(firm)):
                self._fail(reply, f'your program said "{clause.text}"', fault)
        if firm:
            return not wrong
        hints = self._hints(reply)
        if not hints or not hints <= allowed:
            self._fail_if_like_another(reply, fault)
        if hints:
            return hints <= allowed
        # With every other result understood, words that only this one brings must be its own.
        rest = [other for other, theirs in self._allowed.items() if not theirs & allowed]
        is_last = (
            bool(rest) and all(map(self._is_understood, rest)) and self._names != [COMPUTER, USER]
        )
        return is_last and any("#" not in c.key and self._is_its_own(c, reply) for c in own)

    def _hints(self, reply: Reply) -> set[str]:
        """A clause that comes with other results too, such as "Paper wins", tells none."""
        markers = set().union(*map(self._markers, self._allowed[reply]))
        read = [v for c in self._own(reply) if c.key in markers and (v := self._read(c.text))]
        return {v.meaning for v in read if not v.is_a_mood} or {v.meaning for v in read}

    def _is_understood(self, reply: Reply) -> bool:
        told = set(self._firm(self._own(reply)).values()) or self._hints(reply)
        return bool(told) and told <= self._allowed[reply]

    def _is_proven(self, clause: Clause, *, is_contradicted: bool) -> bool:
        """Whether the program's other games confirm that a clause means what it seems to."""
        verdict = self._read(clause.text)
        assert verdict is not None
        uses = (a for r, a in self._allowed.items() if clause.key in _keys(r.clauses))
        if any(verdict.meaning in allowed for allowed in uses):
            return not is_contradicted or not all(
                clause.key in _keys(r.clauses) for r in self._allowed
            )
        return not is_contradicted and not verdict.first_person

    def _fail_if_like_another(self, reply: Reply, fault: str) -> None:
        """In any language, two different results cannot be told in the same words."""
        mentions = self._dialogue.actions.mentions
        own = self._own(reply)
        if any(self._read(clause.text) for clause in own if mentions(clause.text)):
            return
        plain = {clause.key for clause in own if not mentions(clause.text)}
        for other, allowed in self._allowed.items():
            theirs = {clause.key for clause in self._own(other) if not mentions(clause.text)}
            named = [c for c in (*own, *self._own(other)) if mentions(c.text)]
            differ = len({self._without_actions(clause) for clause in named}) > 2
            if not allowed & self._allowed[reply] and plain == theirs and not differ:
                found = f"the words are the same as where it is: {self._wanted(other)}"
                self._fail(reply, found, fault, other)
        if not any(self._is_its_own(clause, reply) for clause in own):
            self._fail(reply, "your program does not say so", fault)

    def _is_its_own(self, clause: Clause, reply: Reply) -> bool:
        """Whether no reply with another result has a clause of this shape."""
        shape = self._without_actions(clause)
        return not any(
            shape == self._without_actions(theirs)
            for other, allowed in self._allowed.items()
            if not allowed & self._allowed[reply]
            for theirs in other.clauses
        )

    def _without_actions(self, clause: Clause) -> str:
        key = clause.key
        for mention in reversed(self._dialogue.actions.mentions(key)):
            key = f"{key[: mention.start]}§{key[mention.end :]}"
        return key

    def _ask(self, reply: Reply, fault: str) -> None:
        own, text = self._in_question(reply)
        names = list(_IN_WORDS) if set(self._names) <= set(_IN_WORDS) else self._names
        choices = {_IN_WORDS.get(name, name): name for name in names}
        answer = self._dialogue.submission.ask(
            f'The program said "{" / ".join(clause.text for clause in own)}". What does that tell '
            "the user?",
            reply.game,
            topic=self._topic,
            text=text,
            choices=(*choices, _NO_RESULT),
        )
        if choices.get(answer) not in self._allowed[reply]:
            self._fail(reply, f"what your program said means: {answer}", fault)

    def _in_question(self, reply: Reply) -> tuple[list[Clause], str]:
        """The clauses that a person is asked about, and the text that the answer is kept under."""
        own = self._own(reply) or list(reply.clauses)
        own = [clause for clause in own if self._is_its_own(clause, reply)] or own
        return own, " / ".join(dict.fromkeys(map(self._without_actions, own)))

    def _wanted(self, reply: Reply) -> str:
        return " or ".join(_IN_WORDS.get(name, name) for name in sorted(self._allowed[reply]))

    def _fail(self, reply: Reply, found: str, fault: str, *others: Reply) -> NoReturn:
        message = f"Here the {self._topic} should be: {self._wanted(reply)}. But {found}."
        reply.fail(message, *others, fault=fault)

    def _usual_reader(self) -> Reader:
        dialogue = self._dialogue
        if set(self._names) <= set(_IN_WORDS):
            everything = "\n".join({reply.text for reply in self._allowed})
            return Referee(dialogue.words, dialogue.manner.name, everything).read
        return reader_of(self._names, dialogue.words, dialogue.referee)


def expect_classes(
    allowed: Mapping[Reply, str | Set[str]],
    *,
    topic: str,
    fault: str = "",
    controls: Sequence[Reply] = (),
    read: Reader | None = None,
) -> None:
    """Fail unless each reply tells one of its classes: "user", "computer", "tie", or word lists."""
    Classes(allowed, topic=topic, controls=controls, read=read).expect(fault)


def expect_extra_message(reply: Reply, *controls: Reply, message: str, fault: str = "") -> None:
    """Fail with `message` unless the reply says something that none of the controls does."""
    reply.require_no_accident()
    if not reply.beyond(*controls):
        reply.fail(message, *controls[:1], fault=fault)


def _keys(clauses: Iterable[Clause]) -> set[str]:
    return {clause.key for clause in clauses}


def _is_plain(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.plain
