"""Finds the way from the start of a program to its hit question."""

from dataclasses import dataclass, field
from itertools import pairwise

from grader import Game, Vocabulary
from rubrics.gray_jack import text
from rubrics.gray_jack.choices import Choice, Choices
from rubrics.gray_jack.luck import LEVELS, Luck, steady
from rubrics.gray_jack.probes import Effect, Probes, Spot, transcript
from rubrics.gray_jack.questions import Question, Questions, Reply

# Small cards, so that a hit is followed by another offer, and unequal, so that hits look different.
_SMALL_CARDS = (
    Luck(tuple(LEVELS[n] for n in (2, 1, 3, 1, 2, 2, 3, 3, 1, 2, 1, 1, 3)), length=13),
    Luck((LEVELS[0], LEVELS[0], LEVELS[1]), length=12),
    Luck(seed=7),
    Luck(seed=8),
)
# Several, since a shuffled deck may give the same hand twice by chance.
_OTHER_CARDS = (
    Luck((LEVELS[4], LEVELS[5], LEVELS[2], LEVELS[6]), seed=99, length=12),
    Luck(seed=98),
    Luck(seed=97),
)
_MOST_QUESTIONS = 7
_MOST_VISITS = 30


@dataclass
class _Walk:
    visits: int = 0
    stops: list[tuple[Spot, Question]] = field(default_factory=list)
    dealt: Spot | None = None  # the first point at which cards had been shown
    broken: Choice | None = None  # a hit question whose replies all do the same
    dead_end: tuple[Spot, Game] | None = None


class Opening:
    def __init__(self, probes: Probes, questions: Questions, vocabulary: Vocabulary) -> None:
        self._probes, self._questions, self._words = probes, questions, vocabulary
        self._choices = Choices(probes, questions, vocabulary)
        choice, walk = self._explore()
        if walk.dealt and self._cards_fall(walk.dealt):
            probes.mirror()
            choice, walk = self._explore()
        self.choice = choice or walk.broken
        self.dead_end = walk.dead_end
        self.stops = walk.stops  # every question met on the way
        # The replies that lead to the first cards. None if no way was found.
        self.spot = self.choice.spot if self.choice else walk.dealt

    @property
    def passed_the_hit_question(self) -> bool:
        """Whether the one that was taken for it reads like a later one, and another like it."""
        if self.choice is None or self._choices.speaks_of_hits(self.choice.question):
            return False
        if not any(self._words.says(kind, self.choice.question.text) for kind in ("again", "quit")):
            return False
        says = self._words.says
        return any(says("hit", q.text) and says("stand", q.text) for q in self._passed_with_cards())

    @property
    def is_guesswork(self) -> bool:
        """Whether the hit rests on a reply that was not offered, or on skipping a question."""
        hit = self.choice.hit if self.choice else None
        return hit is not None and (not hit.reply.offered or bool(self._passed_with_cards()))

    def _passed_with_cards(self) -> list[Question]:
        """The questions between the first cards and the one that was taken to be about a hit."""
        if self.choice is None:
            return []
        luck, replies = self.choice.spot.luck, self.choice.spot.replies
        on_the_way = (Spot(luck, replies[:length]) for length in range(len(replies)))
        games = ((spot, self._probes.reach(spot)) for spot in on_the_way)
        asked = (
            self._probes.question(game) for spot, game in games if self._cards_shown(spot, game)
        )
        return list(filter(None, asked))

    def _explore(self) -> tuple[Choice | None, _Walk]:
        found: list[tuple[Choice | None, _Walk]] = []
        for luck in _SMALL_CARDS:
            walk = _Walk()
            found.append((choice := self._search(Spot(luck), walk, ()), walk))
            # A hit that ends the hand is hard to tell from standing, so smaller cards are sought.
            if choice.repeats if choice else walk.broken or not self._shows_chance(walk):
                break
        return max(found, key=_certainty)

    def _cards_fall(self, dealt: Spot) -> bool:
        """Whether higher draws give lower cards."""
        games = (self._probes.reach(Spot(steady(level), dealt.replies)) for level in (1, 3, 5, 7))
        sums = (sum(n for n in text.numbers(transcript(game)) if n < 21) for game in games)
        return all(lower < higher for higher, lower in pairwise(sums))

    def _shows_chance(self, walk: _Walk) -> bool:
        """Whether other cards might yet lead to a hit question."""
        return walk.dealt is not None and not self._probes.reach(walk.dealt).accident

    def _search(self, spot: Spot, walk: _Walk, seen: tuple[str, ...]) -> Choice | None:
        walk.visits += 1
        game = self._probes.reach(spot)
        question = self._probes.question(game)
        shown = walk.dealt is not None or self._cards_shown(spot, game)
        if shown and walk.dealt is None:
            walk.dealt = spot
        if question is None or len(seen) >= _MOST_QUESTIONS or walk.visits > _MOST_VISITS:
            if walk.dead_end is None or (spot.fair and not walk.dead_end[0].fair):
                walk.dead_end = (spot, game)
            return None
        walk.stops.append((spot, question))
        if self._choices.may_be_choice(question, game, shown):
            choice = self._choices.as_choice(spot, game, question, shown)
            if choice and choice.hit and choice.stand:
                return choice
            walk.broken = walk.broken or choice
            if choice and self._choices.speaks_of_hits(question):
                return None
        if shown and self._words.says("again", question.text) and not question.is_pause:
            return None
        return self._pass(spot, game, question, walk, (*seen, question.signature))

    def _pass(
        self, spot: Spot, game: Game, question: Question, walk: _Walk, seen: tuple[str, ...]
    ) -> Choice | None:
        """Get past a name, a bet, a pause or a menu."""
        was_dealt = walk.dealt is not None
        for effect in self._probes.effects(spot, self._ways_past(question, game)):
            if effect.swallowed or (effect.next and effect.next.signature in seen):
                continue
            if effect.leads_to(question) or self._is_complaint(effect, question):
                continue
            if found := self._search(effect.spot, walk, seen):
                return found
            if walk.visits > _MOST_VISITS or (walk.dealt and (was_dealt or effect.reply.offered)):
                return None
            if walk.dealt or walk.broken:
                return None
        if walk.dead_end is None:
            walk.dead_end = (spot, game)
        return None

    def _ways_past(self, question: Question, game: Game) -> list[Reply]:
        if side := self._questions.side_reply(question):
            return [side]
        offers = self._questions.ranked(question, "again", "quit")
        offers.sort(key=lambda reply: self._words.says("help", f"{reply.text} {reply.label}"))
        free = self._questions.free_answers(question)
        guesses = self._questions.guesses(question, transcript(game))
        asked_for = [reply for reply in free if reply.offered]
        if not offers and not asked_for and "?" in question.text:
            return [guesses[0], *free, *guesses[1:]] if guesses else free
        return [*asked_for, *offers, *free, *guesses]

    @staticmethod
    def _is_complaint(effect: Effect, question: Question) -> bool:
        """Whether the reply was refused, and the question put again in other words."""
        if effect.next is None or effect.draws or effect.reply.offered:
            return False
        offers = {offer.text for offer in question.offers}
        return bool(offers) and offers == {offer.text for offer in effect.next.offers}

    def _cards_shown(self, spot: Spot, game: Game) -> bool:
        """Whether the output so far has numbers that depend on the draws."""
        if not any(turn.draws for turn in game.turns):
            return False
        others = (self._probes.reach(Spot(luck, spot.replies)) for luck in _OTHER_CARDS)
        shown = text.numbers(transcript(game))
        return any(text.numbers(transcript(other)) != shown for other in others)


def _certainty(found: tuple[Choice | None, _Walk]) -> tuple[bool, bool, bool]:
    choice, walk = found
    return bool(choice and choice.repeats), bool(choice), bool(walk.broken)
