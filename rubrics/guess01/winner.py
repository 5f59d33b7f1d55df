"""Who a closing message says has won."""

import re
from collections.abc import Iterable
from typing import Literal

from grader import Vocabulary

Side = Literal["human", "computer"]
_OTHER: dict[Side, Side] = {"human": "computer", "computer": "human"}
_CLAUSE_END = re.compile(r"[.!?;,！。，]+| - |\b(?:and|but|so)\b")
_WORD = re.compile(r"[^\W\d_]+")
_BAR = re.compile(r"\w[\W_]{18,}\w")
_LONGEST_EXCLAMATION = 4
# All that may stand between a side and its verb in a plain statement.
_LINK = re.compile(
    "the|a|is|are|am|was|were|ha(?:s|ve|t|st|be)?|s|been|just|player|e?l[ae]?|est?|ist"
)


def named_winners(lines: Iterable[str], words: Vocabulary, *, plainly: bool = False) -> set[Side]:
    """Every side that some clause names. Words for winning outrank vaguer ones.

    Only a side that is named `plainly` can be held against the program.
    """
    clauses = [clause for line in lines for clause in _CLAUSE_END.split(words.fold(line))]
    told = [clause for clause in clauses if not words.says("not_a_result", clause)]
    for verbs in (("wins", "loses"), ("beats",)):
        if read := {found for clause in told if (found := _winner_in(clause, verbs, words))}:
            return {side for side, plain in read if plain or not plainly}
    return set()


def mentioned_sides(lines: Iterable[str], words: Vocabulary) -> set[Side]:
    """Apart from those that label the ends of a bar."""
    text = " ".join(line for line in lines if not _BAR.search(line))
    return {side for side in _OTHER if words.says(side, text)}


def mood(lines: Iterable[str], words: Vocabulary) -> Side | None:
    """The side that praise or pity suggests. It is enough to agree, never to contradict."""
    text = " ".join(lines)
    praise, pity = words.says("praise", text), words.says("pity", text)
    return None if praise == pity else "human" if praise else "computer"


def _winner_in(clause: str, verbs: tuple[str, ...], words: Vocabulary) -> tuple[Side, bool] | None:
    """The side, and whether it is named so plainly that no other reading is possible."""
    if words.says("you_win", clause) != words.says("you_lose", clause):
        side: Side = "human" if words.says("you_win", clause) else "computer"
        return side, len(_WORD.findall(clause)) <= _LONGEST_EXCLAMATION
    found = sorted((m.start(), m.end(), name) for name in verbs for m in words.find(name, clause))
    sides = sorted((m.span(), side) for side in _OTHER for m in words.find(side, clause))
    if not found or not sides:
        return None
    start, end, verb = found[0]
    before = [(span, side) for span, side in sides if span[0] < start]
    after = [(span, side) for span, side in sides if span[0] >= end]
    plain = len({side for _, side in before}) < 2
    if verb == "beats":
        passive = words.says("passive", clause[:start]) or clause[end:].lstrip().startswith("by")
        verb = "loses" if passive and before else "wins"  # "Beaten by a machine"
        if not before and not passive:  # "Got you", "Beat the computer"
            return None
        plain &= passive or bool(after)  # "Computer defeated" has lost
    if not before and not after:
        return None
    span, subject = before[-1] if before else after[0]
    gap = clause[span[1] : start] if before else clause[end : span[0]]
    negated = words.says("negation", clause[:start])
    plain &= not negated and all(map(_LINK.fullmatch, _WORD.findall(gap)))
    return _OTHER[subject] if (verb == "loses") != negated else subject, plain
