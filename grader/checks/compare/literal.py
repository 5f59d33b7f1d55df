"""The comparisons that need no reading: patterns, forbidden text, exact text and endings."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Literal

from grader.checks.compare.attempts import Attempt, prompt_of, repeats_a_prompt
from grader.checks.compare.cases import Case
from grader.checks.compare.judge import (
    ENDS_EARLY,
    NEVER_STOPS_READING,
    Difference,
    Judge,
    accident_in,
    quoted,
)
from grader.reading.numbers import mask_numbers
from grader.reading.vocabulary import Vocabulary

Ignorable = Literal["case", "spacing", "punctuation"]


class PatternJudge(Judge):
    def __init__(self, patterns: Sequence[re.Pattern[str]]) -> None:
        self._patterns = self.settings = tuple(patterns)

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
            if second := _second_answer(pattern, attempt.case.replies[index].text, reply):
                message = f"your program showed {quoted(second)} as well as the right answer."
                return Difference(message, "It gives a second, wrong answer.")
        return None


def _second_answer(pattern: re.Pattern[str], expected: str, reply: str) -> str:
    """A last line that says the same as the right one, but of something else."""
    wanted = list(map(_captured, pattern.finditer(expected)))
    matches = list(pattern.finditer(reply))
    if not wanted or _captured(last := matches[-1]) in wanted:
        return ""
    alike = [match for match in matches if _frame(match) == _frame(last)]
    is_second = any(_captured(match) in wanted for match in alike)
    return last[0] if is_second and any(map(str.isalpha, _frame(last))) else ""


def _frame(match: re.Match[str]) -> str:
    """The line that it stands on, without what was captured."""
    text, end = match.string, match.start()
    pieces = [text[:end].rpartition("\n")[2]]
    for start, stop in sorted(map(match.span, range(1, len(match.groups()) + 1))):
        if start >= end:
            pieces, end = [*pieces, text[end:start]], stop
    return "|".join((*pieces, text[end:].partition("\n")[0]))


def _captured(match: re.Match[str]) -> list[str]:
    return [" ".join(group.casefold().split()) for group in match.groups("")]


class ForbiddenJudge(Judge):
    def __init__(self, phrases: Sequence[str], patterns: Sequence[re.Pattern[str]]) -> None:
        self._vocabulary = Vocabulary({"forbidden": phrases})
        self._patterns = patterns
        self.settings = (*phrases, *patterns)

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
    sees_whole_output = True

    def __init__(self, ignore: Collection[Ignorable]) -> None:
        self._ignore = self.settings = tuple(ignore)

    def expects(self, case: Case, index: int) -> bool:
        return index <= len(case.inputs) or bool(case.replies[index].text.strip())

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        """Where nothing prompts, or the input has to end, it is all one when a line is printed."""
        case = attempt.case
        turn = self._between(case.replies[index].text, attempt.replies[index])
        if not (case.closed or attempt.overread or (turn and case.is_unprompted)):
            return turn
        shown = "".join(turn.text for turn in attempt.game.turns)
        whole = self._between("".join(reply.text for reply in case.replies), shown)
        if case.closed or attempt.overread:
            return whole if index == len(attempt.replies) - 1 else None
        return turn if whole else None

    def _between(self, right: str, text: str) -> Difference | None:
        for expected, shown in zip_longest(self._lines(right), self._lines(text)):
            if expected is None or shown is None or self._even(expected) != self._even(shown):
                should = "no more" if expected is None else f'"{expected}"'
                did = "no more" if shown is None else f'"{_visible(shown[:200])}"'
                message = f"your program should show {should}, but it showed {did}."
                return Difference(message, "The text is not exactly as asked.")
        return None

    def _lines(self, text: str) -> list[str]:
        lines = [line.rstrip(" \t") for line in text.rstrip(" \t\n").lstrip("\n").split("\n")]
        if "spacing" in self._ignore or lines == [""]:
            return [line for line in lines if self._even(line)]
        return lines

    def _even(self, line: str) -> str:
        return evened(line, self._ignore)


def evened(line: str, ignore: Collection[Ignorable]) -> str:
    if "punctuation" in ignore:
        line = re.sub(r"[^\w\s](?![0-9])", "", line).rstrip()  # a sign or a point stays
    if "spacing" in ignore:
        line = "".join(re.sub(r"(?<=[0-9])\s+(?=[0-9])", "\0", line).split())
    return line.casefold() if "case" in ignore else line


def in_quotes(line: str) -> str:
    """With its spaces as they are."""
    return f'"{_visible(line[:200])}{"..." * (len(line) > 200)}"' if line else "a blank line"


def _visible(line: str) -> str:
    return "".join(c if c.isprintable() or c == "\t" else "<a stray character>" for c in line)


class EndingJudge(Judge):
    takes_a_late_result = False
    sees_only_flow = True

    def expects(self, case: Case, index: int) -> bool:
        return index == len(case.replies) - 1

    def needs_no_lining_up(self, attempt: Attempt) -> bool:
        first, last = (mask_numbers(prompt_of(attempt.replies[i])) for i in (0, -1))
        return not attempt.waiting or first == last  # it is back at its first question

    def compare(self, attempt: Attempt, index: int) -> Difference | None:
        if not self.expects(attempt.case, index):
            return None
        if not attempt.waiting and attempt.game.accident:
            return accident_in(attempt)
        if attempt.reads_on:
            message = "your program should end, but it reads on for as long as there is input."
            return Difference(message, NEVER_STOPS_READING, is_about_flow=True)
        if attempt.overread:
            return Difference("it reads a little too far before it ends. Is that allowed?")
        if attempt.case.closed and attempt.game.last.typed is not None:
            return ENDS_EARLY
        if attempt.waiting == attempt.case.replies[index].waiting:
            return None
        if not attempt.waiting:
            return ENDS_EARLY
        if repeats_a_prompt(attempt.replies):
            message = "your program should end, but it asked again."
            return Difference(message, "It does not end.", is_about_flow=True)
        prompt = quoted(prompt_of(attempt.replies[index]))
        message = f"it should end, but it waits at {prompt}. Is that only a last pause?"
        return Difference(message, is_about_flow=True)
