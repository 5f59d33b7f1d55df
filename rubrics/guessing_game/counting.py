"""The number of guesses, which is the number that moves as the count should."""

from typing import NoReturn

from grader import Reply, Tally, Typed, check
from rubrics.guessing_game.objections import Objections
from rubrics.guessing_game.player import EDGE, LONGEST_GAME, Player
from rubrics.guessing_game.settings import Counting, Settings
from rubrics.guessing_game.winning import offers_new_game


class Wins:
    """Games won in 1, 2, 3... fair guesses. One whose win is missed is the win's fault."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.by_length: dict[int, Reply] = {}
        for length in (1, 2, 3, 5, LONGEST_GAME):
            plans = (player.misses(length - 1, side) for side in (0, *EDGE))
            if won := next(filter(None, (self.after(*plan) for plan in plans)), None):
                self.by_length[length] = won
        self.tally = Tally(self.by_length, player.news_of, unrelated=[player.secret])

    def after(self, *guesses: int) -> Reply | None:
        player = self._player
        first, won = player.play(player.secret), player.win_after(*guesses)
        shows = [bool(one and (one.ended or player.news_of(one))) for one in (first, won)]
        return None if shows == [True, False] else won

    def require_a_count(self) -> None:
        if self.tally.is_found:
            return
        won = [*self.by_length.values()][:3][-1]
        won.require_no_accident()
        length = len(won.moves)
        if length == 1 and any(one.is_named for one in self.tally.everything_in(won)):
            won.unsure("Only a first guess was seen to win. Does its count earn marks?")
        if length > 1 and self.tally.may_be_implied:
            won.unsure(f"This game took {length} guesses. Does the program say so properly?")
        message = f"The secret was found in {in_guesses(length)}, but no count was given."
        if not self._player.can_win:
            message = "No guess is told as a win, so no count is given either."
        won.fail(message, fault="The number of guesses is not given.")


@check
def reports_the_number_of_guesses(player: Player, wins: Wins) -> None:
    """Says how many guesses the win took."""
    wins.require_a_count()
    for length, won in sorted(wins.by_length.items(), key=lambda pair: pair[0] != 3):
        counts = wins.tally.read(won, length)
        if length == 1:  # which may be told in any words: "Hole in one", "Straight away"
            counts = [one for one in counts if one.is_named and one.value != player.secret]
        if counts and counts[0].value != length:
            _fail_miscounted(won, counts[0].text, f"This game took {in_guesses(length)}")
        if not counts and length > 1:
            won.require_no_accident()
            won.unsure(f"This game took {length} guesses. Does the program say so?")
    if rival := wins.tally.contradiction():
        rival.unsure("The program gives two different counts. Is it clear which is the right one?")


@check
def counts_consistently(
    player: Player, wins: Wins, objections: Objections, settings: Settings
) -> None:
    """Counts bad and out-of-range guesses always or never, and starts each game at 0."""
    plain = wins.by_length.get(3)
    if plain is None or [one.value for one in wins.tally.read(plain, 3)][:1] != [3]:
        return
    # A guess that the program does not recognise as such is another criterion's fault.
    bad = [player.away(2 * side, 3 * side) for side in EDGE if objections.bad[side]]
    refused = (side for side in EDGE if objections.error[side] - objections.bad[side])
    outside = [(*player.away(2 * side), EDGE[side] + side) for side in refused]
    _require_one_rule(wins, bad, "bad guess", settings.bad_guesses)
    _require_one_rule(wins, outside, "guess out of range", settings.out_of_range_guesses)
    if not (plain.ended or player.by_keys) and offers_new_game(player, plain):
        yes = Typed(plain.answers(agreeing=True)[0].text)  # the second win confirms it
        again = plain.then(yes, player.secret - 1, player.secret)
        counts = wins.tally.read(again, 2)
        if counts and counts[0].value == 5:
            _fail_miscounted(again, counts[0].text, "The second game took 2 guesses")


def _require_one_rule(wins: Wins, plans: list[tuple[int, ...]], what: str, rule: Counting) -> None:
    allowed = {"either": (2, 3), "counted": (3,), "not counted": (2,)}[rule]
    told: dict[int, Reply] = {}
    for won in filter(None, (wins.after(*plan) for plan in plans)):
        counts = wins.tally.read(won, 3)
        right = [one.value for one in counts if one.value in allowed]
        if counts and not right:
            truth = f"With one {what}, this game should count {' or '.join(map(str, allowed))}"
            _fail_miscounted(won, counts[0].text, truth)
        told.update(dict.fromkeys(right[:1], won))
    if len(told) > 1:
        told[2].fail(
            f"Both games had three guesses, one of them a {what}, but your program counted 2 in "
            "the first and 3 in the second.",
            told[3],
            fault="Some unwelcome guesses are counted and some are not.",
        )


def in_guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def _fail_miscounted(won: Reply, text: str, truth: str) -> NoReturn:
    won.fail(
        f'{truth}, but your program said "{text}" Each guess counts once, the winning one too.',
        fault="The number of guesses is wrong.",
    )
