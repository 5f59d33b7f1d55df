"""Whether a question is the one about a hit, and which replies hit and stand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from grader import Game, Vocabulary
from rubrics.gray_jack import text
from rubrics.gray_jack.probes import Effect, Probes, Spot, transcript
from rubrics.gray_jack.questions import Question, Questions, Reply

_REPEATS = 3
_MOST_SPARE_GUESSES = 14


@dataclass(frozen=True)
class Choice:
    """The hit question. A reply is None when nothing that was tried does that job."""

    spot: Spot
    question: Question
    hit: Effect | None
    stand: Effect | None
    tried: tuple[Effect, ...] = ()
    repeats: bool = False  # whether a hit was seen to bring another offer


@dataclass(frozen=True)
class _Trial:
    effect: Effect
    repeats: bool  # the same question came back, with something new each time
    leaning: int  # towards a hit, by the question's own words


class Choices:
    def __init__(self, probes: Probes, questions: Questions, vocabulary: Vocabulary) -> None:
        self._probes, self._questions, self._words = probes, questions, vocabulary

    def speaks_of_hits(self, question: Question) -> bool:
        return any(self._words.says(kind, question.text) for kind in ("hit", "stand"))

    def may_be_choice(self, question: Question, game: Game, shown: bool) -> bool:
        if question.is_pause or any(r.offered for r in self._questions.free_answers(question)):
            return len(question.offers) > 1 and self.speaks_of_hits(question) and shown
        if self._questions.side_reply(question):
            return False
        drew = any(turn.draws for turn in game.turns)
        return shown or (len(question.offers) > 1 and (drew or self.speaks_of_hits(question)))

    def as_choice(self, spot: Spot, game: Game, question: Question, shown: bool) -> Choice | None:
        offers = self._questions.ranked(question, "hit", "stand")
        replies = [*offers[:1], *reversed(offers[1:])]
        if shown or self.speaks_of_hits(question):
            replies += self._questions.guesses(question, transcript(game))
        if replies and self._reads_characters(spot, question, replies[0]):
            replies = [replace(reply, text=reply.text[:1]) for reply in replies]
        trials, tried = self._try(spot, question, replies)
        if not trials:
            stuck = len(offers) > 1 and (shown or self.speaks_of_hits(question))
            return Choice(spot, question, None, None, tried) if stuck else None
        hit = max(trials, key=_hit_likeness)
        others = [trial for trial in trials if trial.effect.text != hit.effect.text]
        if not others:
            if not self.speaks_of_hits(question) and (len(offers) < 2 or not shown):
                return None
            if self._is_replay(question, hit, hit, game) or not (shown or hit.repeats):
                return None
            if hit.repeats:
                return Choice(spot, question, hit.effect, None, tried)
            return Choice(spot, question, None, hit.effect, tried)
        stand = max(others, key=self._stand_likeness)
        if self._is_replay(question, hit, stand, game):
            return None
        names_both = all(self._words.says(kind, question.text) for kind in ("hit", "stand"))
        if not (shown or names_both or (hit.repeats and hit.effect.leads_to(question))):
            return None
        if self._is_quitting(stand) and not hit.repeats and stand.leaning >= 0:
            return Choice(spot, question, None, hit.effect, tried)
        return Choice(spot, question, hit.effect, stand.effect, tried, hit.repeats)

    def _reads_characters(self, spot: Spot, question: Question, word: Reply) -> bool:
        """Whether the letters of a word are taken as that many replies."""
        if len(word.text) < 2:
            return False
        whole = self._probes.effect(spot, word)
        if question.signature not in text.mask(whole.text):
            return False
        first = self._probes.effect(spot, Reply(word.text[0])).text
        return bool(first.strip()) and whole.text.startswith(first) and whole.text != first

    def _try(
        self, spot: Spot, question: Question, replies: Iterable[Reply]
    ) -> tuple[list[_Trial], tuple[Effect, ...]]:
        """Try replies until two of them do different things."""
        trials: list[_Trial] = []
        tried: list[Effect] = []
        for reply in self._probes.worth_trying(spot, replies):
            distinct = {t.effect.text for t in trials if not self._is_quitting(t)}
            guessed_enough = (
                sum(not effect.reply.offered for effect in tried) >= _MOST_SPARE_GUESSES
            )
            all_offered = len(question.offers) > 1 and all(t.effect.reply.offered for t in trials)
            settled = any(t.repeats for t in trials) or guessed_enough
            settled |= all_offered and not reply.offered
            if len(distinct) > 1 and settled:
                break
            effect = self._probes.send(self._probes.reach(spot), spot, reply)
            chain = self._repeat(effect, question)
            tried.append(effect := self._probes.effect(spot, reply) if chain[1:] else effect)
            said = [step.text for step in chain]
            idle = len(chain) == _REPEATS and chain[-1].next and said[-1] == said[-2]
            busy = all(step.draws for step in chain) and said[0] != said[1] if idle else False
            crashed = effect.game.accident and len(chain) == 1
            if (idle and not busy and said[0] == said[1]) or effect.swallowed:
                continue
            if not reply.offered and self._reads_characters(spot, question, reply):
                continue
            if crashed and not (reply.offered and (effect.text.strip() or effect.draws)):
                continue
            same = [a.next and b.leads_to(a.next) for a, b in pairwise(chain)]
            repeats = effect.leads_to(question) or (any(same[:1]) and not idle)
            leaning = self._questions.leaning(question, reply, "hit", "stand")
            trials.append(_Trial(effect, repeats, leaning))
        return trials, tuple(tried)

    def _repeat(self, effect: Effect, question: Question) -> list[Effect]:
        """Give the same reply again, for as long as it seems to be on offer."""
        chain = [effect]
        while len(chain) < _REPEATS and (asked := chain[-1].next):
            offered = effect.reply.text in [offer.text for offer in asked.offers]
            if not (offered or not asked.offers or asked.signature == question.signature):
                break
            chain.append(self._probes.send(effect.game, chain[-1].spot, effect.reply))
        return chain

    def _is_quitting(self, trial: _Trial) -> bool:
        effect = trial.effect
        named = f"{effect.reply.text} {effect.reply.label}"
        return (
            effect.exited
            and self._words.says("quit", named)
            and not self._words.says("stand", named)
        )

    def _stand_likeness(self, trial: _Trial) -> tuple[bool, bool, bool, int]:
        effect = trial.effect
        return not self._is_quitting(trial), not trial.repeats, effect.reply.offered, -trial.leaning

    def _is_replay(self, question: Question, go: _Trial, stop: _Trial, game: Game) -> bool:
        """Whether this is the question after a whole game, in a program that offers no hits."""
        again = self._words.says("again", question.text)
        if self.speaks_of_hits(question) and not again:
            return False
        dealt = sum(len(turn.draws) for turn in game.turns)
        leaves = any(t.effect.exited and not t.effect.draws for t in (go, stop))
        return leaves and (not go.repeats or go.effect.draws >= max(dealt - 1, 2))


def _hit_likeness(trial: _Trial) -> tuple[bool, int, int]:
    # If the question comes back, a hit says less than a whole new game. If not, it says more
    # than standing does.
    length = len(trial.effect.text)
    return trial.repeats, trial.leaning, -length if trial.repeats else length
