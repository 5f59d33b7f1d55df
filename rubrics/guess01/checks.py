"""The checks that rubric.yaml names."""

import re
from pathlib import PurePosixPath
from typing import Literal

from grader import Failed, Source, Unsure, check, mask_numbers, numbers_in
from rubrics.guess01 import opening, scorekeeping
from rubrics.guess01.endings import Endings, judge_leaving, judge_winners
from rubrics.guess01.player import Player
from rubrics.guess01.predictor import FEWEST_MOVES_FOR_A_TABLE, Predictor
from rubrics.guess01.settings import Settings
from rubrics.guess01.stages import judge_stage

_PLAIN_INSTRUCTIONS, _NO_INSTRUCTIONS = 10, 5  # in words


class Loop:
    """What there is to judge in a program that plays on. `keeps_playing` owns those that do not."""

    def __init__(self, player: Player, source: Source) -> None:
        plays_on = player.most_moves >= FEWEST_MOVES_FOR_A_TABLE and player.dial
        self.predictor = Predictor(player, source) if plays_on else None
        self.endings = Endings(player) if plays_on else None


def _introduction(player: Player) -> list[str]:
    """The lines before the first move, without those that every move brings."""
    shown = player.first.opening
    pairs = zip(shown.lines, shown.shapes, strict=True)
    lines = [line.strip() for line, shape in pairs if shape not in player.usual_lines]
    return lines if player.usual_lines and len(lines) > 1 else [x.strip() for x in shown.lines]


@check
def identifies_its_author(player: Player) -> None:
    """Says who wrote it."""
    lines, game = player.first.opening.lines, player.first.game
    if any(opening.identifies(line, player.words) for line in lines):
        return
    if any(opening.may_be_a_name(line, player.words) for line in lines):
        raise Unsure("Does the opening say who wrote the program?", game, turn=0)
    message = "Your program does not print your name or lab when it starts."
    raise Failed(message, game, turn=0, fault="No identifying information.")


@check
def gives_instructions(player: Player) -> None:
    """Explains how to play."""
    lines, game = _introduction(player), player.first.game
    if lines and lines[-1] == player.first.opening.lines[-1].strip() and game.turns[0].wants:
        lines = lines[:-1] if opening.word_count(lines[-1]) < _PLAIN_INSTRUCTIONS else lines
    count = opening.instruction_words(lines, player.words)
    if count >= _PLAIN_INSTRUCTIONS or (
        count and player.words.says("instructions", " ".join(lines))
    ):
        return
    if count > _NO_INSTRUCTIONS:
        if any({0, 1} <= set(numbers_in(line)) for line in lines):
            return  # it is short, but it names the moves
        raise Unsure("Does the opening explain how to play?", game, turn=0)
    message = "Your program does not print instructions when it starts."
    raise Failed(message, game, turn=0, fault="No instructions.")


@check
def prompts_for_a_move(player: Player) -> None:
    """Prompts for a move."""
    match = player.first
    if not match.turns:
        return  # it takes no move at all, which the next check tells
    before = match.game.turns[match.turns[0] - 1]
    prompt = "".join(before.lines[-1:])
    repeated = mask_numbers(prompt) in player.usual_lines
    asks = re.search(r"[?:>]$", prompt) or {0, 1} <= set(numbers_in(prompt))
    above = "".join(before.lines[-2:-1])  # a table's heading may follow the prompt
    asks = asks or (above.rstrip().endswith((":", "?")) and {0, 1} <= set(numbers_in(above)))
    if not (prompt and (repeated or asks or not before.text.endswith("\n"))):
        raise Unsure("Does the program prompt for the first move?", match.game, turn=0)


@check
def plays_a_move_and_shows_the_score(player: Player) -> None:
    """Asks for a move, plays it and shows the score."""
    player.require_moves(1)
    if player.scores or scorekeeping.labelled_scores(player):
        return
    matches = [match for match in player.samples.matches if match.replies]
    replies = {"\n".join(match.replies[0].lines) for match in matches}
    game = matches[0].game
    if all(match.game.accident and len(match.moves) == 1 for match in matches):
        raise Failed(str(game.accident), game, fault="Crashes or hangs at the first move.")
    if any(-1 in numbers_in(reply) for reply in replies) and len(replies) > 1:
        return
    if all(player.words.says("score", reply) and numbers_in(reply) for reply in replies):
        return
    if any(player.words.says("score", reply) for reply in replies) or not (
        player.dial or player.most_moves == 1
    ):
        raise Unsure("Is the score shown after the first move?", game, turn=matches[0].turns[0])
    message = "Your program does not show the score after a move."
    raise Failed(message, game, turn=matches[0].turns[0], fault="No score is shown.")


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
            judge_leaving(player, moves)


@check
def ends_when_someone_wins(loop: Loop) -> None:
    """Ends when the score reaches -10 or +10."""
    objections = [f.objection for f in loop.endings.finishes if f.objection] if loop.endings else []
    if objections:
        raise min(objections, key=lambda objection: isinstance(objection, Unsure))


@check
def names_the_right_winner(player: Player, loop: Loop) -> None:
    """Names the right winner, if it names one."""
    if not (loop.endings and loop.predictor and player.scores):
        return
    predictor, score = loop.predictor, player.scores[0]
    if score.kind == "score" and len(player.scores) == 1:
        human_way: int | None = 1  # a swapped sign belongs to `keeps_the_score`
        if predictor.dial != score:
            return
    else:
        human_way = predictor.dial.sign if predictor.certain_of_sign else None
    judge_winners(player, loop.endings, human_way)


@check
def varies_its_forecast(player: Player, loop: Loop) -> None:
    """Forecasts by chance or from the moves played, not by a constant or a fixed pattern."""
    predictor = loop.predictor
    if predictor is None or predictor.diagnosis.kind != "nothing":
        return
    game = player.first.game
    forecasts = [record.forecasts[3:] for record in predictor.records if len(record.moves) > 8]
    if all(len(set(each)) == 1 for each in forecasts):
        message = "Your forecast stays the same for the whole game."
        raise Failed(message, game, fault="The forecast is constant.")
    longest = max(forecasts, key=len)
    repeats = any(all(each[n:] == each[:-n] for each in forecasts) for n in range(2, 5))
    if repeats or all(each == longest[: len(each)] for each in forecasts):
        message = "Your forecasts follow a fixed pattern, whatever moves are played."
        raise Failed(message, game, fault="The forecast is a fixed pattern.")
    twins = predictor.diagnosis.twins
    if twins and twins[0].steps[-1] > 0 and predictor.uses_chance() and predictor.certain_of_sign:
        raise Failed(
            "Your random forecast is not always 0 or 1: here it missed both moves.",
            *(run.match.game for run in twins),
            turn=-1,
            fault="The forecast is not 0 or 1.",
        )


@check
def forecasts_from_a_table(player: Player, loop: Loop, *, stage: Literal[2, 3, 4]) -> None:
    """Forecasts the move that has most often followed the previous moves."""
    player.require_moves(FEWEST_MOVES_FOR_A_TABLE)
    player.require_dial()
    assert loop.predictor is not None
    judge_stage(player, loop.predictor, stage)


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
