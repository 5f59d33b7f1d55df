"""Each check plays by meaning, chooses the tosses, and says what the rules expect."""

from itertools import product

from grader import Chance, Classes, Dialogue, check, expect_ending, expect_number, track
from reference.wager.python import model


class Tosses:
    """Games of two tosses, with each call against each side of the coin."""

    def __init__(self, dialogue: Dialogue, chance: Chance) -> None:
        self.coin = chance.source("heads", 5, shows=model.SIDES)
        self.purses, winners = {}, {}
        for call, side in product(model.SIDES, repeat=2):
            reply, purse = dialogue.play(), model.START
            for bet in (7, 4):
                reply = reply.then(call, bet, luck=self.coin.giving(side))
                purse = self.purses[reply] = model.purse_after(purse, bet, call, side)
                winners[reply] = "user" if call == side else "computer"
        self.results = Classes(winners, topic="result")
        self.purse_is_right = track(self.purses, label="your purse").is_exact


@check
def tosses_a_fair_coin(chance: Chance) -> None:
    """Shows the coin, which is as likely to be heads as tails."""
    chance.source("heads", 5, shows=model.SIDES).require_fair("the coin")


@check
def tells_each_result(tosses: Tosses) -> None:
    """Says whether the call won or lost."""
    tosses.results.expect(fault="A toss gets the wrong result.")


@check
def keeps_the_purse(tosses: Tosses) -> None:
    """Adds a bet that wins to the purse, and takes away one that loses."""
    expect_number(tosses.purses, label="your purse", fault="The purse is wrong.")


@check
def refuses_bad_bets(dialogue: Dialogue, tosses: Tosses) -> None:
    """Refuses a bet below 1 or above the purse, and takes one of the whole purse."""
    for bet in (0, -3, model.START + 1, model.START):
        reply = dialogue.play("heads", bet, luck=tosses.coin.giving("heads"))
        reply.require_no_accident()
        if bool(tosses.results.told_by(reply)) != (bet == model.START):
            verb = "taken" if bet == model.START else "refused"
            reply.fail(f"A bet of {bet} should be {verb}.", fault="The wrong bets are refused.")


@check
def ends_when_it_should(dialogue: Dialogue, tosses: Tosses) -> None:
    """Plays on until the user quits or the purse is empty."""
    is_over = dict.fromkeys(tosses.purses, False) | {dialogue.play("quit"): True}
    if tosses.purse_is_right:  # a wrong purse has lost its marks already
        losing = tosses.coin.giving("tails")
        is_over[dialogue.play("heads", model.START - 1, luck=losing)] = False
        is_over[dialogue.play("heads", 20, "heads", model.START - 20, luck=losing)] = True
    expect_ending(is_over, rule="The game is over when you quit or your purse is empty.")
