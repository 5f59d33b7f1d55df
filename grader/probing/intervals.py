"""Tells the question between two rounds from one within a round, by where its replies lead."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.probing.effects import GUESS, Effect, Effects
from grader.probing.keys import KeyFinder
from grader.probing.spots import Spot
from grader.reading.offers import Offer
from grader.reading.vocabulary import Vocabulary

_MOST_GUESSES = 24
_ENOUGH_ALIKE = 7
_MOST_QUESTIONS_TO_LEAVE = 3


@dataclass(frozen=True)
class Role:
    is_an_interval: bool
    onward: Offer | None  # what starts the next round, or else gets past


class Intervals:
    def __init__(self, words: Vocabulary, effects: Effects, keys: KeyFinder) -> None:
        self._words, self._effects, self._keys = words, effects, keys
        self.roles: dict[object, Role] = {}  # by the identity of their question
        self.before_play: dict[object, str] = {}  # the answers on the way in

    def role(self, spot: Spot) -> Role:
        if spot.question.identity not in self.roles:
            self.roles[spot.question.identity] = self._learn(spot)
        return self.roles[spot.question.identity]

    def attempts_to_leave(self, spot: Spot, seen: tuple[object, ...] = ()) -> Iterator[Effect]:
        """Likeliest first, and by way of any menu or confirmation that they lead to."""
        question = spot.question
        offers = self._effects.ranked(question, "quit_word", "go_on")
        if not seen and not self._words.says("quit_word", question.wording):
            offers = self._effects.ranked(question, "go_on", "quit_word")[::-1]
        guesses = self._effects.guesses(spot)[: 4 if seen else _MOST_GUESSES]
        path = (*seen, question.identity)
        for effect in self._effects.of_each(spot, [*offers, *guesses]):
            yield effect
            after = effect.spot
            if after.ended or after.is_silent or self._deals(effect) or not effect.is_offered:
                continue
            if after.question.identity not in path and len(path) < _MOST_QUESTIONS_TO_LEAVE:
                yield from self.attempts_to_leave(after, path)

    def _learn(self, spot: Spot) -> Role:
        live = self._live_effects(spot)
        if not live:
            return Role(True, None)
        dealing = [effect for effect in live if self._deals(effect)]
        going = (dealing or [effect for effect in live if not effect.spot.ended] or live)[0]
        differ = len({(effect.exited, self._deals(effect)) for effect in live}) > 1
        # "Type c to continue" speaks of playing on, but the round may not be over yet.
        is_unfinished = len(spot.question.offers) < 2 and not dealing and self._tells_more(going)
        return Role(differ or (self._speaks_of_playing_on(spot) and not is_unfinished), going.offer)

    def _live_effects(self, spot: Spot) -> list[Effect]:
        """Of the replies that are taken, as many as are needed to show what the question is."""
        offers = self._effects.ranked(spot.question, "go_on", "quit_word")
        guesses = self._effects.guesses(spot)[:_MOST_GUESSES]
        live: list[Effect] = []
        for offer in self._effects.worth_trying(spot, [*offers, *guesses]):
            is_a_guess, exits = offer.form == GUESS, [effect.exited for effect in live]
            if any(map(self._deals, live)) and (is_a_guess or any(exits)):
                break
            has_a_way_on = bool(offers) and not (len(offers) == 1 and all(exits))
            is_enough = len(live) > (0 if has_a_way_on else _ENOUGH_ALIKE)
            if is_enough and is_a_guess and not self._speaks_of_playing_on(spot):
                break
            effect = self._effects.of(spot, offer)
            is_refused = effect.spot.is_silent or (effect.comes_back and not effect.draws)
            if not is_refused and not (effect.spot.accident and is_a_guess):
                live.append(self._into_play(effect))
        return live

    def _into_play(self, effect: Effect) -> Effect:
        """Follow a reply through the questions that come before each round."""
        passed: list[object] = []
        while (asked := effect.spot.question.identity) in self.before_play:
            if asked in passed or self._keys.at(effect.spot):
                break
            passed.append(asked)
            step = self._effects.of(effect.spot, Offer(self.before_play[asked]))
            effect = replace(effect, spot=step.spot)
        return effect

    def _deals(self, effect: Effect) -> bool:
        return self._keys.at(effect.spot) is not None or (effect.comes_back and effect.draws > 1)

    def _tells_more(self, effect: Effect) -> bool:
        told = (self._words.says(k, effect.text) for k in ("win_verb", "lose_verb", "setback"))
        return bool(effect.draws) or any(told)

    def _speaks_of_playing_on(self, spot: Spot) -> bool:
        wording, says = spot.question.wording, self._words.says
        if says("computer_side", wording) and "?" not in wording:
            return False
        return any(says(kind, wording) for kind in ("go_on", "again_prompt", "quit_word"))
