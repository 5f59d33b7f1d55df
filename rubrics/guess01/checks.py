"""The checks that rubric.yaml names."""

import re
from pathlib import PurePosixPath
from typing import Literal

from grader import Failed, Source, check, expect_no_wrong_winner
from rubrics.guess01 import endings, scorekeeping
from rubrics.guess01.entry import names_the_moves
from rubrics.guess01.player import Player
from rubrics.guess01.predictor import FEWEST_MOVES_FOR_A_TABLE, Predictor
from rubrics.guess01.settings import Settings
from rubrics.guess01.stages import judge_stage


class Loop:
    """What there is to judge in a program that plays on. `keeps_playing` owns those that do not."""

    def __init__(self, player: Player, source: Source) -> None:
        plays_on = player.most_moves >= FEWEST_MOVES_FOR_A_TABLE and player.dial
        self.predictor = Predictor(player, source) if plays_on else None
        ways = (1, -1) if plays_on and not scorekeeping.has_a_false_score(player) else ()
        self.finishes = [found for way in ways if (found := endings.finish(player, way))]


@check
def identifies_its_author(player: Player) -> None:
    """Says who wrote it."""
    player.dialogue.submission.show(player.first.game)
    opening = player.samples.opening
    if (is_signed := opening.introduction(*player.dials.replies).is_signed) is None:
        opening.unsure("Does the opening say who wrote the program?")
    if not is_signed:
        message = "Your program does not print your name or lab when it starts."
        opening.fail(message, fault="No identifying information.")


@check
def gives_instructions(player: Player) -> None:
    """Explains how to play."""
    opening = player.samples.opening
    explains = opening.introduction(*player.dials.replies).explains()
    if explains is None and not any(map(names_the_moves, opening.lines[:-1])):
        opening.unsure("Does the opening explain how to play?")
    if explains is False:
        message = "Your program does not print instructions when it starts."
        opening.fail(message, fault="No instructions.")


@check
def prompts_for_a_move(player: Player) -> None:
    """Prompts for a move."""
    opening, turn = player.samples.opening, player.samples.opening.turns[-1]
    above, prompt = ["", "", *turn.lines][-2:]  # a table's heading may follow the prompt
    asks = prompt.endswith(("?", ":", ">")) or names_the_moves(prompt)
    asks |= above.endswith((":", "?")) and names_the_moves(above)
    waits = opening.prompt in player.usual_lines or not turn.text.endswith("\n")
    if not opening.ended and not (prompt and (asks or waits)):
        opening.unsure("Does the program prompt for the first move?")


@check
def plays_a_move_and_shows_the_score(player: Player) -> None:
    """Asks for a move, plays it and shows the score."""
    player.require_moves(1)
    if player.scores or player.dials.labelled:
        return
    replies = [game.history[1] for game in player.samples.games if game.moves]
    if all(reply.accident for reply in replies):
        replies[0].fail(str(replies[0].accident), fault="Crashes or hangs at the first move.")
    labelled = [reply for reply in replies if player.dialogue.words.says("score", reply.text)]
    if any(-1 in reply.numbers for reply in replies) and len({r.text for r in replies}) > 1:
        return
    if labelled == replies and all(reply.numbers for reply in replies):
        return
    if labelled or not (player.dial or player.most_moves == 1):
        replies[0].unsure("Is the score shown after the first move?")
    replies[0].fail(
        "Your program does not show the score after a move.", fault="No score is shown."
    )


@check
def keeps_playing(player: Player, loop: Loop) -> None:
    """Plays move after move until someone wins, without crashing."""
    player.require_moves(2)
    scorekeeping.judge_accidents(player)
    scorekeeping.judge_early_ends(player)


@check
def keeps_the_score(player: Player, loop: Loop) -> None:
    """Takes 1 off the score for a right forecast, and adds 1 for a wrong one."""
    if player.most_moves > 2:
        scorekeeping.judge_score(player, loop.predictor)


@check
def leaves_when_told(player: Player) -> None:
    """Prints a message and ends when the input is -1."""
    if player.most_moves > 1:
        for moves in ([], [0, 1, 1], [1, 0]):
            endings.judge_leaving(player, moves)


@check
def ends_when_someone_wins(loop: Loop) -> None:
    """Ends when the score reaches -10 or +10."""
    for finish in sorted(loop.finishes, key=lambda finish: not finish.is_proven):
        if finish.is_proven:
            finish.reply.fail(finish.objection, fault="Plays on past the winning score.")
        if finish.objection:
            finish.reply.unsure(finish.objection)


@check
def names_the_right_winner(player: Player, loop: Loop) -> None:
    """Names the right winner, if it names one."""
    if (predictor := loop.predictor) and player.scores and not predictor.contradicts_the_score:
        sides = {predictor.dial.sign: "user", -predictor.dial.sign: "computer"}
        expect_no_wrong_winner(
            {end.reply: sides[end.direction] for end in loop.finishes if not end.is_proven},
            controls=player.dials.replies,
            rule="The human wins at the top score, and the computer at the bottom one.",
            fault="Names the wrong winner.",
            may_be_swapped=not predictor.certain_of_sign,
        )


@check
def varies_its_forecast(player: Player, loop: Loop) -> None:
    """Forecasts by chance or from the moves played, not by a constant or a fixed pattern."""
    if not (predictor := loop.predictor) or predictor.diagnosis.kind != "nothing":
        return
    forecasts = [record.forecasts[3:] for record in predictor.records if len(record.moves) > 8]
    if all(len(set(each)) == 1 for each in forecasts):
        message = "Your forecast stays the same from move to move."
        player.first.fail(message, fault="The forecast is constant.")
    longest = max(forecasts, key=len)
    repeats = any(all(each[n:] == each[:-n] for each in forecasts) for n in range(2, 5))
    if repeats or all(each == longest[: len(each)] for each in forecasts):
        message = "Your forecasts follow a fixed pattern, whatever moves are played."
        player.first.fail(message, fault="The forecast is a fixed pattern.")
    twins = predictor.diagnosis.twins
    if twins and twins[0].steps[-1] > 0 and predictor.uses_chance() and predictor.certain_of_sign:
        message = "Your random forecast is not always 0 or 1: here it missed both moves."
        twins[0].last.fail(message, twins[1].last, fault="The forecast is not 0 or 1.")


@check
def forecasts_from_a_table(player: Player, loop: Loop, *, stage: Literal[2, 3, 4]) -> None:
    """Forecasts the move that has most often followed the previous moves."""
    player.require_moves(FEWEST_MOVES_FOR_A_TABLE)
    if loop.predictor is None:
        question = "Does the program show them, and are they right?"
        player.first.unsure(f"Neither a score nor a forecast was found in the replies. {question}")
    judge_stage(loop.predictor, stage)


@check
def project_is_named_after_a_netid(source: Source, settings: Settings) -> None:
    """The Qt Creator project is named after your netid."""
    if source.language not in ("c", "cpp"):
        return
    paths = [PurePosixPath(path) for path in source.paths]
    names = [path.stem for path in paths if path.suffix.lower() == ".pro"] or [
        path.parent.name or source.name.partition(".")[0]
        for path in paths
        if path.name == "CMakeLists.txt"
    ]
    if not names:
        raise Failed("The handout asks for the whole Qt Creator project, and it has no .pro file.")
    stock = ("untitled", "netid", "main", "project", "prog", "guess")
    if not any(re.fullmatch(settings.netid_pattern, n) and not n.startswith(stock) for n in names):
        raise Failed(f"The project is called '{names[0]}'. The handout asks for your netid.")
