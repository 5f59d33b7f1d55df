"""Tells a refusal from an acceptance by contrast, so that it may be in any words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from grader.checks.compare.attempts import Attempt, prompt_of
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import Difference, Judge, quoted
from grader.reading.clauses import clauses_in, lines_in, words_in
from grader.reading.vocabulary import Vocabulary

News = frozenset[str]


class RefusalJudge(Judge):
    explains = "later"

    def __init__(self, phrases: Sequence[str]) -> None:
        """`phrases` are those by which the reference refuses."""
        self._words = Vocabulary({"refused": phrases})
        self.settings = tuple(phrases)
        self._usual: set[str] = set()  # the program's greeting, menu and questions
        self._accepting: dict[str, News] = {}  # by action: what it mostly says
        self._refusing: set[News] = set()

    def expects(self, case: Case, index: int) -> bool:
        return self._is_value(case, index) and self._words.says("refused", case.replies[index].text)

    def lack(self, cases: Sequence[Case]) -> str:
        values = ((c, i) for c in cases for i in range(len(c.replies)) if self._is_value(c, i))
        if all(self.expects(case, index) for case, index in values):
            return "compare.refusals needs an input that is accepted too, to tell the two apart."
        return ""

    def study(self, attempts: Sequence[Attempt]) -> None:
        self._usual, self._accepting = set(), {}
        for attempt in attempts:
            chosen = zip(attempt.replies, attempt.case.replies, strict=False)
            prompts = (prompt_of(text) for text, theirs in chosen if theirs.action)
            self._usual.update(*map(_keys, (attempt.replies[0], *prompts)))
        good = [(a, i) for a, i in self._values(attempts) if not self.expects(a.case, i)]
        accepted: dict[str, Counter[News]] = defaultdict(Counter)
        for attempt, index in good:
            for action in {attempt.case.action_at(index), ""}:
                # After a bad input that was let through, a good one may well be refused.
                is_late = any(self.expects(attempt.case, earlier) for earlier in range(index))
                accepted[action][self._news(attempt, index)] += 1 if is_late else len(good)
        self._accepting = {action: said.most_common(1)[0][0] for action, said in accepted.items()}
        self._refusing = {
            self._news(attempt, index)
            for attempt, index in self._values(attempts)
            if self.expects(attempt.case, index) and self._says_more(attempt, index)
        }

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not self._is_value(attempt.case, index):
            return None
        value = attempt.case.inputs[index - 1] or "Enter"
        lines = (line for line in lines_in(attempt.replies[index]) if _keys(line) - self._usual)
        shown = quoted("\n".join(lines))
        if not self.expects(attempt.case, index):
            if self._news(attempt, index) in self._refusing and self._says_more(attempt, index):
                message = f"your program should accept {value}. It showed {shown}, as it does when"
                return Difference(f"{message} it refuses.", "It refuses what it should accept.")
            return None
        if self._says_more(attempt, index):
            return None
        if self._news(attempt, index) and not self._accepting:
            return Difference(f"it should refuse {value}. Does {shown} do so?")
        message = f"your program should refuse {value}, with a message. It showed {shown}"
        if self._news(attempt, index):
            message += ", as it does for an input that it should accept"
        return Difference(f"{message}.", "A bad input is not refused with a message.")

    def _says_more(self, attempt: Attempt, index: int) -> bool:
        """Whether the reply says something that those to good inputs do not."""
        usual = self._accepting.get(attempt.case.action_at(index), self._accepting.get(""))
        return usual is not None and not self._news(attempt, index) <= usual

    def _news(self, attempt: Attempt, index: int) -> News:
        return _keys(attempt.replies[index]) - self._usual

    def _values(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Attempt, int]]:
        for attempt in attempts:
            places = range(len(attempt.replies))
            yield from ((attempt, i) for i in places if self._is_value(attempt.case, i))

    @staticmethod
    def _is_value(case: Case, index: int) -> bool:
        return 0 < index <= len(case.inputs) and not case.replies[index].action


def _keys(text: str) -> News:
    """Each clause by its words alone, so that a sign or a currency makes no difference."""
    return frozenset(" ".join(words_in(clause.key)) or "#" for clause in clauses_in(text))
