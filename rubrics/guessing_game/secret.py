"""Remarks on the secret. The marking scheme gives no marks for it."""

from grader import Draw, check
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.player import LONGEST_GAME, Player

_FINE = 1000  # a draw this many times finer reaches the very end of a scaled range


@check
def picks_a_secret_from_1_to_100(player: Player) -> None:
    """Picks a random secret that can be any number from 1 to 100, and no other."""
    won = player.play(player.secret)
    if not any(turn.draws for turn in won.game.turns):
        raise won.failed(
            f"The secret does not seem to be random: it was {player.secret} in every game.",
            fault="The secret is not random.",
        )
    if not player.steerable or player.table.aim.of > HIGHEST + 1:
        raise won.failed(
            f"The secret does not seem to be picked evenly from {LOWEST} to {HIGHEST}.",
            fault="The secret is from another range.",
        )
    outcomes = player.table.aim.of * _FINE
    wrong = []
    for edge, inward, index in ((LOWEST, 1, 0), (HIGHEST, -1, outcomes - 1)):
        table = player.table.variant(aim=Draw(index, of=outcomes))
        at_edge = player.finder.points(table.play(edge))
        if not at_edge or player.finder.winner_near(table, edge) == edge:
            continue
        from_outside = player.finder.points(player.play(*player.away(-inward)))
        from_inside = player.finder.points(player.play(*player.away(inward)))
        if at_edge == from_outside != from_inside:
            wrong.append(f"can never be {edge}")
        elif at_edge == from_inside != from_outside:
            wrong.append(f"can be {'below' if inward > 0 else 'above'} {edge}")
    if wrong:
        raise won.failed(
            f"The secret {' and '.join(wrong)}. It should be from {LOWEST} to {HIGHEST}.",
            fault="The secret's range is off.",
        )


@check
def shows_an_ordinary_game(player: Player) -> None:
    """Keeps one whole game, with its pictures, for whoever reads the result."""
    guesses = (*player.away(-3, 2), *player.away(-4), *player.away(-1))[: player.guess_limit - 1]
    player.submission.show(player.table.play(*guesses, player.secret, pictures=True).game)
    if player.submission.language == "processing" and not player.play(*guesses[:1]).turn.frames:
        player.submission.note(
            "The window does not change between guesses, because Processing only updates it when "
            "draw() returns. Take one guess each time draw() runs, instead of looping over them."
        )
    if player.guess_limit < min(LONGEST_GAME, player.room):
        player.submission.note(
            f"The game stops after {player.guess_limit} wrong guesses. The handout lets the "
            "player go on until the number is found."
            if player.guess_limit > 1
            else "The game stops after one wrong guess."
        )
