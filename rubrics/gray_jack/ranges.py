"""Compares the values that a card or a total took with those that it should."""

from collections.abc import Sequence

from grader import Failed, Submission, Unsure
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.hands import SHARE_OF_FACE_CARDS, Sample
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table


class Ranges:
    def __init__(self, submission: Submission, table: Table, settings: Settings) -> None:
        self._submission, self._settings = submission, settings
        self._sampled = table.hands.from_deck

    def require_cards(self, cards: Sequence[Sequence[Sample]], what: str) -> None:
        for samples in cards:
            self.require_exactly(samples, model.CARDS, what)
        for samples in cards:
            tens = [seen for seen in samples if seen.value == max(model.CARDS)]
            if ace := next((seen for seen in samples if seen.hand.asked_ace), None):
                self.real_cards(ace, "lets an ace count as 1 or 11")
            elif len(tens) > SHARE_OF_FACE_CARDS * len(samples):
                self.real_cards(tens[-1], "has face cards that are worth 10")

    def require_within(self, samples: Sequence[Sample], wanted: Sequence[int], what: str) -> None:
        if outside := [seen for seen in samples if seen.value not in wanted]:
            worst = min(outside, key=lambda seen: abs(seen.value - wanted[len(wanted) // 2]))
            message = (
                f"{what} was {worst.value} here, but should be from {wanted[0]} to {wanted[-1]}."
            )
            raise self._failure(message, worst, what)

    def require_exactly(
        self, samples: Sequence[Sample], wanted: Sequence[int], what: str, *, swept: bool = True
    ) -> None:
        self.require_within(samples, wanted, what)
        values = [seen.value for seen in samples]
        if not (missing := [value for value in wanted if value not in values]):
            return
        pick = max if missing[-1] > max(values) else min
        edge = pick(samples, key=lambda seen: seen.value)
        if self._sampled or not swept or (len(samples) < 8 and len(set(values)) > 1):
            raise Unsure(
                f"{what} was never seen to be {text.spoken(missing)}. Can it be?", edge.hand.game
            )
        message = (
            f"{what} is only ever {text.spoken(values)}, whatever the random number. "
            f"It should be anything from {wanted[0]} to {wanted[-1]}."
        )
        raise self._failure(message, edge, what)

    def real_cards(self, seen: Sample, habit: str) -> None:
        """The handout leaves out aces, face cards and decks, but does not forbid them."""
        policy: str = self._settings.real_cards
        if policy == "review":
            policy = self._submission.ask(
                f"The program {habit}, where the handout has plain numbers from 1 to 10. "
                "Do you accept that?",
                seen.hand.game,
                topic="gray_jack cards",
                text=habit,
                choices=("accept", "reject"),
            )
        if policy == "reject":
            message = f"Your program {habit}. Each card should be a plain number from 1 to 10."
            raise Failed(message, seen.hand.game, fault=f"The program {habit}.")

    @staticmethod
    def _failure(message: str, seen: Sample, what: str) -> Failed:
        turn = seen.hand.last_turn if "computer" in what else seen.hand.turns[seen.step]
        return Failed(message, seen.hand.game, turn=turn, fault=f"{what} has the wrong range.")
