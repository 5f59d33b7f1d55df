"""Other manners of playing, for games whose moves are typed as they stand and so have no keys."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.probing.dialogue import Dialogue
    from grader.probing.reply import Move

_GO_ON = ("", "y", "1")
_GUESSED = "what to type between moves had to be guessed"


def likely_manners(dialogue: "Dialogue", move: "Move") -> Iterator["Dialogue"]:
    ways = (way for way in dialogue.ways() if way.play().question.kind != "name")
    first = next(ways, dialogue.variant(way=()))
    yield first
    if len(first.play(move).game.turns) > 2:  # what was taken for an aside may ask for a move
        yield dialogue.variant(way=(), reads_prompts=False)
    if first.play().ended:
        return
    tried = [first]
    for way in ways:
        tried.append(way)
        yield way
    for answer in _GO_ON:
        yield from (way.variant(after_each=(answer,), doubt=_GUESSED) for way in tried[:3])
        if (answer,) not in [way.manner.way for way in tried[:3]]:
            yield first.variant(way=(answer,), after_each=(answer,), doubt=_GUESSED)


def other_last_answers(dialogue: "Dialogue") -> Iterator["Dialogue"]:
    *way, last = dialogue.manner.way or ("",)
    if last in ("", dialogue.manner.name):
        return
    offered = [offer.text for offer in dialogue.variant(way=tuple(way)).play().question.offers]
    for answer in dict.fromkeys(reversed(offered or "1234")):
        if answer != last:
            yield dialogue.variant(way=(*way, answer))
