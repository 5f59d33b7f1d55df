"""Hands for a program whose cards cannot be chosen: play many, and pick from those."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count, pairwise, product

from grader import Submission, Unsure
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.hands import SHARE_OF_FACE_CARDS, Flaw, Hands, Sample
from rubrics.gray_jack.luck import Luck
from rubrics.gray_jack.player import Player, Round

_GAMES = 220
_GAMES_TO_LEARN_FROM = 40
_STANDING_TOTALS = (17, 18, 19, 20, 21, 17, 19, 21)
_HIGHEST_CARD = 13


class SampledHands(Hands):
    from_deck = True

    def __init__(self, submission: Submission, player: Player) -> None:
        self._player = player
        self._seeds = submission.random("deck").sample(range(10**6), _GAMES)
        self._places = self._find_totals()
        self._hands: list[tuple[Round, list[int]]] = []
        self._by_total: dict[int, list[Round]] = defaultdict(list)
        for number, seed in enumerate(self._seeds):
            hand = self._play(seed, _STANDING_TOTALS[number % len(_STANDING_TOTALS)])
            if (totals := self._totals(hand.steps)) is not None:
                self._hands.append((hand, totals))
                if hand.offered or not model.may_hit(totals[-1]):
                    self._by_total[totals[-1]].append(hand)
        self.low_total = 17
        hit = player.choice.hit if player.choice else None
        reshuffles = hit is not None and hit.draws >= len(model.CARDS) - 1
        self.draws_afresh = reshuffles or self._has_no_deck()
        if max(totals[0] for _, totals in self._hands) <= _HIGHEST_CARD:
            message = "Only one card is dealt at the start."
            self.deal_flaw = Flaw(message, message, (self._hands[0][0],), 0)

    def starting_cards(self) -> list[list[Sample]]:
        return [[Sample(totals[0], hand) for hand, totals in self._hands]]

    def hit_cards(self) -> list[list[Sample]]:
        """A total that falls is an ace being counted again, which tells nothing of the card."""
        return [
            [
                Sample(totals[step] - totals[step - 1], hand, step)
                for hand, totals in self._hands
                for step in range(1, len(totals))
                if totals[step] > totals[step - 1]
            ]
        ]

    def reach(self, total: int, setup: int = 2, *, by_hit: bool = False) -> Round | None:
        hands = self._by_total[total]
        return hands[setup] if setup < len(hands) else None

    def cut_short(self) -> list[Sample]:
        """A dealer's own 21 may end a hand, so only a total that never gets an offer counts."""
        ended = [Sample(t[-1], hand, hand.hits) for hand, t in self._hands if not hand.offered]
        after_hits = [seen for seen in ended if seen.step and model.may_hit(seen.value)]
        return after_hits if len(after_hits) > len(self._hands) / 20 else []

    def stale_hand(self) -> Flaw | None:
        hands = self._player.session(Luck(seed=self._seeds[0]), *[0] * 6)
        totals = [self._total(0, hand.steps[0]) for hand in hands]
        if len(hands) < 6 or None in totals:
            return None
        if len(set(totals)) > 1 and max(filter(None, totals)) <= 2 * _HIGHEST_CARD:
            return None
        fault = "The hand is not dealt afresh for each game."
        return Flaw(f"Six games in a row started on {totals}. {fault}", fault, (hands[-1],), 0)

    def _has_no_deck(self) -> bool:
        """Every hit is drawn from the same range, and tens are no commoner than other cards."""
        hit_draws = {
            tuple(sorted(set(hand.game.turns[hand.turns[step]].draws)))
            for hand, _ in self._hands
            for step in range(1, hand.hits + hand.offered)
        }
        cards = [seen.value for seen in self.hit_cards()[0]]
        is_even = cards.count(max(model.CARDS)) <= SHARE_OF_FACE_CARDS * len(cards)
        is_plain = is_even and set(cards) == set(model.CARDS)
        return len(hit_draws) == 1 and () not in hit_draws and is_plain

    def _play(self, seed: int, stand_on: int) -> Round:
        def wants_a_card(steps: Sequence[str]) -> bool:
            totals = self._totals(steps)
            return totals is not None and totals[-1] < stand_on and len(steps) < 12

        return self._player.play(Luck(seed=seed), wants_a_card)

    def _total(self, step: int, said: str) -> int | None:
        """Reads no more lines than it must, since the dealer's total may follow in like words."""
        example, index = self._places[min(step, 1)]
        if step == 0:
            return text.counterparts(example, said)[index]
        wanted, found = text.lines(example), text.lines(said)
        size = next(n for n in count(1) if len(text.numbers("\n".join(wanted[:n]))) > index)
        readings = (
            text.counterparts("\n".join(wanted[:size]), "\n".join(found[:length]))[index]
            for length in range(min(size, len(found)), len(found) + 1)
        )
        first = text.counterparts(example, said)[index] if len(found) == len(wanted) else None
        return first or next(filter(None, readings), None)

    def _totals(self, steps: Sequence[str]) -> list[int] | None:
        totals = [self._total(step, said) for step, said in enumerate(steps)]
        known = [total for total in totals if total is not None]
        jumps = [after - before for before, after in pairwise(known)]
        return known if len(known) == len(totals) and max(jumps, default=0) <= 13 else None

    def _find_totals(self) -> list[tuple[str, int]]:
        """The largest number at the deal that a hit raises by a card, and what it becomes."""
        played = [self._player.play(Luck(seed=s), 1) for s in self._seeds[:_GAMES_TO_LEARN_FROM]]
        hands = [hand for hand in played if hand.hits == 1 and hand.offered]
        best: tuple[float, list[tuple[str, int]]] = (0, [])
        for example in hands[:3] if len(hands) >= 8 else ():
            before, after = (
                list(
                    zip(
                        *(text.counterparts(example.steps[s], h.steps[s]) for h in hands),
                        strict=True,
                    )
                )
                for s in (0, 1)
            )
            for (i, starts), (j, ends) in product(enumerate(before), enumerate(after)):
                pairs = [(a, b) for a, b in zip(starts, ends, strict=True) if a and b]
                cards = [b - a for a, b in pairs if 1 <= b - a <= _HIGHEST_CARD and b <= 40]
                varied = len(set(cards)) > 3 and len(set(starts)) > 3
                score = sum(a + b for a, b in pairs)
                if varied and len(cards) >= 0.75 * len(hands) and score > best[0]:
                    best = (score, [(example.steps[0], i), (example.steps[1], j)])
        if not best[1]:
            raise Unsure(
                "The cards seem to come from a deck, and the user's total could not be found in "
                "the output. Please play the program and mark this by hand.",
                played[0].game,
            )
        return best[1]
