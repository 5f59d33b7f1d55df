"""Compares what replies mean, by the rubric's words for each meaning."""

import itertools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from grader.checks.compare.attempts import Attempt, prompt_of
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import Difference, Judge, quoted
from grader.marking.checks import Unsure
from grader.probing.dialogue import Dialogue
from grader.reading.clauses import likeness
from grader.reading.figures import STYLES, figures_in
from grader.reading.numbers import mask_numbers
from grader.reading.vocabulary import Vocabulary

Meanings = frozenset[str]

_NONE = "none of these"
_FAULT = "A reply says the wrong thing."
_SECOND_ANSWER = "It gives a second, wrong answer."
_REACH_OF_NOT = 3  # words


class WordJudge(Judge):
    explains = "same"

    def __init__(self, words: Mapping[str, Sequence[str]], dialogue: Dialogue) -> None:
        self._names = list(words)
        self._vocabulary = Vocabulary(words)
        self._submission, self._language = dialogue.submission, dialogue.words
        self._lists = repr(words)
        self._topic = f"Which of {', '.join(words)} a reply means"
        self._common: dict[int, set[str]] = {}  # by turn: the lines that are in every game
        self._uses: dict[str, dict[Meanings, Attempt]] = {}  # by reply: what it was said for
        self._alone: dict[str, dict[str, Attempt]] = {}  # by meaning: the lines that give it alone

    @property
    def subject(self) -> object:
        return self._lists

    def expects(self, case: Case, index: int) -> bool:
        return bool(self._expected(case, index))

    def study(self, attempts: Sequence[Attempt]) -> None:
        lines: dict[int, list[set[str]]] = defaultdict(list)
        expected: dict[int, set[Meanings]] = defaultdict(set)
        self._uses = defaultdict(dict)
        for attempt in attempts:
            for index, reply in enumerate(attempt.replies):
                if _is_compared(attempt.case, index):
                    meanings = self._expected(attempt.case, index)
                    lines[index].append(set(map(mask_numbers, reply.split("\n"))))
                    expected[index].add(meanings)
                    self._uses[_without_echoes(attempt, index)].setdefault(meanings, attempt)
        self._common = {i: set.intersection(*lines[i]) for i in lines if len(expected[i]) > 1}
        self._alone = defaultdict(dict)
        for attempt in attempts:
            for index, reply in enumerate(attempt.replies):
                said = _without_lines(reply, _masked_lines(attempt.replies[0] if index else ""))
                # A line that is the whole answer in one game is no decoration in the others.
                if line := self._whole_answer(said, attempt.case, index):
                    self._common.get(index, set()).discard(line)
                if line := line or self._whole_answer(
                    self._news(attempt, index), attempt.case, index
                ):
                    self._alone[min(self._expected(attempt.case, index))].setdefault(line, attempt)

    def _whole_answer(self, text: str, case: Case, index: int) -> str:
        """The one line that gives the right meaning, if no other line gives any."""
        telling = [line for line in text.split("\n") if self._meanings(line)[0]]
        meanings = self._expected(case, index)
        is_right = len(meanings) == len(telling) == 1 and self._meanings(text) == (meanings, False)
        return mask_numbers(telling[0]) if is_right else ""

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not _is_compared(attempt.case, index):
            return None
        reply, expected = attempt.replies[index], self._expected(attempt.case, index)
        news = self._news(attempt, index)
        said, negated = self._meanings(news)
        if second := self._run_together(news):
            message = f"your program showed {quoted(reply)}. That gives two answers."
            return Difference(message, _SECOND_ANSWER, contrast=second)
        if not negated and (said == expected or self._meanings(reply) == (expected, False)):
            return None
        if not expected and not said:
            return None
        if _only_repeats_values(attempt.case, index, said ^ expected):
            return None
        should = f"say {' and '.join(map(quoted, sorted(expected)))}"
        if not expected:
            should = f"not say {' or '.join(map(quoted, sorted(said)))}"
        wrong = f"your program should {should}. It showed {quoted(reply)}."
        uses = self._uses.get(_without_echoes(attempt, index), {})
        if other := next((uses[m] for m in uses if m != expected), None):
            same = "It shows the same where the answer is another."
            return Difference(f"{wrong} {same}", _FAULT, contrast=other)
        if not negated and (second := self._second_answer(attempt, index, news, said - expected)):
            message = f"{wrong} That gives two answers."
            return Difference(message, _SECOND_ANSWER, contrast=second)
        in_prompt = attempt.case.replies[index].waiting and news.strip() == prompt_of(reply)
        contradicts = expected and said and not said & expected and not in_prompt
        if not reply.strip() or (contradicts and not negated):
            return Difference(wrong, _FAULT)
        question = f"it should {should}. What does {quoted(news.strip() or reply)} mean?"
        if len(expected) > 1:
            return Difference(question)
        wording = _without_echoes(attempt, index, news.strip() or reply)
        try:
            answer = self._answer(question, wording)
        except Unsure:
            return Difference(question, wording=wording)
        return None if {answer} == (expected or {_NONE}) else Difference(wrong, _FAULT)

    def ask(self, difference: Difference, attempt: Attempt) -> None:
        self._answer(difference.message, difference.wording, attempt)

    def _second_answer(
        self, attempt: Attempt, index: int, news: str, extra: Meanings
    ) -> Attempt | None:
        """A game whose whole answer, a different one, stands beside the right one in this reply."""
        lines = [mask_numbers(line) for line in news.split("\n")]
        for meaning in sorted(extra) if self._expected(attempt.case, index) else ():
            for answer, other in self._alone.get(meaning, {}).items():
                is_sentence = " " in answer
                if answer in lines or (is_sentence and any(_adjoins(answer, x) for x in lines)):
                    return other
        return None

    def _run_together(self, news: str) -> Attempt | None:
        """As "yesno" is: two whole answers with nothing between them, so that neither is a word."""
        lines = set(map(mask_numbers, news.split("\n")))
        for firsts, seconds in itertools.permutations(self._alone.values(), 2):
            for line, first in itertools.product(lines, firsts):
                if line.startswith(first) and (second := line.removeprefix(first)) in seconds:
                    return seconds[second]
        return None

    def _news(self, attempt: Attempt, index: int) -> str:
        opening = _masked_lines(attempt.replies[0] if index else "")
        return _without_lines(attempt.replies[index], opening | self._common.get(index, set()))

    def _answer(self, question: str, text: str, *attempts: Attempt) -> str:
        games = (attempt.game for attempt in attempts)
        choices = (*self._names, _NONE)
        return self._submission.ask(question, *games, topic=self._topic, text=text, choices=choices)

    def _expected(self, case: Case, index: int) -> Meanings:
        if not _is_compared(case, index):
            return frozenset()
        opening = (
            _masked_lines(case.replies[0].text) if index and case.replies[0].draws == 0 else ()
        )
        return self._meanings(_without_lines(case.replies[index].text, set(opening)))[0]

    def _meanings(self, text: str) -> tuple[Meanings, bool]:
        """What the text says, and whether a "not" may turn that round."""
        found = [(name, m) for name in self._names for m in self._vocabulary.find(name, text)]
        # "not prime" is not also "prime".
        outermost = [
            (name, match)
            for name, match in found
            if not any(
                o.start() <= match.start() and match.end() <= o.end() and o.span() != match.span()
                for _, o in found
            )
        ]
        before = (m.string[: m.start()].rpartition("\n")[2][-60:] for _, m in outermost)
        clauses = (re.split(r"[.,;:!?]", words)[-1] for words in before)
        return frozenset(name for name, _ in outermost), any(map(self._negates, clauses))

    def _negates(self, lead: str) -> bool:
        words = " ".join(re.findall(r"[\w']+", lead)[-_REACH_OF_NOT:])
        return any(self._language.says(kind, words) for kind in ("negation", "denial"))


def _only_repeats_values(case: Case, index: int, meanings: Meanings) -> bool:
    """ "Added milk" is a courtesy, where a later action shows what became of the milk."""
    replies = case.replies
    if replies[index].action or not any(
        reply.action and reply.at_menu for reply in replies[index:]
    ):
        return False
    typed = zip(case.inputs[:index], replies[1:], strict=False)
    values = {line.casefold() for line, reply in typed if not reply.action}
    return bool(meanings) and {meaning.casefold() for meaning in meanings} <= values


def _adjoins(sentence: str, line: str) -> bool:
    """Whether a line is that sentence and another, for want of a line break between them."""
    rest = line.removeprefix(sentence) if line.startswith(sentence) else line.removesuffix(sentence)
    return rest != line and likeness(rest, sentence) >= 0.5


def _is_compared(case: Case, index: int) -> bool:
    """An opening is only a greeting, unless there is chance in it or nothing after it."""
    return bool(index or case.replies[0].draws or not case.inputs)


def _masked_lines(text: str) -> set[str]:
    return set(map(mask_numbers, text.split("\n")))


def _without_lines(text: str, masked: set[str]) -> str:
    return "\n".join(line for line in text.split("\n") if mask_numbers(line) not in masked)


def _without_echoes(attempt: Attempt, index: int, text: str | None = None) -> str:
    """The reply, with `#` for the first repeat of the number just typed.

    A number alone stays, since 1 and 0 may be the program's yes and no.
    """
    reply = " ".join((attempt.replies[index] if text is None else text).split())
    for typed in figures_in("".join(attempt.case.inputs[:index][-1:])):
        echo = next((m for m in STYLES[0].finditer(reply) if m[0] == typed.shown), None)
        if echo and (typed.value not in (0, 1) or len(figures_in(reply)) > 1):
            reply = f"{reply[: echo.start()]}#{reply[echo.end() :]}"
    return reply
