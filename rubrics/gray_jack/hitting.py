"""Whether the hit question works at all. Checks that take this fail together if it does not."""

from grader import Failed, Unsure, Vocabulary
from rubrics.gray_jack import text
from rubrics.gray_jack.hands import Hands
from rubrics.gray_jack.luck import steady
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.table import blame_accident


class Hitting:
    def __init__(self, player: Player, vocabulary: Vocabulary) -> None:
        self._player, self._words = player, vocabulary
        self.example = hand = player.play(steady(1), 2)
        if player.choice is None:
            if hand.accident:
                blame_accident(hand, "No hit was offered.")
            if not hand.spot.fair or (hand.game.running and not hand.closing):
                raise Unsure("No way was found to take a hit. Is there one?", hand.game)
            raise Failed("Your program never offers a hit.", hand.game, fault="No hit is offered.")
        self._choice = choice = player.choice
        if choice.hit is None:
            offered = [effect for effect in choice.tried if effect.reply.offered]
            if not offered and not vocabulary.says("hit", choice.question.text):
                raise Unsure("No way was found to take a hit. Is there one?", hand.game)
            shown = (offered or choice.tried)[0]
            raise Failed(
                f"Answering {shown.reply.text} gave no card, and nor did any other answer. "
                + (shown.game.accident or "Check how the answer is read and compared."),
                shown.game,
                fault="Asking for a hit does not give one.",
            )
        if hand.accident and hand.hits and not hand.offered and not player.play(steady(1)).accident:
            blame_accident(hand, "Taking a hit went wrong.")

    def require_the_right_way_round(self) -> None:
        hit, stand = self._choice.hit, self._choice.stand
        if hit and stand and hit.reply.offered and stand.reply.offered:
            swapped = self._words.says("stand", hit.reply.text)
            if swapped and self._words.says("hit", stand.reply.text):
                raise Failed(
                    f"Answering {hit.reply.text} gives a card, and {stand.reply.text} does not.",
                    hit.game,
                    fault="The answers to the hit question are the wrong way round.",
                )

    def doubt_forgotten_hits(self, hands: Hands) -> None:
        """`result` fails such a game, so whether it costs twice is for a person to say."""
        if hands.from_deck or not self._player.can_stand:
            return
        setup = 3  # the computer has 19, between the starting hand and the one after the hit
        hit, dealt = hands.reach(20, setup, by_hit=True), hands.reach(20, setup)
        low = hands.reach(hands.low_total, setup)
        if not (hit and dealt and low and hit.hits and not dealt.hits):
            return
        if text.mask(low.ending) == text.mask(hit.ending) != text.mask(dealt.ending):
            raise Unsure(
                "A hand that reaches 20 by a hit ends like a low hand, and unlike a dealt 20, so "
                "the winner seems to be decided without the hits. Do they count as added?",
                hit.game,
                dealt.game,
            )

    def require_standing(self) -> None:
        choice = self._choice
        if choice.stand:
            return
        offered = [effect for effect in choice.tried if effect.reply.offered]
        if len(offered) < 2:
            raise Unsure("No way was found to stand. Is there one?", self.example.game)
        raise Failed(
            f"Answering {offered[1].reply.text} did not end your turn, and nor did any other "
            "answer. " + (offered[1].game.accident or "Check how the answer is read and compared."),
            offered[1].game,
            fault="The user cannot stand.",
        )

    def require_offers_in_later_games(self, hands: Hands) -> None:
        if hands.from_deck or hands.stale_hand():
            return
        first, *later = self._player.session(steady(2), 0, 0)
        if first.offered and later and not later[0].offered and not later[0].accident:
            raise Failed(
                "A hit was offered in the first game, but not in the second with the same cards.",
                first.game,
                fault="Hits are offered in the first game only.",
            )
