"""Whether the game goes on for as long as it should, with the right score."""

import re

from grader import Failed, Unsure, shrink
from rubrics.guess01 import dials
from rubrics.guess01.conversation import Match
from rubrics.guess01.features import Key
from rubrics.guess01.player import Player, Run
from rubrics.guess01.predictor import Predictor

_ASKS_SOMETHING_NEW = "The program asks something new before anyone has won. Has it ended early?"


def judge_accidents(player: Player) -> None:
    matches = [*player.samples.matches, *(run.match for run in player.runs)]
    broken = [match for match in matches if match.game.accident]
    if not broken:
        return
    match = min(broken, key=lambda each: len(each.moves))
    seed = match.seed

    def replayed(moves: list[int]) -> Match:
        return player.start(seed).play_all(moves)

    def fails_after(moves: list[int]) -> int | None:
        again = replayed(moves)
        return len(again.moves) if again.game.accident else None

    if not match.hung:  # each hang is slow to wait for
        shorter = replayed(shrink(match.moves, fails_after, budget=15))
        match = shorter if shorter.game.accident else match
    message = f"At move {len(match.moves)}: {match.game.accident}"
    raise Failed(message, match.game, turn=-1, fault="Crashes or hangs during the game.")


def judge_early_ends(player: Player) -> None:
    goal = player.settings.winning_score
    if not player.scores:  # then only a game too short for anyone to have won is evidence
        for match in player.samples.matches:
            if not match.game.running:
                raise _ended_early(player, match, f"after {len(match.moves)} moves")
        return
    short = [run for run in player.runs if not run.readable and abs(run.score) < goal - 1]
    if ended := [run for run in short if not run.match.game.running]:
        run = min(ended, key=lambda each: len(each.steps))
        when = (
            f"at move {len(run.match.moves)}, before the score could have reached {goal} or -{goal}"
        )
        raise _ended_early(player, run.match, when)
    for run in short:
        if not player.asks_for_move(run.match):
            raise Unsure(_ASKS_SOMETHING_NEW, run.match.game)


def _ended_early(player: Player, match: Match, when: str) -> Failed | Unsure:
    """A guessed answer may have set the score to play to, or been "no" to "Keep going?"."""
    if len(player.manner.before) == 1 and player.manner.before[0].isdigit():
        question = f"The game ended {when}. Did the answer to the opening question cause that?"
        return Unsure(question, match.game, turn=0)
    if player.scores and len(match.replies) > 1:
        *lines, prompt = match.replies[-2].shapes or [""]
        if prompt not in player.move_prompts and set(lines) <= player.usual_lines:
            return Unsure(_ASKS_SOMETHING_NEW, match.game, turn=match.turns[-2])
    return Failed(f"Your game ended {when}.", match.game, turn=-1, fault="Ends too early.")


def labelled_scores(player: Player) -> list[Key]:
    """The numbers that every reply calls a score, however they move."""
    keys = player.samples.keys("number")
    return [
        key for key in keys if key[1] == "after" and dials.is_labelled_score([key], player.words)
    ]


def judge_score(player: Player, predictor: Predictor | None) -> None:
    if not player.scores:
        _judge_wayward_score(player)
        return
    dial, game = player.scores[0], player.first.game
    first_move = player.first.turns[0]
    if dial.kind == "score" and dial.start != 0:
        message = f"Your score starts at {dial.start:g}, and it should start at 0."
        if dials.is_labelled_score(dial.keys, player.words):
            raise Failed(message, game, turn=first_move, fault="The score does not start at 0.")
        raise Unsure(f"The number that moves as a score starts at {dial.start:g}. Is that right?")
    if predictor and predictor.score_fault:
        raise Failed(predictor.score_fault, game, fault=predictor.score_fault)
    is_only_score = dial.kind == "score" and len(player.scores) == 1
    # In "Score-3" and "Score--3", the first dash is no sign.
    has_dashes = any(re.search(r"\w--\d", x) for r in player.samples.replies for x in r.lines)
    if predictor and is_only_score and predictor.dial == dial.flipped() and not has_dashes:
        raise Failed(
            "Your score moves the wrong way: it goes up when the forecast matches the move.",
            game,
            turn=player.first.turns[min(3, len(player.first.turns) - 1)],
            fault="The score's sign is swapped.",
        )
    for run in player.runs:
        _judge_lost_score(player, run)


def _judge_lost_score(player: Player, run: Run) -> None:
    """The score could be followed for a while, and then not."""
    match, move = run.match, len(run.steps)
    if run.readable or abs(run.score) >= player.settings.winning_score - 1:
        return
    if not player.asks_for_move(match) or move == 0:
        return
    dial = player.scores[0]
    keys = [key for key in dial.keys if dials.is_labelled_score([key], player.words)]
    values = {match.replies[move].get(key) for key in keys}
    if dial.kind == "score" and len(values) == 1 and None not in values:
        raise Failed(
            f"Your score went from {run.score} to {values.pop()}. Each move changes it by 1.",
            match.game,
            turn=match.turns[move],
            fault="The score does not move by 1.",
        )
    raise Unsure("The score could not be read after this move. Is it right?", match.game, turn=-1)


def _judge_wayward_score(player: Player) -> None:
    """Nothing moves as a score should. It fails only if a number is plainly called the score."""
    keys = labelled_scores(player)
    samples = player.samples
    if keys and len({samples.values(key) for key in keys}) == 1:
        seen = [value for game in samples.values(keys[0]) for value in game]
        for match, values in zip(samples.matches, samples.values(keys[0]), strict=True):
            for move, (before, value) in enumerate(zip((0, *values), values, strict=False)):
                lags = move == 0 and value == 0 and len(set(seen)) > 2
                if abs(value - before) != 1 and not lags:
                    raise Failed(
                        f"Your score went from {before} to {value}. Each move changes it by 1.",
                        match.game,
                        turn=match.turns[move],
                        fault="The score does not move by 1.",
                    )
        if all(values == tuple(range(1, len(values) + 1)) for values in samples.values(keys[0])):
            message = "Your score goes up at every move, whichever move is played."
            raise Failed(message, player.first.game, fault="The score only goes up.")
    raise Unsure(
        "Nothing in the replies goes up or down by 1 with each move. Is the score kept rightly?",
        player.first.game,
    )
