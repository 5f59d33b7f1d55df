"""The messages for bad guesses and for guesses out of range: what fair guesses never bring."""

from collections.abc import Sequence
from functools import cached_property

from grader import check, numbers_in
from reference.guessing_game.python import model
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.clauses import quote
from rubrics.guessing_game.player import Player
from rubrics.guessing_game.settings import Settings
from rubrics.guessing_game.table import Reply

BELOW, ABOVE = -1, 1
_EDGE = {BELOW: LOWEST, ABOVE: HIGHEST}


class Objections:
    """This program's own words for each kind of unwelcome guess, on each side."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def bad_reply(self, side: int) -> Reply:
        return self._player.play(*self._player.away(2 * side, 3 * side))

    def error_reply(self, side: int) -> Reply:
        return self._player.play(_EDGE[side] + side)

    @cached_property
    def bad(self) -> dict[int, set[str]]:
        if self._player.guess_limit < 2:
            return {BELOW: set(), ABOVE: set()}
        replies = {side: self.bad_reply(side) for side in _EDGE}
        return {side: self.about_bad(reply) for side, reply in replies.items()}

    @cached_property
    def error(self) -> dict[int, set[str]]:
        return {side: self.about_error(self.error_reply(side)) for side in _EDGE}

    def about_error(self, reply: Reply) -> set[str]:
        """What is said of a guess out of range. It may repeat the opening's instruction."""
        player = self._player
        repeated = reply.having(set(reply.keys) - player.ordinary)
        rule = {one.key for one in repeated if player.vocabulary.says("error", one.text)}
        return player.unusual(reply) or rule

    def about_bad(self, reply: Reply) -> set[str]:
        """What is said of the last guess that would not be said of it in a fair game."""
        player, guess = self._player, reply.guesses[-1]
        controls = [player.play(guess)]
        if player.guess_limit == len(reply.guesses):
            controls.append(player.play(*player.misses(len(reply.guesses))))
        return player.unusual(reply, *controls)

    def calls_bad(self, reply: Reply) -> bool:
        """Whether the bad-guess message is shown for this guess, and not merely in a log."""
        for side, keys in self.bad.items():
            shown = reply.keys
            if keys and reply.before and self._keeps_a_log(side):
                shown = shown - reply.before.keys
            if keys and keys <= set(shown):
                return True
        return False

    def _keeps_a_log(self, side: int) -> bool:
        twice = self._player.play(*self._player.away(2 * side, 3 * side, 4 * side))
        return all(twice.keys[key] > self.bad_reply(side).keys[key] for key in self.bad[side])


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
            if objections.calls_bad(reply):
                continue
            # The message may be worded anew each time, but must not be left over from before.
            fair = player.play(*reply.guesses[:-1], *player.away(side))
            if not objections.about_bad(reply) & set(reply.keys - fair.keys):
                raise _unflagged(player, reply, "An earlier hint is forgotten.")


@check
def leaves_fair_guesses_alone(player: Player, objections: Objections, settings: Settings) -> None:
    """Never calls a guess bad when it could have been the secret."""
    plans: list[Sequence[int]] = []
    for side in _EDGE:
        near, middle, far = player.away(side, 2 * side, 3 * side)
        plans += [(middle, middle - side), (middle, far, near)]
        # The same words for 1 or 100 as for 0 or 101 are a fault of the range test.
        if objections.bad[side] != objections.error[side] or objections.bad[-side]:
            plans.append((_EDGE[side],))
        if settings.repeated_guess == "fair":
            plans.append((middle, middle))
    for reply in player.replies(plans):
        if objections.calls_bad(reply):
            state = model.play(player.secret, reply.guesses[:-1])
            words = quote(reply.having(objections.bad[BELOW] | objections.bad[ABOVE]))
            raise reply.failed(
                f"{reply.story}, your program showed {words} But {reply.guesses[-1]} was not a bad "
                f"guess: the hints had left {state.low} to {state.high}.",
                fault="A fair guess is called bad.",
            )


@check
def follows_the_chosen_reading(player: Player, objections: Objections, settings: Settings) -> None:
    """Treats repeated guesses, and hints after bad guesses, as the instructor asks."""
    for side in (side for side, keys in objections.bad.items() if keys):
        if settings.repeated_guess == "bad":
            for reply in player.replies([player.away(2 * side, 2 * side)]):
                if not objections.about_bad(reply):
                    raise _unflagged(player, reply, "A repeated guess is not pointed out.")
        reply = objections.bad_reply(side)
        if settings.hint_after_bad_guess == "required":
            fair, opposite = (player.play(*player.away(3 * way)) for way in (side, -side))
            hint = (fair.keys - opposite.keys) & reply.keys
            if not hint and not player.read(reply, objections.bad[side]):
                raise reply.failed(
                    f"{reply.story}, your program pointed out the bad guess, but did not also say "
                    "whether to go higher or lower.",
                    fault="A bad guess gets no hint.",
                )


def _require_flags(player: Player, objections: Objections, side: int) -> None:
    first = player.play(*player.away(2 * side))
    first.require_no_accident()
    if player.guess_limit < 2 or first.ended:
        raise first.failed(
            f"{first.story}, which was wrong, the game was over. Keep asking until it is won.",
            fault="There is never a second guess.",
        )
    bound = first.guesses[0]
    for reply in (objections.bad_reply(side), player.play(bound, bound + side)):
        reply.require_no_accident()
        if not objections.about_bad(reply):
            raise _unflagged(player, reply, "A bad guess is not pointed out.")


def _unflagged(player: Player, reply: Reply, fault: str) -> Exception:
    state, guess = model.play(player.secret, reply.guesses[:-1]), reply.guesses[-1]
    if player.unusual_signs(reply):
        return reply.unsure(f"Does the look of this reply say that {guess} was a bad guess?")
    known = f"above {state.low - 1}" if guess < state.low else f"below {state.high + 1}"
    return reply.failed(
        f"{reply.story}: the player already knew that the secret was {known}, so {guess} was a "
        "bad guess. Your program said nothing about it that it does not also say to fair guesses.",
        fault=fault,
    )


@check
def rejects_guesses_below_1(player: Player, objections: Objections) -> None:
    """Gives an error of its own for 0 and below, but accepts 1."""
    # A sketch that takes only digit keys cannot be given a negative number.
    _require_errors(player, objections, BELOW, () if player.by_keys else (-7,))


@check
def rejects_guesses_above_100(player: Player, objections: Objections) -> None:
    """Gives an error of its own for 101 and above, but accepts 100."""
    _require_errors(player, objections, ABOVE, (150, 999))


def _require_errors(
    player: Player, objections: Objections, side: int, further: Sequence[int]
) -> None:
    edge, outside = player.play(_EDGE[side]), _EDGE[side] + side
    first, error = objections.error_reply(side), objections.error[side]
    first.require_no_accident()
    edge.require_no_accident()
    if error and error <= set(edge.keys):
        words = edge.having(error)
        hinted = edge.keys & (player.play(*player.away(side)).keys - player.opening.keys)
        if not hinted or player.vocabulary.says("error", quote(words)):
            raise edge.failed(
                f"{_EDGE[side]} is a valid guess, but it got the same reply as {outside}: "
                f"{quote(words)}",
                first,
                fault=f"{_EDGE[side]} is refused.",
            )
    plans = [(outside,), *((guess,) for guess in further), (*player.away(2 * side), outside)]
    for reply in player.replies([*plans, (outside, outside)]):
        reply.require_no_accident()
        said = objections.about_error(reply)
        if said <= set(edge.keys):
            if player.unusual_signs(reply) - edge.signs:
                raise reply.unsure(
                    f"Does the look of this reply say that {reply.guesses[-1]} is out of range?"
                )
            raise reply.failed(
                f"{reply.story}, your program gave no error, although {reply.guesses[-1]} is "
                f"outside {LOWEST} to {HIGHEST}.",
                fault="A guess out of range gets no error.",
            )
        _require_own_words(player, objections, reply, said, side)


def _require_own_words(
    player: Player, objections: Objections, reply: Reply, said: set[str], side: int
) -> None:
    guess, words, bad = reply.guesses[-1], quote(reply.having(said)), objections.bad_reply(side)
    is_error = player.vocabulary.says("error", words)
    if said - objections.bad[BELOW] - objections.bad[ABOVE]:
        if reply.ended and not is_error and player.guess_limit > 1:
            raise reply.unsure(f"Is {words} an error message about the guess {guess}?")
        return
    if said < objections.bad[side] and is_error:
        return
    if _names_both_limits(reply, said) and not _names_both_limits(bad, said):
        later = player.play(*bad.guesses[:-1], guess)
        if _names_both_limits(later, said):
            raise later.unsure(
                "A guess out of range and a bad guess get the same words, with different numbers. "
                "Are those two proper messages?",
                bad,
            )
    raise reply.failed(
        f"{reply.story}, your program said {words} It says that to bad guesses too. A guess "
        f"outside {LOWEST} to {HIGHEST} needs an error of its own, so test for it first.",
        bad,
        fault="A guess out of range gets the bad-guess message.",
    )


def _names_both_limits(reply: Reply, keys: set[str]) -> bool:
    return {LOWEST, HIGHEST} <= set(numbers_in(quote(reply.having(keys), longest=1000)))
