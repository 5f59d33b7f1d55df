"""Every roll is chosen. Scores count the rolls that the computer really took, right or wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from grader import (
    Chance,
    Dialogue,
    Reply,
    check,
    expect_classes,
    expect_ending,
    expect_number,
    numbers_in,
    track,
)
from reference.pig.python import model

SCORES = {"user": "your score", "computer": "the computer's score"}


@dataclass(frozen=True)
class State:
    """A game at the start of the user's turn, or at its end."""

    reply: Reply
    first: int  # the user's first roll, which some programs have made already
    user: int = 0
    computer: int = 0
    rolls: tuple[int, ...] = ()  # the computer's, in its last turn
    played_on: bool = False  # whether it took that turn although the user had won

    @property
    def is_over(self) -> bool:
        return not self.reply.asks("roll")

    @property
    def winner(self) -> str:
        return next((side for side in SCORES if getattr(self, side) >= model.TARGET), "")


class Table:
    def __init__(self, dialogue: Dialogue, chance: Chance) -> None:
        self.dialogue = dialogue
        dialogue.play("roll").require_no_accident()
        self.die = chance.source("roll", shows=model.FACES)

    def start(self, first: int = 3) -> State:
        return State(self.dialogue.play(luck=self.die.giving(first)), first)

    @cached_property
    def rolls_unasked(self) -> bool:
        return bool(self.start().reply.rolled)

    def turn(self, state: State, more: Sequence[int], computer: Sequence[int]) -> State:
        """Roll `more` after the first roll, and hold unless the last is a 1.

        The computer then rolls `computer`, whose last value goes on into the user's next turn.
        """
        reply, total = state.reply, state.first * self.rolls_unasked
        for face in (state.first, *more)[self.rolls_unasked :]:
            if not reply.asks("roll"):
                break
            total = 0 if face == model.BUST else total + face
            reply = reply.then("roll", luck=self.die.giving(face, *(computer if not total else ())))
        if total and reply.asks("hold"):
            reply = reply.then("hold", luck=self.die.giving(*computer))
        reply.require_no_accident()
        rolled = reply.rolled[reply.moves[-1] == "roll" :]
        rolls = tuple(map(int, rolled[: -1 if self.rolls_unasked and reply.asks("roll") else None]))
        user, played_on = state.user + total, bool(rolls) and state.user + total >= model.TARGET
        if self.rolls_unasked and not reply.asks("roll") and _wins_unasked(user, state, rolls):
            user, rolls = user + rolls[-1], rolls[:-1]
        gain = 0 if model.BUST in rolls else sum(rolls)
        return State(reply, computer[-1], user, state.computer + gain, rolls, played_on)

    def game(self, *turns: tuple[Sequence[int], Sequence[int]], first: int = 3) -> list[State]:
        """The state after each turn of the user's, for as long as the game lasts."""
        states = [self.start(first)]
        for more, computer in turns:
            if not (states[-1].is_over or states[-1].winner):
                states.append(self.turn(states[-1], more, computer))
        return states[1:]

    def told(self, state: State) -> Reply:
        """The hand-over and the next roll, since programs show the scores at either."""
        return state.reply.then("roll", luck=self.die.giving(2)).since_move(state.reply)


class Scores:
    """Games with no 1 in them, from which the place of each score is learned."""

    def __init__(self, table: Table) -> None:
        games = (
            table.game(([4, 2], [3]), ([5, 5], [4])),
            table.game(([5, 3, 4], [4]), ([2, 5], [3]), first=5),
            table.game(([], [5]), ([4, 4], [3]), first=4),
        )
        self.states = [s for game in games for s in game if not (s.is_over or s.winner)]
        if not self.states:
            games[0][0].reply.unsure("The user got no second turn. Please mark this by hand.")
        self._table = table
        gauges = {side: track(self.shown(side), label=SCORES[side]) for side in SCORES}
        self.are_right = all(gauge.is_exact for gauge in gauges.values())

    def shown(self, side: str, *more: State) -> dict[Reply, float]:
        return {self._table.told(state): getattr(state, side) for state in (*self.states, *more)}

    def expect(self, *more: State, fault: str) -> None:
        for side, label in SCORES.items():
            expect_number(self.shown(side, *more), label=label, side=side, fault=fault)


class Endings:
    """Games that come to just below the target, exactly to it, and past it."""

    def __init__(self, table: Table, scores: Scores) -> None:
        games = [table.game(([5] * 11, [3]), first=5)]
        if scores.are_right:
            games += [
                table.game(([5] * 9, [3]), first=5),
                table.game(([5] * 8 + [4], [3]), ([], [4]), first=5),
                table.game(([], [3]), ([], [4]), ([], [4, 5, 3]), ([], [3])),
                table.game(([5] * 8, [5]), ([], [3]), first=3),
                table.game(([5] * 8, [3]), ([], [5]), ([], [5]), ([], [5]), first=2),
            ]
        self.states = [state for game in games for state in game]
        self.ordinary = [
            reply
            for state in (*scores.states, *self.states)
            for reply in (state.reply.history[:-1] if state.winner else state.reply.history)
        ]


@check
def rolls_a_fair_die(table: Table, chance: Chance) -> None:
    """Shows every roll, which is from 1 to 6 with each as likely as the others."""
    table.die.require_fair("a roll")
    reply = table.start(5).reply.then("roll", luck=table.die.giving(5))
    held = reply.then("hold", luck=table.die.giving(6, 3, 2, 5))
    for rolled, who in ((reply.then("roll", luck=table.die.giving(4)), "Your"), (held, "The")):
        shown = table.dialogue.words.with_digits(rolled.text)
        for face in rolled.rolled[:3]:
            if face not in numbers_in(shown):
                rolled.fail(
                    f"{who} next roll was a {face}, which is not shown.",
                    fault="A roll is not shown.",
                )
    chance.source("hold", shows=model.FACES, after=reply).require_fair("the computer's roll")


@check
def banks_the_turn_total(scores: Scores) -> None:
    """Holding adds the turn's rolls to the score, and both scores are shown."""
    scores.expect(fault="A turn is not added to the score rightly.")


@check
def a_one_ends_the_turn(table: Table) -> None:
    """A 1 passes the die, whoever rolls it."""
    (state,) = table.game(([5, model.BUST], [4]))
    if not state.rolls:
        message = "You rolled a 1, but the computer did not take its turn."
        state.reply.fail(message, fault="A 1 does not end the user's turn.")
    (state,) = table.game(([5], [2, model.BUST, 4]))
    if model.BUST in state.rolls[:-1]:
        message = "The computer rolled a 1, but went on rolling."
        state.reply.fail(message, fault="A 1 does not end the computer's turn.")


@check
def a_one_loses_just_the_turn_total(table: Table, scores: Scores) -> None:
    """A 1 loses the turn total and leaves the score as it was, whoever rolls it."""
    fault = "A 1 does not lose just the turn total."

    def after(lost: int, computer_lost: int) -> State:
        first, second = ([4], (computer_lost, model.BUST, 4)), ([lost, model.BUST], [3])
        return table.game(first, second, ([5], (model.BUST, 4)), ([], [4]))[-1]

    state = after(5, 2)
    if state.is_over:
        state.reply.unsure("The game ended before the scores could be read. What does a 1 lose?")
    if scores.are_right:
        scores.expect(state, fault=fault)
        return
    # The scores are wrong for another reason, so games are compared with each other.
    for twin in (after(2, 2), after(5, 3)):
        if table.told(state).numbers != table.told(twin).numbers:
            message = (
                "These games differ only in a turn that ended in a 1, but not so their scores."
            )
            state.reply.fail(message, twin.reply, fault=fault)


@check
def computer_holds_by_the_rule(table: Table, scores: Scores) -> None:
    """The computer rolls until its turn total is at least 20 or holding would win, then holds."""
    games = [
        table.game(([4], rolls), first=first)
        for first, rolls in ((3, [5]), (3, [5, 5, 5, 4, 2]), (4, [2]), (5, [5, 5, 5, 3, 5, 2]))
    ]
    games.append(table.game(([5] * 8, [4]), first=5))
    if scores.are_right:
        for last in ([4, 5, 2], [4, 4, 2], [3]):
            games.append(table.game(([], [3]), ([], [4]), ([], last)))
    for game in games:
        for before, state in zip((replace(game[0], computer=0), *game), game, strict=False):
            _judge_turn(before.computer, state)


@check
def ends_at_the_target(endings: Endings) -> None:
    """The game ends as soon as a score is 50 or more, and not before."""
    for state in endings.states:
        if state.played_on:
            message = f"You had {state.user} and had won, but the computer took another turn."
            state.reply.fail(message, fault="The game ends too late.")
    is_over = dict.fromkeys(endings.ordinary, False)
    is_over |= {state.reply: bool(state.winner) for state in endings.states}
    expect_ending(is_over, rule="The game is over as soon as a score is 50 or more.")


@check
def names_the_winner(endings: Endings) -> None:
    """Says who won."""
    ends = {state.reply: state.winner for state in endings.states if state.winner and state.is_over}
    if not ends:
        endings.states[0].reply.unsure("No game came to its end. Is the right winner told?")
    fault = "The winner is not told rightly."
    expect_classes(ends, topic="result", controls=endings.ordinary, fault=fault)


def _wins_unasked(user: int, state: State, rolls: Sequence[int]) -> bool:
    """Whether the last roll was the user's next one, on which the program held for them."""
    best = max(user, state.computer + sum(rolls[:-1]))
    return len(rolls) > 1 and best < model.TARGET <= user + rolls[-1]


def _judge_turn(score: int, state: State) -> None:
    totals = [0, *accumulate(state.rolls)]
    due = next((total for total in totals if model.computer_holds(score, total)), None)
    if due != totals[-1] and (state.rolls or not state.winner):
        did = f"held at {totals[-1]}" if due is None else f"rolled on at {due}"
        message = f"With a score of {score}, the computer {did} for the turn."
        state.reply.fail(message, fault="The computer does not hold by its rule.")
