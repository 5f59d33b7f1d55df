"""The number of guesses, which is the number that moves as the count should."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from grader import Failed, check
from reference.guessing_game.python import model
from rubrics.guessing_game.mentions import Mention, mentions_in
from rubrics.guessing_game.objections import ABOVE, BELOW, Objections
from rubrics.guessing_game.player import LONGEST_GAME, Player
from rubrics.guessing_game.settings import Counting, Settings
from rubrics.guessing_game.table import Reply
from rubrics.guessing_game.winning import answers_to_offer, offers_new_game, win_clauses

Kind = Callable[[Mention], bool]


class Tally:
    """Games won in 1, 2, 3... fair guesses, and which of the numbers shown is their count."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._mentions: dict[Reply, list[Mention]] = {}
        lengths = (1, 2, 3, 5, LONGEST_GAME)
        wins = {length: player.win_after(*player.misses(length - 1)) for length in lengths}
        self.wins = {length: won for length, won in wins.items() if won}
        self._longer = [length for length in self.wins if length > 1]

    def mentions(self, won: Reply) -> list[Mention]:
        if won not in self._mentions:
            keys = {clause.key for clause in win_clauses(self._player, won)}
            self._mentions[won] = mentions_in(self._player.vocabulary, won.clauses, keys)
        return self._mentions[won]

    def counts(self, won: Reply) -> list[Mention]:
        """The mentions that may be the count. If one is right, it comes first."""
        kind, guesses = self._kind, len(won.guesses)
        found = [one for one in self.mentions(won) if kind and kind(one)]
        moving = [one for one in found if one.value == guesses or one.value not in self._fixed]
        return sorted(moving or found, key=lambda one: (one.value != guesses, not one.noun))

    def require_a_count(self) -> None:
        if not self._longer:
            won = self.wins[1]
            if any(one.of_guesses for one in self.mentions(won)):
                raise won.unsure("The game allows one guess only. Does its count earn marks?")
            raise won.failed(
                "This game was won at once, but your program did not say how many guesses it took.",
                fault="The number of guesses is not given.",
            )
        if self._kind:
            return
        length = self._longer[min(1, len(self._longer) - 1)]
        won = self.wins[length]
        won.require_no_accident()
        said = (win_clauses(self._player, self.wins[n]) for n in self._longer)
        wordings = {tuple(clause.key for clause in clauses) for clauses in said}
        indirect = self._follows(lambda one: one.at_win) or self._follows(
            lambda one: one.at_win, -1
        )
        if indirect or len(wordings) == len(self._longer) > 2:
            raise won.unsure(f"This game took {length} guesses. Does the program say so properly?")
        raise won.failed(
            f"This game was won in {length} guesses, but your program did not say how many.",
            fault="The number of guesses is not given.",
        )

    @cached_property
    def _fixed(self) -> set[int]:
        """Numbers that every long game shows, such as the secret and the limits."""
        shown = [{one.value for one in self.mentions(self.wins[n])} for n in self._longer]
        return set.intersection(*shown) if len(shown) > 1 else {self._player.secret}

    def _follows(self, kind: Kind, offset: int = 0) -> bool:
        return all(
            any(
                kind(one) and one.value == length + offset
                for one in self.mentions(self.wins[length])
            )
            for length in self._longer[:3]
        )

    def _always(self, kind: Kind) -> bool:
        return all(
            any(map(kind, self.mentions(self.wins[n]))) for n in self._longer[1:3] or self._longer
        )

    def _moves(self, kind: Kind) -> bool:
        return any(
            kind(one) and one.at_win and one.value not in self._fixed
            for length in self._longer
            for one in self.mentions(self.wins[length])
        )

    @cached_property
    def _kind(self) -> Kind | None:
        def stated(one: Mention) -> bool:
            return one.at_win and not one.aside

        def named(one: Mention) -> bool:
            return stated(one) and one.of_guesses

        def stuck(one: Mention) -> bool:
            return named(one) and one.value <= 1 and bool(one.noun)

        def running(one: Mention) -> bool:
            return not one.aside and not one.at_win

        if self._follows(named):
            return named
        if self._follows(stated) and not self._moves(lambda one: named(one) and bool(one.noun)):
            return stated
        if self._moves(named) and self._always(named):
            return named
        if self._always(stuck):
            return stuck
        if any(self._follows(stated, offset) for offset in (-1, 1)):
            return stated
        return running if self._follows(running) else None


@check
def reports_the_number_of_guesses(player: Player, tally: Tally) -> None:
    """Says how many guesses the win took."""
    tally.require_a_count()
    for length in sorted(tally.wins, key=lambda length: length != 3):
        won = tally.wins[length]
        counts = tally.counts(won)
        if length == 1:  # which may be told in any words: "Hole in one", "Straight away"
            counts = [one for one in counts if one.of_guesses and one.value != player.secret]
        if counts and counts[0].value != model.play(player.secret, won.guesses).guesses:
            raise _miscounted(won, counts[0], f"This game took {in_guesses(length)}")
        if not counts and length > 1:
            won.require_no_accident()
            raise won.unsure(f"This game took {length} guesses. Does the program say so?")


@check
def counts_consistently(
    player: Player, tally: Tally, objections: Objections, settings: Settings
) -> None:
    """Counts bad and out-of-range guesses always or never, and starts each game at 0."""
    plain = tally.wins.get(3)
    if plain is None or [one.value for one in tally.counts(plain)][:1] != [3]:
        return
    sides = (BELOW, ABOVE)
    # A guess that the program does not recognise as such is another criterion's fault.
    bad = [player.away(2 * side, 3 * side) for side in sides if objections.bad[side]]
    outside = [
        (*player.away(2 * side), *objections.error_reply(side).guesses)
        for side in sides
        if objections.error[side] - objections.bad[side]
    ]
    _require_one_rule(player, tally, bad, "bad guess", settings.bad_guesses)
    _require_one_rule(player, tally, outside, "guess out of range", settings.out_of_range_guesses)
    _require_a_fresh_count(player, tally, plain)


def _require_one_rule(
    player: Player, tally: Tally, plans: list[tuple[int, ...]], what: str, rule: Counting
) -> None:
    allowed = {"either": (2, 3), "counted": (3,), "not counted": (2,)}[rule]
    earlier: tuple[Reply, Mention] | None = None
    for won in filter(None, (player.win_after(*plan) for plan in plans)):
        counts = tally.counts(won)
        if not counts:
            continue
        count = next((one for one in counts if one.value in allowed), None)
        if count is None:
            expected = " or ".join(map(str, allowed))
            raise _miscounted(won, counts[0], f"With one {what}, this game should count {expected}")
        if earlier and earlier[1].value != count.value:
            raise won.failed(
                f"Both games had three guesses, one of them a {what}, but your program counted "
                f"{count.value} in the first and {earlier[1].value} in the second.",
                earlier[0],
                fault="Some unwelcome guesses are counted and some are not.",
            )
        earlier = won, count


def _require_a_fresh_count(player: Player, tally: Tally, plain: Reply) -> None:
    if plain.ended or player.by_keys or not offers_new_game(player, plain):
        return
    table = player.table
    reply = table.answer(
        table.play_afresh(plain.guesses), next(answers_to_offer(player, plain, "yes"))
    )
    reply = replace(reply, guesses=(), before=None)
    for guess in (player.secret - 1, player.secret):
        if not reply.game.running:
            return
        reply = table.guess(reply, guess)
    counts = tally.counts(reply)
    if counts and counts[0].value == 5 and all(one.value != 2 for one in counts):
        raise _miscounted(reply, counts[0], "The second game took 2 guesses")


def in_guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def _miscounted(won: Reply, count: Mention, truth: str) -> Failed:
    return won.failed(
        f'{truth}, but your program said "{count.text}" Add one to the count for each guess, '
        "the winning one included.",
        fault="The number of guesses is wrong.",
    )
