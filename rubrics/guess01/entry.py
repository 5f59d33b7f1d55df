"""Finds the manner of playing in which the moves get through, and what tells how each went."""

from collections.abc import Iterator
from functools import cached_property

from grader import Dial, Dialogue, Dials, Luck, numbers_in
from rubrics.guess01.fitting import Record, follows_recent_moves
from rubrics.guess01.settings import Settings

WARM_UP = ("0", "0", "0")  # moves that only fill the history, and are not scored
_TWINNED_MOVES = (0, 7, 1, 4, 8, 5)
_MOST_MANNERS_THAT_HANG = 7


class Samples:
    """Games in one manner that are too short for anyone to win, each with a twin."""

    def __init__(self, dialogue: Dialogue, settings: Settings, is_guessed: bool = False) -> None:
        self.dialogue, twins = dialogue, []
        chance = dialogue.submission.random("samples")
        for twinned in _TWINNED_MOVES:
            luck = Luck(seed=chance.getrandbits(20))
            moves = [chance.getrandbits(1) for _ in range(settings.winning_score - 1)]
            changed = [*moves[:twinned], *(1 - move for move in moves[twinned : twinned + 1])]
            twins.append((dialogue.afresh(luck).then(*moves), dialogue.afresh(luck).then(*changed)))
            if len(twins) > 1 and all(game.accident and not game.moves[1:] for game, _ in twins):
                break
        self.games = [game for pair in twins for game in pair]
        self.opening, self.dials = self.games[0].history[0], Dials(twins, label="score")
        self.scores = self.dials.scores(is_guessed=is_guessed)

    @cached_property
    def telling_signs(self) -> list[Dial]:
        """An echo of the move reads as a constant forecast, and one of the move before as a
        forecast that follows it. Neither tells anything, nor does a word that comes and goes."""
        signs = (dial for dial in self.dials.signs if dial.kind != "secret" or dial.prints_a_secret)
        read = ((dial, [Record.read(game, dial) for game in self.games]) for dial in signs)
        return [dial for dial, records in read if not follows_recent_moves(records, 3)]

    @property
    def takes_moves(self) -> bool:
        """Whether the first question is plainly for a move, though no score follows them."""
        question, says = self.opening.question, self.dialogue.words.says
        firsts = [game.history[1] for game in self.games if game.moves]
        other_keys = {offer.text for offer in question.offers} - {"0", "1", "-1"}
        # One that wants "START" may send both moves away with the same words.
        is_refused = len({first.text for first in firsts}) == 1 and other_keys
        is_scored = all(says("score", r.text) or (r.ended and not is_refused) for r in firsts)
        recurs = all(first.prompt == self.opening.prompt for first in firsts)
        return names_the_moves(question.text) or is_scored or (recurs and len(other_keys) < 2)


def names_the_moves(text: str) -> bool:
    return {0, 1} <= set(numbers_in(text))


def enter(dialogue: Dialogue, settings: Settings) -> Samples:
    if dialogue.manner.way is not None:
        return Samples(dialogue, settings)
    tried: list[tuple[Dialogue, Samples]] = []
    for manner in _manners(dialogue):
        samples = Samples(manner.variant(doubt="").accustomed(0, 1), settings, bool(tried))
        # With a sign of the outcome from the first move on, the moves are getting through.
        if samples.scores or any(dial.kind != "secret" for dial in samples.telling_signs):
            return samples
        tried.append((manner, samples))
        if sum(each.games[0].game.hung for _, each in tried) >= _MOST_MANNERS_THAT_HANG:
            break
    for manner, samples in tried:
        if samples.takes_moves and (samples.games[0].moves or samples is tried[0][1]):
            # No score confirms this way in, so it keeps its doubt.
            return Samples(manner.accustomed(0, 1), settings) if manner.manner.doubt else samples
    return Samples(dialogue.entered(lambda _: False).accustomed(0, 1), settings)


def _manners(dialogue: Dialogue) -> Iterator[Dialogue]:
    yield from map(_at_the_top_stage, dialogue.manners(0))
    if not (plain := dialogue.variant(way=())).play().ended:
        yield plain.variant(way=WARM_UP, doubt="the first three moves were guessed to be unscored")


def _at_the_top_stage(dialogue: Dialogue) -> Dialogue:
    opening = dialogue.play()
    asked = opening.question
    stages = [abs(n) for n in numbers_in("\n".join(opening.lines[-6:])) if 2 <= abs(n) <= 4]
    is_for_a_move = set(numbers_in(asked.text)) - {-1} == {0, 1}
    if stages and dialogue.words.says("asks_stage", asked.text) and not is_for_a_move:
        return dialogue.variant(answers={asked.key: str(max(stages))})
    return dialogue
