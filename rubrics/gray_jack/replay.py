"""Whether a program plays as many games as are wanted, and no more."""

import re
from typing import NoReturn

from grader import Failed, Unsure, Vocabulary
from rubrics.gray_jack.controls import Controls
from rubrics.gray_jack.luck import steady
from rubrics.gray_jack.player import Player, Round
from rubrics.gray_jack.probes import Effect, Probes, Spot, transcript
from rubrics.gray_jack.questions import Question, Questions
from rubrics.gray_jack.table import blame_accident

GAMES = 12
_MOST_QUESTIONS_TO_LEAVE = 3
# Standing on a high hand wins, which keeps a game with wagers from running out of money.
_WINNING = steady(7, length=150)


class Replay:
    def __init__(
        self,
        player: Player,
        controls: Controls,
        probes: Probes,
        questions: Questions,
        vocabulary: Vocabulary,
    ) -> None:
        self._player, self._controls, self._probes = player, controls, probes
        self._questions, self._words = questions, vocabulary
        self._hits = 0 if player.can_stand else 25

    def plays_again(self) -> None:
        hands = self._player.session(_WINNING, *[self._hits] * GAMES)
        self._require_an_offer(hands[0])
        if len(hands) < GAMES:
            self._ended_early(hands)
        self._require_the_right_way_round(hands[0])
        # A loss, a bust and a 21, if the cards are the usual ones.
        for level, hits in ((2, 0), (8, 1), (6, 1)):
            hands = self._player.session(steady(level), hits + self._hits, self._hits)
            if len(hands) < 2 and hands[0].finished:
                self._require_an_offer(hands[0])
                self._ended_early(hands)

    def stops_when_asked(self) -> None:
        for games in (1, 3):
            hands = self._player.session(_WINNING, *[self._hits] * games)
            if games == 1:
                self._require_an_offer(hands[0])
            last = hands[-1]
            question = last.closing or self._probes.question(last.game)
            if len(hands) == games and question and (last.closing or last.restarted):
                tried: list[Effect] = []
                if not self._can_leave(last.spot, question, (), tried):
                    self._never_stops(last, question, tried)
                if last.restarted:
                    self._require_a_known_way_out(last, tried[-1])

    @staticmethod
    def _require_a_known_way_out(hand: Round, leaving: Effect) -> None:
        """With no question between games, the program may only be choking on a stray reply."""
        typed = leaving.reply.text
        told = re.search(rf"(?i)(?<!\w){re.escape(typed)}(?!\w)", transcript(hand.game))
        if not (leaving.reply.offered or told):
            raise Unsure(
                f"Each game starts unasked. Typing '{typed}' ends the program, but the user is "
                "never told so. Does that count as stopping when asked?",
                leaving.game,
            )

    def _require_an_offer(self, hand: Round) -> None:
        if hand.closing or hand.restarted:
            return
        if hand.accident:
            blame_accident(hand, "No second game could be played.")
        if not hand.finished:
            raise Failed(
                "No game could be finished, so no second one could be played.",
                hand.game,
                fault="A game cannot be finished.",
            )
        counted = any(self._words.says("how_many", asked) for asked in self._controls.before_deal)
        guessed = any(not reply.offered for reply in hand.spot.replies[hand.turns[-1] + 1 :])
        if hand.game.running or counted or guessed:
            raise Unsure("No way was found to play a second game. Is there one?", hand.game)
        raise Failed(
            "Your program ended after this game, without letting you choose to play another.",
            hand.game,
            fault="There is no way to play again.",
        )

    def _ended_early(self, hands: list[Round]) -> NoReturn:
        last = hands[-1]
        game, count = last.game, len(hands)
        typed = game.last.typed
        asked = last.closing
        offered = asked is not None and typed in [offer.text for offer in asked.offers]
        clear = asked is None or offered or self._words.says("again", asked.text)
        if game.accident and last.spot.fair and (offered or asked is None):
            raise Failed(
                f"Game {count + 1} could not be played. {game.accident}",
                game,
                fault="The program crashes or hangs.",
            )
        if game.accident or not clear:
            raise Unsure(f"No way was found to play game {count + 1}. Is there one?", game)
        reason = "whatever you answer" if asked else "without asking"
        raise Failed(
            f"Your program does not go on to game {count + 1}, {reason}. It should play for as "
            "long as the user wants.",
            game,
            fault="Asking for another game does not give one.",
        )

    def _require_the_right_way_round(self, hand: Round) -> None:
        asked = hand.closing
        role = asked and self._controls.role(asked)
        if not (asked and role and role.go and role.go.offered) or len(asked.offers) != 2:
            return
        plain = self._words.says("plainly_again", asked.text)
        declines = self._words.says("no", role.go.text) and not role.go.label
        if plain and declines and not self._words.says("quit", asked.text):
            raise Failed(
                f"Answering {role.go.text} starts another game, and the other answer does not.",
                self._probes.effect(hand.spot, role.go).game,
                fault="The answers to the replay question are the wrong way round.",
            )

    def _can_leave(
        self, spot: Spot, question: Question, seen: tuple[str, ...], tried: list[Effect]
    ) -> bool:
        """Whether some reply ends the program, perhaps by way of a menu or a confirmation."""
        offers = self._questions.ranked(question, "quit", "again")
        if not seen and not self._words.says("quit", question.text):
            offers = self._questions.ranked(question, "again", "quit")[::-1]
        rest = [r for r in self._controls.replies_to(spot, question) if r not in offers]
        for effect in self._probes.effects(spot, [*offers, *(rest if not seen else rest[:4])]):
            tried.append(effect)
            if effect.exited:
                return True
            asked = effect.next
            if asked is None or effect.swallowed or self._controls.deals(effect, question):
                continue
            path = (*seen, question.signature)
            onward = asked.signature not in path and len(path) < _MOST_QUESTIONS_TO_LEAVE
            if onward and effect.reply.offered and self._can_leave(effect.spot, asked, path, tried):
                return True
        return False

    def _never_stops(self, hand: Round, question: Question, tried: list[Effect]) -> NoReturn:
        shown = tried[0] if tried and not hand.restarted else None
        game = shown.game if shown else hand.game
        if not question.offers and not self._words.says("again", question.text):
            raise Unsure("No way was found to make the program stop. Is there one?", game)
        if shown and shown.game.accident and not shown.spot.fair:
            raise Unsure("The program crashed when it was asked to stop. Does it for you?", game)
        if shown is None:
            message = "Your program starts the next game without asking, and has no way to stop."
        else:
            message = f"Answering {shown.reply.text} should end your program. " + (
                shown.game.accident or "It went on, and no other answer ended it either."
            )
        raise Failed(message, game, fault="The program does not stop when asked.")
