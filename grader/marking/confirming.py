"""Plays failing games again, so that no mark rests on a shared host or a fault of the machine."""

from collections.abc import Sequence

from grader.errors import GraderError
from grader.play.game import Game
from grader.play.program import CannotPlay, Program


def failures_repeat(program: Program, games: Sequence[Game]) -> bool:
    """Whether each game goes the same way in a new host, where no other game has run.

    If one does not, or cannot be played, the caller marks again. The program is then left set to
    give every game a host of its own.
    """
    if not program.games_may_interfere:  # an accident may still have been a kill from outside
        games = [game for game in games if game.accident]
    for game in {id(game): game for game in games}.values():
        try:
            again = program.start_alone(game.script())
        except (CannotPlay, GraderError, OSError):
            return False
        if _outline(again) != _outline(game):
            return False
    program.isolated = False  # checks that give notes are still to play, and a host is dear
    return True


def _outline(game: Game) -> object:
    how = game.ending.how if game.ending else None
    endless = how in ("hung", "flooded")  # where these are cut off is not exact
    turns = game.turns[:-1] if endless else game.turns
    return endless or how, [(turn.lines, turn.files) for turn in turns]
