"""The ways from the start of a program into play, likeliest first."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.probing.pauses import Pauses
from grader.probing.spots import Spot
from grader.reading.clauses import mask, without_word, words_in
from grader.reading.vocabulary import Vocabulary

_MOST_QUESTIONS = 6
_MOST_WAYS = 30
_MOST_HANGS = 3
_AMOUNTS = ("1", "5", "10", "100")
_USUAL = ("y", "1", "start", "yes", " ")

# A rubric's own answers, from a question's lines and its kind. They come before the usual ones.
Tries = Callable[[list[str], str], Iterable[str]]


@dataclass(frozen=True)
class Way:
    spot: Spot  # where it leads
    typed: tuple[str, ...] = ()  # besides the answers to pauses and other asides
    is_offered: bool = True  # whether the program asked for each of them
    doubt: str = ""  # why what follows may not be the game that the handout describes


class Ways:
    def __init__(
        self,
        words: Vocabulary,
        pauses: Pauses,
        onward: Callable[[Spot], Spot],
        name: str,
        literals: Sequence[str],
    ) -> None:
        """`onward` passes the asides after an answer."""
        self._words, self._pauses, self._onward = words, pauses, onward
        self._name, self._literals = name, literals
        self._hangs = 0
        self.dead_ends: list[Way] = []
        self.tries: Tries = lambda lines, kind: ()
        self.has_arrived: Callable[[Way], bool] = lambda way: False  # so nothing more is tried

    def from_(self, start: Spot) -> Iterator[Way]:
        """Each way is followed by those that take its question to be one more before play."""
        ways = self._search(Way(self._onward(start)), ())
        return (way for way, _ in zip(ways, range(_MOST_WAYS), strict=False))

    def plainest(self, start: Spot) -> Way:
        """Past every question that is plainly about something other than the game."""
        way = Way(self._onward(start))
        while len(way.typed) < _MOST_QUESTIONS and self._comes_before_play(way.spot):
            if (step := next(self._steps(way), None)) is None:
                break
            way = step
        return way

    def _search(self, way: Way, seen: tuple[object, ...]) -> Iterator[Way]:
        if way.spot.ended:
            self.dead_ends.append(way)
            return
        yield way
        if self.has_arrived(way):
            return
        seen = (*seen, way.spot.question.identity)
        looks = set()
        for step in self._steps(way) if len(way.typed) < _MOST_QUESTIONS else ():
            look = mask(without_word(step.spot.text(way.spot), step.typed[-1]))
            is_bare = not words_in(step.spot.question.prompt)
            is_new = step.spot.question.identity not in seen
            moves_on = is_bare or is_new or _clears(way.spot, step.spot)
            # The levels of a game may differ in nothing but their numbers.
            is_a_level = step.typed[-1] in [offer.text for offer in way.spot.question.offers]
            if moves_on and (look not in looks or is_a_level):
                looks.add(look)
                yield from self._search(step, seen)

    def _steps(self, way: Way) -> Iterator[Way]:
        spot, doubtful = way.spot, []
        for text, is_offered in self._answers(spot).items():
            if not is_offered and self._hangs >= _MOST_HANGS:
                continue
            after = spot.type(text)
            self._hangs += after.hung
            is_refused = self._pauses.is_refusal(after, spot)
            # Rules may well speak of invalid moves, but they are followed by a new question.
            is_stuck = after.is_silent or after.ended or after.question.key == spot.question.key
            if (after.accident and not is_offered) or (is_refused and is_stuck):
                continue
            sets_a_rule = text.isdigit() and not spot.question.offers
            sets_a_rule &= not self._words.says("code_prompt", spot.question.text)
            doubt = f"'{text}' was typed at \"{spot.question.text}\"" if sets_a_rule else ""
            typed = (*way.typed, text)
            is_offered &= way.is_offered and not is_refused
            step = Way(self._onward(after), typed, is_offered, way.doubt or doubt)
            if is_refused:
                doubtful.append(step)
            else:
                yield step
        yield from doubtful[:1]

    def _answers(self, spot: Spot) -> dict[str, bool]:
        """Each with whether the program asked for it."""
        question, says = spot.question, self._words.says
        offers = sorted(
            (offer for offer in question.offers if not says("quit_word", offer.label)),
            key=lambda o: (
                says("help_word", o.label),
                says("extra_prompt", o.label),
                not says("go_on", f"{o.label} {o.text}"),
            ),
        )
        asked = [offer.text for offer in offers]
        known = list(self.tries(spot.turn.lines, question.kind))
        guessed = [text.lower() for text in asked]
        if question.kind == "name":
            asked = [self._name]
        elif says("code_prompt", question.text):
            shown = re.findall(r"\b\d{4,8}\b", spot.text())
            guessed += [*shown, *(text for text in self._literals if text.isdigit()), "1234"]
        elif says("amount_prompt", question.text):
            guessed += ["", *re.findall(r"\d+", question.text)[-1:], *_AMOUNTS]
        if len(offers) < 2 or spot.turn.screen:
            told = [word for word in words_in(question.text) if says("go_on", word)]
            guessed += [self._name, "", *told, *map(str.lower, told), *_USUAL]
        return {text: text in asked for text in (*known, *asked, *guessed)}

    def _comes_before_play(self, spot: Spot) -> bool:
        question, says = spot.question, self._words.says
        if spot.ended or question.kind == "name":
            return not spot.ended
        if question.offers:
            kinds = ("go_on", "quit_word")
            return all(any(says(kind, o.label) for o in question.offers) for kind in kinds)
        named = spot.type(self._name)
        moves_on = not named.ended and named.question.key != question.key
        return (
            moves_on and self._name in named.turn.text and not self._pauses.is_refusal(named, spot)
        )


def _clears(before: Spot, after: Spot) -> bool:
    """Whether words left the window. Its last line may be a footer that never changes."""
    gone = set(map(mask, before.turn.screen)) - set(map(mask, after.turn.screen))
    return any(
        words_in(line) and not any(line in mask(x) for x in after.turn.screen) for line in gone
    )
