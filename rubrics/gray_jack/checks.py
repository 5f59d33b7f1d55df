"""The checks that rubric.yaml names."""

from grader import Failed, Source, Submission, check
from reference.gray_jack.python import model
from rubrics.gray_jack.chosen import ChosenHands
from rubrics.gray_jack.dealer import TOTALS, Dealer
from rubrics.gray_jack.hitting import Hitting
from rubrics.gray_jack.player import Player
from rubrics.gray_jack.ranges import Ranges, require_all, require_within
from rubrics.gray_jack.results import Endings
from rubrics.gray_jack.rules import Rules
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table

__all__ = ["Settings"]

GAMES = 12
_WINNING = 7  # standing on cards of this level wins, so a game with wagers keeps its money


@check
def shows_the_rules(rules: Rules) -> None:
    """Shows the rules at the start, or on request."""
    rules.judge()


@check
def deals_two_cards(submission: Submission, table: Table) -> None:
    """Deals the user two cards, each from a random number of its own."""
    hands = table.hands
    if ordinary := hands.reach(18, 1, by_hit=True) or hands.reach(hands.low_total):
        submission.show(ordinary.ending.game)
    if hands.deal_flaw:
        raise hands.deal_flaw
    cards = hands.starting_cards()
    if hands.from_deck or len(cards) == model.STARTING_CARDS:
        return
    low, *_, high = sorted(cards[0] * 2, key=lambda seen: seen.value)
    if len(cards) > model.STARTING_CARDS:
        message = f"The starting hand is made of {len(cards)} random numbers, not two."
    elif low.value == high.value:
        message = f"The starting hand is always {low.value}, whatever the random numbers are."
    else:
        message = (
            f"The starting hand comes from just one random number, and runs from {low.value} to "
            f"{high.value}. Deal two cards, each with a random number of its own."
        )
    high.reply.fail(message, fault="Two cards are not dealt.")


@check
def starting_cards_run_from_1_to_10(table: Table, ranges: Ranges) -> None:
    """Each starting card can be any number from 1 to 10, and no other."""
    hands = table.hands
    cards = hands.starting_cards()
    values = {seen.value for seen in cards[0]}
    pairs = range(2 * min(model.CARDS), 2 * max(model.CARDS) + 1)
    if hands.from_deck:
        if not hands.deal_flaw:
            require_within(cards[0], pairs, "The starting hand")
        if not hands.draws_afresh:
            ranges.real_cards(cards[0][0], "deals from a deck")
    elif len(cards) > 1 or (min(values), max(values)) != (pairs[0], pairs[-1]):
        ranges.require_cards(cards, "A starting card")


@check
def deals_a_fresh_hand_each_game(table: Table) -> None:
    """Starts every game with a new hand."""
    if stale := table.hands.stale_hand():
        raise stale


@check
def adds_each_hit(hitting: Hitting, table: Table) -> None:
    """Each hit is a new card, which is added to the hand."""
    hitting.require_the_right_way_round()
    if table.hands.hit_flaw:
        raise table.hands.hit_flaw
    hitting.doubt_forgotten_hits(table.hands)


@check
def hits_run_from_1_to_10(hitting: Hitting, table: Table, ranges: Ranges) -> None:
    """A hit can be any number from 1 to 10, and no other."""
    cards = table.hands.hit_cards()
    if not cards or not all(cards):
        hitting.example.unsure("The value of a hit could not be read. Is it 1 to 10?")
    if not table.hands.hit_flaw:
        ranges.require_cards(cards, "A hit")


@check
def offers_hits_below_21(hitting: Hitting, table: Table) -> None:
    """Offers another hit for as long as the total is below 21."""
    for total, hand, _ in table.hands.cut_short():
        if model.may_hit(total) and not hand.accident:
            message = f"Your cards came to {total} and you had not stood, but you could not hit."
            hand.ending.fail(message, fault="Hits stop too soon.")
    hitting.require_offers_in_later_games(table.hands)


@check
def stops_offering_hits(hitting: Hitting, table: Table) -> None:
    """Offers no more hits once the user stands, has 21 or has bust."""
    hitting.require_standing()
    hands, is_seen = table.hands, False
    for total, state in ((21, "a Gray Jack"), (22, "a bust"), (26, "a bust")):
        for setup in range(3 if hands.from_deck else 1):
            hand = hands.reach(total, setup + 1, by_hit=True)
            is_seen |= hand is not None
            if hand and hand.offered:
                hand.steps[-1].fail(
                    f"Your cards came to {total}, which is {state}, but another hit was offered.",
                    fault=f"A hit is offered after {state}.",
                )
    if hands.unasked_card:
        raise hands.unasked_card
    if not (is_seen or hands.hit_flaw or hands.cut_short()):
        hitting.example.unsure("No hand could be taken to 21 or past it. Do the hits stop there?")


@check
def dealer_takes_one_card(dealer: Dealer) -> None:
    """The computer's total depends on one random card."""
    _require_a_dealer(dealer)
    if dealer.kind == "several":
        (dealer.played[2:] or [seen.hand for seen in dealer.samples])[0].ending.fail(
            "The computer's hand is made of several random cards. It should be 15 plus one card.",
            fault="The computer takes several cards.",
        )


@check
def dealer_runs_from_16_to_25(dealer: Dealer) -> None:
    """The computer's total can be any number from 16 to 25, and no other."""
    _require_a_dealer(dealer)
    require_within(dealer.samples, TOTALS, "The computer's total")
    if dealer.kind != "several":
        require_all(dealer.samples, TOTALS, "The computer's total", dealer.is_swept)


@check
def dealer_is_dealt_anew_each_game(dealer: Dealer, table: Table, player: Player) -> None:
    """The computer gets a new hand in every game."""
    _require_a_dealer(dealer)
    hands, rounds, place = table.hands, player.rounds, dealer.place
    if place is None or not player.can_stand or not isinstance(hands, ChosenHands):
        return
    level = hands.total.level
    usual = dealer.played[level]
    expected = [
        seen.value for seen in dealer.samples if seen.hand.whole.luck.tape == usual.whole.luck.tape
    ]
    _, *later = rounds.session(rounds.steady(level, {place: level + 2}, length=90), 0, 0)
    if not (later and expected and later[0].stopped) or later[0].accident:
        return
    if expected[0] in usual.whole.counts:
        is_stale = expected[0] not in later[0].whole.counts
    else:  # with no total shown, the second result must not depend on the first game's dealer
        sessions = (rounds.session(rounds.steady(8, {place: n}, length=90), 0, 0) for n in (0, 4))
        is_stale = len({played[-1].ending.masked for played in sessions if len(played) > 1}) > 1
    if is_stale:
        later[0].ending.fail(
            f"The second game's random numbers should have given the computer {expected[0]}, "
            "but its hand still depends on the first game.",
            fault="The computer's hand is not dealt afresh for each game.",
        )


@check
def higher_hand_wins(endings: Endings) -> None:
    """When nobody busts, the higher total wins."""
    endings.judge("compared")


@check
def busted_user_never_wins(endings: Endings) -> None:
    """A user who goes over 21 is told so, and does not win."""
    endings.judge("user bust")


@check
def busted_dealer_loses(endings: Endings) -> None:
    """When only the computer goes over 21, the user wins."""
    endings.judge("dealer bust")


@check
def tie_gets_a_result(endings: Endings) -> None:
    """A game with equal totals gets a result too."""
    endings.judge("tie")


@check
def plays_again(player: Player) -> None:
    """Plays another game whenever the user asks for one."""
    rounds = player.rounds
    rounds.replays.expect_another(rounds.steady(_WINNING, length=150), *[_hits(player)] * GAMES)
    for level, hits in ((2, 0), (8, 1), (6, 1)):  # a loss, a bust and a 21, with the usual cards
        if rounds.round(rounds.steady(level), _hits(player, hits)).finished:
            rounds.replays.expect_another(rounds.steady(level), _hits(player, hits), _hits(player))


@check
def stops_when_asked(player: Player) -> None:
    """Ends when the user wants no more games."""
    luck = player.rounds.steady(_WINNING, length=150)
    for games in (1, 3):
        player.rounds.replays.expect_a_way_out(luck, *[_hits(player)] * games)


@check
def hands_in_the_class_file(source: Source) -> None:
    """A Java hand-in includes its compiled .class file."""
    if source.language == "java" and not any(path.endswith(".class") for path in source.paths):
        raise Failed("The handout asks for your compiled .class file as well as the source.")


def _hits(player: Player, hits: int = 0) -> int:
    """A user who cannot stand has to hit until the game ends."""
    return hits if player.can_stand else 25


def _require_a_dealer(dealer: Dealer) -> None:
    if dealer.kind not in ("absent", "unseen"):
        return
    first, last = dealer.example.ending, (dealer.played or [dealer.example])[-1].ending
    if first.accident and all(hand.accident for hand in dealer.played):
        first.require_no_accident()
    if dealer.kind == "absent":
        message = "The computer gets no random hand: nothing after your turn depends on chance."
        first.fail(message, fault="The computer has no hand.")
    first.unsure(
        "The computer's total could not be read from the output. Is it 15 plus a card from 1 to "
        "10, drawn anew each game?",
        last,
    )
