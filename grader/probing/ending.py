"""Whether a game ends when it should. A program may offer another, or ask after every round."""

from collections.abc import Mapping

from grader.probing.reply import Reply

_TOO_SOON, _TOO_LATE = "The game ends too soon.", "The game ends too late."


def expect_ending(is_over: Mapping[Reply, bool], *, rule: str) -> None:
    """Fail unless the game is over after just the replies marked True. `rule` says when that is."""
    ordinary = [reply for reply, over in is_over.items() if not over]
    # A question that comes after the very first round is asked between rounds, not between games.
    earliest = min((len(reply.moves) for reply in ordinary if reply.moves), default=0)
    routine = {r.question.key for r in ordinary if len(r.moves) == earliest and not r.ended}
    doubts = []
    for reply, over in is_over.items():
        reply.require_no_accident()
        goes_on = reply.dialogue.keys_at(reply) is not None or reply.question.key in routine
        if not over and not goes_on:
            if not (reply.ended or reply.question.offers):
                doubts.append(reply)
                continue
            reply.fail(f"The game ended here, too soon. {rule}", fault=_TOO_SOON)
        if over and goes_on:
            if not _announces_an_end(reply, ordinary):
                reply.fail(f"The game should be over here, but it goes on. {rule}", fault=_TOO_LATE)
            doubts.append(reply)
    if doubts:
        doubts[0].unsure(f"{rule} Is this game over, or does it go on?")


def _announces_an_end(reply: Reply, ordinary: list[Reply]) -> bool:
    """If so, what follows may be a new game."""
    dialogue, said = reply.dialogue, reply.beyond(*ordinary)
    ends = any(dialogue.words.says("game_over", clause.text) for clause in said)
    return ends or any(dialogue.referee.read(clause.text) for clause in said)
