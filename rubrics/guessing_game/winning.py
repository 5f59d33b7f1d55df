"""The win is told, and the guessing stops."""

from grader import Reply, Typed, check, numbers_in
from rubrics.guessing_game.objections import Objections
from rubrics.guessing_game.player import EDGE, Player, story


def offers_new_game(player: Player, won: Reply) -> bool:
    last_words = " ".join(won.said.texts(player.news_of(won))[-4:])
    return bool(won.turns[-1].options) or player.words.says("new_game", last_words)


@check
def announces_the_win(player: Player) -> None:
    """Tells the player when the guess is right."""
    plans = [(), player.misses(1), player.away(2), player.misses(4), player.away(-2, -3)]
    for won in filter(None, (player.win_after(*plan) for plan in plans)):
        said, news = won.said, player.news_of(won)
        is_told = said.affirms("win", news)
        # "2 wrong" and "Wrong guesses:" are statistics.
        plain = {p.key for p in said.phrases if not numbers_in(p.text) and ":" not in p.text}
        new = said - won.history[-2].said
        denials = [key for key in new if key in plain and player.words.is_just("miss", key)]
        if denials and not is_told:
            message = f"{story(won)}, the secret had been found, but your program said "
            won.fail(message + said.quote(denials), fault="The win is told as a miss.")
        if is_told and not denials:
            continue
        won.require_no_accident()
        rest = news - said.using("new_game", news) - said.using("farewell", news)
        rest = {key for key in rest if len(key) > 3}
        if rest - said.using("lost", rest) and not denials:
            continue
        keys = [phrase.key for phrase in said.phrases if phrase.key in {*news, *denials}]
        if rest or denials or any(len(key) <= 3 for key in keys[:1]):
            answer = player.submission.ask(
                f"Does {said.quote(keys)} tell the player that the guess was right?",
                won.game,
                topic="win",
                text=" / ".join(keys),
                choices=("yes", "no"),
            )
            if answer == "yes":
                continue
        message = f"{story(won)}, the secret had been found, but the player was not told so."
        if not player.can_win:
            message = (
                f"The hints lead to about {player.secret}, but no guess there is told as a win."
            )
        if player.is_a_sketch:
            message += " Check that it is drawn, and not painted over, before the sketch stops."
        won.fail(message, fault="The win is not announced.")


@check
def stops_after_the_win(player: Player, objections: Objections) -> None:
    """Takes no more guesses after the win, unless the player asks for a new game."""
    fault = "Guesses are taken after the win."
    for misses, (extra,) in (((), player.away(-1)), (player.away(-2), player.away(1))):
        won = player.win_after(*misses)
        if won is None or won.ended:
            continue
        if any(won.said == player.play(*misses, player.secret + side).said for side in EDGE):
            continue  # a secret that is treated as a miss is the other check's fault
        offer, reply = offers_new_game(player, won), won.then(Typed(str(extra)))
        # Any key may be the request for a new game, and the rest of the number its first guess.
        if player.by_keys and offer and reply.turns[-1].draws:
            continue
        if _is_judged(player, objections, reply):
            reply.fail(
                f"The game was won with {player.secret}, but your program then took another guess "
                f"({extra}). Stop asking once the secret is found, or ask whether to play again.",
                fault=fault,
            )
        if player.by_keys:
            continue
        asking = player.play(*player.away(-1)).said.last
        if not offer and asking and won.said.last == reply.said.last == asking:
            message = (
                f"The game was won with {player.secret}, but your program still asks for a guess."
            )
            won.fail(message, fault=fault)
        if offer and not misses:
            _require_a_way_out(player, objections, won)


def _is_judged(player: Player, objections: Objections, reply: Reply) -> bool:
    low, high = (player.play(guess).said for guess in player.away(-1, 1))
    hints = (low - high) + (high - low) or low - player.opening.said
    verdicts = set(hints).union(*objections.bad.values()) - set(player.opening.said)
    before = reply.history[-2]
    if verdicts & set(reply.said - before.said):
        return True
    # A window may hide the hints once the game is won, and yet go on counting.
    told = reply.said.using("plural", player.news_of(before))
    told -= reply.said.using("other_number", told)
    counts = [numbers_in(" ".join(one.said.texts(told))) for one in (before, reply)]
    return player.by_keys and not reply.turns[-1].draws and counts[0] != counts[1]


def _require_a_way_out(player: Player, objections: Objections, won: Reply) -> None:
    refusals, guess = won.answers(agreeing=False), Typed(str(*player.away(-1)))
    for declined in map(won.then, refusals):
        reply = declined.then(guess)
        asks_again = declined.said.last == reply.said.last == player.opening.said.last
        if declined.ended or not (asks_again or _is_judged(player, objections, reply)):
            return
    won.then(refusals[0], guess).fail(
        f"Your program offers a new game, but takes more guesses even after '{refusals[0].text}'.",
        fault="A new game cannot be turned down.",
    )
