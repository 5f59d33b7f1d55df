"""The hands that checks are given, whichever way they had to be got."""

from typing import NoReturn

from grader import Failed, Submission, Unsure
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.controls import CRASH
from rubrics.gray_jack.hands import Flaw, Hands
from rubrics.gray_jack.layout import Shuffled
from rubrics.gray_jack.luck import steady
from rubrics.gray_jack.opening import Opening
from rubrics.gray_jack.player import Player, Round
from rubrics.gray_jack.sampled import SampledHands


class Table:
    def __init__(self, submission: Submission, player: Player, opening: Opening) -> None:
        self.hands: Hands
        try:
            try:
                self.hands = ChosenHands(submission, player)
            except Shuffled:
                self.hands = SampledHands(submission, player)
        except Unsure:
            first = player.play(steady(2), 0)
            if first.accident and not first.offered:
                blame_accident(first, "No game could be played.")
            raise
        choice = opening.choice
        unconfirmed = choice and choice.stand and not choice.repeats
        if choice and choice.hit and (self.hands.hit_flaw or unconfirmed) and opening.is_guesswork:
            raise Unsure(
                "The answer that was taken to mean a hit does not work like one, and may be the "
                "wrong one. Please play the program and mark this by hand.",
                choice.hit.game,
            )


def blame_accident(hand: Round, what: str) -> NoReturn:
    """A crash counts only if the program got nothing but replies that it offered."""
    if hand.spot.fair:
        raise Failed(f"{what} {hand.accident}", hand.game, fault=CRASH)
    raise Unsure(
        f"{what} The program crashed or hung, but it did not say what to type, so a reply had "
        "to be guessed. Does it work when you play it?",
        hand.game,
    )


def fail_on(flaw: Flaw | None) -> None:
    if flaw:
        games = [hand.game for hand in flaw.hands]
        raise Failed(flaw.message, *games, turn=flaw.hands[0].turns[flaw.step], fault=flaw.fault)
