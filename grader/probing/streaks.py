"""The keys for one move that can be repeated and one that stops it, told apart by play alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from grader.probing.effects import Effect, Effects
from grader.probing.keys import KeyFinder, takes_letters
from grader.probing.proposals import Keys
from grader.probing.spots import Spot
from grader.reading.clauses import likeness
from grader.reading.offers import Offer
from grader.reading.questions import Question
from grader.reading.vocabulary import Vocabulary

_REPEATS = 3
_MOST_SPARE_GUESSES = 14
_ALIKE = 0.5


@dataclass(frozen=True)
class Choice:
    """The first question that takes the moves. One is None if nothing that was tried makes it."""

    spot: Spot
    go: Effect | None
    stop: Effect | None
    tried: tuple[Effect, ...] = ()
    repeats: bool = False  # whether going on was seen to bring the choice again


@dataclass(frozen=True)
class _Trial:
    effect: Effect
    repeats: bool  # the same question came back, with something new each time
    leaning: int  # towards going on, by the question's own words


class StreakKeys(KeyFinder):
    def __init__(self, words: Vocabulary, effects: Effects, go: str, stop: str) -> None:
        """`go` and `stop` name both the actions and their word lists."""
        self._words, self._effects, self._go, self._stop = words, effects, go, stop
        self._at: dict[object, Keys | None] = {}
        self.choice: Choice | None = None

    def at(self, spot: Spot) -> Keys | None:
        """Only questions that have been learned take the moves."""
        return None if spot.ended else self._at.get(spot.question.identity)

    def settle(self, spot: Spot, keys: Keys) -> None:
        go, stop = (
            self._effects.of(spot, Offer(keys.typed[move])) if move in keys.typed else None
            for move in (self._go, self._stop)
        )
        self.adopt(Choice(spot, go, stop, tuple(filter(None, (go, stop))), repeats=True))

    def adopt(self, choice: Choice) -> None:
        self.choice = choice
        self._at = {choice.spot.question.identity: self._keys(choice.go, choice.stop)}

    def moves_named_in(self, question: Question) -> int:
        return sum(self._words.says(move, question.wording) for move in (self._go, self._stop))

    def first_choice(self, spot: Spot, is_dealt: bool) -> Choice | None:
        """`is_dealt` says whether random numbers have been shown, and so play has begun."""
        question = spot.question
        named = self.moves_named_in(question)
        if not self._may_be_the_choice(spot, is_dealt):
            return None
        ranked = self._effects.ranked(question, self._go, self._stop)
        offers = [*ranked[:1], *reversed(ranked[1:])]
        offers += self._effects.guesses(spot) if is_dealt or named else ()
        if offers and takes_letters(spot, offers[0].text):
            offers = [replace(offer, text=offer.text[:1]) for offer in offers]
        trials, tried = self._try_until_two_differ(spot, offers)
        if not trials:
            is_stuck = len(ranked) > 1 and (is_dealt or named)
            return Choice(spot, None, None, tried) if is_stuck else None
        go = max(trials, key=_going_likeness)
        others = [trial for trial in trials if trial.effect.text != go.effect.text]
        stop = max(others, key=self._stopping_likeness, default=go)
        if self._is_between_rounds(spot, go, stop):
            return None
        if not others:
            if not (is_dealt or go.repeats) or not (named or (is_dealt and len(ranked) > 1)):
                return None
            # If only the reply that says "go on" is taken, it is not the way to stop.
            goes_on = go.repeats or all(t.leaning > 0 and t.effect.is_offered for t in trials)
            going, stopping = (go.effect, None) if goes_on else (None, go.effect)
            return Choice(spot, going, stopping, tried)
        if not (is_dealt or named == 2 or (go.repeats and go.effect.comes_back)):
            return None
        if self._is_quitting(stop) and not go.repeats and stop.leaning >= 0:
            return Choice(spot, None, go.effect, tried)
        return Choice(spot, go.effect, stop.effect, tried, go.repeats)

    def learn_rewording(self, spot: Spot) -> bool:
        """Whether this is the choice in other words: one reply does what stopping did there."""
        if not (self.choice and self.choice.go and self.choice.stop):
            return False
        home_go, home_stop, question = self.choice.go, self.choice.stop, spot.question
        offered, at_home = ({o.text.lower() for o in s.question.offers} for s in (spot, self.home))
        home_keys = {home_go.offer.text.lower(), home_stop.offer.text.lower()}
        same_keys = not offered or offered == at_home or offered >= home_keys
        if question.key == self.home.question.key:
            same_keys |= len(offered & at_home) > 1 or self.moves_named_in(question) == 2
        offers = [home_go.offer, home_stop.offer] if same_keys else []
        offers += [o for o in question.offers if o.text not in [known.text for known in offers]]
        effects = [e for e in self._effects.of_each(spot, offers) if not e.spot.is_silent]
        if len({effect.text for effect in effects}) < 2:
            return False

        def like_stopping(effect: Effect) -> float:
            arrives = effect.leads_to(home_stop.spot) and not effect.comes_back
            return likeness(effect.text, home_stop.text) + arrives

        stop = max(effects, key=like_stopping)
        leaves = any(e.exited and not e.draws and like_stopping(e) < _ALIKE for e in effects[:2])
        if like_stopping(stop) < _ALIKE or leaves:
            return False
        others = [effect for effect in effects if effect.text != stop.text]
        go = max(others, key=lambda effect: likeness(effect.text, home_go.text))
        if same_keys and {go.offer, stop.offer} == {home_go.offer, home_stop.offer}:
            agrees = self._effects.leaning(question, home_go.offer, self._go, self._stop) >= 0
            if agrees and not stop.comes_back and not go.comes_back:
                go, stop = home_go, home_stop
        self._at[question.identity] = self._keys(go, stop)
        return True

    @property
    def home(self) -> Spot:
        assert self.choice is not None
        return self.choice.spot

    def _keys(self, go: Effect | None, stop: Effect | None) -> Keys:
        moves = {self._go: go, self._stop: stop}
        return Keys({move: effect.offer.text for move, effect in moves.items() if effect})

    def _may_be_the_choice(self, spot: Spot, is_dealt: bool) -> bool:
        question, says = spot.question, self._words.says
        named = bool(self.moves_named_in(question))
        if question.kind in ("pause", "name") or says("amount_prompt", question.text):
            return named and is_dealt and question.kind != "pause"
        drew = any(turn.draws for turn in spot.turns())
        return is_dealt or (len(question.offers) > 1 and (drew or named))

    def _try_until_two_differ(
        self, spot: Spot, offers: Iterable[Offer]
    ) -> tuple[list[_Trial], tuple[Effect, ...]]:
        trials: list[_Trial] = []
        tried: list[Effect] = []
        has_a_menu = len(spot.question.offers) > 1
        for offer in self._effects.worth_trying(spot, offers):
            distinct = {t.effect.text for t in trials if not self._is_quitting(t)}
            is_settled = any(trial.repeats for trial in trials)
            is_settled |= sum(not effect.is_offered for effect in tried) >= _MOST_SPARE_GUESSES
            menu_works = has_a_menu and all(trial.effect.is_offered for trial in trials)
            is_settled |= menu_works and offer not in spot.question.offers
            if len(distinct) > 1 and is_settled:
                break
            tried.append(effect := self._effects.of(spot, offer))
            if trial := self._repeated(effect):
                trials.append(trial)
        return trials, tuple(tried)

    def _repeated(self, effect: Effect) -> _Trial | None:
        """Give the same reply for as long as it seems to be on offer. None if it is not taken."""
        offer, chain = effect.offer, [effect]
        while len(chain) < _REPEATS and not (last := chain[-1].spot).ended:
            texts = [other.text for other in last.question.offers]
            if texts and offer.text not in texts and not chain[-1].leads_to(effect.asked):
                break
            chain.append(self._effects.of(last, offer))
        said = [step.text for step in chain]
        is_idle = len(chain) == _REPEATS and not chain[-1].spot.ended and said[-1] == said[-2]
        if (is_idle and said[0] == said[1]) or effect.spot.is_silent:
            return None
        if not effect.is_offered and takes_letters(effect.asked, offer.text):
            return None
        did_something = effect.is_offered and (effect.text.strip() or effect.draws)
        if effect.spot.accident and not did_something:
            return None
        settles = any(later.comes_back for _, later in pairwise(chain[:2])) and not is_idle
        leaning = self._effects.leaning(effect.asked.question, offer, self._go, self._stop)
        return _Trial(effect, effect.comes_back or settles, leaning)

    def _is_quitting(self, trial: _Trial) -> bool:
        named, says = f"{trial.effect.offer.text} {trial.effect.offer.label}", self._words.says
        return trial.effect.exited and says("quit_word", named) and not says(self._stop, named)

    def _stopping_likeness(self, trial: _Trial) -> tuple[bool, bool, bool, int]:
        is_offered = trial.effect.is_offered
        return not self._is_quitting(trial), not trial.repeats, is_offered, -trial.leaning

    def _is_between_rounds(self, spot: Spot, go: _Trial, stop: _Trial) -> bool:
        """Whether this is the question after a whole round, in a program that offers no choice."""
        question = spot.question
        if self.moves_named_in(question) and not self._words.says("go_on", question.wording):
            return False
        dealt = sum(len(turn.draws) for turn in spot.turns())
        leaves = any(trial.effect.exited and not trial.effect.draws for trial in (go, stop))
        return leaves and (not go.repeats or go.effect.draws >= max(dealt - 1, 2))


def _going_likeness(trial: _Trial) -> tuple[bool, int, int]:
    # If the question comes back, going on says less than a whole new round. If not, it says more
    # than stopping does.
    length = len(trial.effect.text)
    return trial.repeats, trial.leaning, -length if trial.repeats else length
