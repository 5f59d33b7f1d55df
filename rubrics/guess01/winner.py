"""Who a closing message says has won."""

import re
from collections.abc import Iterable
from typing import Literal

from grader import Vocabulary

Side = Literal["human", "computer"]
_OTHER: dict[Side, Side] = {"human": "computer", "computer": "human"}
_CLAUSE_END = re.compile(r"[.!?;,！。，]+| - |\b(?:and|but|so)\b")


def named_winners(lines: Iterable[str], words: Vocabulary) -> set[Side]:
    """Every side that some clause names. Plain words for winning outrank vaguer ones."""
    clauses = [clause for line in lines for clause in _CLAUSE_END.split(words.fold(line))]
    told = [clause for clause in clauses if not words.says("not_a_result", clause)]
    for verbs in (("wins", "loses"), ("beats",)):
        if sides := {side for clause in told if (side := _winner_in(clause, verbs, words))}:
            return sides
    return set()


def mentioned_sides(lines: Iterable[str], words: Vocabulary) -> set[Side]:
    text = " ".join(lines)
    return {side for side in _OTHER if words.says(side, text)}


def mood(lines: Iterable[str], words: Vocabulary) -> Side | None:
    """The side that praise or pity suggests. It is enough to agree, never to contradict."""
    text = " ".join(lines)
    praise, pity = words.says("praise", text), words.says("pity", text)
    return None if praise == pity else "human" if praise else "computer"


def _winner_in(clause: str, verbs: tuple[str, ...], words: Vocabulary) -> Side | None:
    if words.says("you_win", clause) != words.says("you_lose", clause):
        return "human" if words.says("you_win", clause) else "computer"
    found = sorted((m.start(), m.end(), name) for name in verbs for m in words.find(name, clause))
    sides = sorted((m.start(), side) for side in _OTHER for m in words.find(side, clause))
    if not found or not sides:
        return None
    start, end, verb = found[0]
    before = [side for place, side in sides if place < start]
    after = [side for place, side in sides if place >= end]
    if verb == "beats":
        passive = words.says("passive", clause[:start]) or clause[end:].lstrip().startswith("by")
        verb = "loses" if passive else "wins"
        if not before and not passive:  # "Got you", "Beat the computer"
            return None
    if not before and not after:
        return None
    subject = before[-1] if before else after[0]
    reversed_ = (verb == "loses") != words.says("negation", clause[:start])
    return _OTHER[subject] if reversed_ else subject
