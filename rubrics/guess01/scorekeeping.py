"""Whether the game goes on for as long as it should, with the right score."""

from typing import NoReturn

from grader import Reply
from rubrics.guess01.player import Player
from rubrics.guess01.predictor import Predictor

UNREAD = "The score could not be read after this move. Is it right?"


def judge_accidents(player: Player) -> None:
    games = (*player.samples.games, *(run.last for run in player.runs))
    if broken := [game for game in games if game.accident]:
        game = min(broken, key=lambda each: len(each.moves)).shortest_accident()
        message = f"At move {len(game.moves)}: {game.accident}"
        game.fail(message, fault="Crashes or hangs during the game.")


def judge_early_ends(player: Player) -> None:
    """Without a true score, only a game too short for anyone to have won is evidence."""
    goal = player.goal
    stopped = [game for game in player.samples.games if game.ended and not player.scores]
    if player.scores and not has_a_false_score(player):
        short = (r.last for r in player.runs if not r.readable and abs(r.score) < goal - 1)
        stopped = [last for last in short if not player.asks_for_move(last)]
    if not stopped:
        return
    last = min(stopped, key=lambda reply: (not reply.ended, len(reply.moves)))
    if player.scores and last.before and last.moves[1:] and not player.asks_for_move(last.before):
        last = last.before  # the last move was typed at some other question
    news = "\n".join(player.news_in(last))
    if not (last.ended or player.dialogue.referee.named_in(news)):
        last.unsure("The program asks something new before anyone has won. Has it ended early?")
    when = f"at move {len(last.moves)}, before the score could have reached {goal} or -{goal}"
    if any(answer.isdigit() for answer in player.dialogue.manner.way or ()):
        last.unsure(f"The game ended {when}. Did the answer to the opening question cause that?")
    last.fail(f"Your game ended {when}.", fault="Ends too early.")


def has_a_false_score(player: Player) -> bool:
    """Whether what it calls the score is not the sum of the steps. `judge_score` owns that."""
    offset = any(d.labelled and d.kind == "count" and d.start for d in player.scores[:1])
    return offset or bool(player.dials.labelled and not player.scores)


def judge_score(player: Player, predictor: Predictor | None) -> None:
    if not player.scores:
        _judge_wayward_score(player)
    dial, replies = player.scores[0], player.dials.replies
    if dial.kind == "count" and dial.start != 0:
        if not dial.labelled:
            replies[0].unsure(f"What moves as a score starts at {dial.start:g}. Is that right?")
        message = f"Your score starts at {dial.start:g}, and it should start at 0."
        replies[0].fail(message, fault="The score does not start at 0.")
    if predictor:
        _judge_against_the_forecasts(player, predictor)
    for run in player.runs:
        is_lost = run.steps and not run.readable and abs(run.score) < player.goal - 1
        if is_lost and player.asks_for_move(run.last):
            reply = run.last.history[len(run.steps) + 1]
            _judge_change(reply, run.score, dial.value(reply) if dial.kind == "count" else None)
            reply.unsure(UNREAD)


def _judge_against_the_forecasts(player: Player, predictor: Predictor) -> None:
    dial, true, dials = player.scores[0], predictor.dial, player.dials
    replies = sorted(dials.replies, key=lambda reply: len(reply.moves) <= 3)
    if predictor.contradicts_the_score and true != dial.flipped():
        fault = "The score does not follow the forecast."
        max(replies, key=lambda r: dial.step(r) != true.step(r)).fail(fault, fault=fault)
    if predictor.contradicts_the_score:
        shown = max(replies, key=lambda reply: dial.step(reply) or 0)
        message = "Your score moves the wrong way: it goes up when the forecast matches the move."
        shown.fail(message, fault="The score's sign is swapped.")
    fit = predictor.diagnosis.fit
    opening_steps = {true.step(reply) for reply in replies if len(reply.moves) <= 3}
    if fit and not fit.rule.reversed and opening_steps == {1} and dials.twins:
        one, other = dials.twins[0]
        message = "These games differ only in their last move, and both give you the point."
        one.fail(f"{message} One of the two matched the forecast.", other, fault="Free points.")


def _judge_change(reply: Reply, before: float | None, after: float | None) -> None:
    if before is not None and after is not None and abs(after - before) != 1:
        message = f"Your score went from {before:g} to {after:g}. Each move changes it by 1."
        reply.fail(message, fault="The score does not move by 1.")


def _judge_wayward_score(player: Player) -> NoReturn:
    """Nothing moves as a score should. It fails only if a number is plainly called the score."""
    dials = player.dials
    for dial in dials.labelled if len(dials.labelled) == 1 else ():
        shown = {reply: dial.value(reply) for reply in dials.replies}
        for reply, value in shown.items():
            lags = len(reply.moves) == 1 and value == 0 and len(set(shown.values())) > 2
            if not lags and reply.before:
                _judge_change(reply, shown.get(reply.before, 0), value)
        if all(value == len(reply.moves) for reply, value in shown.items()):
            message = "Your score goes up at every move, whichever move is played."
            player.first.fail(message, fault="The score only goes up.")
    player.first.unsure("No score that goes up or down by 1 was found. Is the score kept rightly?")
