"""What a program says before play, such as its rules, whether unasked or on request."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from grader.probing.luck import Luck
from grader.probing.reply import Reply
from grader.probing.spots import Spot
from grader.reading.clauses import sentences_in
from grader.reading.measures import counts_in
from grader.reading.offers import Offer

if TYPE_CHECKING:
    from grader.probing.rounds import Rounds

_MOST_OFFERS = 6


def introductions(
    rounds: "Rounds", keeps: Callable[[str], bool], on_request: bool, doubt: str
) -> Iterator[Reply]:
    found = rounds.entrance
    furthest = rounds.first or [*found.stops, *found.ways.dead_ends][-1].spot
    yield Reply(rounds, furthest, doubt=doubt, part=_prose(rounds, furthest, keeps))
    for spot in _requests(rounds) if on_request else ():
        yield Reply(rounds, spot, doubt=doubt, part=_prose(rounds, spot, keeps))


def _requests(rounds: "Rounds") -> Iterator[Spot]:
    """Each other reply before play, and any at the first choice that speaks of help."""
    says = rounds.words.says
    for spot in (way.spot for way in rounds.entrance.stops):
        offers = list(spot.question.offers[:_MOST_OFFERS])
        if not offers and says("help_word", spot.question.text):
            offers = [Offer("y"), Offer("yes")]
        if rounds.first and spot.place >= rounds.first.place:
            offers = [offer for offer in offers if says("help_word", f"{offer.text} {offer.label}")]
        yield from (rounds.effects.of(spot, offer).spot for offer in offers)


def _prose(rounds: "Rounds", spot: Spot, keeps: Callable[[str], bool]) -> str:
    other = spot.under(Luck((rounds.levels[5],), seed=spot.luck.seed))
    steadfast = set(sentences_in(other.text()))
    kept, is_dealt = [], False
    for turn in spot.turns():
        question = rounds.questions.asked_in(turn)
        asked = sentences_in(question.text) if turn.wants else []
        labels = [o.label for o in question.offers if o.label not in question.text and turn.wants]
        menu = turn.lines[-len(labels) - 1 :] if labels else []
        for line in turn.lines:
            sentences = sentences_in(line)
            is_dealt |= any(counts_in(s) for s in sentences if s not in steadfast)
            told = [
                sentence
                for sentence in sentences
                if keeps(sentence)
                or not (sentence in asked or (line in menu and any(x in sentence for x in labels)))
            ]
            said = " ".join(sentence for sentence in told if sentence in steadfast)
            if not is_dealt or keeps(said):
                kept.append(said)
    return "\n".join(kept)
