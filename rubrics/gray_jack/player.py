"""Plays hands of Gray Jack on a student's program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from grader import Game, Vocabulary
from rubrics.gray_jack import text
from rubrics.gray_jack.controls import Controls, Role, Stage
from rubrics.gray_jack.luck import Luck
from rubrics.gray_jack.probes import MOST_PAUSES, Probes, Spot
from rubrics.gray_jack.questions import Question, Reply

# How many hits to take, or a test of the text so far that says whether to take another.
Plan = int | Callable[[Sequence[str]], bool]


@dataclass
class Round:
    """One hand, from the deal to the question after its result."""

    game: Game
    spot: Spot  # where it ended
    steps: list[str] = field(default_factory=list)  # what the deal printed, then each hit
    turns: list[int] = field(default_factory=list)  # the game's last turn in each of those
    after_standing: str | None = None  # None if the hand ended without standing
    offered: bool = False  # whether a hit was still on offer after the last step
    last_turn: int = 0
    closing: Question | None = None
    restarted: bool = False  # whether the next hand was dealt without asking
    asked_ace: bool = False

    @property
    def hits(self) -> int:
        return len(self.steps) - 1

    @property
    def finished(self) -> bool:
        return self.after_standing is not None or not self.offered

    @property
    def ending(self) -> str:
        return self.steps[-1] if self.after_standing is None else self.after_standing

    @property
    def text(self) -> str:
        return "\n".join((*self.steps, self.after_standing or ""))

    @property
    def draws(self) -> list[int]:
        return [n for turn in self.game.turns[: self.last_turn + 1] for n in turn.draws]

    @property
    def draws_at_deal(self) -> int:
        return sum(len(turn.draws) for turn in self.game.turns[: self.turns[0] + 1])

    @property
    def accident(self) -> str | None:
        return self.game.accident if self.last_turn == len(self.game.turns) - 1 else None


class _NewQuestion(Exception):
    def __init__(self, spot: Spot, question: Question, stage: Stage) -> None:
        self.where = (spot, question, stage)


class Player:
    def __init__(self, controls: Controls, probes: Probes, vocabulary: Vocabulary) -> None:
        self._controls, self._probes, self._words = controls, probes, vocabulary
        self._played: dict[tuple[Luck, tuple[Plan, ...]], list[Round]] = {}
        self.choice = choice = controls.choice
        # Some programs go from a result straight to the hit question, or to one worded like it.
        self._same_question = self.restarts = False
        self._deal_lines = 0
        self.can_stand = choice is None or choice.stand is not None
        if choice and choice.stand and choice.stand.leads_to(choice.question):
            twice = probes.effect(choice.stand.spot, choice.stand.reply)
            self._same_question = twice.exited and not twice.draws
        first = self.play(choice.spot.luck, 0) if choice else None
        if first and first.restarted:
            self.restarts = True
            self._deal_lines = self._count_deal_lines(first)
            self._played.clear()

    def play(self, luck: Luck, hits: Plan = 0) -> Round:
        """Play a program's first hand."""
        return self.session(luck, hits)[0]

    def session(self, luck: Luck, *plans: Plan) -> list[Round]:
        """Play one hand for each plan in a single run, or as many as the program allows."""
        while (luck, plans) not in self._played:
            try:
                self._played[luck, plans] = self._session(luck, plans)
            except _NewQuestion as new:
                self._controls.learn(*new.where)
        return self._played[luck, plans]

    def _session(self, luck: Luck, plans: Sequence[Plan]) -> list[Round]:
        game = self._probes.reach(Spot(luck))
        rounds = [self._round(Round(game, Spot(luck)), plans[0], game.last.text, [])]
        for plan in plans[1:]:
            last = rounds[-1]
            hand = Round(game, last.spot)
            if last.restarted:
                dealt = "\n".join(text.lines(game.last.text)[-self._deal_lines :])
                rounds.append(self._round(hand, plan, dealt, []))
                continue
            role = last.closing and self._controls.role(last.closing)
            if not (last.closing and role and role.go):
                break
            said = self._type(hand, role.go)
            if not game.running and not game.last.draws:
                break
            rounds.append(self._round(hand, plan, said, [last.closing.signature]))
        return rounds

    def _round(self, hand: Round, plan: Plan, said: str, passed: list[str]) -> Round:
        said, role = self._advance(hand, said, "deal", passed)
        while True:
            hand.steps.append(said)
            hand.turns.append(len(hand.game.turns) - 1)
            hand.offered = role is not None
            wanted = hand.hits < plan if isinstance(plan, int) else plan(hand.steps)
            if role is None or role.go is None or not wanted:
                break
            first = len(hand.game.turns)
            said, role = self._advance(hand, self._type(hand, role.go), "hit", [])
            if role and self._hand_is_over(hand, said, first):
                said, role = self._leave(hand, said), None
        if role and role.stop:
            said, role = self._advance(hand, self._type(hand, role.stop), "ending", [])
            hand.after_standing = self._leave(hand, said) if role else said
        hand.last_turn = len(hand.game.turns) - 1
        return hand

    def _advance(
        self, hand: Round, said: str, stage: Stage, passed: list[str]
    ) -> tuple[str, Role | None]:
        """Go on to the next hit question, whose role is returned, or to the end of the hand."""
        began = len(hand.game.turns) - 1
        for _ in range(MOST_PAUSES):
            question = self._probes.question(hand.game)
            if question is None:
                break
            role = self._controls.role(question)
            if role and role.kind == "hit":
                return said, role
            reply = self._controls.before_deal.get(question.signature)
            hand.asked_ace |= question.is_about_an_ace
            if question.is_pause:
                first = len(hand.game.turns)
                hand.spot = hand.spot.then(*self._probes.pass_pause(hand.game, question))
                said += "".join(f"\n{turn.text}" for turn in hand.game.turns[first:])
                continue
            if stage != "deal" or reply is None or question.signature in passed:
                if role is None:
                    raise _NewQuestion(hand.spot, question, stage)
                dealt = stage != "deal" or any(turn.draws for turn in hand.game.turns[began:])
                is_over = role.kind == "replay" and (dealt or question.signature in passed)
                if is_over or role.go is None:
                    hand.closing = question
                    break
                reply = role.go
            passed.append(question.signature)
            said += "\n" + self._type(hand, reply)
        return said, None

    @staticmethod
    def _type(hand: Round, reply: Reply) -> str:
        hand.spot = hand.spot.then(reply)
        return hand.game.send(reply.text).text

    def _hand_is_over(self, hand: Round, said: str, first_turn: int) -> bool:
        """Whether the hit question after a hit belongs to something later."""
        if not (self.restarts or self._same_question) or not (self.choice and self.choice.hit):
            return False
        draws = sum(len(turn.draws) for turn in hand.game.turns[first_turn:])
        ordinary = self.choice.hit
        return draws > ordinary.draws or any(
            len(self._words.find(kind, said)) > len(self._words.find(kind, ordinary.text))
            for kind in ("wins", "loses", "busts")
        )

    def _leave(self, hand: Round, said: str) -> str:
        """End a hand at a question that looks like the hit question. Cuts off any new deal."""
        if self._same_question:
            hand.closing = self._probes.question(hand.game)
            return said
        hand.restarted = True
        return "\n".join(text.lines(said)[: -self._deal_lines or None])

    def _count_deal_lines(self, hand: Round) -> int:
        """How many lines a deal prints, from its first card to the hit question."""
        dealt = text.lines(hand.steps[0])
        other = self.play(Luck(seed=99), 0).steps[0]
        same = set(text.lines(other))
        return len(dealt) - next((i for i, line in enumerate(dealt) if line not in same), 0)
