"""How a game ends: by request, and at either winning score."""

from dataclasses import dataclass

from grader import Luck, Reply, Typed
from rubrics.guess01.player import Player
from rubrics.guess01.scorekeeping import UNREAD


@dataclass(frozen=True)
class Finish:
    """A game that was pushed to one of the winning scores."""

    reply: Reply  # to the move that reached it
    direction: int
    objection: str = ""  # if it seems to play on
    is_proven: bool = False


def finish(player: Player, direction: int) -> Finish | None:
    run, dial, goal = player.drive(direction), player.dial, player.goal
    # One that stops short is the business of `keeps_playing`.
    if not (run and dial) or direction * run.score < goal - 1 or run.last.accident:
        return None
    if not player.asks_for_move(reply := run.last):
        return Finish(reply, direction)
    score = f"{direction * goal:+d}" if dial.kind == "count" else f"{goal} steps from the middle"
    seen = f"The score reached {score}, where the game should end, but another move was asked for."
    reached = abs(run.score) == goal
    counted_on = reached and player.play_on(run, 0) and not run.last.ended
    may_be_new = dial.kind != "count" or not {1, -1}.isdisjoint(dial.values(run.last))
    if player.news_in(reply) and (not counted_on or may_be_new):
        return Finish(reply, direction, f"{seen} Is that a new game?")
    if any(answer.isdigit() for answer in player.dialogue.manner.way or ()):
        offers = player.dialogue.variant(way=()).play().question.offers
        if not any(player.dialogue.words.says("go_on", offer.label) for offer in offers):
            return Finish(reply, direction, f"{seen} Did the opening answer cause that?")
    return Finish(reply, direction, seen if reached else UNREAD, reached)


def judge_leaving(player: Player, moves: list[int]) -> None:
    key, dial = player.settings.quit_input, player.dial
    before = player.dialogue.afresh(Luck(seed=player.dialogue.submission.seed)).then(*moves)
    if before.ended:
        return
    reply = before.then(key if isinstance(key, int) else Typed(key))
    after = f"After the input {key}, your program"
    if reply.accident:
        reply.fail(f"After the input {key}: {reply.accident}", fault="Crashes on leaving.")
    # An unmarked pause before closing takes one of these.
    later = reply if player.asks_for_move(reply) else reply.then(*map(Typed, ("", "0", "0")))
    shown = later.history[len(moves) + 1 :]
    still_asks = any(map(player.asks_for_move, shown))
    if (still_asks or not later.ended) and reply.ends_once_confirmed():
        return
    if still_asks or not (later.ended or reply.lines):
        message = f"{after} should end, but it went on waiting for moves."
        reply.fail(message, fault="Does not leave when told to.")
    if not later.ended:
        reply.unsure(f"{after} asks something else. Has it left the game?")
    is_scored = moves and dial and not player.news_in(reply) and dial.step(reply)
    if is_scored or not any(each.lines for each in shown):
        did = "scored it as a move, and ended" if is_scored else "ended"
        reply.fail(f"{after} {did} without a message.", fault="No message on leaving.")
