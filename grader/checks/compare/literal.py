"""The comparisons that need no reading: patterns, forbidden text, exact text and endings."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Literal

from grader.checks.compare.judge import Difference, Judge, quoted
from grader.checks.compare.lining_up import Attempt, asks_again, prompt_of
from grader.checks.compare.recording import Case
from grader.reading.numbers import mask_numbers
from grader.reading.vocabulary import Vocabulary

Ignorable = Literal["case", "spacing", "punctuation"]


class PatternJudge(Judge):
    def __init__(self, patterns: Sequence[re.Pattern[str]]) -> None:
        self._patterns = patterns

    def expects(self, case: Case, index: int) -> bool:
        return any(pattern.search(case.replies[index].text) for pattern in self._patterns)

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        reply = attempt.replies[index]
        for pattern in self._patterns:
            shown = map(_captured, pattern.finditer(reply))
            for wanted in pattern.finditer(attempt.case.replies[index].text):
                if _captured(wanted) not in shown:  # which uses them up in order
                    return Difference(
                        f"your program should show something like {quoted(wanted[0])}. "
                        f"It showed {quoted(reply)}.",
                        "Something that is asked for is wrong or missing.",
                    )
        return None


def _captured(match: re.Match[str]) -> list[str]:
    return [" ".join(group.casefold().split()) for group in match.groups("")]


class ForbiddenJudge(Judge):
    def __init__(self, phrases: Sequence[str], patterns: Sequence[re.Pattern[str]]) -> None:
        self._vocabulary = Vocabulary({"forbidden": phrases})
        self._patterns = patterns

    def expects(self, case: Case, index: int) -> bool:
        return not self._find(case.replies[index].text)

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if self.expects(attempt.case, index) and (found := self._find(attempt.replies[index])):
            message = f"your program showed {quoted(found)}, which it should not."
            return Difference(message, "It shows something that it should not.")
        return None

    def _find(self, text: str) -> str:
        matches = self._vocabulary.find("forbidden", text)
        matches += [match for pattern in self._patterns for match in pattern.finditer(text)]
        return next((match[0] for match in matches if match[0]), "")


class TextJudge(Judge):
    forgiving = False

    def __init__(self, ignore: Collection[Ignorable]) -> None:
        self._ignore = ignore

    def expects(self, case: Case, index: int) -> bool:
        return True

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        wanted = self._lines(attempt.case.replies[index].text)
        for expected, shown in zip_longest(wanted, self._lines(attempt.replies[index])):
            if expected is None or shown is None or self._even(expected) != self._even(shown):
                should = "no more" if expected is None else f'"{expected}"'
                did = "no more" if shown is None else f'"{shown[:200]}"'
                message = f"your program should show {should}, but it showed {did}."
                return Difference(message, "The text is not exactly as asked.")
        return None

    def _lines(self, text: str) -> list[str]:
        lines = [line.rstrip() for line in text.rstrip().lstrip("\n").split("\n")]
        if "spacing" in self._ignore or lines == [""]:
            return [line for line in lines if self._even(line)]
        return lines

    def _even(self, line: str) -> str:
        if "punctuation" in self._ignore:
            line = re.sub(r"[^\w\s](?![0-9])", "", line).rstrip()  # a sign or a point stays
        if "spacing" in self._ignore:
            line = "".join(re.sub(r"(?<=[0-9])\s+(?=[0-9])", "\0", line).split())
        return line.casefold() if "case" in self._ignore else line


class EndingJudge(Judge):
    def expects(self, case: Case, index: int) -> bool:
        return index == len(case.replies) - 1

    def needs_no_lining_up(self, attempt: Attempt) -> bool:
        first, last = (mask_numbers(prompt_of(attempt.replies[i])) for i in (0, -1))
        return not attempt.waiting or first == last  # it is back at its first question

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not self.expects(attempt.case, index):
            return None
        if not attempt.waiting and attempt.game.accident:
            message = f"something went wrong. {attempt.game.accident}"
            return Difference(message, "It crashes or never ends.")
        if attempt.waiting == attempt.case.replies[index].waiting:
            return None
        if not attempt.waiting:
            return Difference("your program ended, but it should ask for more.", "It ends early.")
        if asks_again(attempt):
            return Difference("your program should end, but it asked again.", "It does not end.")
        prompt = quoted(prompt_of(attempt.replies[index]))
        return Difference(f"it should end, but it waits at {prompt}. Is that only a last pause?")
