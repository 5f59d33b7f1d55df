"""The error for a guess outside 1 to 100, which must not be the message for a bad guess."""

from collections.abc import Sequence

from grader import Reply, check, numbers_in
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.objections import Objections, require_no_praise
from rubrics.guessing_game.player import ABOVE, BELOW, EDGE, Player, story


@check
def rejects_guesses_below_1(player: Player, objections: Objections) -> None:
    """Gives an error of its own for 0 and below, but accepts 1."""
    # A sketch that takes only digit keys cannot be given a negative number.
    _require_errors(player, objections, BELOW, () if player.by_keys else (-7,))


@check
def rejects_guesses_above_100(player: Player, objections: Objections) -> None:
    """Gives an error of its own for 101 and above, but accepts 100."""
    _require_errors(player, objections, ABOVE, (150, 999))


def _require_errors(player: Player, objections: Objections, side: int, far: Sequence[int]) -> None:
    outside, error = EDGE[side] + side, objections.error[side]
    first, edge = player.play(outside), player.play(EDGE[side])
    first.require_no_accident()
    edge.require_no_accident()
    hinted = edge.said & (player.play(*player.away(side)).said - player.opening.said)
    if error and error <= set(edge.said) and (not hinted or edge.said.using("error", error)):
        edge.fail(
            f"{EDGE[side]} is a valid guess, but it got the same reply as {outside}: "
            f"{edge.said.quote(error)}",
            first,
            fault=f"{EDGE[side]} is refused.",
        )
    plans = [(guess,) for guess in (outside, *far)]
    for reply in player.replies([*plans, (*player.away(2 * side), outside), (outside, outside)]):
        reply.require_no_accident()
        said, guess = objections.about_error(reply), reply.moves[-1]
        if said <= set(edge.said):
            if player.unusual_signs(reply) - edge.said.signs:
                reply.unsure(f"Does the look of this reply say that {guess} is out of range?")
            reply.fail(
                f"{story(reply)}, your program said nothing that it does not also say to valid "
                f"guesses, although {guess} is outside {LOWEST} to {HIGHEST}.",
                fault="A guess out of range gets no error.",
            )
        require_no_praise(reply, said, "out of range")
        _require_own_words(player, objections, reply, side)


def _require_own_words(player: Player, objections: Objections, reply: Reply, side: int) -> None:
    said, bad = objections.about_error(reply), objections.bad_reply(side)
    words, is_error = reply.said.quote(said), reply.said.using("error", said)
    if said - objections.bad[BELOW] - objections.bad[ABOVE]:
        if reply.ended and not is_error and player.guess_limit > 1:
            reply.unsure(f"Is {words} an error message about the guess {reply.moves[-1]}?")
        return
    if said < objections.bad[side] and is_error:
        return

    def names_both_limits(one: Reply) -> bool:
        return {LOWEST, HIGHEST} <= set(numbers_in(" ".join(one.said.texts(said))))

    if names_both_limits(reply) and not names_both_limits(bad):
        later = bad.history[-2].then(reply.moves[-1])
        if names_both_limits(later):
            later.unsure(
                "A guess out of range and a bad guess get the same words, with different numbers. "
                "Are those two proper messages?",
                bad,
            )
    reply.fail(
        f"{story(reply)}, your program said {words} It says that to bad guesses too. A guess "
        f"outside {LOWEST} to {HIGHEST} needs an error of its own, so test for it first.",
        bad,
        fault="A guess out of range gets the bad-guess message.",
    )
