"""The message for a bad guess, which is what fair guesses never bring."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NoReturn

from grader import Reply, check
from reference.guessing_game.python import model
from rubrics.guessing_game.directions import guesses_in, read_hint
from rubrics.guessing_game.player import ABOVE, BELOW, EDGE, Player, story
from rubrics.guessing_game.settings import Settings


class Objections:
    """This program's own words for each kind of unwelcome guess, on each side."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def bad_reply(self, side: int) -> Reply:
        return self._player.play(*self._player.away(2 * side, 3 * side))

    @cached_property
    def bad(self) -> dict[int, set[str]]:
        goes_on = self._player.guess_limit > 1
        return {side: self.about_bad(self.bad_reply(side)) if goes_on else set() for side in EDGE}

    @cached_property
    def error(self) -> dict[int, set[str]]:
        return {side: self.about_error(self._player.play(EDGE[side] + side)) for side in EDGE}

    def about_error(self, reply: Reply) -> set[str]:
        """What is said of a guess out of range. It may repeat the opening's instruction."""
        repeated = reply.said.beyond(self._player.ordinary)
        return self._player.unusual(reply) or reply.said.using("error", repeated)

    def about_bad(self, reply: Reply) -> set[str]:
        """What is said of the last guess that would not be said of it in a fair game."""
        player, guesses = self._player, guesses_in(reply)
        last_chance = [player.misses(len(guesses))] if player.guess_limit == len(guesses) else []
        return player.unusual(reply, *(player.play(*plan) for plan in (guesses[-1:], *last_chance)))

    def calls_bad(self, reply: Reply) -> bool:
        """Whether the bad-guess message is shown for this guess, and not merely in a log."""
        new = reply.said - reply.history[-2].said
        messages = ((side, keys) for side, keys in self.bad.items() if keys)
        return any(keys <= set(new if self._logs(side) else reply.said) for side, keys in messages)

    def _logs(self, side: int) -> bool:
        twice = self.bad_reply(side).then(*self._player.away(4 * side))
        return self.bad[side] <= set(twice.said - self.bad_reply(side).said)


@check
def flags_a_guess_already_too_low(player: Player, objections: Objections) -> None:
    """Points out a guess below one that was already too low."""
    _require_flags(player, objections, BELOW)


@check
def flags_a_guess_already_too_high(player: Player, objections: Objections) -> None:
    """Points out a guess above one that was already too high."""
    _require_flags(player, objections, ABOVE)


@check
def remembers_every_hint(player: Player, objections: Objections) -> None:
    """Still points out a bad guess after an earlier one, or after a miss on the other side."""
    for side in (side for side, keys in objections.bad.items() if keys):
        plans = [(2, 4, 3), (2, -3, 3), (4, 2, 3)]
        for reply in player.replies(player.away(*(side * n for n in plan)) for plan in plans):
            reply.require_no_accident()
            if not objections.calls_bad(reply):
                # The message may be worded anew each time, but must not be left over from before.
                fair = reply.history[-2].then(*player.away(side))
                if not objections.about_bad(reply) & set(reply.said - fair.said):
                    _fail_unflagged(player, reply, "An earlier hint is forgotten.")


@check
def leaves_fair_guesses_alone(player: Player, objections: Objections, settings: Settings) -> None:
    """Never calls a guess bad when it could have been the secret."""
    plans: list[Sequence[int]] = []
    for side in EDGE:
        near, middle, far = player.away(side, 2 * side, 3 * side)
        plans += [(middle, middle - side), (middle, far, near)]
        # The same words for 1 or 100 as for 0 or 101 are a fault of the range test.
        if objections.bad[side] != objections.error[side] or objections.bad[-side]:
            plans.append((EDGE[side],))
        if settings.repeated_guess == "fair":
            plans.append((middle, middle))
    for reply in filter(objections.calls_bad, player.replies(plans)):
        state = model.play(player.secret, guesses_in(reply)[:-1])
        words = reply.said.quote(objections.bad[BELOW] | objections.bad[ABOVE])
        reply.fail(
            f"{story(reply)}, your program showed {words} But {reply.moves[-1]} was not a bad "
            f"guess: the hints had left {state.low} to {state.high}.",
            fault="A fair guess is called bad.",
        )


@check
def follows_the_chosen_reading(player: Player, objections: Objections, settings: Settings) -> None:
    """Treats repeated guesses, and hints after bad guesses, as the instructor asks."""
    for side in (side for side, keys in objections.bad.items() if keys):
        repeats = [player.away(2 * side, 2 * side)] if settings.repeated_guess == "bad" else []
        for reply in player.replies(repeats):
            if not objections.about_bad(reply):
                _fail_unflagged(player, reply, "A repeated guess is not pointed out.")
        if settings.hint_after_bad_guess == "required":
            reply = objections.bad_reply(side)
            fair, opposite = map(player.play, player.away(3 * side, -3 * side))
            hint = (fair.said - opposite.said) & reply.said
            if not hint and not read_hint(reply, objections.bad[side]):
                reply.fail(
                    f"{story(reply)}, your program pointed out the bad guess, but did not also "
                    "say whether to go higher or lower.",
                    fault="A bad guess gets no hint.",
                )


def require_no_praise(reply: Reply, keys: Collection[str], what: str) -> None:
    """Any words may object to a guess, except those that say the opposite."""
    said = reply.said
    praise = said.using("praise", keys)
    if not praise or any(said.using(name, keys) for name in ("error", "bad_guess", "negation")):
        return
    if (
        praise == set(keys)
        or reply.dialogue.submission.ask(
            f"Does {said.quote(keys)} tell the player that something was wrong with the guess?",
            reply.game,
            topic="objection",
            text=" / ".join(sorted(keys)),
            choices=("yes", "no"),
        )
        == "no"
    ):
        message = f"{story(reply)}, which was {what}, your program said {said.quote(keys)}"
        reply.fail(f"{message} That does not say what was wrong.", fault="A mistake is praised.")


def _require_flags(player: Player, objections: Objections, side: int) -> None:
    (bound,) = player.away(2 * side)
    first = player.play(bound)
    first.require_no_accident()
    if player.guess_limit < 2 or first.ended:
        first.fail(
            f"{story(first)}, which was wrong, the game was over. Keep asking until it is won.",
            fault="There is never a second guess.",
        )
    for reply in (objections.bad_reply(side), first.then(bound + side)):
        reply.require_no_accident()
        if not objections.about_bad(reply):
            _fail_unflagged(player, reply, "A bad guess is not pointed out.")
        require_no_praise(reply, objections.about_bad(reply), "a bad guess")


def _fail_unflagged(player: Player, reply: Reply, fault: str) -> NoReturn:
    *earlier, guess = guesses_in(reply)
    if player.unusual_signs(reply):
        reply.unsure(f"Does the look of this reply say that {guess} was a bad guess?")
    state = model.play(player.secret, earlier)
    known = f"above {state.low - 1}" if guess < state.low else f"below {state.high + 1}"
    reply.fail(
        f"{story(reply)}: the player already knew that the secret was {known}, so {guess} was a "
        "bad guess. Your program said nothing about it that it does not also say to fair guesses.",
        fault=fault,
    )
