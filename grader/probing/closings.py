"""Judges the closing words of games in which the winner need not be named."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from grader.probing.reply import Reply
from grader.reading.winners import COMPUTER, USER

_IN_WORDS = {USER: "human", COMPUTER: "computer"}
_NEITHER = "neither"


def expect_no_wrong_winner(
    winners: Mapping[Reply, str],
    *,
    controls: Sequence[Reply],
    rule: str,
    fault: str = "",
    may_be_swapped: bool = False,
) -> None:
    """Fail if an ending names the loser. Give at most one for "user" and one for "computer".

    `controls` are ordinary replies, and `rule` tells the student who wins when. If the two may be
    swapped, only a program that names the same side in both can fail.
    """

    def fail(reply: Reply, named: str, when: str) -> NoReturn:
        reply.fail(f"Your program names the {named} as the winner {when}. {rule}", fault=fault)

    if not winners:
        return
    dialogue = next(iter(winners)).dialogue
    referee, (common, said) = dialogue.referee, _closing_lines(list(winners), controls)
    named = {reply: referee.named_in("\n".join(lines)) for reply, lines in said.items()}
    if all(said.values()):  # then what both endings say is no announcement
        first, *others = named.values()
        always = first if others == [first] else {}
    else:  # though "Computer won 12 rounds" is none, if one ending has words of its own
        stated = (line for line in common if "#" not in line or not any(said.values()))
        always = referee.named_in("\n".join(stated))
    for reply, side in winners.items():
        if len(always) == 1 and side not in always and all(always.values()):
            fail(reply, _IN_WORDS[min(always)], "whoever has won")
    if may_be_swapped:
        return
    # Two endings that each mention their winner, and no one else, need no verb.
    mentioned = [set(referee.sides_in(" ".join(lines))) for lines in said.values()]
    confirmed, doubted = len(said) == 2 and mentioned == [{s} for s in winners.values()], False
    for reply, side in winners.items():
        told = named[reply]
        if side not in told and any(told.values()):
            fail(reply, _IN_WORDS[min(told)], "here")
        doubted |= bool(told) and (side not in told or sum(told.values()) > 1)
        confirmed |= set(told) == {side} if told else referee.mood_of(" ".join(said[reply])) == side
    for reply, side in winners.items():
        text = " / ".join(line for line in said[reply] if len(_letters(line)) > 2)
        if text and (doubted or not confirmed):
            answer = dialogue.submission.ask(
                f"Who does this say has won: '{text}'?",
                reply.game,
                topic="winner",
                text=text,
                choices=(*_IN_WORDS.values(), _NEITHER),
            )
            if answer not in (_IN_WORDS[side], _NEITHER):
                fail(reply, answer, "here")


def _closing_lines(
    endings: Sequence[Reply], controls: Sequence[Reply]
) -> tuple[list[str], dict[Reply, list[str]]]:
    """The lines that both endings have, and each one's own.

    They go by their letters, since the line of a bar is new at each score.
    """
    usual = {"", *(_letters(shape) for reply in controls for shape in reply.shapes)}
    new = [[line for line in reply.shapes if _letters(line) not in usual] for reply in endings]
    common = [line for line in new[0] if line in new[1]] if len(new) == 2 else []
    own = ([line for line in lines if line not in common] for lines in new)
    return common, dict(zip(endings, own, strict=True))


def _letters(line: str) -> str:
    return "".join(filter(str.isalpha, line))
