"""The checks that rubric.yaml names."""

from grader import Failed, Source, Submission, Unsure, check
from reference.gray_jack.python import model
from rubrics.gray_jack import text
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.dealer import TOTALS, Dealer
from rubrics.gray_jack.hands import Sample
from rubrics.gray_jack.hitting import Hitting
from rubrics.gray_jack.luck import LEVELS, steady
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.ranges import Ranges
from rubrics.gray_jack.replay import Replay
from rubrics.gray_jack.results import Results
from rubrics.gray_jack.rules import Rules
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table, blame_accident, fail_on

__all__ = ["Settings"]


@check
def shows_the_rules(rules: Rules) -> None:
    """Shows the rules at the start, or on request."""
    rules.judge()


@check
def deals_two_cards(submission: Submission, table: Table) -> None:
    """Deals the user two cards, each from a random number of its own."""
    hands = table.hands
    if ordinary := hands.reach(18, 1, by_hit=True) or hands.reach(hands.low_total):
        submission.show(ordinary.game)
    fail_on(hands.deal_flaw)
    cards = hands.starting_cards()
    if hands.from_deck or len(cards) == model.STARTING_CARDS:
        return
    low, high = min(cards[0], key=_value), max(cards[0], key=_value)

    if len(cards) > model.STARTING_CARDS:
        message = f"The starting hand is made of {len(cards)} random numbers, not two."
    elif low.value == high.value:
        message = f"The starting hand is always {low.value}, whatever the random numbers are."
    else:
        message = (
            f"The starting hand comes from just one random number, and runs from "
            f"{low.value} to {high.value}. "
            "Deal two cards, each with a random number of its own."
        )
    raise Failed(message, high.hand.game, turn=high.hand.turns[0], fault="Two cards are not dealt.")


@check
def starting_cards_run_from_1_to_10(table: Table, ranges: Ranges) -> None:
    """Each starting card can be any number from 1 to 10, and no other."""
    hands = table.hands
    cards = hands.starting_cards()
    values = {seen.value for seen in cards[0]}
    pairs = range(2 * min(model.CARDS), 2 * max(model.CARDS) + 1)
    if hands.from_deck:
        if not hands.deal_flaw:
            ranges.require_within(cards[0], pairs, "The starting hand")
        if not hands.draws_afresh:
            ranges.real_cards(cards[0][0], "deals from a deck")
    elif len(cards) > 1 or (min(values), max(values)) != (pairs[0], pairs[-1]):
        ranges.require_cards(cards, "A starting card")


@check
def deals_a_fresh_hand_each_game(table: Table) -> None:
    """Starts every game with a new hand."""
    fail_on(table.hands.stale_hand())


@check
def adds_each_hit(hitting: Hitting, table: Table) -> None:
    """Each hit is a new card, which is added to the hand."""
    hitting.require_the_right_way_round()
    fail_on(table.hands.hit_flaw)
    hitting.doubt_forgotten_hits(table.hands)


@check
def hits_run_from_1_to_10(hitting: Hitting, table: Table, ranges: Ranges) -> None:
    """A hit can be any number from 1 to 10, and no other."""
    cards = table.hands.hit_cards()
    if not cards or not all(cards):
        raise Unsure("The value of a hit could not be read. Is it 1 to 10?", hitting.example.game)
    if not table.hands.hit_flaw:
        ranges.require_cards(cards, "A hit")


@check
def offers_hits_below_21(hitting: Hitting, table: Table) -> None:
    """Offers another hit for as long as the total is below 21."""
    for total, hand, step in table.hands.cut_short():
        if model.may_hit(total) and not hand.accident:
            raise Failed(
                f"Your total was {total} and you had not stood, but no hit was offered.",
                hand.game,
                turn=hand.turns[step],
                fault="Hits stop too soon.",
            )
    hitting.require_offers_in_later_games(table.hands)


@check
def stops_offering_hits(hitting: Hitting, table: Table) -> None:
    """Offers no more hits once the user stands, has 21 or has bust."""
    hitting.require_standing()
    for total in (21, 22, 26):
        for setup in range(3 if table.hands.from_deck else 1):
            hand = table.hands.reach(total, setup + 1, by_hit=True)
            if hand and hand.offered:
                state = "a bust" if model.is_bust(total) else "a Gray Jack"
                raise Failed(
                    f"Your total was {total}, which is {state}, but another hit was offered.",
                    hand.game,
                    turn=hand.turns[-1],
                    fault=f"A hit is offered after {state}.",
                )


@check
def dealer_takes_one_card(dealer: Dealer) -> None:
    """The computer's total depends on one random card."""
    _require_a_dealer(dealer)
    if dealer.kind == "several":
        hand = (dealer.played[2:] or [seen.hand for seen in dealer.samples])[0]
        raise Failed(
            "The computer's hand is made of several random cards. It should be 15 plus one card.",
            hand.game,
            fault="The computer takes several cards.",
        )


@check
def dealer_runs_from_16_to_25(dealer: Dealer, ranges: Ranges) -> None:
    """The computer's total can be any number from 16 to 25, and no other."""
    _require_a_dealer(dealer)
    if dealer.kind == "several":
        ranges.require_within(dealer.samples, TOTALS, "The computer's total")
    else:
        ranges.require_exactly(
            dealer.samples, TOTALS, "The computer's total", swept=dealer.is_swept
        )


@check
def dealer_is_dealt_anew_each_game(dealer: Dealer, table: Table, player: Player) -> None:
    """The computer gets a new hand in every game."""
    _require_a_dealer(dealer)
    hands = table.hands
    if dealer.place is None or not player.can_stand or not isinstance(hands, ChosenHands):
        return
    level = hands.layout.level
    expected = [seen.value for seen in dealer.samples if seen.hand is dealer.played[level]]
    luck = steady(level, 90).choosing({dealer.place: LEVELS[level + 2]})
    first, *later = player.session(luck, 0, 0)
    if not (later and expected and later[0].after_standing is not None) or later[0].accident:
        return
    if expected[0] in text.numbers(dealer.played[level].text):
        stale = expected[0] not in text.numbers(later[0].text)
    else:
        stale = _hidden_dealer_is_stale(player, dealer.place)
    if stale:
        raise Failed(
            f"The second game's random numbers should have given the computer {expected[0]}, "
            "but its hand still depends on the first game.",
            first.game,
            fault="The computer's hand is not dealt afresh for each game.",
        )


@check
def higher_hand_wins(results: Results) -> None:
    """When nobody busts, the higher total wins."""
    results.judge("compared")


@check
def busted_user_never_wins(results: Results) -> None:
    """A user who goes over 21 is told so, and does not win."""
    results.judge("user bust")


@check
def busted_dealer_loses(results: Results) -> None:
    """When only the computer goes over 21, the user wins."""
    results.judge("dealer bust")


@check
def tie_gets_a_result(results: Results) -> None:
    """A game with equal totals gets a result too."""
    results.judge("tie")


@check
def plays_again(replay: Replay) -> None:
    """Plays another game whenever the user asks for one."""
    replay.plays_again()


@check
def stops_when_asked(replay: Replay) -> None:
    """Ends when the user wants no more games."""
    replay.stops_when_asked()


@check
def hands_in_the_class_file(source: Source) -> None:
    """A Java hand-in includes its compiled .class file."""
    if source.language == "java" and not any(path.endswith(".class") for path in source.paths):
        raise Failed("The handout asks for your compiled .class file as well as the source.")


def _value(seen: Sample) -> int:
    return seen.value


def _hidden_dealer_is_stale(player: Player, place: int) -> bool:
    """With no total shown, the second result must not depend on the first game's dealer."""
    lucks = [steady(8, 90).choosing({place: LEVELS[level]}) for level in (0, 4)]
    sessions = [player.session(luck, 0, 0) for luck in lucks]
    return len({text.mask(hands[-1].ending) for hands in sessions if len(hands) > 1}) > 1


def _require_a_dealer(dealer: Dealer) -> None:
    played = dealer.played
    if dealer.kind not in ("absent", "unseen"):
        return
    if played and all(hand.accident for hand in played):
        blame_accident(played[0], "The computer's hand was never shown.")
    if dealer.kind == "absent" and played[0].spot.fair:
        raise Failed(
            "The computer gets no random hand: nothing after you stand depends on chance.",
            played[0].game,
            fault="The computer has no hand.",
        )
    raise Unsure(
        "The computer's total could not be read from the output. Is it 15 plus a card from 1 to "
        "10, drawn anew each game?",
        *[hand.game for hand in played[:1] + played[-1:]],
    )
