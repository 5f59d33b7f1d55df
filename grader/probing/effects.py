"""What is worth typing at a question whose keys are not known, and what comes of it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.probing.spots import Spot
from grader.reading.clauses import words_in
from grader.reading.offers import Offer
from grader.reading.questions import Question, Questions
from grader.reading.vocabulary import Vocabulary

GUESS = "guess"  # the form of an Offer that the program did not make
_YES_OR_NO = ("y", "n", "yes", "no")
_USUAL = ("1", "2", "0", "Y", "N", "q", "true", "false")
_LONE_SIGN = re.compile(r"(?<!\S)[+-]1?(?!\S)|(?<![\w'’])[^\W_](?![\w'’])")
_MOST_GUESSES = 48
_MOST_HANGS = 10


@dataclass(frozen=True)
class Effect:
    """What one reply led to, up to the next question that is more than a pause."""

    offer: Offer
    asked: Spot
    spot: Spot

    @property
    def is_offered(self) -> bool:
        return self.offer.form != GUESS

    @property
    def text(self) -> str:
        return self.spot.text(self.asked)

    @property
    def draws(self) -> int:
        return sum(len(turn.draws) for turn in self.spot.turns(self.asked))

    @property
    def exited(self) -> bool:
        return self.spot.ended and not self.spot.accident

    @property
    def comes_back(self) -> bool:
        return self.leads_to(self.asked)

    def leads_to(self, spot: Spot) -> bool:
        return not self.spot.ended and self.spot.question.identity == spot.question.identity


class Effects:
    def __init__(
        self,
        words: Vocabulary,
        questions: Questions,
        literals: Sequence[str],
        onward: Callable[[Spot], Spot],
    ) -> None:
        """`onward` passes the pauses after a reply."""
        self._words, self._questions = words, questions
        self._literals, self._onward = literals, onward
        self._hangs: Counter[Spot] = Counter()

    def of(self, spot: Spot, offer: Offer) -> Effect:
        return Effect(offer, spot, self._onward(spot.type(offer.text)))

    def of_each(self, spot: Spot, offers: Iterable[Offer]) -> Iterator[Effect]:
        return (self.of(spot, offer) for offer in self.worth_trying(spot, offers))

    def worth_trying(self, spot: Spot, offers: Iterable[Offer]) -> Iterator[Offer]:
        """A hang is slow to wait for, so guessing stops where guesses keep causing them."""
        for offer in offers:
            if offer.form != GUESS or self._hangs[spot] < _MOST_HANGS:
                yield offer
                self._hangs[spot] += spot.has_hung_on(offer.text)

    def ranked(self, question: Question, wanted: str, unwanted: str) -> list[Offer]:
        """The offers, from the likeliest to mean one word list to the likeliest for the other."""
        return sorted(question.offers, key=lambda o: -self.leaning(question, o, wanted, unwanted))

    def leaning(self, question: Question, offer: Offer, wanted: str, unwanted: str) -> int:
        def lean(text: str, towards: str = wanted, away: str = unwanted) -> int:
            return self._words.says(towards, text) - self._words.says(away, text)

        if named := lean(offer.text) or lean(offer.label):
            return 2 * named
        agrees = lean(f"{offer.text} {offer.label}", "yes_word", "no_word")
        return agrees * (lean(question.text) or 1)

    def guesses(self, spot: Spot) -> list[Offer]:
        """What a person would try when the offers do not work, or there are none."""
        if spot.turn.options:
            return []
        question, actions = spot.question, self._questions.actions
        offered = [offer.text for offer in question.offers]
        respelt = [
            Offer(text, offer.label, GUESS)
            for offer in question.offers
            for text in (offer.text.lower(), offer.text.upper(), offer.text.title())
        ] + [Offer(offer.text[:1].lower(), offer.label, GUESS) for offer in question.offers]
        menus = [] if offered else self._questions.menus_in(spot.text()[:3000])
        told = [Offer(offer.text, offer.label, GUESS) for menu in menus for offer in menu]
        line = "".join(spot.turn.lines[-1:])
        quoted = [
            text
            for text in self._literals
            if re.search(rf"(?i)(?<=\w )\W?{re.escape(text)}(?!\w)", line) and text not in "?:>"
        ]
        said = words_in(question.text)[-8:]
        kinds = ("yes_word", "no_word", "quit_word", *actions)
        named = [word for word in said if any(self._words.is_just(kind, word) for kind in kinds)]
        names = [name[:length] for length in (1, None) for name in actions]
        typable = [text for text in self._literals if text.isalnum()]
        signs = _LONE_SIGN.findall(question.text)[-4:]
        texts = (*quoted, *_YES_OR_NO, *signs, *named, *names, *_USUAL, *typable, *said, "")
        found: dict[str, Offer] = {}
        for offer in (*told, *respelt, *(Offer(text, "", GUESS) for text in texts)):
            if offer.text not in offered:
                found.setdefault(offer.text, offer)
        return list(found.values())[:_MOST_GUESSES]
