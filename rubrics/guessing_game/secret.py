"""Remarks on the secret. The marking scheme gives no marks for it."""

from dataclasses import replace

from grader import Draw, check
from reference.guessing_game.python.model import HIGHEST, LOWEST
from rubrics.guessing_game.player import BELOW, EDGE, LONGEST_GAME, Player

_FINE = 1000  # a draw this many times finer reaches the very end of a scaled range


@check
def picks_a_secret_from_1_to_100(player: Player) -> None:
    """Picks a random secret that can be any number from 1 to 100, and no other."""
    won = player.play(player.secret)
    if not won.draws:
        won.fail(f"The secret does not seem to be random: it was {player.secret} in every game.")
    if not player.steerable or player.table.aim.of > HIGHEST + 1:
        won.fail(f"The secret does not seem to be picked evenly from {LOWEST} to {HIGHEST}.")
    outcomes, wrong = player.table.aim.of * _FINE, []
    for side, edge in EDGE.items():
        table = replace(player.table, aim=Draw(0 if side == BELOW else outcomes - 1, of=outcomes))
        inward, outward = map(player.table.points, player.away(side, -side))
        if table.points(edge) and inward != outward and table.winner_near(edge) != edge:
            if table.points(edge) == inward and table.winner_near(edge):
                wrong.append(f"can never be {edge}")
            elif table.points(edge) == outward:
                wrong.append(f"can be {'below' if side == BELOW else 'above'} {edge}")
    if wrong:
        won.fail(f"The secret {' and '.join(wrong)}. It should be from {LOWEST} to {HIGHEST}.")


@check
def shows_an_ordinary_game(player: Player) -> None:
    """Keeps one whole game, with its pictures, for whoever reads the result."""
    guesses = player.away(-3, 2, -4, -1)[: player.guess_limit - 1]
    player.submission.show(player.play(*guesses, player.secret, pictures=True).game)
    if player.is_a_sketch and not player.play(*guesses[:1]).turns[-1].frames:
        player.submission.note(
            "The window does not change between guesses, because Processing only updates it when "
            "draw() returns. Take one guess each time draw() runs, instead of looping over them."
        )
    if player.guess_limit < min(LONGEST_GAME, player.room):
        cap = f"{player.guess_limit} wrong guesses" if player.guess_limit > 1 else "one wrong guess"
        player.submission.note(f"The game stops after {cap}. It should go on until it is won.")
