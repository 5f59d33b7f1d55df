"""What each of a program's questions is for, learned by trying replies the first time it is met."""

from dataclasses import dataclass
from typing import Literal, NoReturn

from grader import Failed, Unsure, Vocabulary
from rubrics.gray_jack import text
from rubrics.gray_jack.opening import Opening
from rubrics.gray_jack.probes import Effect, Probes, Spot, transcript
from rubrics.gray_jack.questions import Question, Questions, Reply

Stage = Literal["deal", "hit", "ending"]
_MOST_QUESTIONS = 80
_MOST_REPLAY_GUESSES = 24


@dataclass(frozen=True)
class Role:
    """`go` hits, plays again or gets past; `stop` stands. None where no reply was found."""

    kind: Literal["hit", "replay", "aside"]
    go: Reply | None
    stop: Reply | None = None


class Controls:
    def __init__(
        self, opening: Opening, probes: Probes, questions: Questions, vocabulary: Vocabulary
    ) -> None:
        self._probes, self._questions, self._words = probes, questions, vocabulary
        self.choice = opening.choice
        self._roles: dict[str, Role] = {}
        self.before_deal: dict[str, Reply] = {}
        if opening.spot is None:
            self._give_up(opening)
        game = probes.reach(opening.spot)
        if opening.passed_the_hit_question:
            raise Unsure(
                "The answers to the question about a hit could not be told apart. Please play the "
                "program and mark this by hand.",
                game,
            )
        for turn, reply in zip(game.turns, opening.spot.replies, strict=False):
            self.before_deal.setdefault(questions.read(turn).signature, reply)
        if choice := self.choice:
            hit, stand = (e.reply if e else None for e in (choice.hit, choice.stand))
            self._roles[choice.question.signature] = Role("hit", hit, stand)

    def role(self, question: Question) -> Role | None:
        return self._roles.get(question.signature)

    def is_hit_question(self, question: Question | None) -> bool:
        role = self.role(question) if question else None
        return role is not None and role.kind == "hit"

    def learn(self, spot: Spot, question: Question, stage: Stage) -> None:
        if len(self._roles) > _MOST_QUESTIONS:
            raise Unsure(
                "The program's questions keep changing, so it could not be played. "
                "Please play it and mark this by hand.",
                self._probes.reach(spot),
            )
        role = None
        if side := self._questions.side_reply(question):
            role = Role("aside", side)
        elif stage != "ending":
            role = self._as_hit_question(spot, question)
        self._roles[question.signature] = role or self._as_replay_or_aside(spot, question)

    def replies_to(self, spot: Spot, question: Question) -> list[Reply]:
        """All that is worth trying at a question between games, best first."""
        asked_for = [r for r in self._questions.free_answers(question) if r.offered]
        guesses = self._questions.guesses(question, transcript(self._probes.reach(spot)))
        offers = self._questions.ranked(question, "again", "quit")
        return [*asked_for, *offers, *guesses[:_MOST_REPLAY_GUESSES]]

    def onward(self, effect: Effect) -> Effect:
        """Follow a reply through the questions that come before each deal."""
        passed: list[str] = []
        while effect.next and effect.next.signature in self.before_deal:
            if effect.next.signature in passed or self.is_hit_question(effect.next):
                break
            passed.append(effect.next.signature)
            step = self._probes.effect(effect.spot, self.before_deal[passed[-1]])
            effect = Effect(
                effect.reply, step.spot, step.game, effect.turns + step.turns, step.next
            )
        return effect

    def _as_hit_question(self, spot: Spot, question: Question) -> Role | None:
        """The hit question in other words: one reply ends the hand as standing does."""
        if not (self.choice and self.choice.hit and self.choice.stand):
            return None
        hit, stand = self.choice.hit, self.choice.stand
        offered = {offer.text.lower() for offer in question.offers}
        first_offered = {offer.text.lower() for offer in self.choice.question.offers}
        same_keys = not offered or offered == first_offered
        replies = [hit.reply, stand.reply] if same_keys else []
        replies += [o for o in question.offers if o.text not in [r.text for r in replies]]
        effects = [e for e in self._probes.effects(spot, replies) if not e.swallowed]
        if len({effect.text for effect in effects}) < 2:
            return None

        def like_standing(effect: Effect) -> float:
            arrives = effect.leads_to(stand.next) if stand.next else False
            return text.alike(effect.text, stand.text) + (arrives and not effect.leads_to(question))

        stop = max(effects, key=like_standing)
        others = [e for e in effects if e.text != stop.text and e.reply != stop.reply]
        leaves = any(e.exited and not e.draws and like_standing(e) < 0.5 for e in effects[:2])
        if like_standing(stop) < 0.5 or leaves:
            return None
        go = max(others, key=lambda effect: text.alike(effect.text, hit.text))
        if same_keys and {go.reply, stop.reply} == {hit.reply, stand.reply}:
            agrees = self._questions.leaning(question, hit.reply, "hit", "stand") >= 0
            if agrees and not stop.leads_to(question) and not go.leads_to(question):
                return Role("hit", hit.reply, stand.reply)
        return Role("hit", go.reply, stop.reply)

    def _as_replay_or_aside(self, spot: Spot, question: Question) -> Role:
        live: list[Effect] = []
        for reply in self._probes.worth_trying(spot, self.replies_to(spot, question)):
            deals = any(self.deals(effect, question) for effect in live)
            if deals and (not reply.offered or any(effect.exited for effect in live)):
                break
            only_a_way_out = len(question.offers) == 1 and all(effect.exited for effect in live)
            tried_enough = len(live) > (0 if question.offers and not only_a_way_out else 7)
            if tried_enough and not reply.offered and not self._speaks_of_replay(question):
                break
            effect = self._probes.effect(spot, reply)
            refused = effect.leads_to(question) and not effect.draws and not self.deals(effect)
            if not (effect.swallowed or refused or (effect.game.accident and not reply.offered)):
                live.append(self.onward(effect))
        if not live:
            return Role("replay", None)
        dealing = [effect for effect in live if self.deals(effect, question)]
        going = dealing or [effect for effect in live if effect.next] or live
        differ = len({(e.exited, self.deals(e, question)) for e in live}) > 1
        # "Type c to continue" speaks of playing on, but the game may not be over yet.
        unfinished = len(question.offers) < 2 and not dealing and self._tells_more(going[0])
        if differ or (self._speaks_of_replay(question) and not unfinished):
            return Role("replay", going[0].reply)
        return Role("aside", going[0].reply)

    def deals(self, effect: Effect, asked: Question | None = None) -> bool:
        """Whether a reply started a new game."""
        if self.is_hit_question(effect.next):
            return True
        return asked is not None and effect.leads_to(asked) and effect.draws > 1

    def _tells_more(self, effect: Effect) -> bool:
        verdict = any(self._words.says(kind, effect.text) for kind in ("wins", "loses", "busts"))
        return bool(effect.draws) or verdict

    def _speaks_of_replay(self, question: Question) -> bool:
        if self._words.says("dealer", question.text) and "?" not in question.text:
            return False
        return any(self._words.says(kind, question.text) for kind in ("again", "quit"))

    def _give_up(self, opening: Opening) -> NoReturn:
        assert opening.dead_end is not None
        spot, game = opening.dead_end
        if game.accident and spot.fair:
            raise Failed(f"No game could be played. {game.accident}", game, fault=CRASH)
        if not game.running and spot.fair and not any(turn.draws for turn in game.turns):
            raise Failed(
                "Your program ended without dealing any cards.", game, fault="No cards are dealt."
            )
        if not game.running and spot.fair and not spot.replies:
            raise Failed(
                "Your program ended without showing any random cards or asking anything.",
                game,
                fault="No cards are dealt.",
            )
        raise Unsure(
            "No way was found to start a game and see its cards. Please play it and mark this "
            "by hand.",
            game,
        )


CRASH = "The program crashes or hangs."
