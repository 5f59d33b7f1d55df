"""Which of a rubric's own classes a clause tells, by the word list of each."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.reading.actions import Actions
from grader.reading.clauses import words_in
from grader.reading.vocabulary import Vocabulary
from grader.reading.winners import COMPUTER, USER, Referee, Verdict

_KNOWN = {"right": "right_word", "wrong": "wrong_word"}
_FOR_THE_WINNER = {USER: "right", COMPUTER: "wrong"}
_LONGEST_PLAIN_CLAUSE = 7


def reader_of(
    names: Sequence[str], words: Vocabulary, referee: Referee
) -> Callable[[str], Verdict | None]:
    """The classes "right" and "wrong" need no lists."""
    phrases = {n: (*words.get(n), *(words[_KNOWN[n]] if n in _KNOWN else ())) for n in names}
    lists = Actions(phrases, words)

    def read(clause: str) -> Verdict | None:
        mentions = lists.mentions(clause)
        if len({mention.action for mention in mentions}) == 1:
            folded, first = Vocabulary.fold(clause), mentions[0]
            rest = f"{folded[: first.start]} {folded[first.end :]}"
            is_a_complaint = (
                first.action in _KNOWN and words.says("refusal", clause) and rest.strip()
            )
            if words.says("negation", rest) or is_a_complaint:  # "Wrong choice"
                return None
            is_brief = first.action not in _KNOWN or len(words_in(clause)) <= _LONGEST_PLAIN_CLAUSE
            is_a_count = first.action in _KNOWN and any(map(str.isdigit, rest))
            plain = is_brief and not words.says("hedge", rest)
            return Verdict(
                first.action, plain and not is_a_count, unless_a_tally=plain and is_a_count
            )
        verdict = referee.read(clause) if not mentions and set(names) == set(_KNOWN) else None
        if verdict is None or verdict.meaning not in _FOR_THE_WINNER:
            return None
        return replace(verdict, meaning=_FOR_THE_WINNER[verdict.meaning])

    return read
