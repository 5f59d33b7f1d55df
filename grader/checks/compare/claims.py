"""The right number somewhere in a reply is not enough: what else does the reply claim?"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from grader.checks.compare.judge import Difference, quoted
from grader.reading.figures import Figure, Slot
from grader.reading.vocabulary import Vocabulary

Same = Callable[[Figure, Figure], bool]

_BARE: Slot = ("#", 0)
_SAID_TWICE = re.compile(r"(.*?[^\W\d_].*?)(?: ?\1)+")
_SECOND_ANSWER = "It gives a second, wrong answer."


@dataclass(frozen=True)
class Answer:
    """One of the student's replies, in which every wanted number stands somewhere."""

    wanted: Sequence[Figure]  # the reference's results
    allowed: Sequence[Figure]  # all the numbers in the reference's reply
    shown: Sequence[Figure]
    padding: Sequence[Figure]  # those of `shown` that never change or repeat an input
    typed: Sequence[float]


class Claims:
    def __init__(self, answers: Sequence[Answer], same: Same) -> None:
        """`answers` show the program's habits."""
        self._same = same
        self._lone: dict[object, int] = defaultdict(int)  # how often a place held no rival
        self._repeated: set[Slot] = set()
        for answer in answers:
            for place, figures in _by_place(answer).items():
                self._lone[place, len(answer.typed)] += not self._rivals(answer, figures)
                self._repeated.update([place] * (len(figures) > 1))

    def objection(self, answer: Answer) -> Difference | None:
        tests = (self._under_another_label, self._second_answer, self._label_on_another_number)
        found = [d for test in tests for result in answer.wanted if (d := test(answer, result))]
        return max(found, key=lambda difference: bool(difference.fault), default=None)

    def _rivals(self, answer: Answer, figures: Sequence[Figure]) -> list[Figure]:
        """Those that the reference's reply does not account for."""
        allowed, rivals = list(answer.allowed), []
        for figure in figures:
            if match := next((a for a in allowed if self._same(a, figure)), None):
                allowed.remove(match)
            elif len(answer.wanted) > 1 or not self._same(answer.wanted[0], figure):
                rivals.append(figure)
        return rivals

    def _second_answer(self, answer: Answer, result: Figure) -> Difference | None:
        """As "Least: 3" and then "Least: 9"."""
        holding = {
            place: figures
            for place, figures in _by_place(answer).items()
            if any(self._same(result, figure) for figure in figures)
        }
        if not holding or not all(self._rivals(answer, figures) for figures in holding.values()):
            return None
        place, figures = holding.popitem()
        rivals = self._rivals(answer, figures)
        is_alike = bool(named(result) & named(rivals[-1])) or place == _place(result) == _BARE
        is_usually_alone = self._lone[place, len(answer.typed)] > 1
        comes_last = rivals[-1] is figures[-1]
        told = f"{quoted(rivals[-1].line)} as well as the right answer, {result.shown}."
        if (is_alike or comes_last) if is_usually_alone else (is_alike and comes_last):
            return Difference(f"your program showed {told}", _SECOND_ANSWER)
        is_working = not is_alike or all(rival.value in answer.typed for rival in rivals)
        if is_working and not comes_last:
            return None
        return Difference(f"it shows {told} Is that a second answer?")

    def _under_another_label(self, answer: Answer, result: Figure) -> Difference | None:
        """As "Dimes: 2, Nickels: 1" for one dime and two nickels."""
        labels = {figure: own_label(figure, answer.wanted) for figure in answer.wanted}

        def under(wanted: Figure) -> list[Figure]:
            others = frozenset().union(*(labels[o] for o in labels if o is not wanted))
            return [f for f in answer.shown if f.label & labels[wanted] and not f.label & others]

        if any(self._same(result, f) and f.around & labels[result] for f in answer.shown):
            return None
        misplaced = [
            (other, figure)
            for other in labels
            if other is not result and not self._same(result, other)
            for figure in under(other)
            if self._same(result, figure)
        ]
        if not (misplaced and (own := under(result))):
            return None
        other, figure = misplaced[0]
        told = f"show {result.shown}, as in {quoted(result.line)}. It showed {quoted(own[0].line)}"
        if named(figure) <= other.label and named(own[0]) <= result.label:
            return Difference(f"your program should {told}.", "A number has another's label.")
        return Difference(f"it should {told}. Is each number labelled rightly?")

    def _label_on_another_number(self, answer: Answer, result: Figure) -> Difference | None:
        """As "so far 7" and then "The sum is 0"."""
        shown = list(answer.shown)
        holders = [figure for figure in shown if self._same(result, figure)]
        if not named(result) or any(figure.around & named(result) for figure in holders):
            return None
        for figure in shown[shown.index(holders[-1]) + 1 :]:
            is_alike = named(figure) == named(result) and figure.slot[0].count("#") == 1
            if is_alike and self._rivals(answer, [figure]):
                told = f"show {result.shown}, as in {quoted(result.line)}. It showed"
                if all(_place(holder) in self._repeated for holder in holders):
                    message = f"your program should {told} {quoted(figure.line)}."
                    return Difference(message, _SECOND_ANSWER)
                both = quoted(f"{holders[-1].line}\n{figure.line}")
                return Difference(f"it should {told} {both}. Which is its answer?")
        return None


def named(figure: Figure) -> frozenset[str]:
    """Its label, without the words that any sentence has."""
    return figure.label - _common_stems()


def own_label(figure: Figure, among: Sequence[Figure]) -> frozenset[str]:
    return named(figure).difference(*(other.label for other in among if other is not figure))


@cache
def _common_stems() -> frozenset[str]:
    english = Vocabulary({}, "")
    lists = (english[name] for name in ("filler_word", "link_word", "for_word"))
    return frozenset(word[:4] for words in lists for word in words)


def _by_place(answer: Answer) -> dict[Slot, list[Figure]]:
    places = defaultdict(list)
    for figure in answer.shown:
        if figure not in answer.padding:
            places[_place(figure)].append(figure)
    return places


def _place(figure: Figure) -> Slot:
    """Its slot, whether or not the program ends its lines."""
    template, position = figure.slot
    if not template.strip("#, "):
        return _BARE
    if (twice := _SAID_TWICE.fullmatch(template[:200])) and "#" in twice[1]:
        return twice[1], position % twice[1].count("#")
    return figure.slot
