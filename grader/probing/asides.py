"""Answers the questions that a program asks besides the moves."""

from collections.abc import Mapping

from grader.probing.keys import KeyFinder
from grader.probing.pauses import MOST_IN_A_ROW, Pauses
from grader.probing.spots import Spot
from grader.reading.offers import Offer
from grader.reading.questions import Questions
from grader.reading.vocabulary import Vocabulary

_LONGEST_ROUTE = 3


class Asides:
    def __init__(
        self, words: Vocabulary, questions: Questions, pauses: Pauses, keys: KeyFinder | None
    ) -> None:
        """Without `keys`, a prompt for a move cannot be known, so fewer others are tried."""
        self._words, self._questions, self._pauses, self._keys = words, questions, pauses, keys
        self._answers: dict[object, tuple[str, ...]] = {}

    def past(
        self, spot: Spot, told: Mapping[str, str], *, opening: bool = False, leaving: bool = False
    ) -> Spot:
        """Go on to a question that matters. `leaving` says that the user has asked to quit."""
        asked: list[str] = []
        for _ in range(MOST_IN_A_ROW):
            question = spot.question
            if spot.ended or (question.kind == "yes_no" and question.key in asked[-1:] and opening):
                break
            if not (answer := self._answer(spot, told, opening, leaving)):
                break
            asked.append(question.key)
            spot = spot.type(*answer)
        return spot

    def _answer(
        self, spot: Spot, told: Mapping[str, str], opening: bool, leaving: bool
    ) -> tuple[str, ...]:
        key = spot.question.key
        if key in told:
            return (told[key],)
        if pause := self._pauses.answer(spot):
            return pause
        if (asked := (spot.question.identity, opening, leaving)) not in self._answers:
            self._answers[asked] = self._find(spot, opening, leaving)
        return self._answers[asked]

    def route(
        self, spot: Spot, told: Mapping[str, str], depth: int = _LONGEST_ROUTE
    ) -> Spot | None:
        """The nearest question that takes actions, by way of offered replies alone."""
        if self._keys is None or self._keys.at(spot):
            return spot
        says = self._words.says
        offers = sorted(
            (offer for offer in spot.question.offers if not self._declines(offer)),
            key=lambda offer: (not says("back_word", offer.label), not says("go_on", offer.label)),
        )
        for offer in offers[:3] if depth else ():
            if offer.text.isdigit() and not any(says(k, offer.label) for k in _ONWARD):
                continue  # "1) 20  2) 50" would change the state of the game
            onward = self.past(spot.type(offer.text), told)
            moves_on = onward.question.identity != spot.question.identity
            if moves_on and (found := self.route(onward, told, depth - 1)):
                return found
        return None

    def _find(self, spot: Spot, opening: bool, leaving: bool) -> tuple[str, ...]:
        question, says = spot.question, self._words.says
        if self._keys and self._keys.at(spot):
            return ()
        if says("again_prompt", question.text) and not (opening or leaving):
            return ()
        if question.kind == "yes_no":
            return self._choose(spot, self._yes_and_no(spot, opening), leaving)
        onward = [offer for offer in question.offers if not self._declines(offer)]
        is_main_menu = len(question.offers) > 1 and self._answers.get(
            (question.identity, True, False)
        )
        if is_main_menu and not leaving and not any(map(self._names_a_move, onward)):
            return ()  # the game is over
        if leaving and len(onward) == 1 < len(question.offers):
            return self._choose(spot, list(question.offers), leaving)
        if len(onward) == 1 and onward[0].form != "word":
            is_known = self._keys is not None or says("go_on", onward[0].label)
            return self._choose(spot, onward, leaving) if is_known else ()
        is_unknown = question.kind == "open" and not says("amount_prompt", question.text)
        if self._keys and is_unknown and not opening:
            pause = self._pauses.waits_in_other_words(spot)
            return pause and (self._unlisted_yes_or_no(spot, leaving) or pause)
        return ()

    def _unlisted_yes_or_no(self, spot: Spot, leaving: bool) -> tuple[str, ...]:
        """ "Carry on?" looks like a pause, if it takes all but one word for a no."""
        if spot.type("").ended == leaving or not spot.question.text.endswith("?"):
            return ()
        words = (*self._words["yes_word"], *self._words["no_word"])
        return next(((word,) for word in words if spot.type(word).ended == leaving), ())

    def _yes_and_no(self, spot: Spot, opening: bool) -> list[Offer]:
        """Before play, "no" keeps the game plain. Later, "yes" confirms what was asked for."""
        question, says = spot.question, self._words.says
        answers = [self._questions.answer(question, kind) for kind in ("yes_word", "no_word")]
        wanted = any(says(kind, question.text) for kind in ("help_word", "computer_side"))
        is_ready = says("go_on", question.text) and not says("extra_prompt", question.text)
        declines = not (wanted or is_ready) if opening else says("extra_prompt", question.text)
        return [offer for offer in (answers[::-1] if declines else answers) if offer]

    def _choose(self, spot: Spot, offers: list[Offer], leaving: bool) -> tuple[str, ...]:
        """The first reply that is taken, and ends the program only if that is wanted."""
        taken: list[tuple[str, Spot]] = []
        for offer in offers:
            for text in dict.fromkeys((offer.text, offer.text.lower(), offer.text[:1].lower())):
                after = self._pauses.past(spot.type(text))
                is_the_same = after.question.identity == spot.question.identity
                is_bare = after.question.key == spot.question.key and not after.question.offers
                comes_back = (is_the_same or is_bare) and not after.turn.draws
                if comes_back or self._pauses.is_refusal(after, spot):
                    continue
                if after.ended == leaving:
                    return (text,)
                taken.append((text, after))
        return (
            (taken[0][0],) if taken and (leaving or len(offers) > 1 or taken[0][1].accident) else ()
        )

    def _names_a_move(self, offer: Offer) -> bool:
        return bool(self._questions.actions.named_by(offer.label))

    def _declines(self, offer: Offer) -> bool:
        named = offer.label or offer.text
        is_no = self._words.is_just("no_word", named) or self._words.is_just("no_word", offer.text)
        return is_no or any(self._words.says(kind, named) for kind in ("quit_word", "help_word"))


_ONWARD = ("back_word", "go_on", "yes_word")
