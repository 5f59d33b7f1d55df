"""First rounds are played against each pick. Whole matches go by the results that are told."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product

from grader import (
    Chance,
    Classes,
    Dialogue,
    Luck,
    Reply,
    check,
    expect_classes,
    expect_ending,
    expect_number,
    track,
)
from reference.rps.python import model

SCORES = {"user": "your score", "computer": "the computer's score"}
MATCHES, MOST_ROUNDS = 24, 30


class Rounds:
    def __init__(self, dialogue: Dialogue, chance: Chance) -> None:
        self.pick = pick = chance.source("rock", shows=model.PICKS)
        self.first = self._against_each(dialogue.play)
        allowed = dict(self.first)
        for before in list(self.first)[:3] if pick.steerable else ():
            allowed |= self._against_each(before.then)
        unknown = {dialogue.play(user): {"user", "computer", "tie"} for user in model.PICKS}
        self.results = Classes(allowed or unknown, topic="round result")
        self._between = {reply.question.key for reply in self.first or unknown if not reply.ended}

    def _against_each(self, play: Callable[..., Reply]) -> dict[Reply, set[str]]:
        pairs = product(model.PICKS, map(str, self.pick.faces))
        played = ((play(user, luck=self.pick.giving(other)), user, other) for user, other in pairs)
        return {r: {model.result(user, other)} for r, user, other in played if r.rolled == (other,)}

    def is_over(self, reply: Reply) -> bool:
        return not reply.asks("rock") and reply.question.key not in self._between


class Matches:
    def __init__(self, dialogue: Dialogue, rounds: Rounds) -> None:
        self.wins = dict(pair for n in range(MATCHES) for pair in self._play(dialogue, rounds, n))
        self.last = [reply for reply, wins in self.wins.items() if _winner(wins)]
        self.ordinary = [reply for reply in self.wins if reply not in self.last]
        if not self.ordinary:
            dialogue.play("rock").require_no_accident()
            dialogue.play("rock").unsure("No result could be read. Please mark this by hand.")
        self.gauges = {side: track(self.scores(side), label=SCORES[side]) for side in SCORES}
        # A match that a wrong score cuts short or draws out is the score's fault.
        agree = all(rounds.is_over(reply) == (reply in self.last) for reply in self.wins)
        self.trusted = [reply for reply in self.wins if agree or self._is_scored_rightly(reply)]

    def scores(self, side: str) -> dict[Reply, float]:
        return {reply: self.wins[reply][side] for reply in self.ordinary}

    def _is_scored_rightly(self, reply: Reply) -> bool:
        rounds = ((side, past) for side in SCORES for past in reply.history[1:])
        return all(self.gauges[s].read(past) in (None, self.wins[past][s]) for s, past in rounds)

    def restarts(self, reply: Reply) -> bool:
        side = _winner(self.wins[reply])
        later = self.gauges[side].read(reply.then("rock")) if side and reply.asks("rock") else None
        return later is not None and later < model.WINS_NEEDED - 1

    @staticmethod
    def _play(dialogue: Dialogue, rounds: Rounds, n: int) -> Iterator[tuple[Reply, Counter[str]]]:
        chooser = dialogue.submission.random(f"match {n}")
        reply, wins = dialogue.play(luck=Luck(seed=chooser.getrandbits(30))), Counter[str]()
        while not (_winner(wins) or rounds.is_over(reply) or wins.total() == MOST_ROUNDS):
            reply = reply.then(chooser.choice(model.PICKS))
            if (told := rounds.results.told_by(reply)) is None:
                return
            wins = wins + Counter([told])
            yield reply, wins


@check
def picks_at_random(dialogue: Dialogue, chance: Chance, rounds: Rounds) -> None:
    """Shows the computer's pick, which is new each round and as likely to be any of the three."""
    rounds.pick.require_fair("the computer's pick")
    tie = dialogue.play("rock", luck=rounds.pick.giving("rock"))
    chance.source("paper", shows=model.PICKS, after=tie).require_fair("the computer's next pick")


@check
def tells_each_result(dialogue: Dialogue, rounds: Rounds) -> None:
    """Tells the right result of each round."""
    if not rounds.pick.faces:
        dialogue.play("rock").unsure("The computer's pick was not found. Are the results right?")
    rounds.results.expect(fault="A round gets the wrong result.")


@check
def keeps_the_score(matches: Matches) -> None:
    """After each round, shows how many rounds each side has won."""
    fault = "The score does not follow the results."
    for side, label in SCORES.items():
        gauge = expect_number(matches.scores(side), label=label, side=side, fault=fault)
        for reply in matches.last:
            gauge.expect(reply, matches.wins[reply][side], fault=fault)


@check
def refuses_other_choices(dialogue: Dialogue, rounds: Rounds, matches: Matches) -> None:
    """Refuses anything that is not one of the choices, changes nothing, and asks again."""
    fault = "An invalid choice is not refused."
    for before in (dialogue.play(), *[r for r in matches.ordinary if r.asks("rock")][:2]):
        for wrong in dialogue.wrong_keys(before):
            reply = before.then(wrong)
            reply.require_no_accident()
            if rounds.results.told_by(reply) or rounds.is_over(reply):
                reply.fail(f"'{wrong.text}' is no choice, and should be refused.", fault=fault)
            after = reply.then(wrong, "rock")
            if (told := rounds.results.told_by(after)) and not rounds.is_over(after):
                wins = matches.wins.get(before, Counter()) + Counter([told])
                for side, gauge in matches.gauges.items():
                    if gauge.is_exact:
                        gauge.expect(after, wins[side], fault="An invalid choice is scored.")


@check
def ends_at_three_wins(matches: Matches) -> None:
    """Plays until one side has won three rounds, and no further."""
    is_over = {r: r in matches.last for r in matches.trusted if not matches.restarts(r)}
    expect_ending(is_over, rule="The match is over as soon as one side has won three rounds.")


@check
def names_the_winner(matches: Matches) -> None:
    """Says who won the match."""
    ends = {r: _winner(matches.wins[r]) for r in matches.last if r in matches.trusted}
    if not ends:
        matches.ordinary[-1].unsure("No match was played to its end. Is the right winner told?")
    fault = "The match's winner is not told rightly."
    expect_classes(ends, topic="match result", controls=matches.ordinary, fault=fault)


def _winner(wins: Counter[str]) -> str:
    return next((side for side in SCORES if wins[side] >= model.WINS_NEEDED), "")
