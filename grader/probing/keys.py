"""Finds what to type for each action. Labels propose, and play confirms."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.probing.pauses import Pauses
from grader.probing.proposals import Keys, Proposals
from grader.probing.spots import Spot
from grader.reading.clauses import mask, without_word
from grader.reading.vocabulary import Vocabulary

_MOST_SETS = 16
_MOST_ACCIDENTS = 3


@dataclass(frozen=True)
class _Trial:
    keys: Keys
    taken: int  # how many keys were not refused
    distinct: int  # how many different things those did
    crashed: bool = False
    variety: int = 0  # how many different things came of them, refusals included
    leaves: bool = False  # whether the key for quitting ended the program

    @property
    def is_clean(self) -> bool:
        return self.taken == len(self.keys.typed) and self.distinct >= min(2, self.taken)


class KeyFinder:
    def __init__(self, words: Vocabulary, proposals: Proposals, pauses: Pauses) -> None:
        self._words, self._proposals, self._pauses = words, proposals, pauses
        self._at: dict[object, Keys | None] = {}
        self._spelt: list[tuple[Keys, Keys]] = []  # as offered, and as it has to be typed
        self._home: _Trial | None = None  # the keys of the first question that takes actions

    def at(self, spot: Spot) -> Keys | None:
        """None if the question there does not take actions."""
        if spot.ended:
            return None
        if (identity := _identity(spot)) not in self._at:
            self._at[identity] = self._learn(spot)
        return self._at[identity]

    def settle(self, spot: Spot, keys: Keys) -> None:
        """Take these keys on trust: a person showed them, or nothing better is on offer."""
        self._at = {identity: known for identity, known in self._at.items() if known}
        self._at[_identity(spot)] = keys
        self._home = self._try(spot, keys)
        if offered := self._proposals.offered(spot.question, spot.text()):
            self._spelt.append((offered, keys))

    def plainly_offered(self, spot: Spot) -> Keys | None:
        keys = self._proposals.offered(spot.question, spot.text())
        return keys if keys and self._proposals.is_enough(keys) else None

    def _learn(self, spot: Spot) -> Keys | None:
        question, says = spot.question, self._words.says
        offered = self._proposals.offered(question, spot.text())
        is_whole = offered is not None and self._proposals.is_enough(offered)
        if question.kind == "pause" or says("again_prompt", question.text):
            return None
        if known := next((spelt for shown, spelt in self._spelt if shown == offered), None):
            return known
        if (
            not is_whole
            and says("amount_prompt", question.text)
            and question.text.endswith((":", "?"))
        ):
            return None
        if offered is None and len(question.offers) > 1:
            return self._as_at_home(spot) if self._lists_the_home_keys(spot) else None
        if offered is None and self._home:
            return self._as_at_home(spot)
        sets = [offered] if offered and is_whole else []
        sets += self._proposals.completed(offered, spot.text()) if offered and not is_whole else ()
        sets += [self._home.keys] if self._home else self._proposals.told(spot.text())
        best = self._best(spot, sets)
        if best is None or best.distinct < min(2, len(best.keys.typed)):
            return None
        if offered and not is_whole and not best.is_clean:
            return None
        self._home = self._home or best
        self._spelt += [(offered, best.keys)] if offered and is_whole else []
        return best.keys

    def _lists_the_home_keys(self, spot: Spot) -> bool:
        """As "Your choice (1-4)" and "Please type r, p or s" do, with no labels."""
        listed = {offer.text.lower() for offer in spot.question.offers}
        return (
            bool(self._home)
            and self._home is not None
            and listed >= {key.lower() for key in self._home.keys.typed.values()}
            and spot.question.kind != "yes_no"
        )

    def _as_at_home(self, spot: Spot) -> Keys | None:
        """A bare prompt takes actions if their keys do as many different things as they did."""
        assert self._home is not None
        trial = self._try(spot, self._home.keys)
        if self._home.leaves and not trial.leaves:
            return None  # "Which item?" does different things for 1, 2 and 3 too
        return trial.keys if trial.variety >= max(min(self._home.distinct, 3), 2) else None

    def _best(self, spot: Spot, sets: Iterable[Keys]) -> _Trial | None:
        trials: list[_Trial] = []
        for keys in (spelt for proposed in sets for spelt in proposed.spellings()):
            if keys.typed in [trial.keys.typed for trial in trials]:
                continue
            trials.append(self._try(spot, keys, patient=not trials))
            is_hopeless = sum(trial.crashed for trial in trials) >= _MOST_ACCIDENTS
            if trials[-1].is_clean or is_hopeless or len(trials) == _MOST_SETS:
                break
        return max(trials, key=lambda t: (t.is_clean, t.distinct, t.taken), default=None)

    def _try(self, spot: Spot, keys: Keys, patient: bool = False) -> _Trial:
        """Unless `patient`, the first crash or hang ends the trial, since those are slow."""
        words = [key for key in keys.typed.values() if not key.isdigit()]
        looks, seen, crashed = [], set(), False
        leaves = False
        for action, key in keys.typed.items():
            after = self._pauses.past(spot.type(key))
            crashed |= bool(after.accident)
            if crashed and not patient:
                break
            leaves |= action == "quit" and after.ended and not after.accident
            seen.add(look := (mask(without_word(after.text(spot), *words)), after.ended))
            if not self._pauses.is_refusal(after, spot) and not takes_letters(spot, key):
                looks.append(look)
        return _Trial(keys, len(looks), len(set(looks)), crashed, len(seen), leaves)


def _identity(spot: Spot) -> object:
    question = spot.question
    return question.identity, question.prompt, tuple(offer.text for offer in question.offers)


def takes_letters(spot: Spot, word: str) -> bool:
    """Whether the letters of a word are taken as that many replies."""
    if len(word) < 2 or not word.isalpha():
        return False
    whole = spot.type(word).turn.text
    if spot.question.key not in mask(whole.rstrip().rpartition("\n")[0]):
        return False
    first = spot.type(word[0]).turn.text
    return bool(first.strip()) and whole.startswith(first) and whole != first
