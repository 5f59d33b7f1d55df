"""Finds where a program tells how many of something there were, even if it tells it wrongly."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from grader.probing.reply import Reply
from grader.reading.counts import Count, counts_among

_Kind = Callable[[Count], bool]


class Tally:
    """The vocabulary's lists `singular` and `plural` name what is counted."""

    def __init__(
        self,
        samples: Mapping[int, Reply],
        news: Callable[[Reply], Collection[str]],
        unrelated: Collection[int] = (),
    ) -> None:
        """`samples` are replies by the number that each should tell, from the lowest up.

        `news` gives the keys of what a reply says that replies with no number to tell do not.
        """
        self._samples, self._news, self._unrelated = samples, news, unrelated
        self._several = [number for number in samples if number > 1]
        self._counts: dict[Reply, list[Count]] = {}

    @property
    def is_found(self) -> bool:
        return bool(self._several) and self._kind is not None

    @property
    def may_be_implied(self) -> bool:
        """Whether the news changes with the number, in a way that only a person could read."""
        wordings = {frozenset(self._news(self._samples[n])) for n in self._several}
        moves = any(self._follows(lambda one: one.is_news, offset) for offset in (0, -1))
        return moves or len(wordings) == len(self._several) > 2

    def read(self, reply: Reply, expected: int) -> list[Count]:
        """The numbers that may be the one. If one is right, it comes first."""
        found = [one for one in self.everything_in(reply) if self._kind and self._kind(one)]
        moving = [one for one in found if one.value == expected or one.value not in self._fixed]
        return sorted(moving or found, key=lambda one: (one.value != expected, not one.noun))

    def contradiction(self) -> Reply | None:
        """A sample, if each one names a second number too, which is always one off."""
        for offset in (-1, 1):
            if self._follows(lambda one: bool(one.noun) and one.is_news and not one.aside, offset):
                return self._samples[self._several[0]] if len(self._several) > 1 else None
        return None

    def everything_in(self, reply: Reply) -> list[Count]:
        if reply not in self._counts:
            words = reply.dialogue.words
            self._counts[reply] = counts_among(reply.said.phrases, words, self._news(reply))
        return self._counts[reply]

    def _of(self, number: int) -> list[Count]:
        return self.everything_in(self._samples[number])

    @cached_property
    def _fixed(self) -> set[int]:
        """Numbers that all the samples show, such as the limits of the game."""
        shown = [{one.value for one in self._of(number)} for number in self._several]
        return set.intersection(*shown) if len(shown) > 1 else set(self._unrelated)

    def _follows(self, kind: _Kind, offset: int = 0) -> bool:
        return all(
            any(kind(one) and one.value == number + offset for one in self._of(number))
            for number in self._several[:3]
        )

    def _always(self, kind: _Kind) -> bool:
        return all(any(map(kind, self._of(n))) for n in self._several[1:3] or self._several)

    def _moves(self, kind: _Kind) -> bool:
        counts = (one for number in self._several for one in self._of(number))
        return any(kind(one) and one.value not in self._fixed for one in counts)

    @cached_property
    def _kind(self) -> _Kind | None:
        def stated(one: Count) -> bool:
            return one.is_news and not one.aside

        def named(one: Count) -> bool:
            return stated(one) and one.is_named

        def stuck(one: Count) -> bool:
            return named(one) and one.value <= 1 and bool(one.noun)

        def running(one: Count) -> bool:
            return not one.aside and not one.is_news

        if self._follows(named):
            return named
        if self._follows(stated) and not self._moves(lambda one: named(one) and bool(one.noun)):
            return stated
        if self._moves(named) and self._always(named):
            return named
        if self._always(stuck):
            return stuck
        if any(self._follows(stated, offset) for offset in (-1, 1)):
            return stated
        return running if self._follows(running) else None
