"""The win is told, and the guessing stops."""

from collections.abc import Iterator

from grader import check, numbers_in
from rubrics.guessing_game.clauses import Clause, affirms, quote
from rubrics.guessing_game.finding import offered_answers
from rubrics.guessing_game.objections import Objections
from rubrics.guessing_game.player import Player, history
from rubrics.guessing_game.table import Reply


def win_clauses(player: Player, won: Reply) -> list[Clause]:
    """What is said at the win, and not at a miss."""
    near_misses = (player.play(player.secret + side) for side in (-1, 1))
    return won.having(player.unusual(won, *history(won)[:-1], *near_misses))


def offers_new_game(player: Player, won: Reply) -> bool:
    said = win_clauses(player, won)
    return bool(won.turn.options) or player.vocabulary.says("new_game", quote(said[-4:], 1000))


@check
def announces_the_win(player: Player) -> None:
    """Tells the player when the guess is right."""
    plans = [(), player.misses(1), player.away(2), player.misses(4), player.away(-2, -3)]
    for won in filter(None, (player.win_after(*plan) for plan in plans)):
        said = win_clauses(player, won)
        if affirms(player.vocabulary, "win", said):
            continue
        won.require_no_accident()
        situation = f"{won.story}, the secret had been found"
        news = [
            clause
            for clause in said
            if not player.vocabulary.says("new_game", clause.text)
            and not player.vocabulary.says("farewell", clause.text)
            and len(clause.key) > 3
        ]
        if any(not player.vocabulary.says("lost", clause.text) for clause in news):
            continue
        if news or any(len(clause.key) <= 3 for clause in said[:1]):
            answer = player.submission.ask(
                f"Does {quote(said)} tell the player that the guess was right?",
                won.game,
                topic="win",
                text=" / ".join(clause.key for clause in said),
                choices=("yes", "no"),
            )
            if answer == "yes":
                continue
        sketch = player.submission.language == "processing"
        advice = " Check that the message is drawn, and not painted over, before the sketch stops."
        raise won.failed(
            f"{situation}, but the player was not told so.{advice if sketch else ''}",
            fault="The win is not announced.",
        )


@check
def stops_after_the_win(player: Player, objections: Objections) -> None:
    """Takes no more guesses after the win, unless the player asks for a new game."""
    for misses, extra in (((), player.away(-1)[0]), (player.away(-2), player.away(1)[0])):
        planned = player.win_after(*misses)
        if planned is None or planned.ended or not _registers(player, planned):
            continue
        offer = offers_new_game(player, planned)
        won = player.table.play_afresh(planned.guesses)
        reply = player.table.guess(won, extra)
        # Any key may be the request for a new game, and the rest of the number its first guess.
        if player.by_keys and offer and reply.turn.draws:
            continue
        if _is_judged(player, objections, reply, won):
            raise reply.failed(
                f"The game was won with {player.secret}, but your program then took another guess "
                f"({extra}). Stop asking once the secret is found, or ask whether to play again.",
                fault="Guesses are taken after the win.",
            )
        if player.by_keys:
            continue
        asking = player.play(*player.away(-1)).question
        if not offer and asking and won.question == reply.question == asking:
            raise won.failed(
                f"The game was won with {player.secret}, but your program still asks for a guess.",
                fault="Guesses are taken after the win.",
            )
        if offer and not misses:
            _require_a_way_out(player, objections, planned)


def _registers(player: Player, won: Reply) -> bool:
    """A secret that is treated as a miss is the other check's fault."""
    misses = (player.play(*won.guesses[:-1], player.secret + side) for side in (-1, 1))
    return all(won.keys != miss.keys for miss in misses)


def _is_judged(player: Player, objections: Objections, reply: Reply, before: Reply) -> bool:
    low, high = (player.play(guess) for guess in player.away(-1, 1))
    hints = (low.keys - high.keys) + (high.keys - low.keys) or low.keys - player.opening.keys
    verdicts = set(hints).union(*objections.bad.values()) - set(player.opening.keys)
    if verdicts & set(reply.keys - before.keys):
        return True
    # A window may hide the hints once the game is won, and yet go on counting.
    told = {clause.key: numbers_in(clause.text) for clause in win_clauses(player, before)}
    return any(
        told[clause.key] != numbers_in(clause.text)
        and player.vocabulary.says("plural", clause.text)
        and not player.vocabulary.says("other_number", clause.text)
        for clause in reply.having(told)
        if player.by_keys and not reply.turn.draws
    )


def answers_to_offer(player: Player, won: Reply, wanted: str) -> Iterator[str]:
    """Ways to say `wanted` ("yes" or "no"), the offered ones first."""
    offered = won.turn.options or offered_answers(" ".join(won.turn.lines[-3:]))
    yield from (word for word in offered if player.vocabulary.says(wanted, word))
    if won.turn.options:
        yield from won.turn.options
    else:
        yield from player.vocabulary[wanted][:2]
        yield from ("N", "No", "q", "quit", "0", "2", "3", "") if wanted == "no" else ("Y", "1")


def _require_a_way_out(player: Player, objections: Objections, planned: Reply) -> None:
    refused = []
    for answer in dict.fromkeys(answers_to_offer(player, planned, "no")):
        declined = player.table.answer(player.table.play_afresh(planned.guesses), answer)
        if declined.ended:
            return
        reply = player.table.guess(declined, *player.away(-1))
        if not _is_judged(player, objections, reply, declined) and not (
            declined.question == reply.question == player.opening.question
        ):
            return
        refused.append((answer, reply))
    answer, reply = refused[0]
    offered = planned.turn.options or offered_answers(" ".join(planned.turn.lines[-3:]))
    if answer not in offered:
        raise reply.unsure("After the win, can the player turn down the new game?")
    raise reply.failed(
        f"Your program offers a new game, but takes more guesses even after '{answer}'.",
        fault="A new game cannot be turned down.",
    )
