"""Compares the values that a card or a total took with those that it should."""

from collections.abc import Sequence

from reference.gray_jack.python import model
from rubrics.gray_jack.hands import SHARE_OF_FACE_CARDS, Sample
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table


class Ranges:
    def __init__(self, player: Player, table: Table, settings: Settings) -> None:
        self._player, self._hands, self._settings = player, table.hands, settings

    def require_cards(self, cards: Sequence[Sequence[Sample]], what: str) -> None:
        for samples in cards:
            require_within(samples, model.CARDS, what)
        for samples in cards:
            require_all(samples, model.CARDS, what, samples[0].step not in self._hands.partly_seen)
        for samples in cards:
            tens = [seen for seen in samples if seen.value == max(model.CARDS)]
            if aces := [s for s in samples if self._player.was_asked_about_an_ace(s.hand)]:
                self.real_cards(aces[0], "lets an ace count as 1 or 11")
            elif len(tens) > SHARE_OF_FACE_CARDS * len(samples):
                self.real_cards(tens[-1], "has face cards that are worth 10")

    def real_cards(self, seen: Sample, habit: str) -> None:
        """The handout leaves out aces, face cards and decks, but does not forbid them."""
        policy: str = self._settings.real_cards
        if policy == "review":
            policy = self._player.rounds.submission.ask(
                f"The program {habit}, where the handout has plain numbers from 1 to 10. "
                "Do you accept that?",
                seen.hand.ending.game,
                topic="gray_jack cards",
                text=habit,
                choices=("accept", "reject"),
            )
        if policy == "reject":
            message = f"Your program {habit}. Each card should be a plain number from 1 to 10."
            seen.hand.ending.fail(message, fault=f"The program {habit}.")


def require_within(samples: Sequence[Sample], wanted: Sequence[int], what: str) -> None:
    if outside := [seen for seen in samples if seen.value not in wanted]:
        middle = wanted[len(wanted) // 2]
        # A value that its game shows is better proof than one that was worked out from a total.
        seen = min(outside, key=lambda s: (s.value not in s.reply.counts, abs(s.value - middle)))
        verb = "was" if seen.value in seen.hand.whole.counts else "works out as"
        message = f"{what} {verb} {seen.value} here, but should be {_spoken(wanted)}."
        seen.reply.fail(message, fault=f"{what} has the wrong range.")


def require_all(samples: Sequence[Sample], wanted: Sequence[int], what: str, swept: bool) -> None:
    values = [seen.value for seen in samples]
    if not (missing := [value for value in wanted if value not in values]):
        return
    edge = (max if missing[-1] > max(values) else min)(samples, key=lambda seen: seen.value)
    if not swept or (len(samples) < 8 and len(set(values)) > 1):
        edge.reply.unsure(f"{what} was never seen to be {_spoken(missing)}. Can it be?")
    edge.reply.fail(
        f"{what} is only ever {_spoken(values)}, whatever the random number. "
        f"It should be anything {_spoken(wanted)}.",
        fault=f"{what} has the wrong range.",
    )


def _spoken(values: Sequence[int]) -> str:
    """As a person would list them: "0", "from 1 to 9", "2, 4 or 6"."""
    ordered = sorted(set(values))
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"from {ordered[0]} to {ordered[-1]}"
    *rest, last = map(str, ordered)
    return f"{', '.join(rest)} or {last}" if rest else last
