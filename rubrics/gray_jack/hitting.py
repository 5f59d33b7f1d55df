"""Whether the hit question works at all. Checks that take this fail together if it does not."""

from grader import Reply
from rubrics.gray_jack.hands import Hands
from rubrics.gray_jack.player import Player

_ADVICE = "Check how the answer is read and compared."


class Hitting:
    def __init__(self, player: Player) -> None:
        self._rounds = rounds = player.rounds
        hand = rounds.round(rounds.steady(1), 2)
        self.example, self._hit = hand.ending, rounds.effect_of("hit")
        self._offered = [reply for reply in rounds.tried if reply.fair]
        if not rounds.tried:
            hand.ending.require_no_accident()
            if any(not reply.fair for reply in hand.steps):
                rounds.ask_to_be_shown()
            hand.ending.fail("Your program never offers a hit.", fault="No hit is offered.")
        if self._hit is None:
            if not self._offered:
                rounds.ask_to_be_shown()
            shown = self._offered[0]
            shown.fail(
                f"Answering {_typed(shown)} gave no card, and nor did any other answer. "
                + (shown.accident or _ADVICE),
                fault="Asking for a hit does not give one.",
            )
        if hand.goes and not hand.offered and not rounds.round(rounds.steady(1)).accident:
            hand.ending.require_no_accident()

    def require_the_right_way_round(self) -> None:
        hit, stand, says = self._hit, self._rounds.effect_of("stand"), self._rounds.words.says
        if hit and stand and says("stand", _typed(hit)) and says("hit", _typed(stand)):
            message = f"Answering {_typed(hit)} gives a card, and {_typed(stand)} does not."
            hit.fail(
                message, stand, fault="The answers to the hit question are the wrong way round."
            )

    def doubt_forgotten_hits(self, hands: Hands) -> None:
        """`result` fails such a game, so whether it costs twice is for a person to say."""
        if hands.from_deck or not self._rounds.effect_of("stand"):
            return
        setup = 3  # the computer has 19, between the starting hand and the one after the hit
        hit, dealt = hands.reach(20, setup, by_hit=True), hands.reach(20, setup)
        low = hands.reach(hands.low_total, setup)
        if not (hit and dealt and low and hit.goes and not dealt.goes):
            return
        if low.ending.masked == hit.ending.masked != dealt.ending.masked:
            hit.ending.unsure(
                "A hand that reaches 20 by a hit ends like a low hand, and unlike a dealt 20, so "
                "the winner seems to be decided without the hits. Do they count as added?",
                dealt.ending,
            )

    def require_standing(self) -> None:
        if stand := self._rounds.effect_of("stand"):
            asked = self._rounds.play().question.key
            if (
                stand.accident
                and stand.masked.endswith(asked)
                and self._rounds.words.says("hit", asked)
            ):
                stand.fail(
                    f"You stood, but a hit was offered again. {stand.accident}",
                    fault="A hit is offered after standing.",
                )
            return
        if len(self._offered) < 2:
            self._rounds.ask_to_be_shown()
        shown = self._offered[1]
        shown.fail(
            f"Answering {_typed(shown)} did not end your turn, and nor did any other answer. "
            + (shown.accident or _ADVICE),
            fault="The user cannot stand.",
        )

    def require_offers_in_later_games(self, hands: Hands) -> None:
        if hands.from_deck or hands.stale_hand():
            return
        first, *later = self._rounds.session(self._rounds.steady(2), 0, 0)
        if first.offered and later and not later[0].offered and not later[0].accident:
            later[0].ending.fail(
                "A hit was offered in the first game, but not in the second with the same cards.",
                fault="Hits are offered in the first game only.",
            )


def _typed(reply: Reply) -> str:
    return reply.turns[0].typed or "with Enter"
