"""The hands that checks are given, whichever way they had to be got."""

from grader import RunningTotal, Unsure
from rubrics.gray_jack.chosen import ChosenHands, Shuffled
from rubrics.gray_jack.hands import HIGHEST_CARD, Hands
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.sampled import SampledHands


class Table:
    def __init__(self, player: Player) -> None:
        rounds = player.rounds
        self.hands: Hands
        try:
            total = RunningTotal(rounds, largest_part=HIGHEST_CARD, largest_total=40)
            try:
                self.hands = ChosenHands(rounds, total)
            except Shuffled:
                self.hands = SampledHands(rounds, total)
        except Unsure:
            rounds.play(luck=rounds.steady(2)).require_no_accident()
            raise
        if rounds.is_guesswork and (self.hands.hit_flaw or not rounds.is_confirmed):
            rounds.ask_to_be_shown()
